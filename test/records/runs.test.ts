import { expect, test } from 'vitest';
import { historyOf, newRunLines } from '../../src/records/runs.ts';

const record = (id, seconds, flaky = []) => ({ schema: 1, id, at: 0, commit: 'c', verdict: 'pass', flaky, seconds });
const fileOf = (...records) => records.reduce((text, each) => `${text}${newRunLines(text, each).join('')}\n`, '');

test('a line holds only the times that are new or moved, and history has the latest of each', () => {
  const text = fileOf(record('1', { a: 10, b: 10, c: 0.01 }), record('2', { a: 11, b: 20, c: 0.3, d: 1.23456 }));
  expect(JSON.parse(text.split('\n')[1]).seconds).toEqual({ b: 20, d: 1.235 });
  expect(historyOf(text).seconds).toEqual({ a: 10, b: 20, c: 0.01, d: 1.235 });
});

test('flakes are counted by file and name, once a run', () => {
  const [x, y] = [
    { file: 'a', name: 'x' },
    { file: 'b', name: 'x' },
  ];
  const text = fileOf(record('1', {}, [x]), record('2', {}, [x, y]), record('2', {}, [x]));
  expect(historyOf(text + text).flaky).toEqual([
    { ...x, times: 2 },
    { ...y, times: 1 },
  ]);
});

test('lines that are damaged, or from a later version, are passed over', () => {
  const later = { ...record('2', { a: 2 }), schema: 2 };
  const lines = [record('1', { a: 1 }), later, record('3', { a: 'slow' }), null].map((each) => JSON.stringify(each));
  expect(historyOf([...lines, '', '{"schema":1,"id'].join('\r\n'))).toEqual({ seconds: { a: 1 }, flaky: [] });
});
