import { expect, test } from 'vitest';
import { pythonWatcher } from '../../../src/languages/python/watch/index.ts';
import { treeOf } from '../../support/repo.ts';
import { edited, sitesWithCode } from '../watching.ts';

const sitesIn = (text) => sitesWithCode(pythonWatcher, 'a.py', text);
const statementsIn = async (text) => (await sitesIn(text)).filter(({ kind }) => kind === 'statement');
const inFunction = (body) => `def f(a, b):\n    ${body.replaceAll('\n', '\n    ')}\n`;

test('sites are what runs, and not docstrings, imports or annotations', async () => {
  const sites = await sitesIn(
    '"""Cabs."""\nimport os\n__all__ = ["Cab"]\nclass Cab:\n    seats: int\n    def fare(self):\n        "Doc."\n        return a if b else c or []\n',
  );
  expect(sites.map(({ kind, name, code }) => [kind, name ?? code])).toEqual([
    ['function', 'Cab.fare'],
    ['statement', 'return a if b else c or []'],
    ['arm', 'a'],
    ['arm', 'c or []'],
  ]);
  expect(await pythonWatcher.sitesOf('a.py', 'def (')).toBeUndefined();
});

test.each([
  ["x = g('a')", 'x: int = g(\n  "a",\n)  # why', true],
  ['if a: b()', 'if (a):\n  c()\nelse:\n  d()', true],
  ['raise Refused("too far")', 'raise Refused(f"{a} is too far")', true],
  ['raise Refused("too far")', 'raise ValueError("too far")', false],
  ['try: a()\nexcept A: pass', 'try: a()\nexcept B: pass', false],
  ['for ((a, b), c,) in d: e()', 'for (a, b), c in d: e()', true],
  ['for (a, b), c in d: e()', 'for a, (b, c) in d: e()', false],
  ['(a,) = d', '(a) = d', false],
])('%j has the shape of %j: %s', async (one, other, isSame) => {
  const [[first], [second]] = await Promise.all([one, other].map((body) => statementsIn(inFunction(body))));
  expect(first.shape === second.shape).toBe(isSame);
});

test.each([
  ['self.log.warning("slow")', 'logging'],
  ['if a: warnings.warn("old")', 'logging'],
  ['math.log(a)', undefined],
  ['try: a()\nexcept E as error: raise error', 'passes-error-on'],
  ['raise NotImplementedError', 'unreachable'],
  ['if TYPE_CHECKING: a()', 'unreachable'],
  ['raise ValueError(a)', undefined],
])('%j is quiet: %s', async (body, reason) => {
  expect((await statementsIn(inFunction(body))).at(-1).quiet).toBe(reason);
});

test('a pragma excludes its own branch', async () => {
  const statements = await statementsIn(
    'if a:  # pragma: no cover\n  no()\nelse:\n  yes()\nno()  # pragma: no cover\n',
  );
  expect(statements.slice(1).map(({ excluded }) => Boolean(excluded))).toEqual([true, false, true]);
});

test("coverage.py's settings exclude files and lines", async () => {
  const tree = treeOf({
    'pyproject.toml':
      '[tool.coverage.run]\nomit = ["*/migrations/*"]\n[tool.coverage.report]\nexclude_also = ["def __repr__", "("]\n',
    'cli/.coveragerc': '[run]\nomit =\n  main.py\n',
  });
  const paths = ['app/migrations/old/a.py', 'cli/src/main.py', 'main.py'];
  expect(paths.map(await pythonWatcher.excludedFiles(tree))).toEqual([true, true, false]);
  expect(await pythonWatcher.excludedLines(tree)).toEqual([/def __repr__/]);
});

test.each([
  ['return 3 + a * 2', ['return 3 + a * 2 + 1']],
  ['return 15, a', ['return 16, a']],
  ['return a(b)', ['return None']],
  ['if a is not None: b()', ['if a is None: b()']],
  ['if a > 9: b()', ['if not (a > 9): b()', 'if a >= 9: b()']],
  ['a.append(b)', ['pass']],
  ['a.open = True', ['a.open = False', 'pass']],
  ['message = "not here"', []],
])('%s is broken', async (body, broken) => {
  const text = inFunction(body);
  const [{ breaks }] = await statementsIn(text);
  expect(breaks.map((edit) => edited(text, edit))).toEqual(broken.map(inFunction));
});

test('an emptied function keeps its docstring and the kind of its result', async () => {
  const text = inFunction('"Doc."\ntotal = 0\nreturn total');
  const [{ body }] = await sitesIn(text);
  expect(edited(text, { ...body, text: body.emptied })).toBe(inFunction('"Doc."\nreturn 0'));
});
