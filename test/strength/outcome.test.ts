import { expect, test } from 'vitest';
import { outcomeOf } from '../../src/strength/outcome.ts';
import { Hits } from '../../src/strength/probes.ts';

const result = (status, { state = 'ran', message = undefined } = {}) => ({
  cases: status ? [{ file: 't.js', name: 'adds', status, message }] : [],
  files: [{ file: 't.js', state }],
  errors: [],
});

test.each([
  ['a failing case', { result: result('failed') }, 'noticed'],
  ['a hang', { result: result(undefined, { state: 'unanswered' }), hung: true }, 'noticed'],
  ['passing cases', { result: result('passed') }, 'unnoticed'],
  ['a file that does not load', { result: result(undefined, { state: 'load-failed' }) }, 'uncounted'],
  ['a name that is gone', { result: result('failed', { message: 'ReferenceError: old is not defined' }) }, 'uncounted'],
  ['a pass that never reached the break', { result: result('passed'), reached: false }, 'uncounted'],
  ['a failure that never reached the break', { result: result('failed'), reached: false }, 'uncounted'],
  ['skipped cases', { result: result('skipped') }, 'uncounted'],
])('what %s says of a break', (_, attempt, kind) => {
  expect(outcomeOf({ reached: true, hung: false, ...attempt }, result('passed')).kind).toBe(kind);
});

test('a case that fails without the break does not notice it', () => {
  expect(outcomeOf({ reached: true, hung: false, result: result('failed') }, result('failed')).kind).toBe('uncounted');
});

test('a hit counts for its case, else for its file, else for the whole run', () => {
  const cases = [
    { file: 'a.js', name: 'till > adds', status: 'passed' },
    { file: 'a.js', name: 'till > rounds', status: 'failed' },
    { file: 'b.js', name: 'weighs', status: 'passed' },
  ];
  const lines = '[0,"/r/a.js","till adds"]\n[1,"a.js","till > rounds"]\n[2,"b.js","unknown"]\n[3]\n[4,"a';
  const hits = new Hits({ repoPath: '/r', files: new Map([['hits-1', Buffer.from(lines)]]) }, { cases });
  expect(hits.fired().map((probe) => hits.casesThatMayRun([probe]))).toEqual([
    [cases[0]],
    [],
    [cases[2]],
    [cases[0], cases[2]],
  ]);
  expect(hits.casesKnownToRun([0, 2, 3])).toEqual([cases[0]]);
});
