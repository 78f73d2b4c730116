import { expect, test } from 'vitest';
import { goWatcher } from '../../../src/languages/go/watch/index.ts';
import { edited, sitesWithCode } from '../watching.ts';

const sitesIn = (text) => sitesWithCode(goWatcher, 'a.go', text);
const statementsIn = async (text) => (await sitesIn(text)).filter(({ kind }) => kind === 'statement');
const inFunction = (body, results = '') => `package a\nfunc f() ${results} {\n${body}\n}\n`;

test('sites are what runs, and not types or checks of interfaces', async () => {
  const sites = await sitesIn(
    'package a\nconst c = 1\nvar _ I = T{}\nvar v = 2\nfunc (c *Cab[T]) Free() bool {\nvar n int\nreturn a && b\n}\n',
  );
  expect(sites.map(({ kind, name, code }) => [kind, name ?? code])).toEqual([
    ['statement', 'const c = 1'],
    ['statement', 'var v = 2'],
    ['function', 'Cab.Free'],
    ['statement', 'return a && b'],
    ['arm', 'b'],
  ]);
  expect(await goWatcher.sitesOf('a.go', 'func (')).toBeUndefined();
});

test.each([
  ['if a { b() }', 'if (a) { // why\nc()\n} else { d() }', true],
  ['return errors.New("too far")', 'return errors.New("much too far")', true],
  ['g("a")', 'g("b")', false],
  ['g([]interface{}{a})', 'g([]any{a})', true],
  ['g([]interface{ A() }{a})', 'g([]any{a})', false],
  ['w.Write(b)', '_, _ = w.Write(b)', true],
  ['w.Write(b)', '_, err = w.Write(b)', false],
  ['_, _ = a(), b()', '_, _ = a(), c()', false],
  ['switch a { case 1: b() }', 'switch a { case 2: b() }', false],
])('%j has the shape of %j: %s', async (one, other, isSame) => {
  const [[first], [second]] = await Promise.all([one, other].map((body) => statementsIn(inFunction(body))));
  expect(first.shape === second.shape).toBe(isSame);
});

test.each([
  ['s.logger.Debugf("slow")', ['logging']],
  ['_ = logger.Log("slow")', ['logging']],
  ['line = logger.Log("slow")', [undefined]],
  ['log.Fatal("lost")', [undefined]],
  ['if err != nil { return 0, fmt.Errorf("reading: %w", err) }', ['passes-error-on', 'passes-error-on']],
  ['if err := g(); err != nil { return err }', [undefined, 'passes-error-on']],
  ['if err != nil { return errors.New("not a number") }', [undefined, undefined]],
  ['if n < 0 { return errors.New("below zero") }', [undefined, undefined]],
  ['if err != nil { return ErrOther }', [undefined, undefined]],
  ['panic("unreachable")', ['unreachable']],
])('%s is quiet: %j', async (body, reasons) => {
  expect((await statementsIn(inFunction(body))).map(({ quiet }) => quiet)).toEqual(reasons);
});

test.each([
  ['return km, nil', '(n int, err error)', ['return km + 1, nil']],
  ['return a < b', 'bool', ['return !(a < b)', 'return a <= b']],
  ['return all', '[]T', ['return all[:0]']],
  ['if a == b { c() }', '', ['if a != b { c() }']],
  ['total += fee', '', ['if false { total += fee }']],
  ['mu.Lock()', '', []],
])('%s is broken', async (body, results, broken) => {
  const text = inFunction(body, results);
  const [{ breaks }] = await statementsIn(text);
  expect(breaks.map((edit) => edited(text, edit))).toEqual(broken.map((each) => inFunction(each, results)));
});

test('an emptied function still uses what it used', async () => {
  const [{ body }] = await sitesIn(inFunction('return fmt.Sprint(1), T{}, nil', '(string, T, error)'));
  expect(body.emptied).toBe('{ return "", *new(T), nil;\nreturn fmt.Sprint(1), T{}, nil\n}');
});
