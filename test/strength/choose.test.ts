import { applyPatch } from 'diff';
import { expect, test } from 'vitest';
import { candidatesOf, describeBreak } from '../../src/strength/candidates.ts';
import { nextBreak } from '../../src/strength/choose.ts';
import { editedCases, testEditOf } from '../../src/strength/edited-tests.ts';
import { codeOf, fn, sourceOf } from './changes.ts';

const BASE = fn('due', 'return n;');
const HEAD = fn('due', 'if (n > 5) {', 'return 5;', '}', 'return n + 1;') + fn('tip', 'return n / 10;');
const listsOf = async (ran = () => true) => candidatesOf(await codeOf({ 'a.js': BASE }, { 'a.js': HEAD }), ran);

async function chosen(limit, outcome, costly = false, isSharded = false) {
  const [lists, outcomes, order] = [await listsOf(), new Map(), []];
  while (order.length < limit) {
    const next = nextBreak(lists, outcomes, { costly: () => costly, isSharded });
    if (!next) break;
    outcomes.set(next.id, { kind: outcome });
    order.push(`${next.unit.name} ${next.kind}`);
  }
  return order;
}

test('functions take turns while tests notice the breaks', async () => {
  expect(await chosen(4, 'noticed')).toEqual(['due undone', 'tip emptied', 'due value', 'tip value']);
});

test('costly breaks stop when they can give no finding, but not when none was counted', async () => {
  expect(await chosen(10, 'noticed', true)).toEqual(['due undone', 'tip emptied', 'tip value']);
  expect(await chosen(4, 'uncounted', true)).toEqual(await chosen(4, 'uncounted'));
});

test('an edit that can be undone unnoticed is followed up at once', async () => {
  expect(await chosen(4, 'unnoticed')).toEqual(['due undone', 'due value', 'tip emptied', 'tip value']);
});

test('a function that has its finding gets no more breaks, unless another shard may notice them', async () => {
  expect(await chosen(10, 'unnoticed')).toHaveLength(4);
  expect((await chosen(10, 'unnoticed', false, true)).length).toBeGreaterThan(4);
});

test('a statement with an unnoticed break gets no further fine ones', () => {
  const list = ['a', 'b', 'c'].map((id) => ({ id, kind: 'boundary', telling: false, probes: [Number(id === 'c')] }));
  const after = (kind) => nextBreak([list], new Map([['a', { kind }]])).id;
  expect([after('noticed'), after('unnoticed')]).toEqual(['b', 'c']);
});

test('code that never ran is not broken', async () => {
  expect(await listsOf(() => false)).toEqual([]);
});

test('a break shows its lines, and its patch makes it', async () => {
  const [[undone, value]] = await listsOf();
  expect(describeBreak(value)).toMatchObject({ line: 3, before: 'return 5;', after: 'return 6;' });
  expect(applyPatch(HEAD, describeBreak(undone).diff)).toBe(BASE + fn('tip', 'return n / 10;'));
});

const CHECK = 'expect(due(1)).toBe(2);';
const suite = (...lines) => `test('adds tax', () => {\n${lines.join('\n')}\n});\ntest('adds', () => {\nrun();\n});\n`;
const editTo = async (text) => testEditOf(await sourceOf(suite(CHECK)), await sourceOf(text));

test.each([
  ['a loosened assertion', suite('expect(due(1)).toBeDefined();')],
  ['a deleted assertion', suite()],
  ['an early return', suite('if (process.env.CI) return;', CHECK)],
  ['a caught failure', suite('try {', CHECK, '} catch {}')],
])('%s may weaken its own case', async (_, text) => {
  const cases = [{ name: 'shop > adds tax' }, { name: 'shop > rounds' }];
  expect(editedCases(await editTo(text), cases)).toEqual([cases[0]]);
});

test.each([
  ['a new assertion', suite(CHECK, 'expect(due(2)).toBe(4);')],
  ['a new case', `test('waits', () => {\nreturn wait();\n});\n${suite(CHECK)}`],
  ['a reformat', suite('expect(due(1))', '  .toBe(2)')],
])('%s weakens nothing', async (_, text) => {
  expect(await editTo(text)).toBeUndefined();
});

test.each([
  ["export const VERSION = '1.2.0';", 0],
  ["exports.version = '2.0.0-rc.1';", 0],
  ["export const conversion = '1.2';", 1],
])('a release number gets no break: %s', async (text, functions) => {
  expect(await candidatesOf(await codeOf({}, { 'a.js': text }), () => true)).toHaveLength(functions);
});

test.each([
  ['return false;', ['value']],
  ['return true;', ['emptied', 'value']],
])('a new function is emptied only if that changes it: %s', async (body, kinds) => {
  const [list] = await candidatesOf(await codeOf({}, { 'a.js': fn('isOpen', body) }), () => true);
  expect(list.map(({ kind }) => kind)).toEqual(kinds);
});

test.each([
  [['const size = n.size;', 'return size * 2;'], false],
  [['const size = n.count;', 'return size * 2;'], true],
])('renaming a variable is no ground for a row: %j', async (lines, telling) => {
  const code = await codeOf({ 'a.js': fn('f', 'var s = n.size;', 'return s * 2;') }, { 'a.js': fn('f', ...lines) });
  const [list] = await candidatesOf(code, () => true);
  expect(list.some((each) => each.telling)).toBe(telling);
});
