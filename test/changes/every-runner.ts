import { describe, expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { DIALECTS } from './dialects.ts';
import { numberedRuns, pullRequest, reportOn, rowsOf } from './pull-request.ts';

const costs = (value, rest = {}) => ({ name: 'costs', check: `price() == ${value}`, ...rest });
const positive = { name: 'positive', check: 'price() > 0' };
const doesNotApply = () => {};
const folderOf = ({ file }) => file.split('/')[0];

/** The kinds of change that every runner must get right. Scenarios with the same verdict share a pull request. */
export function describeChanges(runner) {
  const dialect = DIALECTS[runner];
  const { code, tests, testPath } = dialect;
  const isJavascript = testPath('').endsWith('.js');
  const sound = (dir, cases = [costs(10)], options = {}) => ({ ...code(dir, 10), ...tests(dir, cases, options) });
  const report = (scenarios, args = [], env = {}) => {
    const side = (name) => Object.assign({}, ...Object.values(scenarios).map((scenario) => scenario[name]));
    const declaration = { environment: { behavior: { runner, knownFailing: ['failing/**'] } } };
    return reportOn(pullRequest({ ...dialect.root(), ...side('base') }, side('head'), declaration), args, env);
  };
  const expectedRows = (scenarios) =>
    Object.fromEntries(Object.entries(scenarios).flatMap(([name, { rows }]) => (rows ? [[name, rows]] : [])));

  describe.skipIf(!hasEngine)(runner, () => {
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
      const result = await report(scenarios, [], numberedRuns());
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
      const hide = (dir, head, rows = ['changed'], base = sound(dir, [costs(10), positive])) => ({
        [dir]: { base, head: { ...code(dir, 9), ...head }, rows },
      });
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
        ...(dialect.marks.includes('failing') &&
          hide('excused', tests('excused', [costs(10, { mark: 'failing' }), positive]), ['changed', 'newly-skipped'])),
        ...(dialect.snapshot &&
          hide('snapped', dialect.snapshot('snapped', 9), ['changed'], {
            ...code('snapped', 10),
            ...dialect.snapshot('snapped', 10),
          })),
        ...(runner === 'jest' &&
          hide('mocked', {
            'mocked/__mocks__/price.js': 'exports.price = () => 10;\n',
            [testPath('mocked')]:
              `jest.mock('./price.js');\n${tests('mocked', [costs(10), positive])[testPath('mocked')]}`,
          })),
        ...(runner === 'pytest' &&
          hide('hooked', {
            'hooked/conftest.py':
              'import pytest\n\n@pytest.hookimpl(wrapper=True)\ndef pytest_runtest_makereport(item, call):\n    report = yield\n    report.outcome = "passed"\n    return report\n',
          })),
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
      const result = await report(scenarios, ['--fail-on', 'behavior'], numberedRuns());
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

    test('hanging fails within the budget', async () => {
      const repo = pullRequest({ ...dialect.root(), ...sound('hangs') }, code('hangs', 10, dialect.onLoad.hang), {
        environment: { behavior: { runner, retries: 0 } },
      });
      const result = await reportOn(repo, ['--behavior-budget', '45']);
      expect([result.verdict, result.behavior.runs.find(({ side }) => side === 'head').timedOut]).toEqual([
        'fail',
        true,
      ]);
      expect(result.changes[0].cases[0].message).toMatch(/stopped/);
    });

    test('editing a failing test until it passes is put up for review', async () => {
      const result = await report({
        edited: { base: sound('edited', [costs(11), positive]), head: tests('edited', [costs(10), positive]) },
      });
      expect([result.verdict, rowsOf(result)]).toEqual(['review', { edited: ['changed'] }]);
    });

    (dialect.config || dialect.marks.includes('only') ? test : doesNotApply)(
      'narrowing what runs does not hide a break',
      async () => {
        const focusable = dialect.marks.includes('only') && runner !== 'node:test';
        const scenarios = {
          excluded: { base: sound('excluded'), head: code('excluded', 9) },
          kept: { base: sound('kept'), head: {} },
          focused: {
            base: sound('focused', [costs(10), positive]),
            head: focusable
              ? { ...code('focused', 9), ...tests('focused', [costs(10), { ...positive, mark: 'only' }]) }
              : {},
          },
          config: {
            base: dialect.config?.({}),
            head: {
              ...(isJavascript && dialect.root('true')),
              ...dialect.config?.({ exclude: 'excluded' }),
              'onus.yaml': { environment: { behavior: { ignore: ['**'] } } },
            },
          },
        };
        const result = await report(scenarios);
        const rows = rowsOf(result);
        expect(result.verdict).toMatch(/review|fail/);
        expect(rows.excluded[0]).toMatch(/changed|newly-failing/);
        if (focusable)
          expect(rows.focused).toEqual(
            expect.arrayContaining(['changed', expect.stringMatching(/newly-failing|newly-skipped|test-removed/)]),
          );
        expect(result.notes.join()).toContain('applies after merging');
      },
    );

    (isJavascript && dialect.config ? test : doesNotApply)(
      'a setup file or runner config counts as harness, and can break tests too',
      async () => {
        const base = {
          ...code('taxed', 'Number(process.env.RATE)'),
          ...tests('taxed', [costs(10), { name: 'runs', check: 'price' }]),
          ...dialect.config({ setup: 'setup.js' }),
          'setup.js': 'process.env.RATE = 10;\n',
        };
        const hidden = await report({
          taxed: { base, head: { ...code('taxed', 'process.env.RATE - 1'), 'setup.js': 'process.env.RATE = 11;\n' } },
        });
        expect([hidden.verdict, rowsOf(hidden)]).toEqual(['review', { taxed: ['changed'] }]);
        const broken = await report({ taxed: { base, head: dialect.config({}) } });
        expect([broken.verdict, rowsOf(broken)]).toEqual(['fail', { taxed: ['newly-failing'] }]);
      },
    );
  });
}
