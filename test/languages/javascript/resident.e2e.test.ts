import { describe, expect, test } from 'vitest';
import { pullRequest, reportOn, rowsOf } from '../../changes/pull-request.ts';
import { invocationOf, runAll } from '../../runners/sandbox.ts';
import { hasEngine } from '../../support/engine.ts';

const VITEST = "import { expect, it } from 'vitest';";
const NAMES_ITS_PROCESS = `${VITEST} it(\`in \${process.env.MAIN}\`, () => {});`;
const config = (settings = '', start = '') =>
  `${start}\nexport default { test: { env: { MAIN: String(process.pid) }, ${settings} } };\n`;

async function twoRuns(files) {
  const request = (file) => ({ invocation: invocationOf('vitest'), files: [file], isForBreak: true });
  const tests = {
    'a.test.js': NAMES_ITS_PROCESS,
    'b.test.js': `${NAMES_ITS_PROCESS} it('fails', () => expect(1).toBe(2));`,
  };
  const { first, second } = await runAll(
    { 'package.json': { type: 'module' }, ...tests, ...files },
    { first: request('a.test.js'), second: request('b.test.js') },
  );
  expect([first.exitCode, second.exitCode]).toEqual([0, 1]);
  expect(second.states).toEqual({ 'b.test.js': 'ran' });
  expect(second.outputTail).toContain('b.test.js');
  expect(second.outputTail).not.toContain('a.test.js');
  return { isOneProcess: first.cases[0].name === second.cases[0].name };
}

describe.skipIf(!hasEngine)("Vitest's runs of breaks", () => {
  test('share one process, and each has its own results, log and exit code', async () => {
    expect(await twoRuns({ 'vitest.config.js': config() })).toEqual({ isOneProcess: true });
  });

  test.each([
    ['has a global setup', config("globalSetup: './own.cjs'")],
    [
      'loads a source by itself',
      config('', "(await import('node:module')).createRequire(import.meta.url)('./own.cjs');"),
    ],
  ])('start anew if the config %s', async (_, text) => {
    const files = { 'vitest.config.js': text, 'own.cjs': 'module.exports = () => {};' };
    expect(await twoRuns(files)).toEqual({ isOneProcess: false });
  });

  test.each(['forks', 'threads'])('each see their own break and no other, with %s', async (pool) => {
    const source = (name, body) => ({ [`${name}/index.ts`]: `export function f(n: number) {\n${body}\n}\n` });
    const tests = (name, body) => ({
      [`${name}/a.test.ts`]: `${VITEST} import { f } from './index.ts';\nit('runs', () => {\n${body};\n});\n`,
    });
    const capped = 'if (n > 9) {\nreturn 9;\n}\nreturn n;';
    const base = {
      'package.json': { type: 'module', scripts: { test: `vitest run --pool=${pool}` } },
      ...source('checked', 'return n;'),
      ...source('weak', 'return n;'),
    };
    const head = {
      ...source('checked', capped),
      ...tests('checked', 'expect([f(1), f(20)]).toEqual([1, 9])'),
      ...source('weak', capped),
      ...tests('weak', 'f(20)'),
    };
    const report = await reportOn(pullRequest(base, head, { environment: { setup: '', behavior: { breaks: 10 } } }));
    expect(rowsOf(report)).toEqual({ weak: ['unchecked'] });
    const noticed = (name) =>
      report.strength.breaks
        .filter(({ file, kind }) => file.startsWith(name) && kind !== 'boundary')
        .map(({ noticedBy }) => noticedBy?.name);
    expect(new Set(noticed('checked'))).toEqual(new Set(['runs']));
    expect(new Set(noticed('weak'))).toEqual(new Set([undefined]));
  });
});
