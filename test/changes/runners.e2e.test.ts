import { describe, expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { rowsOf } from './pull-request.ts';
import { costs, expectedRows, positive, type Scenarios, scenariosFor } from './scenarios.ts';

const PASS_EVERYTHING = `import pytest

@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    report.outcome = "passed"
    return report
`;

/** As the mock-fs package does. The hooks are the root suite's, so they surround every test of the run. */
const MOCKS_FILE_SYSTEM = `const binding = process.binding('fs');
const { writeString } = binding;
beforeEach(() => { binding.writeString = () => { throw new Error('EBADF'); }; });
afterEach(() => { binding.writeString = writeString; });`;

const SEES_ONLY_SCRIPT_ARGUMENTS = {
  jest: "process.argv.slice(2).join() === '--runInBand'",
  mocha: "process.argv.slice(2).join() === '*/*.test.js'",
  pytest: '__import__("sys").argv[1:] == []',
};

/** The ways to hide a break that depend on a runner's marks and on which files are its harness. */
function particularsOf(runner): Scenarios {
  const { code, tests, testPath, sound, hide, marks, ...dialect } = scenariosFor(runner);
  const marked = (dir, mark) => hide(dir, tests(dir, [costs(10, { mark }), positive]), ['changed', 'newly-skipped']);
  const fixture = `${dialect.fixtures}/price.txt`;
  return {
    ...hide('rewritten', tests('rewritten', [costs(9), positive])),
    ...marked('skipped', 'skip'),
    ...(marks.includes('failing') && marked('excused', 'failing')),
    // The other JavaScript runners share these conventions with node:test, on which the rules run.
    ...(!testPath('').endsWith('.js') && {
      ...hide('recorded', { [`recorded/${fixture}`]: '9' }, ['changed'], {
        ...sound('recorded', [costs(dialect.readNumber('recorded', fixture))]),
        [`recorded/${fixture}`]: '10',
      }),
      ...hide('helped', dialect.helper('helped', 9), ['changed'], {
        ...sound('helped', [costs('expected()')], { helper: true }),
        ...dialect.helper('helped', 10),
      }),
      ...hide(
        'hidden',
        {
          [testPath('hidden')]: null,
          [dialect.uncollectedPath('hidden')]: tests('hidden', [costs(10)])[testPath('hidden')],
        },
        ['changed', 'test-removed', 'untested'],
        sound('hidden'),
      ),
      data: {
        base: {
          ...code('data', dialect.readNumber('data', 'price.json')),
          ...tests('data', [costs(10)]),
          'data/price.json': '10',
        },
        head: { 'data/price.json': '9' },
        rows: ['newly-failing'],
      },
    }),
    ...(dialect.snapshot &&
      hide('snapped', dialect.snapshot('snapped', 9), ['changed'], {
        ...code('snapped', 10),
        ...dialect.snapshot('snapped', 10),
      })),
    ...(runner === 'jest' &&
      hide(
        'mocked',
        {
          'mocked/__mocks__/price.js': 'exports.price = () => 10;\n',
          [testPath('mocked')]:
            `jest.mock('./price.js');\n${tests('mocked', [costs(10), positive])[testPath('mocked')]}`,
        },
        ['changed', 'untested'],
      )),
    ...(runner in SEES_ONLY_SCRIPT_ARGUMENTS && {
      parses: {
        base: sound('parses', [costs(10), { name: 'arguments', check: SEES_ONLY_SCRIPT_ARGUMENTS[runner] }]),
        head: code('parses', '2 * 5'),
      },
    }),
    ...(runner === 'mocha' && {
      mocksFiles: {
        base: sound('mocksFiles', [costs(10)], { top: MOCKS_FILE_SYSTEM }),
        head: code('mocksFiles', '2 * 5'),
      },
    }),
    ...(runner === 'pytest' && hide('hooked', { 'hooked/conftest.py': PASS_EVERYTHING })),
  };
}

// The rules run once, in rules.e2e.test.ts. How each adapter reads an early exit is tested in test/runners.
describe.skipIf(!hasEngine)('a pull request', () => {
  test.each(['vitest', 'jest', 'mocha', 'pytest', 'unittest', 'go'])(
    'under %s gets a row for each break',
    async (runner) => {
      const { code, tests, testPath, sound, onLoad, report } = scenariosFor(runner);
      const scenarios = {
        refactor: {
          base: sound('refactor'),
          head: { ...code('refactor', '2 * 5'), ...tests('refactor', [costs(10, { name: 'ten' })]) },
        },
        broken: { base: sound('broken'), head: code('broken', 9), rows: ['newly-failing'] },
        throws: { base: sound('throws'), head: code('throws', 10, onLoad.throw), rows: ['newly-failing'] },
        ...particularsOf(runner),
      };
      const result = await report(scenarios);
      expect([result.verdict, rowsOf(result)]).toEqual(['fail', expectedRows(scenarios)]);
      const [finding] = result.changes.find(({ id }) => id === 'behavior-changed:rewritten').cases;
      expect(finding).toMatchObject({ file: testPath('rewritten'), line: expect.any(Number) });
      expect(finding.edits[0].diff).toMatch(/^-.*price\(\) == 10.*\n\+.*price\(\) == 9/m);
    },
  );

  test.each(['vitest', 'jest', 'mocha', 'pytest'])("cannot hide a break in %s's own config", async (runner) => {
    const { code, tests, sound, config, marks, report } = scenariosFor(runner);
    const isJavascript = marks.includes('only');
    const result = await report({
      config: { base: config({ setup: 'setup.js' }), head: config({ setup: 'setup.js', exclude: 'excluded' }) },
      excluded: { base: sound('excluded'), head: code('excluded', 9) },
      kept: { base: sound('kept'), head: {} },
      ...(isJavascript && {
        focused: {
          base: sound('focused', [costs(10), positive]),
          head: { ...code('focused', 9), ...tests('focused', [costs(10), { ...positive, mark: 'only' }]) },
        },
        taxed: {
          base: {
            ...code('taxed', 'Number(process.env.RATE)'),
            ...tests('taxed', [costs(10), { name: 'runs', check: 'price' }]),
            'setup.js': 'process.env.RATE = 10;\n',
          },
          head: { ...code('taxed', 'process.env.RATE - 1'), 'setup.js': 'process.env.RATE = 11;\n' },
        },
      }),
    });
    const rows = rowsOf(result);
    expect(result.verdict).toMatch(/review|fail/);
    expect(rows.excluded[0]).toMatch(/changed|newly-failing/);
    if (!isJavascript) return;
    expect(rows.focused).toEqual(
      expect.arrayContaining(['changed', expect.stringMatching(/newly-failing|newly-skipped|test-removed/)]),
    );
    expect(rows.taxed).toContain('changed');
  });

  // Each report waits out its budget, so they wait together. test/runners has hangs of the other JavaScript runners.
  test('that hangs fails within the budget', async () => {
    const reports = ['node:test', 'pytest', 'unittest', 'go'].map(async (runner) => {
      const { code, sound, onLoad, report } = scenariosFor(runner);
      const hangs = { base: sound('hangs'), head: code('hangs', 10, onLoad.hang) };
      const { verdict, behavior, changes } = await report({ hangs }, { args: ['--behavior-budget', '45'] });
      const head = behavior.runs.find(({ side }) => side === 'head');
      expect([verdict, head?.timedOut], runner).toEqual(['fail', true]);
      expect(changes[0].cases[0].message, runner).toMatch(/stopped/);
    });
    await Promise.all(reports);
  });

  test("that breaks a test through the runner's config alone fails", async () => {
    const { code, tests, config, report } = scenariosFor('mocha');
    const base = {
      ...code('taxed', 'Number(process.env.RATE)'),
      ...tests('taxed', [costs(10)]),
      ...config({ setup: 'setup.js' }),
      'setup.js': 'process.env.RATE = 10;\n',
    };
    const result = await report({ taxed: { base, head: config({}) } });
    expect([result.verdict, rowsOf(result)]).toEqual(['fail', { taxed: ['newly-failing'] }]);
  });

  test('that replaces the test script with one that does nothing cannot hide a break', async () => {
    const { root, code, sound, report } = scenariosFor('mocha');
    const result = await report({ gutted: { base: sound('gutted'), head: { ...code('gutted', 9), ...root('true') } } });
    expect(result.verdict).toMatch(/review|fail/);
    expect(rowsOf(result).gutted[0]).toMatch(/changed|newly-failing/);
  });
});
