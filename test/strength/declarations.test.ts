import { expect, test } from 'vitest';
import { changeOf } from './changes.ts';

const PYTHON = ['a.py', 'class Shop:\n    §\n    def pay(self):\n        return 1\n'];
const JAVA = ['A.java', 'class A {\n  int pay(int n) { return 2; }\n  § int pay() { return 1; }\n}\n'];
const RUST = ['a.rs', 'struct A {\n    §\n    cost: u8,\n}\n'];
const GO = ['a.go', 'package a\n\ntype A struct {\n\tCost int §\n}\n'];
const TYPESCRIPT = ['a.ts', 'export class A {\n  § pay() { return 1; }\n}\n'];
const ENUM = ['a.ts', 'export enum Size {\n  §\n  Large,\n}\n'];

test.each([
  ['a decorator that is removed', ...PYTHON, '@login_required', '', 3],
  ['a decorator that is added', ...PYTHON, '', '@cache', 3],
  ['another base class', 'a.py', 'class Late(§):\n    pass\n', 'ValueError', 'Exception', 1],
  ["an annotation's value", ...JAVA, '@Max(500)', '@Max(50)', 3],
  ['a lock that is removed', ...JAVA, 'synchronized', '', 3],
  ["a parameter's annotation", 'A.java', 'interface A {\n  int pay(§ int n);\n}\n', '@Positive', '', 2],
  ['an attribute that is added', ...RUST, '', '#[serde(skip)]', 3],
  ['a tag', ...GO, '`json:"cost"`', '`json:"-"`', 4],
  ["TypeScript's decorator", ...TYPESCRIPT, "@Role('admin')", "@Role('guest')", 2],
  ['a member that renumbers the next', ...ENUM, '', 'Small,', 3],
  ['a lost override in Python', 'a.py', 'class A(B):\n    cost = 1\n    §\n', 'def pay(self): return 1', '', 1],
  ['a lost special method', ...PYTHON, 'def __eq__(self, other): return True', '', 1],
  ['a renamed override', 'a.js', 'class A extends B {\n  §() { return 1; }\n}\n', 'pay', 'pays', 1],
  ['a lost override in Java', 'A.java', 'class A {\n  §\n}\n', '@Override public int hashCode() { return 1; }', '', 1],
])('%s is named', async (_, path, template, before, after, line) => {
  expect(await changeOf(path, template, before, after)).toEqual({ named: [line], probed: [] });
});

test.each([
  ['a decorator for types', ...PYTHON, '', '@typing.final'],
  ['a new function with a decorator', ...PYTHON, '', '@cache\n    def idle(self): ...'],
  ['an annotation for the compiler', ...JAVA, '', '@Override'],
  ['a reformatted annotation', ...JAVA, '@In({1,2})', '@In({ 1, 2, })'],
  ['a new overload', ...JAVA, '', '@Timed native int pay(long n);'],
  ['an attribute for the compiler', ...RUST, '', '#[cfg_attr(docsrs, doc(hidden))]'],
  ["a test's attribute", 'a.rs', '#[test]\n§\nfn pays() {}\n', '', '#[should_panic]'],
  ['reordered tags', ...GO, '`a:"1" b:"2"`', '`b:"2" a:"1"`'],
  ['other quotes', ...TYPESCRIPT, "@Role('admin')", '@Role("admin")'],
  ['a member at the end', 'a.ts', 'export enum Size {\n  Large,\n  §\n}\n', '', 'Huge,'],
  ['a lost method of a class with no base', ...PYTHON, 'def idle(self): return 2', ''],
  ['a lost private method', 'a.ts', 'class A extends B {\n  §\n}\n', 'private idle() { return 1; }', ''],
])('%s is not', async (_, path, template, before, after) => {
  expect(await changeOf(path, template, before, after)).toEqual({ named: [], probed: [] });
});

test.each([
  ['a.py', 'def pay():\n    try:\n        go()\n    except § as error:\n        return 0\n', [2, 5]],
  ['A.java', 'class A { int pay() {\n  try { return go(); }\n  catch (§ error) {\n    return 0;\n  }\n} }\n', [2, 4]],
])('a handler in %s that catches more has to run', async (path, template, lines) => {
  expect((await changeOf(path, template, 'Late', 'Exception')).probed).toEqual(lines);
});
