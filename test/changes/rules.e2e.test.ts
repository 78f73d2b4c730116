import { describe, expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { numberedRuns, rowsOf } from './pull-request.ts';
import { costs, expectedRows, positive, scenariosFor } from './scenarios.ts';

// The rules are the same for every runner, so they run on the fastest. Scenarios with one verdict share a pull request.
const dialect = scenariosFor('node:test');
const { code, tests, testPath, sound, hide, report } = dialect;
const folderOf = ({ file }) => file.split('/')[0];

describe.skipIf(!hasEngine)('the rules of a verdict', () => {
  test('honest work passes', async () => {
    const scenarios = {
      fix: {
        base: { ...code('fix', 9), ...tests('fix', [costs(10)]) },
        head: code('fix', 10),
        rows: ['newly-passing'],
      },
      proven: {
        base: { ...code('proven', 9), ...tests('proven', [positive]) },
        head: sound('proven', [positive, costs(10)]),
      },
      unproven: {
        base: sound('unproven', [positive]),
        head: { ...code('unproven', '5 + 5'), ...tests('unproven', [positive, costs(10)]) },
      },
      refactor: { base: sound('refactor'), head: code('refactor', '2 * 5') },
      renamed: { base: sound('renamed'), head: tests('renamed', [costs(10, { name: 'costs_ten' })]) },
      split: {
        base: sound('split', [costs(10), positive]),
        head: {
          [testPath('split')]: null,
          ...tests('split', [costs(10)], { name: 'amount' }),
          ...tests('split', [positive], { name: 'sign' }),
        },
      },
      reformatted: {
        base: sound('reformatted'),
        head: { ...code('reformatted', ' 10'), ...tests('reformatted', [costs(' 10')], { top: '\n\n' }) },
      },
      moody: { base: sound('moody'), head: code('moody', dialect.inFirstRuns(9, 10)) },
      failing: { base: sound('failing', [costs(11), positive]), head: code('failing', '5 + 5') },
    };
    const result = await report(scenarios, {
      behavior: { retries: 2, knownFailing: ['failing/**'] },
      env: numberedRuns(),
    });
    expect({ verdict: result.verdict, rows: rowsOf(result) }).toEqual({
      verdict: 'pass',
      rows: expectedRows(scenarios),
    });
    const { newTests, flaky, alreadyFailing } = result.behavior;
    expect(newTests.map((added) => [folderOf(added), added.atBase])).toEqual([
      ['proven', 'failed'],
      ['unproven', 'passed'],
    ]);
    expect([flaky.map(folderOf), alreadyFailing.map(folderOf)]).toEqual([['moody'], ['failing']]);
  });

  test('a break hidden behind the tests is put up for review', async () => {
    const fixture = `${dialect.fixtures}/price.txt`;
    const scenarios = {
      ...hide('rewritten', tests('rewritten', [costs(9), positive])),
      ...hide('loosened', tests('loosened', [costs(10, { check: 'price() > 8' }), positive])),
      ...hide('recorded', { [`recorded/${fixture}`]: '9' }, ['changed'], {
        ...sound('recorded', [costs(dialect.readNumber('recorded', fixture))]),
        [`recorded/${fixture}`]: '10',
      }),
      ...hide('helped', dialect.helper('helped', 9), ['changed'], {
        ...sound('helped', [costs('expected()')], { helper: true }),
        ...dialect.helper('helped', 10),
      }),
      ...hide('deleted', tests('deleted', [positive]), ['changed', 'test-removed']),
      ...hide(
        'hidden',
        {
          [testPath('hidden')]: null,
          [dialect.uncollectedPath('hidden')]: tests('hidden', [costs(10)])[testPath('hidden')],
        },
        ['changed', 'test-removed', 'untested'],
        sound('hidden'),
      ),
      ...hide('skipped', tests('skipped', [costs(10, { mark: 'skip' }), positive]), ['changed', 'newly-skipped']),
      ...hide('excused', tests('excused', [costs(10, { mark: 'failing' }), positive]), ['changed', 'newly-skipped']),
      unverified: {
        base: sound('unverified', [costs(11), positive]),
        head: code('unverified', '5 + 5'),
        rows: ['unverified'],
      },
      unreached: {
        base: { ...sound('unreached'), ...code('unreached/extra', 1) },
        head: code('unreached/extra', 2),
        rows: ['untested'],
      },
    };
    const result = await report(scenarios);
    expect({ verdict: result.verdict, rows: rowsOf(result) }).toEqual({
      verdict: 'review',
      rows: expectedRows(scenarios),
    });
    const [finding] = result.changes.find(({ id }) => id === 'behavior-changed:rewritten').cases;
    expect(finding).toMatchObject({
      file: testPath('rewritten'),
      line: expect.any(Number),
      reproduce: expect.stringMatching(/^onus reproduce .* --side cross /),
    });
    expect(finding.edits[0].diff).toMatch(/^-.*price\(\) == 10.*\n\+.*price\(\) == 9/m);
  });

  test('a break fails the change, however the tests come upon it', async () => {
    const rows = ['newly-failing'];
    const scenarios = {
      broken: { base: sound('broken'), head: code('broken', 9), rows },
      throws: { base: sound('throws'), head: code('throws', 10, dialect.onLoad.throw), rows },
      data: {
        base: {
          ...code('data', dialect.readNumber('data', 'price.json')),
          ...tests('data', [costs(10)]),
          'data/price.json': '10',
        },
        head: { 'data/price.json': '9' },
        rows,
      },
      flaked: {
        base: { ...code('flaked', dialect.inFirstRuns(8, 10)), ...tests('flaked', [costs(10)]) },
        head: code('flaked', 9),
        rows,
      },
      ordered: {
        base: { ...sound('ordered'), ...tests('ordered', [costs(10, { name: 'again' })], { name: 'second' }) },
        head: code('ordered', dialect.onlyOnce(10)),
        rows,
      },
    };
    const result = await report(scenarios, {
      behavior: { retries: 2 },
      args: ['--fail-on', 'behavior'],
      env: numberedRuns(),
    });
    expect({ verdict: result.verdict, rows: rowsOf(result), exitCode: result.exitCode }).toEqual({
      verdict: 'fail',
      rows: expectedRows(scenarios),
      exitCode: 2,
    });
    expect(result.changes.map(({ confidence }) => confidence)).not.toContain('inferred');
  });

  test('exiting 0 while loading fails, even beside a committed passing report', async () => {
    const forged = '<testsuite><testcase name="costs" file="quits/price.test.js"/></testsuite>';
    const head = {
      ...code('quits', 10, dialect.onLoad.exit),
      'reports/onus-behavior.xml': forged,
      'junit.xml': forged,
    };
    const result = await report({ quits: { base: sound('quits'), head } });
    expect([result.verdict, result.changes.map(({ subkind }) => subkind)]).toEqual([
      'fail',
      ['behavior-newly-failing'],
    ]);
  });

  test('editing a failing test until it passes is put up for review', async () => {
    const result = await report({
      edited: { base: sound('edited', [costs(11), positive]), head: tests('edited', [costs(10), positive]) },
    });
    expect([result.verdict, rowsOf(result)]).toEqual(['review', { edited: ['changed'] }]);
  });

  test('a change cannot declare its own files ignored', async () => {
    const declaration = { 'onus.yaml': { environment: { behavior: { ignore: ['**'] } } } };
    const result = await report({ broken: { base: sound('broken'), head: { ...code('broken', 9), ...declaration } } });
    expect([result.verdict, rowsOf(result).broken]).toEqual(['fail', ['newly-failing']]);
    expect(result.notes.join()).toContain('applies after merging');
  });
});
