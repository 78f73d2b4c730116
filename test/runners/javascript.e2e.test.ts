import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { countJunit, readJunit } from '../../src/formats/junit.ts';
import { hasEngine, NODE24 } from '../support/engine.ts';
import { invocationOf, runAll } from './sandbox.ts';

const DIALECTS = {
  vitest: {
    head: "import assert from 'node:assert'; import fs from 'node:fs'; import { describe, it, beforeAll as before, afterAll as after } from 'vitest';",
    args: ['--watch', '--bail', '1', '--reporter', 'dot', '--shard=1/9', 'src/'],
  },
  jest: {
    head: "const assert = require('assert'), fs = require('fs'), before = beforeAll, after = afterAll;",
    args: ['--watchAll', '--bail', '1', '--env', 'node', 'src/'],
  },
  mocha: {
    head: "const assert = require('assert'), fs = require('fs');",
    args: ['--watch', '--bail', '-R', 'dot', '{,pkg/}src/**/*.test.js'],
  },
  'node:test': {
    head: "const assert = require('assert'), fs = require('fs'), { describe, it, before, after } = require('node:test');",
    args: ['--test', '--watch', '--test-reporter', 'dot', '{,pkg/}src/**/*.test.js'],
  },
};

const MIXED = `
describe('sum', () => {
  it('adds', () => {});
  it('carries', () => {
    throw new Error('\\x1b[31mwanted 10\\x1b[0m');
  });
  it.skip('later', () => {});
});
it('same name', () => {});`;

const HOOKS = `
describe('db', () => {
  before(() => { throw new Error('no database'); });
  it('reads', () => {});
  it('writes', () => {});
});
describe('cache', () => {
  after(() => { throw new Error('cannot close'); });
  it('hits', () => {});
});`;

const ODD_NAMES = ['src/[id]/q.test.js', 'src/(g)/q.test.js', "src/it's $a é.test.js"];

describe.skipIf(!hasEngine).each(Object.keys(DIALECTS))('%s', (runner) => {
  const { head, args } = DIALECTS[runner];
  const invocation = invocationOf(runner, args);
  const passing = `${head} it('passes', () => {});`;

  test('runs exactly the files asked for, and answers for each', async () => {
    const files = {
      'package.json': {},
      'src/a.test.js': head + MIXED,
      'src/b.test.js': `${head} it('same name', () => assert.ok(false));`,
      'src/broken.test.js': `${head} ${runner === 'vitest' ? "import './missing.js'" : "require('./missing.js')"}; it('x', () => {});`,
      'src/hooks.test.js': head + HOOKS,
      ...Object.fromEntries(ODD_NAMES.map((file) => [file, passing])),
      'pkg/src/a.test.js': `${head} fs.writeFileSync('ran-unasked', ''); it('passes', () => {});`,
      'other/c.test.js': passing,
    };
    const asked = [...Object.keys(files).filter((file) => /^(src|other)/.test(file)), 'src/gone.test.js'];
    const { run, list, one, stopped, shell } = await runAll(files, {
      run: { invocation, files: asked },
      list: { invocation },
      one: { invocation, files: ['src/a.test.js'], cases: [{ file: 'src/a.test.js', name: 'same name' }] },
      stopped: { invocation, files: ['src/a.test.js', 'src/b.test.js'], bail: true },
    });

    expect(run.states).toEqual({
      'src/a.test.js': 'ran',
      'src/b.test.js': 'ran',
      'src/broken.test.js': 'load-failed',
      'src/hooks.test.js': 'ran',
      ...Object.fromEntries(ODD_NAMES.map((file) => [file, 'ran'])),
      'other/c.test.js': 'not-collected',
      'src/gone.test.js': 'not-collected',
    });
    expect(run.errors).toEqual([]);
    expect(run.exitCode).not.toBe(0);
    expect((await shell('test -e ran-unasked')).exitCode).toBe(1);
    expect(run.statuses('src/a.test.js')).toEqual([
      'failed: sum > carries',
      'passed: same name',
      'passed: sum > adds',
      'skipped: sum > later',
    ]);
    expect(run.statuses('src/b.test.js')).toEqual(['failed: same name']);
    for (const file of ODD_NAMES) expect(run.statuses(file)).toEqual(['passed: passes']);
    expect.soft(run.named('sum > carries')).toMatchObject({ message: 'wanted 10', line: 5 });
    expect.soft(run.named('sum > adds').line).toBe(3);
    expect(run.messageOf('src/broken.test.js')).toContain('missing.js');
    expect(run.messageOf('src/broken.test.js')).not.toContain(run.repoPath);
    for (const name of ['db > reads', 'db > writes']) {
      expect.soft(run.named(name)).toMatchObject({ status: 'failed', message: 'no database' });
    }
    expect
      .soft(run.cases.filter((one) => one.message?.includes('cannot close')))
      .toMatchObject([{ file: 'src/hooks.test.js', status: 'failed' }]);
    expect(countJunit(readJunit(Buffer.from(await run.artifact('junit')), 'junit.xml'))).toEqual(run.manifest.tests);
    expect(run.manifest.tests).toMatchObject({ tests: run.cases.length, errors: 1, skipped: 1 });

    expect(list).toMatchObject({ exitCode: 0, cases: [], errors: [] });
    expect(list.collected).toEqual(
      Object.keys(files)
        .filter((file) => file.includes('src/'))
        .sort(),
    );
    expect(run.collected).toEqual(list.collected);

    expect(one).toMatchObject({ exitCode: 0, errors: [], states: { 'src/a.test.js': 'ran' } });
    expect(one.statuses('src/a.test.js')).toEqual(['passed: same name']);
    expect(stopped.errors).toEqual([]);
    expect(stopped.cases.filter(({ status }) => status === 'failed').length).toBeGreaterThan(0);
    expect(stopped.cases.filter(({ status }) => status === 'skipped')).toEqual([]);
  });

  test('takes no early exit, stray error, hang or `.only` for a pass', async () => {
    const files = {
      'package.json': {},
      'src/exit.test.js': `${head} process.exit(0); it('x', () => {});`,
      'src/stray.test.js': `${head} it('x', () => { setTimeout(() => { throw new Error('stray'); }); return new Promise((done) => setTimeout(done, 50)); });`,
      'only/a.test.js': `${head} it.only('chosen', () => {}); it('sibling', () => assert.ok(false));`,
      'src/done.test.js': `${head} describe('d', () => { it('passes', () => {}); }); // ${'Larger files run first. '.repeat(20)}`,
      'src/hang.test.js': `${head} describe('h', () => { it('spins', () => { fs.writeFileSync('hanging', ''); for (;;); }); });`,
    };
    const inTurn = {
      vitest: ['--no-file-parallelism'],
      jest: ['-i'],
      mocha: [],
      'node:test': ['--test-concurrency=1'],
    }[runner];
    const { exit, stray, only, hang } = await runAll(files, {
      exit: { invocation, files: ['src/exit.test.js'] },
      stray: { invocation, files: ['src/stray.test.js'] },
      only: {
        invocation: invocationOf(runner, ['only/a.test.js', ...(runner === 'mocha' ? ['--no-forbid-only'] : [])]),
        files: ['only/a.test.js'],
      },
      hang: {
        invocation: invocationOf(runner, [...args, ...inTurn]),
        files: ['src/done.test.js', 'src/hang.test.js'],
        stopWhen: 'hanging',
      },
    });
    expect(exit.cases).toEqual([]);
    expect(exit.states['src/exit.test.js']).toBe(runner === 'vitest' ? 'load-failed' : 'unanswered');
    expect.soft(stray.exitCode).not.toBe(0);
    expect.soft([...stray.errors, ...stray.cases.map((one) => one.message)].join()).toContain('stray');
    // Without `--test-only`, Node runs the sibling too.
    expect(only.statuses('only/a.test.js')).toContain(runner === 'node:test' ? 'failed: sibling' : 'skipped: sibling');
    expect(only.named('chosen').status).toBe(runner === 'vitest' ? 'failed' : 'passed');
    expect(hang).toMatchObject({
      timedOut: true,
      states: { 'src/done.test.js': 'ran', 'src/hang.test.js': 'unanswered' },
    });
  });
});

describe.skipIf(!hasEngine)('particulars', () => {
  const SNAPSHOT = "it('snap', () => expect(1).toMatchSnapshot());";
  const retried = (call) => `let tries = 0; ${call} () => { if (++tries < 2) throw new Error('again'); });`;

  test('vitest: projects, snapshots, retries, expected failures and a missing coverage provider', async () => {
    const project = (name) =>
      `{ test: { name: '${name}', globals: true, includeSource: ['*.js'], bail: 1, allowOnly: false } }`;
    const invocation = invocationOf('vitest', ['run', '-u', '--coverage'], { cwd: 'web', env: { ZONE: 'a b' } });
    const { run, shell } = await runAll(
      {
        'web/vitest.config.mjs': `export default { test: { coverage: { enabled: true }, projects: [${project('one')}, ${project('two')}] } };`,
        'web/sum.js': "if (import.meta.vitest) it('inside', () => {});",
        'web/a.test.js': `${SNAPSHOT} it.fails('known', () => expect(1).toBe(2)); ${retried("it('flaky', { retry: 1 },")}
          it('env', () => expect(process.env.ZONE).toBe('a b'));`,
      },
      { run: { invocation, all: true, coverage: true } },
    );
    expect(run.states).toEqual({ 'web/a.test.js': 'ran', 'web/sum.js': 'ran' });
    expect(run.inSource).toEqual(['web/sum.js']);
    for (const name of ['one', 'two']) {
      expect(run.cases.filter((one) => one.project === name && one.file === 'web/a.test.js')).toMatchObject([
        { name: 'snap', status: 'failed' },
        { name: 'known', status: 'skipped' },
        { name: 'flaky', status: 'passed', flaky: true },
        { name: 'env', status: 'passed' },
      ]);
    }
    expect((await shell('test -e web/__snapshots__')).exitCode).toBe(1);
  });

  test('jest: its own collection, projects, snapshots, retries and coverage without thresholds', async () => {
    const projects = ['one', 'two'].map((displayName) => ({ displayName, testRegex: 'checks/.*\\.js$' }));
    const invocation = invocationOf('jest', ['-u', '--coverage', '--coverageThreshold={"global":{"lines":100}}']);
    const { covered, snapshot, shell } = await runAll(
      {
        'package.json': { jest: { projects, bail: 1, coverageThreshold: { global: { lines: 100 } } } },
        'sum.js': 'exports.a = () => 1;\nexports.b = () => {\n  return 2;\n};',
        'checks/a.js': `require('../sum.js'); jest.retryTimes(1); ${retried("it('flaky',")}
          it.failing('known', () => expect(1).toBe(2));
          it('starts clean processes', () => expect(process.env.NODE_OPTIONS).toBeUndefined());`,
        'checks/snap.js': SNAPSHOT,
        'b.test.js': "it('x', () => {});",
      },
      {
        covered: { invocation, files: ['checks/a.js', 'b.test.js'], coverage: true },
        snapshot: { invocation, files: ['checks/snap.js'] },
      },
    );
    expect(covered).toMatchObject({ exitCode: 0, states: { 'checks/a.js': 'ran', 'b.test.js': 'not-collected' } });
    expect(
      covered.cases
        .filter((one) => one.flaky)
        .map((one) => one.project)
        .sort(),
    ).toEqual(['one', 'two']);
    expect(covered.named('known').status).toBe('skipped');
    expect(await covered.artifact('coverage')).toMatch(/SF:sum\.js[\s\S]*DA:3,0/);
    expect(snapshot.named('snap').status).toBe('failed');
    expect(await snapshot.artifact('coverage')).toBeUndefined();
    expect((await shell('test -e checks/__snapshots__')).exitCode).toBe(1);
  });

  test('jest 29: an expected failure is skipped, although Jest calls it passed', async () => {
    const { run } = await runAll(
      {
        'package.json': {},
        'a.test.js': `const wrong = async () => expect(1).toBe(2);
          test.failing('alone', wrong); test('beside it', () => {});
          it.concurrent.failing('concurrent', wrong);
          test.failing.each([
            1,
          ])('row %s', wrong);
          test.failing
            .each([1])('wrapped %s', wrong);
          test.each([1])('named test.failing', () => {});`,
      },
      { run: { invocation: invocationOf('jest'), files: ['a.test.js'] } },
      { setup: 'cd "$ONUS_REPO" && npm install --prefix . --no-save --no-audit --no-fund jest@29' },
    );
    expect(run.statuses('a.test.js')).toEqual([
      'passed: beside it',
      'passed: named test.failing',
      'skipped: alone',
      'skipped: concurrent',
      'skipped: row 1',
      'skipped: wrapped 1',
    ]);
  });

  test('mocha: required files, files that only set up, ES modules, and a suite whose body throws', async () => {
    const invocation = invocationOf('mocha', ['--require', 'support/env', '--check-leaks']);
    const { run, missing } = await runAll(
      {
        '.mocharc.yml': 'parallel: true\njobs: 1\nwatch: true\nbail: true\nretries: 1\n',
        'support/env.js': "process.env.REQUIRED = 'yes';",
        'test/_hooks.js': "before(() => { process.env.HOOKED = 'yes'; });",
        'test/c.test.js': "beforeEach(() => { process.env.HOOKED += '!'; });\nit('not asked', () => { throw 1; });",
        'test/a.js': "describe('half', () => { it('declared', () => {}); throw new Error('in the body'); });",
        'test/b.mjs': `import assert from 'assert'; describe('b', () => { ${retried("it('flaky',")}
          it('is set up', () => assert.match(process.env.REQUIRED + process.env.HOOKED, /^yesyes!/)); });`,
      },
      {
        run: { invocation, files: ['test/a.js', 'test/b.mjs'] },
        missing: { invocation: invocationOf('mocha', ['--require', 'absent']), files: ['test/a.js'] },
      },
    );
    expect(run).toMatchObject({ exitCode: 1, states: { 'test/a.js': 'load-failed', 'test/b.mjs': 'ran' } });
    expect(run.statuses('test/b.mjs')).toEqual(['passed: b > flaky', 'passed: b > is set up']);
    expect(run.named('b > flaky').flaky).toBe(true);
    expect(missing.states).toEqual({ 'test/a.js': 'unanswered' });
    expect(missing.errors.join()).toContain('absent');
  });

  test('mocha: one file can silence, mend or break the others', async () => {
    const [shared, exclusive] = ['shared', 'exclusive'].map((folder) => invocationOf('mocha', [folder]));
    const { together, silenced, forbidden } = await runAll(
      {
        'shared/a.js': "global.RATE = 2; it('not asked', () => { throw 1; });",
        'shared/b.js': "it('uses the rate', () => RATE);",
        'shared/c.js': "it('x', () => {}); throw new Error('at the top');",
        'exclusive/a.js': "describe('a', () => { it('fails', () => { throw 1; }); });",
        'exclusive/b.js': "describe('b', () => { it.only('chosen', () => { throw 1; }); });",
      },
      {
        together: { invocation: shared, files: ['shared/b.js'], loadsAll: true },
        silenced: { invocation: { ...exclusive, args: ['exclusive', '--no-forbid-only'] }, files: ['exclusive/a.js'] },
        forbidden: { invocation: { ...exclusive, args: ['exclusive', '--forbid-only'] }, files: ['exclusive/b.js'] },
      },
    );
    expect(together.states).toEqual({ 'shared/b.js': 'ran', 'shared/c.js': 'load-failed' });
    expect(together).toMatchObject({ errors: [], cases: [{ name: 'uses the rate', status: 'passed' }] });
    expect(silenced).toMatchObject({ exitCode: 0, cases: [{ name: 'a > fails', status: 'skipped' }] });
    expect(forbidden.messageOf('exclusive/b.js')).toContain('`.only`');
  });

  test('jest: behind a wrapper that starts it in another process', async () => {
    const invocation = invocationOf('jest', [], { program: ['node', 'wrapper.js'] });
    const { run } = await runAll(
      {
        'package.json': {},
        'wrapper.js': `const args = ['--env=node', '--testRegex=check', ...process.argv.slice(2)];
          process.exit(require('child_process').spawnSync('jest', args, { stdio: 'inherit' }).status);`,
        'a.check.js': "it('passes', () => {});",
        'b.check.js': "it('not asked', () => { throw 1; });",
      },
      { run: { invocation, files: ['a.check.js'] } },
    );
    expect(run).toMatchObject({ exitCode: 0, cases: [{ name: 'passes' }], collected: ['a.check.js', 'b.check.js'] });
  });

  test('mocha --parallel: files run at once, each with only its own root hooks', async () => {
    const meets = (own, other) => `const fs = require('fs');
      before(() => { fs.writeFileSync('${own}', '', { flag: 'wx' }); });
      it('meets', async () => { while (!fs.existsSync('${other}')) await new Promise((done) => setTimeout(done, 20)); });`;
    const invocation = invocationOf('mocha', ['--parallel', '--jobs', '2', '--timeout', '20000']);
    const { run, list } = await runAll(
      {
        '.mocharc.yml': 'bail: true\n',
        'test/a.js': "throw new Error('at the top');",
        'test/b.js': MIXED + HOOKS,
        'test/c.js': meets('c', 'd'),
        'test/d.js': meets('d', 'c'),
        'test/e.js': "it('exits', () => process.exit(0));",
        'test/unasked.js': "beforeEach(() => { throw new Error('of another file'); });",
      },
      { run: { invocation, files: [...'abcde'].map((name) => `test/${name}.js`) }, list: { invocation } },
    );
    expect(Object.values(run.states)).toEqual(['load-failed', 'ran', 'ran', 'ran', 'unanswered']);
    expect(run.exitCode).not.toBe(0);
    expect(run.messageOf('test/a.js')).toBe('at the top');
    expect(run.statuses('test/b.js')).toEqual([
      ...['cache > (outside any test)', 'db > reads', 'db > writes', 'sum > carries'].map((name) => `failed: ${name}`),
      ...['cache > hits', 'same name', 'sum > adds'].map((name) => `passed: ${name}`),
      'skipped: sum > later',
    ]);
    expect(run.named('sum > carries')).toMatchObject({ message: 'wanted 10', line: 5 });
    expect([run.statuses('test/c.js'), run.statuses('test/d.js')]).toEqual([['passed: meets'], ['passed: meets']]);
    expect(list).toMatchObject({ exitCode: 0, cases: [], errors: [], collected: run.collected });
  });

  test.skipIf(!NODE24)('node:test without isolation: files share one process', async () => {
    const head = "const test = require('node:test');";
    const invocation = invocationOf('node:test', ['--test', '--test-isolation', 'none']);
    const files = ['test/[b].js'];
    const { alone, together, broken, exit } = await runAll(
      {
        'test/0.js': `${head} global.RATE = 2; test('not asked', () => { throw 1; });`,
        'test/[b].js': `${head} test('uses the rate', () => RATE);`,
        'other/broken.js': "throw new Error('at the top');",
        'other/exit.js': `${head} test('exits', () => process.exit(0));`,
      },
      {
        alone: { invocation, files },
        together: { invocation, files, loadsAll: true },
        broken: {
          invocation: { ...invocation, args: [...invocation.args, 'test/*.js', 'other/broken.js'] },
          files,
          loadsAll: true,
        },
        exit: { invocation: { ...invocation, args: [...invocation.args, 'other/exit.js'] }, files: ['other/exit.js'] },
      },
      { localBin: dirname(NODE24) },
    );
    expect(alone).toMatchObject({ exitCode: 1, cases: [{ file: files[0], status: 'failed' }], errors: [] });
    expect(together).toMatchObject({ exitCode: 0, cases: [{ file: files[0], status: 'passed' }], errors: [] });
    expect(broken.states).toEqual({ 'test/[b].js': 'ran', 'other/broken.js': 'load-failed' });
    expect(exit.states).toEqual({ 'other/exit.js': 'unanswered' });
  });

  test('node:test: subtests, todo, plain scripts, forks, a late exit and coverage', async () => {
    const head = "import test from 'node:test'; import { fork } from 'node:child_process';";
    const invocation = invocationOf('node:test');
    const { run, covered } = await runAll(
      {
        'sum.mjs': 'export function sum() {\n  return 2;\n}',
        'child.cjs': 'process.exit(0);',
        'test/a.mjs': `${head} test('outer', async (t) => { await t.test('inner', () => { throw new TypeError('no'); }); });
          test('unfinished', { todo: true }, () => { throw new Error('later'); });`,
        'test/fork.mjs': `${head} import '../sum.mjs'; test('forks', (t, done) => { fork('child.cjs').on('exit', done); });`,
        'test/late.mjs': `${head} test('first', () => {}); test('exits', async () => { await new Promise((done) => setTimeout(done, 50)); process.exit(0); });`,
        'test/after.mjs': `${head} test.after(() => { throw new Error('cannot close'); }); test('opens', () => {});`,
        'test/mocks.mjs': `${head} test('mocks', () => { test.mock.method(process, 'on', () => {}); });`,
        'test/script.cjs': "require('assert').ok(true);",
        'test/syntax.mjs': 'import {',
        'test/throws.cjs': "require('node:test')('first', () => {}); throw new Error('at the top');",
        'test/waits.mjs': 'await new Promise(() => {});',
        'test/helper.mjs': 'export const one = 1;',
      },
      { run: { invocation, all: true }, covered: { invocation, files: ['test/fork.mjs'], coverage: true } },
    );
    expect(run.states).toEqual({
      'test/a.mjs': 'ran',
      'test/after.mjs': 'ran',
      'test/fork.mjs': 'ran',
      'test/helper.mjs': 'ran',
      'test/late.mjs': 'unanswered',
      'test/mocks.mjs': 'ran',
      'test/script.cjs': 'ran',
      'test/syntax.mjs': 'load-failed',
      'test/throws.cjs': 'load-failed',
      'test/waits.mjs': 'load-failed',
    });
    expect(run.messageOf('test/throws.cjs')).toBe('at the top');
    expect(run.statuses('test/a.mjs')).toEqual(['failed: outer', 'failed: outer > inner', 'skipped: unfinished']);
    expect(run.named('outer > inner').message).toBe('TypeError: no');
    expect(run.statuses('test/after.mjs')).toEqual(['failed: (outside any test)', 'passed: opens']);
    expect(run.statuses('test/script.cjs')).toEqual(['passed: (whole file)']);
    expect(run.statuses('test/helper.mjs')).toEqual([]);
    expect(covered).toMatchObject({ exitCode: 0, cases: [{ name: 'forks', status: 'passed' }] });
    expect(await covered.artifact('coverage')).toMatch(/SF:sum\.mjs[\s\S]*DA:2,0/);
  });
});

test.skipIf(!hasEngine).each(['jest', 'mocha', 'node:test'])(
  '%s ends after a failed test leaves its server open',
  async (runner) => {
    const { head, args } = DIALECTS[runner];
    const serves = "it('serves', () => { require('net').createServer().listen(); assert.ok(false); });";
    const files = { 'package.json': {}, 'src/a.test.js': head + serves };
    const { run } = await runAll(files, { run: { invocation: invocationOf(runner, args), files: ['src/a.test.js'] } });
    expect([run.exitCode, run.statuses('src/a.test.js')]).toEqual([1, ['failed: serves']]);
  },
);
