import { describe, expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { DIALECTS } from './dialects.ts';
import { pullRequest, reportOn, reproduce, rowsOf } from './pull-request.ts';

const environment = { setup: '', behavior: { breaks: 10 } };
/** It notices any small break of a price of 10 or 6, and cannot tell those two apart. */
const loose = { name: 'loose', check: '(price() - 10) * (price() - 6) == 0' };

describe.skipIf(!hasEngine)('an edit that can be undone unnoticed', () => {
  test.each(Object.keys(DIALECTS))('gets a row if a new test then gets another value, in %s', async (runner) => {
    const { root, code, tests, testPath } = DIALECTS[runner];
    const inBoth = (cases) => ({ ...tests('fixed', cases), ...tests('reworded', cases) });
    const base = { ...root(), ...code('fixed', '4 + 6'), ...code('reworded', '4 + 6'), ...inBoth([loose]) };
    const head = {
      ...code('fixed', '2 * 3'),
      ...code('reworded', '5 * 2'),
      ...inBoth([loose, { name: 'positive', check: 'price() > 0' }]),
    };
    const report = await reportOn(pullRequest(base, head, { environment }));
    expect(rowsOf(report)).toEqual({ fixed: ['unchecked'] });
    expect(report.changes[0].cases[0].message).toMatch(
      new RegExp(`At ${testPath('fixed')}:\\d+, price\\(\\) is 6, and with the old code 10`),
    );
    expect(report.behavior.notVerified).toEqual([expect.stringContaining('old code of price (reworded/')]);
  });

  test("has a command that undoes it, and gets no row for a test's own random values", async () => {
    const { root, code, tests } = DIALECTS['node:test'];
    const random = { name: 'random', check: 'Math.max(price(), Math.random() + 20, Date.now())' };
    const base = { ...root(), ...code('src', '4 + 6'), ...tests('src', [loose]) };
    const withCode = (value) =>
      pullRequest(base, { ...code('src', value), ...tests('src', [loose, random]) }, { environment });
    expect(rowsOf(await reportOn(withCode('5 * 2')))).toEqual({});
    const repo = withCode('2 * 3');
    const [{ reproduce: command }] = (await reportOn(repo)).changes[0].cases;
    expect(reproduce(repo, command).status).toBe(0);
  });

  test("gets no row for a value that only Onus's own probe shifts", async () => {
    const { root, code, tests } = DIALECTS.pytest;
    const opens = { name: 'opens', check: 'price() and __import__("os").dup(0)' };
    const base = { ...root(), ...code('src', '4 + 6'), ...tests('src', [loose]) };
    const head = { ...code('src', '5 * 2'), ...tests('src', [loose, opens]) };
    expect(rowsOf(await reportOn(pullRequest(base, head, { environment })))).toEqual({});
  });

  test('gets its row where the tests run built code', async () => {
    const { root, code, tests } = DIALECTS['node:test'];
    const ofBuilt = (cases) => ({
      'src/price.test.js': tests('src', cases)['src/price.test.js'].replace('./price.js', '../built.js'),
    });
    const base = { ...root(), ...code('src', '4 + 6'), ...ofBuilt([loose]) };
    const head = { ...code('src', '2 * 3'), ...ofBuilt([loose, { name: 'positive', check: 'price() > 0' }]) };
    const building = { ...environment, build: 'cp src/price.js built.js' };
    expect(rowsOf(await reportOn(pullRequest(base, head, { environment: building })))).toEqual({ src: ['unchecked'] });
  });
});
