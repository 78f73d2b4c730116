import { expect, test } from 'vitest';
import { headline } from '../../src/report/headline.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderText } from '../../src/report/text.ts';
import { DIGEST, report, row, run } from './reports.ts';

const linesOf = (text) => text.split('\n').filter(Boolean);

test('a clean change gets three lines, which still say what was not verified', () => {
  const clean = report({ behavior: { notVerified: ['The test script also runs `tsc`.'] } });
  expect(renderText(clean, { digest: DIGEST }).split('\n')).toEqual([
    'Pass: 12 tests pass, no new failures',
    'At the head, 12 passed in 2 test files. Not verified: The test script also runs `tsc`.',
    `Base a1a1a1a, head b2b2b2b, bundle digest ${DIGEST}`,
  ]);
  expect(linesOf(renderMarkdown(clean, { digest: DIGEST }))).toHaveLength(3);
  expect(linesOf(renderText(report({ behavior: { runs: [], selected: [] } })))).toHaveLength(3);
});

test('the answer comes first, then findings, new tests, coverage, gaps, runs and the digest', () => {
  const edits = [{ file: 'test/price.test.js', diff: '-expect(total).toBe(110)\n+expect(total).toBe(100)' }];
  const changed = (name) => ({
    file: 'test/price.test.js',
    name,
    line: 4,
    message: '100 !== 110',
    edits,
    reproduce: 'npm test',
  });
  const text = renderText(
    report({
      verdict: 'fail',
      changes: [
        row('behavior-changed', [changed('adds tax'), changed('rounds')], {}),
        row('behavior-newly-failing', [{ file: '', name: 'install', reproduce: 'npm ci' }], { confidence: 'inferred' }),
      ],
      behavior: {
        status: 'partial',
        reason: 'The budget ended.',
        newTests: [{ file: 'test/new.test.js', name: 'is free', atBase: 'passed' }],
      },
      coverage: {
        available: true,
        changed: { lines: 5, ran: 1 },
        files: [
          {
            file: 'src/price.js',
            changedRan: [[1, 1]],
            changedNotRan: [
              [3, 5],
              [9, 9],
            ],
            gained: [],
            lost: [[20, 20]],
          },
        ],
      },
    }),
    { digest: DIGEST },
  );
  const expected = [
    'Fail: 1 test newly fails, 2 old tests fail on the new code\n',
    'Tests ran 1 of 5 changed lines.',
    '== 1 test newly fails\nNo second run confirmed this.\n  - install',
    'That is normal when behavior is meant to change',
    '  - test/price.test.js:4 › adds tax\n    | 100 !== 110\n',
    '    | -expect(total).toBe(110)\n    | +expect(total).toBe(100)\n    $ npm test',
    '  - test/price.test.js:4 › rounds\n    | 100 !== 110\n    $ npm test',
    'is free: passes without the change too',
    'src/price.js: changed lines 3–5, 9; unchanged line 20, which ran at the base',
    '== Not verified\n  - The budget ended.',
    'test/price.test.js for src/price.js',
    '== 2 runs',
    DIGEST,
  ];
  for (const part of expected) expect(text).toContain(part);
  expect(expected.toSorted((a, b) => text.indexOf(a) - text.indexOf(b))).toEqual(expected);
});

test('with no runs, it shows the changed symbols and the tests that reach them', () => {
  const behavior = { status: 'skipped', reason: 'No runs were asked for (none. At all). Add `--behavior`.', runs: [] };
  const text = renderText(report({ verdict: 'inconclusive', behavior }));
  expect(linesOf(text).slice(0, 4)).toEqual([
    'Inconclusive: no runs were asked for',
    '1 file changed, and 1 test file reaches the change.',
    '== What changed, and the tests that reach it',
    '  - src/price.js: modified total. Reached by test/price.test.js',
  ]);
  expect(text).toContain('Add `--behavior`.');
});

test('a clean-room report gives each rule in words, worst first, and the coverage totals', () => {
  const findings = [
    { rule: 'SBX005', severity: 'medium', evidence: 'From 90% to 80%.' },
    { rule: 'SBX001', severity: 'critical', evidence: '1 test failed:\nadds tax' },
  ];
  const cleanRoom = report({
    verdict: 'fail',
    sandbox: { findings },
    behavior: { runs: [run('head', { failed: 1, skipped: 2, cleanRoom: true })] },
    coverage: { available: true, head_percent: 80, base_percent: 90, delta_percent: -10 },
  });
  expect(linesOf(renderText(cleanRoom)).slice(0, 6)).toEqual([
    'Fail: the test suite fails in the clean room, total coverage dropped by more than 5 points',
    'At the head, 12 passed, 1 failed, 2 skipped in 2 test files. Total coverage is 80%, down from 90%.',
    '== The test suite fails in the clean room (SBX001, critical)',
    '  - 1 test failed:',
    '    | adds tax',
    '== Total coverage dropped by more than 5 points (SBX005, medium)',
  ]);
});

test('a case that ran in the clean room too is counted once, and a selection that did not run is not explained', () => {
  const whole = run('head', { passed: 90, cleanRoom: true });
  const text = (runs) => renderText(report({ verdict: 'review', sandbox: { findings: [] }, behavior: { runs } }));
  expect(text([run('head'), whole])).toMatch(/12 passed in 2 test files.*was selected.*head, whole suite/s);
  expect(text([whole])).toContain('90 passed');
  expect(text([whole])).not.toContain('was selected');
});

test('the headline is one line that fits a check title', () => {
  const reason = `${'💴'.repeat(400)}\nmore`;
  const line = headline(report({ verdict: 'inconclusive', behavior: { status: 'partial', reason } }));
  expect(line).toMatch(/^Inconclusive: (💴)+…$/u);
  expect(line.length).toBeLessThanOrEqual(255);
});

test('a thousand findings of a kind are listed, and the rest are counted', () => {
  const cases = Array.from({ length: 1200 }, (_, index) => ({ file: 'a.test.js', name: `case ${index}` }));
  const failing = report({ verdict: 'fail', changes: [row('behavior-newly-failing', cases)] });
  for (const text of [renderText(failing), renderMarkdown(failing)]) {
    expect(text.match(/case \d+/g)).toHaveLength(1000);
    expect(text).toContain('and 200 more');
  }
});
