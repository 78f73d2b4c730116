import { expect, test } from 'vitest';
import { candidatesOf, describeBreak } from '../../src/strength/candidates.ts';
import { changeOf, codeOf } from './changes.ts';

const PYTHON = ['a.py', 'def pay(card, sum):\n    §\n    return sum\n'];
const SCRIPT = ['a.js', 'function pay(card, sum) {\n  §\n  return sum;\n}\n'];
const TOP = ['a.js', 'const app = create();\n§\n'];
const GO = ['a.go', 'package a\nfunc Pay(sum int) {\n\t§\n}\n'];

test.each([
  ['steps in another order', ...SCRIPT, 'check(card); charge(sum);', 'charge(sum); check(card);'],
  ['a step that leaves its branch', ...PYTHON, 'if card:\n        a()\n        b()', 'if card:\n        a()\n    b()'],
  [
    'a step in the other branch',
    ...SCRIPT,
    'if (card) { a(); b(); } else { c(); }',
    'if (card) { a(); } else { b(); c(); }',
  ],
  [
    'a step in another case',
    ...GO,
    'switch sum { case 1: a(); b(); case 2: c() }',
    'switch sum { case 1: a(); case 2: b(); c() }',
  ],
  ['a condition that goes, and leaves its body', ...SCRIPT, 'if (card) charge(sum);', 'charge(sum);'],
  ['a lost assignment', ...PYTHON, 'sum = min(sum, 50)', ''],
  ['a step that gives way to logging', ...SCRIPT, 'check(card);', 'console.log(card);'],
  ['swapped parameters', 'a.py', 'def pay(§):\n    return card - sum\n', 'card, sum', 'sum, card'],
  ['a lost top-level call', ...TOP, 'app.use(login);', ''],
  ['top-level calls in another order', ...TOP, 'app.use(login); app.use(shop);', 'app.use(shop); app.use(login);'],
])('with %s, the code around counts as changed', async (_, path, template, before, after) => {
  expect((await changeOf(path, template, before, after)).probed).toEqual([path === 'a.go' ? 2 : 1]);
});

test.each([
  ['an unused variable that goes', ...SCRIPT, 'const spare = 1;', ''],
  ['logging that moves', ...SCRIPT, 'console.log(sum); charge(sum);', 'charge(sum); console.log(sum);'],
  ['a comment', ...SCRIPT, 'if (card) { a(); b(); }', 'if (card) { a(); /* or else */ b(); }'],
  ['braces', ...SCRIPT, 'if (card) a(); else if (sum) b();', 'if (card) { a(); } else { if (sum) { b(); } }'],
  ['constants in another order', ...TOP, 'const a = 1; const b = 2;', 'const b = 2; const a = 1;'],
])('%s asks nothing of the tests', async (_, path, template, before, after) => {
  expect((await changeOf(path, template, before, after)).probed).toEqual([]);
});

test('the break of a lost top-level call puts it back', async () => {
  const code = await codeOf({ 'a.js': 'start();\nguard();\n' }, { 'a.js': 'start();\n' });
  const breaks = (await candidatesOf(code, () => true)).flat().map(describeBreak);
  expect(breaks).toMatchObject([{ kind: 'undone', restores: true, line: 2, before: '', after: 'guard();' }]);
});
