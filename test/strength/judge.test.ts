import { expect, test } from 'vitest';
import { listedBreaks, strengthSentences } from '../../src/report/strength-section.ts';
import { judgeStrength } from '../../src/strength/judge.ts';

const site = (probe) => ({ probe, kind: 'statement', line: probe + 2, endLine: probe + 2, within: 'due' });
const CODE = { type: 'changed-code', files: [{ path: 'a.js', sites: [site(0), site(1)] }], unwatched: [] };
const watched = (ran, more = {}) => ({ type: 'watched', ran, ranWithoutPassing: [], ...more });
const NOTICED = { kind: 'noticed', by: { file: 't.js', name: 'adds' } };
const MISSED = { kind: 'unnoticed' };
const tried = (kind, outcome, more = {}) => ({
  type: 'break',
  outcome,
  break: {
    id: kind,
    kind,
    file: 'a.js',
    line: 2,
    within: { name: 'due', line: 1 },
    before: 'return n;',
    after: 'return 0;',
    probes: [0],
    telling: kind === 'value',
    ...more,
  },
});
const judge = (shards, more = {}) =>
  judgeStrength({ shards, complete: true, failuresReported: false, skippedTests: () => [], ...more });
const withBreaks = (...events) => judge([[CODE, watched([0, 1]), { type: 'breaks-planned', count: 3 }, ...events]]);
const kinds = ({ findings }) => findings.map(({ subkind }) => subkind.replace('behavior-', ''));

test('a statement that no shard ran is untested, and skipped tests are named with it', () => {
  expect(
    kinds(
      judge([
        [CODE, watched([0])],
        [CODE, watched([1])],
      ]),
    ),
  ).toEqual([]);
  const { findings, strength } = judge([[CODE, watched([0])]], {
    skippedTests: () => [{ file: 't.js', name: 'online' }],
  });
  expect(findings).toMatchObject([
    { subkind: 'behavior-untested', line: 3, message: expect.stringContaining('online') },
  ]);
  expect(strengthSentences({ strength })).toEqual(['1 of 2 changed statements ran.']);
});

test('nothing is called untested when some tests did not run, went unseen or already fail the change', () => {
  expect(kinds(judge([[CODE, watched([])]], { complete: false }))).toEqual([]);
  expect(kinds(judge([[CODE, watched([], { ranWithoutPassing: [0] })]], { failuresReported: true }))).toEqual([]);
  expect(kinds(judge([[CODE, watched([])]], { passedUnwatched: true }))).toEqual([]);
  const unseen = judge([[CODE, watched([0], { doubt: 'it is dark' })]]);
  expect(unseen).toMatchObject({
    findings: [],
    strength: { statements: { changed: 0, ran: 0 } },
    judgedFiles: new Set(),
    notVerified: [expect.stringContaining('it is dark')],
  });
  expect(judge([[CODE, watched([0, 1], { doubt: 'it is dark' })]]).notVerified).toEqual([
    'Onus cannot tell whether tests notice a break of the changed code, because it is dark.',
  ]);
});

test.each([
  ['packages/till/examples/a.js', []],
  ['demos/colours.py', []],
  ['scripts/release.js', []],
  ['benches/parse.js', []],
  ['types/index.test-d.ts', []],
  ['performance/benchmark.py', []],
  ['assets/scripts/menu.js', ['untested']],
  ['src/examples/a.js', ['untested']],
])('%s, which no test runs, gives the rows %j', (path, rows) => {
  expect(kinds(judge([[{ ...CODE, files: [{ path, sites: [site(0)] }] }]]))).toEqual(rows);
});

test('an example whose edit has no statement is only named, like one whose edit has', () => {
  const { judgedFiles, notVerified } = judge([[{ ...CODE, files: [] }]], { unreached: ['examples/a.py', 'src/b.py'] });
  expect([...judgedFiles]).toEqual(['examples/a.py']);
  expect(notVerified).toEqual([expect.stringMatching(/^No test runs these .*: examples\/a.py\.$/)]);
});

test('a function is unchecked when both its whole edit and a statement can break unnoticed', () => {
  const { findings, strength } = withBreaks(tried('undone', MISSED), tried('value', MISSED));
  expect(findings).toMatchObject([{ subkind: 'behavior-unchecked', name: 'due', break: { kind: 'value' } }]);
  expect(listedBreaks({ strength })).toEqual([]);
});

test('a small fix that can be taken back unnoticed is unchecked, though coarse breaks are noticed', () => {
  const { findings } = withBreaks(tried('left-out', MISSED, { undoes: true }), tried('value', NOTICED));
  expect(findings).toMatchObject([{ message: 'No test fails when what the change adds to line 2 is left out.' }]);
});

test('a statement that ran only in failing tests is said to have run there', () => {
  const judged = judge([[CODE, watched([], { ranWithoutPassing: [0, 1] })]], { failuresReported: true });
  expect(strengthSentences(judged)).toEqual(['2 changed statements ran, but only in failing tests.']);
});

test.each([
  [MISSED, [expect.stringContaining('the edit that calls this function is undone')]],
  [NOTICED, []],
])('a new helper is judged with the edit that calls it: %j', (outcome, messages) => {
  const caller = { within: { name: 'bill', line: 9 }, before: 'return due(n);', after: 'return n;' };
  const { findings } = withBreaks(tried('emptied', NOTICED), tried('value', MISSED), tried('undone', outcome, caller));
  expect(findings.map(({ message }) => message)).toEqual(messages);
});

test('a refactoring gives no row, and its undoing is not held against the tests', () => {
  const judged = withBreaks(tried('undone', MISSED), tried('value', NOTICED));
  expect([judged.findings, listedBreaks(judged)]).toEqual([[], []]);
  expect(judged.notVerified).toEqual([expect.stringContaining('The tests also pass with the old code of ')]);
  expect(strengthSentences(judged)).toEqual([
    '2 changed statements ran; tests noticed 1 of 1 break; 1 break was not tried.',
  ]);
});

test('the report says so when no break that was tried could be counted', () => {
  const uncounted = tried('value', { kind: 'uncounted' });
  expect(withBreaks(uncounted).notVerified).toEqual([expect.stringContaining('it tried 1, and none')]);
  expect(withBreaks(uncounted, tried('undone', NOTICED)).notVerified).toEqual([]);
});

test('other unnoticed breaks are listed, seven at most, and give no row', () => {
  const lines = Array.from({ length: 9 }, (_, line) => tried('value', MISSED, { id: `${line}`, line }));
  const { findings, strength } = withBreaks(tried('undone', NOTICED), ...lines);
  expect([findings.length, listedBreaks({ strength }).length]).toEqual([0, 7]);
});

test('a break is unnoticed only if every shard that ran its code missed it', () => {
  const missing = [CODE, watched([0, 1]), tried('undone', MISSED), tried('value', MISSED)];
  expect(kinds(judge([missing, [CODE, watched([1])]]))).toEqual(['unchecked']);
  expect(kinds(judge([missing, [CODE, watched([0])]]))).toEqual([]);
  expect(kinds(judge([missing, [CODE, watched([0]), tried('undone', NOTICED), tried('value', MISSED)]]))).toEqual([]);
});

test('a failed control takes back the breaks that it names', () => {
  const { strength, notVerified } = withBreaks(tried('value', NOTICED), { type: 'control-failed', voids: ['value'] });
  expect([strength.breaks.length, notVerified.length]).toEqual([0, 1]);
});

test('a break that only the old test notices names that test', () => {
  const { findings } = withBreaks(tried('value', { ...MISSED, oldTest: NOTICED.by }, { probes: [] }));
  expect(findings).toMatchObject([{ subkind: 'behavior-test-weakened', ...NOTICED.by }]);
});

test('a stream that watched nothing has no strength', () => {
  expect(judge([[{ type: 'start' }]])).toEqual({
    findings: [],
    judgedFiles: new Set(),
    ranFiles: [],
    notVerified: [],
  });
});

test('removed code that no test misses is listed, and gives no row', () => {
  const judged = withBreaks(tried('undone', MISSED, { restores: true }));
  expect(kinds(judged)).toEqual([]);
  expect(listedBreaks(judged)).toMatchObject([{ kind: 'undone', line: 2 }]);
});

test('an unnoticed undo is a finding once a test gets another value, unless another test then notices it', () => {
  const seen = { file: 't.js', line: 7, code: 'due(2)', now: '4', before: '5' };
  const first = [tried('undone', MISSED), tried('value', NOTICED)];
  const { findings, notVerified, strength } = withBreaks(...first, tried('undone', { ...MISSED, seen }));
  expect(findings).toMatchObject([
    { message: expect.stringContaining('At t.js:7, due(2) is 4, and with the old code 5') },
  ]);
  expect([notVerified, strength.breaks.length, strength.untried]).toEqual([[], 2, 1]);
  expect(withBreaks(...first, tried('undone', NOTICED))).toMatchObject({ findings: [], notVerified: [] });
});
