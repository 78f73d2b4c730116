import { expect, it } from 'vitest';
import { select, using } from './change.ts';

it('explains each role, each widening and each selected test', async () => {
  const files = {
    'src/sum.js': 'export const sum = () => 1;',
    'sum.test.js': using('sum', './src/sum.js'),
    'other.test.js': "test('it', () => {});",
  };
  const added = { 'rates.csv': '1', 'skip.txt': '', 'src/sum.js': 'export const sum = () => 2;' };
  const decisions: string[] = [];
  const project = { behavior: { ignore: ['skip.txt'] } };
  await select(files, added, { project, explain: (decision) => decisions.push(decision) });
  expect(decisions).toEqual([
    'rates.csv was added and has the role "other": it is not source that the map reads. It reaches 2 test files.',
    'skip.txt was added and has the role "inert": an ignore pattern matches it. It reaches 0 test files.',
    'src/sum.js was modified and has the role "code": it adds or alters behavior. It reaches 1 test file.',
    'rates.csv is not source code, and anything may read it. Widening adds other.test.js.',
    'sum.test.js is selected because it reaches src/sum.js.',
    'other.test.js is selected because rates.csv widens the selection.',
  ]);
});
