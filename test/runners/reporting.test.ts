import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { planSetup } from '../../src/config/setup-plan.ts';
import { readTap } from '../../src/formats/tap.ts';
import { runnerFor } from '../../src/languages/runners.ts';
import { treeOf } from '../support/repo.ts';

const invocationOf = (runner, args = []) => ({ runner, variant: '', cwd: '', args, env: {} });
const [A, B] = ['test/a.test.js', 'test/b.test.js'];

function outputOf(batches, more = {}) {
  const files = batches.flatMap(({ report = '', ...note }, at) => [
    [`batch-${at + 1}.json`, Buffer.from(JSON.stringify({ exitCode: 0, finished: true, ...note }))],
    [`batch-${at + 1}.report`, Buffer.from(report)],
  ]);
  return { files: new Map(files), repoPath: '/repo', exitCode: 0, timedOut: false, outputTail: '', ...more };
}

async function read(runner, sources, batches, more = {}) {
  const request = {
    invocation: invocationOf(runner, ['test/*.js'].slice(runner === 'tape' ? 0 : 1)),
    files: Object.keys(sources),
    tree: treeOf(sources),
  };
  const { cases, files, errors } = await runnerFor(runner).read(request, outputOf(batches, more));
  return {
    cases: cases.map(({ file, name, status, flaky }) => `${file} ${flaky ? 'flaky' : status}: ${name}`),
    states: files.map(({ state }) => state),
    errors,
  };
}

describe('which files are tests', () => {
  test.each([
    ['ava', [], {}, ['test.js', 'test/a.js', 'src/a.spec.js'], ['test/_db.js', 'test/helpers/a.js', 'test/a.ts']],
    [
      'ava',
      [],
      { 'package.json': { ava: { files: ['t/**', '!t/x/**'], extensions: { ts: 'module' } } } },
      ['t/a.ts'],
      ['t/x/a.ts', 't/a.js', 'test/a.ts'],
    ],
    [
      'jasmine',
      [],
      {
        'spec/support/jasmine.mjs':
          "export default { spec_dir: 'spec', spec_files: ['**/*[sS]pec.?(m)js'], helpers: ['helpers/*'] }",
      },
      ['spec/aSpec.js'],
      ['spec/helpers/spec.js', 'aSpec.js'],
    ],
    ['tap', [], { '.taprc': 'exclude:\n  - test/slow/**' }, ['test/a.ts', 'lib/a.test.js'], ['test/slow/a.js']],
    ['tape', ['-r', './test/setup', 'test/*.js'], {}, ['test/a.js'], ['test/setup.js', 'test/deep/a.js']],
    ['bun', ['unit'], {}, ['unit/a_test.ts'], ['e2e/a.test.ts', 'unit/a.ts']],
    [
      'playwright',
      [],
      { 'playwright.config.ts': "export default { testDir: './e2e' }" },
      ['e2e/a.spec.ts'],
      ['src/a.test.ts', 'e2e/pages.ts'],
    ],
  ])('%s %j', async (runner, args, config, tests, others) => {
    const paths = [...tests, ...others];
    const tree = treeOf({ ...Object.fromEntries(paths.map((path) => [path, ''])), ...config });
    const { isTest } = await runnerFor(runner).layout(invocationOf(runner, args), tree);
    expect(paths.filter(isTest)).toEqual(tests);
  });
});

describe('reading a report', () => {
  test("tape's `.only` skips the tests of every file", async () => {
    const sources = { [A]: "test('one', f); test.only('two', f)", [B]: "test('three', f)" };
    const { cases } = await read('tape', sources, [{ files: [A, B], report: '# two\nok 1 yes\n\n1..1\n' }]);
    expect(cases).toEqual([`${A} passed: two`, `${A} skipped: one`, `${B} skipped: three`]);
  });

  test('a hang keeps the files that had finished', async () => {
    const report = `# Onus runs ${A}\n# one\nok 1 yes\n# Onus runs ${B}\n# two\n`;
    const batch = { files: [A, B], report, exitCode: undefined, finished: false };
    expect(await read('tape', { [A]: '', [B]: '' }, [batch], { timedOut: true })).toMatchObject({
      cases: [`${A} passed: one`],
      states: ['ran', 'unanswered'],
    });
  });

  test('files that pass alone and crash together are an error', async () => {
    const alone = (file) => ({ files: [file], report: `# Onus runs ${file}\n# one\nok 1\n1..1\n` });
    const together = { files: [A, B], exitCode: 1, finished: false, tail: 'port in use' };
    const { errors } = await read('tape', { [A]: '', [B]: '' }, [together, alone(A), alone(B)]);
    expect(errors).toEqual([expect.stringMatching(/not together.*port in use/s)]);
  });

  test('an exit with code 0 before the report is no answer, and a failure that no case explains is an error', async () => {
    expect((await read('bun', { [A]: '' }, [{ files: [A], finished: false }])).states).toEqual(['unanswered']);
    const batch = { files: [A], report: 'ok 1 - one\n1..1\n', exitCode: 1, tail: 'timed out' };
    expect((await read('ava', { [A]: '' }, [batch])).errors).toEqual([expect.stringContaining('timed out')]);
  });

  test('an expected failure verifies nothing', async () => {
    const { cases } = await read('ava', { [A]: "test.failing('one', f)" }, [
      { files: [A], report: 'ok 1 - one\n1..1\n' },
    ]);
    expect(cases).toEqual([`${A} skipped: one`]);
  });

  test("old tap's buffered subtests are cases", async () => {
    const report = `ok 1 - ${A} # time=2ms {\n    ok 1 - sum \\# 1 {\n        ok 1 - equal\n        1..1\n    }\n    ok 2 - later # TODO\n    1..2\n}\n1..1\n`;
    expect((await read('tap', { [A]: '' }, [{ files: [A], report }])).cases).toEqual([
      `${A} passed: sum # 1`,
      `${A} skipped: later`,
    ]);
  });

  test("Playwright's retries are flaky, and only failures keep their attachments", async () => {
    const attempt = (status, name) => ({ status, attachments: [{ path: `/out/batch-1.files/${name}/shot.png` }] });
    const spec = (title, status, ...results) => ({ title, line: 1, tests: [{ status, results }] });
    const specs = [
      spec('pays', 'unexpected', attempt('failed', 'pays')),
      spec('loads', 'flaky', attempt('failed', 'loads'), { status: 'passed' }),
    ];
    const report = JSON.stringify({
      config: { rootDir: '/repo/test' },
      errors: [],
      suites: [{ title: 'a.test.js', specs }],
    });
    const batches = [{ files: [A, B], report, exitCode: 1 }];
    expect(await read('playwright', { [A]: '', [B]: '' }, batches)).toEqual({
      cases: [`${A} failed: pays`, `${A} flaky: loads`],
      states: ['ran', 'not-collected'],
      errors: [],
    });
    const output = outputOf(batches);
    for (const name of ['pays', 'loads']) output.files.set(`batch-1.files/${name}/shot.png`, Buffer.from(name));
    expect(runnerFor('playwright').attachments(output)).toEqual([['a.test.js > pays/shot.png', Buffer.from('pays')]]);
  });

  test('what a test prints cannot pass for a point', () => {
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.boolean(), fc.constantFrom('ok', 'ok 99 fake', 'not ok', '}', '# hello'))),
        (steps) => {
          const lines = steps.flatMap(([passes, noise], at) => [noise, `${passes ? '' : 'not '}ok ${at + 1} x`]);
          expect(readTap(lines.join('\n')).points.map(({ status }) => status === 'passed')).toEqual(
            steps.map(([passes]) => passes),
          );
        },
      ),
    );
  });
});

describe('setup', () => {
  const web = (config, spec = "test('a', ({ page }) => {})") =>
    treeOf({
      'package.json': { scripts: { test: 'playwright test' }, devDependencies: { '@playwright/test': '1' } },
      'playwright.config.js': `module.exports = ${config}`,
      'a.spec.js': spec,
    });
  const environmentOf = async (tree) => (await loadProject(tree)).suites[0].environment;

  test("fetches the browsers of Playwright's config, without the sources", async () => {
    const tree = web("{ projects: [devices['Desktop Firefox'],\n// devices['Desktop Safari']\n] }");
    const environment = await environmentOf(tree);
    expect(environment.setup).toBe('npm install && npx playwright install --with-deps chromium firefox');
    expect((await planSetup(environment, tree)).files.paths()).toEqual(['package.json']);
  });

  test('fetches none for a config with its own, or for tests that use none', async () => {
    for (const tree of [web("{ use: { launchOptions: { executablePath: 'x' } } }"), web('{}', "test('a', () => {})")])
      expect((await environmentOf(tree)).setup).toBe('npm install');
  });
});
