import { expect, test } from 'vitest';
import { planOf, reportFor } from './world.ts';

test('a test that was edited and moved to another file shows its old and its new lines', () => {
  const body = (expected) => ["test('x', () => {", `  assert.equal(total(cart, tax), ${expected});`, '});'];
  const harness = [
    { file: 'a', tests: ['a'], hunks: [{ oldStart: 20, newStart: 20, removed: body(5), added: [] }] },
    { file: 'b', tests: ['b'], hunks: [{ oldStart: 20, newStart: 20, removed: [], added: body(7) }] },
  ];
  const report = reportFor(planOf({ files: ['a', 'b'], edited: ['a', 'b'], harness }), (side, file) => {
    const holdsIt = file === (side === 'head' || side === 'reverse' ? 'b' : 'a');
    return { steady: 'passed', ...(holdsIt && { x: side === 'cross' ? 'failed' : 'passed' }) };
  });
  const [finding] = report.changes.find(({ subkind }) => subkind === 'behavior-changed').cases;
  expect(finding.edits).toEqual([
    { file: 'a', diff: expect.stringContaining('-  assert.equal(total(cart, tax), 5);') },
    { file: 'b', diff: expect.stringContaining('+  assert.equal(total(cart, tax), 7);') },
  ]);
});
