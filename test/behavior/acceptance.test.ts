import { expect, test } from 'vitest';
import { withAcceptances } from '../../src/behavior/acceptance.ts';
import { reportOf } from '../../src/behavior/report.ts';
import { acceptable, wholeRowId } from '../../src/model/acceptance.ts';
import { failsOn } from '../../src/model/fail-on.ts';
import { renderText } from '../../src/report/text.ts';
import { planOf, play } from './world.ts';

/** `names` are rewritten, and their old forms fail with `message`. */
function rewritten({
  names = ['adds'],
  added = ['is(sum, 3)'],
  at = 10,
  message = () => '3 is not 2',
  other = 'passed',
} = {}) {
  const hunks = [{ oldStart: 10, newStart: at, removed: ['is(sum, 2)'], added }];
  const harness = [{ file: 'a.test', tests: ['a.test'], hunks }];
  return play(planOf({ files: ['a.test', 'b.test'], edited: ['a.test'], harness }), (side, file) => {
    if (file === 'b.test') return { other: side === 'head' ? other : 'passed' };
    return names.map((name) => [name, side === 'cross' ? { status: 'failed', message: message() } : 'passed']);
  });
}
const idsOf = (events) => acceptable(reportOf(events)).map(({ id }) => id);
const accepting = (events, ids) =>
  reportOf([...events, { type: 'accepted', acceptances: ids.map((id) => ({ id, by: 'reviewer' })) }]);
const printedIds = (report) => /\/onus accept (.*)/.exec(renderText(report))?.[1].split(' ');

test('an id outlasts moved lines, other commits, timings and random messages', () => {
  const at = (line) => () => `a.test:${line}: 3 is not 2 after ${line} ms`;
  const [start, ...rest] = rewritten({ at: 40, message: at(40) });
  const ids = idsOf(rewritten({ message: at(10) }));
  expect(ids).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/)]);
  expect(idsOf([{ ...start, headCommit: 'c'.repeat(40) }, ...rest])).toEqual(ids);
  let token = 0;
  const message = () => `bad token t${token++}`;
  expect(idsOf(rewritten({ message }))).toEqual(idsOf(rewritten({ message })));
});

test('an id changes with the test, the message and the edit, even past the lines that the report shows', () => {
  const long = (last) => ({ added: [...Array(30).fill('pad()'), last] });
  const variants = [
    {},
    { names: ['sums'] },
    { message: () => '4 is not 2' },
    { added: ['ok(sum)'] },
    long('a()'),
    long('b()'),
  ];
  expect(new Set(variants.flatMap((variant) => idsOf(rewritten(variant)))).size).toBe(variants.length);
});

test('the id of untested code follows its text, and not its line', () => {
  const untested = (digest, line) => [
    ...play(planOf({ files: ['a.test'] }), () => ({ adds: 'passed' })),
    {
      type: 'changed-code',
      unwatched: [],
      files: [{ path: 'a.js', sites: [{ probe: 0, kind: 'statement', line, endLine: line, within: 'sum', digest }] }],
    },
    { type: 'watched', manifest: 'm', ran: [], ranWithoutPassing: [] },
  ];
  expect(idsOf(untested('one', 3))).toHaveLength(1);
  expect(idsOf(untested('one', 9))).toEqual(idsOf(untested('one', 3)));
  expect(idsOf(untested('two', 3))).not.toEqual(idsOf(untested('one', 3)));
});

test('accepted findings stay in the report, and only open ones count', () => {
  const events = rewritten({ names: ['adds', 'sums'] });
  const ids = printedIds(reportOf(events));
  const half = accepting(events, ids.slice(0, 1));
  expect([half.verdict, printedIds(half)]).toEqual(['review', ids.slice(1)]);
  expect(renderText(half)).toMatch(/^Review: 1 old test fails on the new code; 1 finding accepted/);
  const whole = accepting(events, ids);
  expect([whole.verdict, failsOn(whole, ['review', 'behavior-changed']), printedIds(whole)]).toEqual([
    'pass',
    false,
    undefined,
  ]);
  expect(renderText(whole)).toMatch(/Accepted: 2 old tests fail.*adds \(accepted by reviewer\)/s);
  expect(withAcceptances(whole, [])).toEqual(reportOf(events));
});

test('a long row has one id, which any change to the row ends', () => {
  const names = Array.from({ length: 11 }, (_, index) => `case ${index}`);
  const ids = printedIds(reportOf(rewritten({ names })));
  expect([ids.length, accepting(rewritten({ names }), ids).verdict]).toEqual([1, 'pass']);
  expect(accepting(rewritten({ names: [...names, 'more'] }), ids).verdict).toBe('review');
});

test('fail and inconclusive cannot be accepted', () => {
  const everyId = (events) => [...idsOf(events), ...reportOf(events).changes.map(wholeRowId)];
  const failing = rewritten({ other: 'failed' });
  const cutShort = [...rewritten(), { type: 'problem', reason: 'The budget ended.' }];
  expect([failing, cutShort].map((events) => accepting(events, everyId(events)).verdict)).toEqual([
    'fail',
    'inconclusive',
  ]);
  expect([failing, cutShort].map((events) => printedIds(reportOf(events)))).toEqual([undefined, undefined]);
});

test("of the clean room's findings, only those that ask for a review can be accepted", () => {
  const verdict = (rule, severity) => {
    const events = [
      ...rewritten(),
      { type: 'clean-room', runs: [], notVerified: [], findings: [{ rule, severity, evidence: 'Seen.' }] },
    ];
    return accepting(events, idsOf(events)).verdict;
  };
  expect([verdict('SBX002', 'high'), verdict('SBX001', 'critical')]).toEqual(['pass', 'fail']);
});
