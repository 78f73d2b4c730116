import { expect, test } from 'vitest';
import { goWatcher } from '../../src/languages/go/watch/index.ts';
import { javaWatcher } from '../../src/languages/java/watch/index.ts';
import { javascriptWatcher } from '../../src/languages/javascript/watch/index.ts';
import { pythonWatcher } from '../../src/languages/python/watch/index.ts';
import { rustWatcher } from '../../src/languages/rust/watch/index.ts';
import { withBreak } from '../../src/strength/break-by-id.ts';
import { candidatesOf, describeBreak } from '../../src/strength/candidates.ts';
import { changedCodeOf } from '../../src/strength/changed-code.ts';
import { judgeStrength } from '../../src/strength/judge.ts';
import { treeOf } from '../support/repo.ts';

const watchers = [javascriptWatcher, pythonWatcher, goWatcher, rustWatcher, javaWatcher];
const js = (body) => ['a.js', `function due(n, m) {\n${body}\n}\n`];
const py = (body) => ['a.py', `def due(n, m):\n${body.replace(/^/gm, '    ')}\n`];
const go = (body) => [
  'a.go',
  `package a\n\nfunc size(n int) Size { return 1 }\n\nfunc Due(n, m int) int {\n${body}\n}\n`,
];
const top =
  (path, header = '') =>
  (code) => [path, `${header}${code}\n`];

async function breaksOf(file, before, after) {
  const [[path, base], [, head]] = [file(before), file(after)];
  const trees = { base: treeOf({ [path]: base }), head: treeOf({ [path]: head }) };
  const lists = await candidatesOf(await changedCodeOf({ ...trees, paths: [path], watchers }), () => true);
  return { ...trees, path, breaks: lists.flat().map(describeBreak) };
}

const aimed = ({ breaks }) => breaks.filter(({ id }) => /:\d+-\d+:/.test(id));

test.each([
  [js, 'if (n) return 1;', 'if (n && m.length) return 1;'],
  [js, 'return parse(n);', 'return parse(n.trim());'],
  [js, 'return n > 9;', 'return n >= 9;'],
  [js, 'return n.size;', 'return n?.size;'],
  [js, 'return Math.floor(n);', 'return Math.ceil(n);'],
  [js, 'log(m);\nsave(n);\nreturn n / n;', 'log(m);\nsave(n);\nreturn n / m;'],
  [js, 'return /^(gif|png)$/.test(n);', 'return /^(gif|png|webp)$/.test(n);'],
  [top('a.js'), "export const UNITS = ['g'];", "export const UNITS = ['g', 'kg'];"],
  [py, 'return n.split(",")', 'return n.split(",", 1)'],
  [py, 'if n:\n    return 1', 'if n and not m:\n    return 1'],
  [top('a.py'), 'WORD = re.compile(r"[a-z]+")', 'WORD = re.compile(r"[a-z_]+")'],
  [top('a.py'), 'def due(n, cap: int = 500):\n    return n', 'def due(n, cap: int = 50):\n    return n'],
  [top('a.py'), 'def due(n, partial=False):\n    return n', 'def due(n, partial=None):\n    return n'],
  [js, 'return n ? m : null;', 'return n ? m : 0;'],
  [top('a.py'), '@retry(3)\ndef due(n):\n    return n', '@retry(30)\ndef due(n):\n    return n'],
  [top('a.js'), 'const due = (n, { cap = 500 } = {}) => n;', 'const due = (n, { cap = 50 } = {}) => n;'],
  [top('a.js'), 'class Cab { cap = 500; seats = 4; }', 'class Cab { cap = 50; seats = 4; }'],
  [top('a.rs'), 'impl Cab { const CAP: u32 = 500; }', 'impl Cab { const CAP: u32 = 50; }'],
  [top('a.rs'), 'enum Zone { City = 500, Far }', 'enum Zone { City = 50, Far }'],
  [top('A.java'), 'interface A { int CAP = 500; }', 'interface A { int CAP = 50; }'],
  [top('A.java'), 'enum A { CITY(500), FAR(9) }', 'enum A { CITY(50), FAR(9) }'],
  [go, 'return n % 60', 'return n % 24'],
  [go, 'return parse(n, 10, 0)', 'return parse(n, 0, 0)'],
  [top('a.go', 'package a\n'), 'const Limit = 10', 'const Limit = 12'],
  [
    top('a.go', 'package a\n'),
    'var Units = map[int]string{\n1: "g",\n}',
    'var Units = map[int]string{\n1: "g",\n9: "t",\n}',
  ],
])('a small fix is taken back first, and its id makes that break again: %#', async (file, before, after) => {
  const { base, head, path, breaks } = await breaksOf(file, before, after);
  expect(breaks[0]).toMatchObject({ telling: true, undoes: true });
  const broken = await withBreak(watchers, head, breaks[0].id, base);
  expect(await broken.entries.get(path).read()).toEqual(await base.entries.get(path).read());
});

test.each([
  [js, 'return n * 2 + 3;', 'return 3 + 2 * n;'],
  [js, 'return n > 9;', 'return n >= 10;'],
  [js, 'return n?.size;', 'return n.size;'],
  [js, 'return n == m;', 'return n === m;'],
  [js, 'return n + m;', 'return n + m + 0;'],
  [js, 'if (n.length) return 1;', 'if (n.length > 0) return 1;'],
  [js, 'if (n.indexOf(m) !== -1) return 1;', 'if (n.includes(m)) return 1;'],
  [js, 'return n.substr(1);', 'return n.slice(1);'],
  [js, 'return /[0-9]+/.test(n);', 'return /\\d+/.test(n);'],
  [js, 'return n * 60;', 'return n * MINUTE;'],
  [js, 'return pad(trim(n));', 'const short = trim(n);\nreturn pad(short);'],
  [top('a.js'), "export const TITLE = 'Your basket';", "export const TITLE = 'Your cart';"],
  [py, 'return round(n, 2)', 'return round(n, ndigits=2)'],
  [py, 'return zip(n, m)', 'return zip(n, m, strict=False)'],
  [py, 'if n:\n    return 1\nelse:\n    return 2', 'if not n:\n    return 2\nreturn 1'],
  [top('a.py'), '__version__ = "1.0"', '__version__ = "1.1"'],
  [top('a.py'), '@option("-n")\ndef due(n):\n    pass', '@option("-n", help="How many")\ndef due(n):\n    pass'],
  [top('a.py'), 'def due(n, cap=500):\n    return n', 'def due(n, cap: int = 500):\n    return n'],
  [top('a.rs'), 'const VERSION: &str = "1.0";', 'const VERSION: &str = "1.1";'],
  [top('a.rs'), 'impl Cab { const ONE: Self = Cab(1); }', 'impl Cab { const ONE: Self = Self(1); }'],
  [
    top('A.java'),
    'class A { static final long serialVersionUID = 1L; }',
    'class A { static final long serialVersionUID = 2L; }',
  ],
  [go, 'return n * 1000', 'return n * 1_000'],
  [go, 'return m * -n', 'return m * (0.0 - n)'],
  [go, 'fmt.Fprintf(w, s)\nreturn n', 'fmt.Fprintf(w, "%s", s)\nreturn n'],
  [top('a.rs', 'fn due() -> usize {\n'), 'let n = 0; n }', 'let n = 0_usize; n }'],
])('a rewording gets no aimed break: %#', async (file, before, after) => {
  expect(aimed(await breaksOf(file, before, after)).filter(({ undoes }) => undoes)).toEqual([]);
});

test.each([
  [js, 'send(n);', 'if (m) {\nsend(n);\n}', ['if (false) {', 'if (true) {']],
  [py, 'return n', 'n = n.strip()\nreturn n', ['    pass']],
  [go, 'return n', 'if m < 0 {\nreturn 0\n}\nreturn n', ['if false && (m < 0) {', 'if true || (m < 0) {']],
  [go, 'return n', 'k := clone(m)\nreturn n', ['k := m; if false { _ = clone(m) }']],
  [js, 'return pad(trim(n));', 'const short = trim(n);\nreturn pad(short);', []],
  [js, 'if (deep.equal(a, b, c)) return 0;\nreturn n;', 'if (n.sameAs(m)) return 0;\nreturn n;', []],
])('a statement that is added to a function can be done without: %#', async (file, before, after, broken) => {
  expect(aimed(await breaksOf(file, before, after)).map((each) => each.after)).toEqual(broken);
});

test.each([
  ['k := size(n)', 'k := size(n); k = func(Size) Size { return *new(Size) }(k)'],
  ['k, err := strconv.Atoi(s)', 'k, err := strconv.Atoi(s); k = k + 1'],
])("a call's result in Go is given another value: %s", async (code, broken) => {
  const { breaks } = await breaksOf(go, 'return n', `${code}\nreturn n`);
  expect(breaks.map(({ after }) => after)).toContain(broken);
});

test.each([
  [js, 'if (n < 0) throw new RangeError(n);\n', 'return n;'],
  [js, 'save(n);\n', 'return n;'],
  [js, 'if (m) return 1;\n', 'return n;'],
  [py, 'if n < 0:\n    raise ValueError(n)\n', 'return n'],
  [go, 'if n < 0 {\npanic(n)\n}\n', 'return n'],
])('a function that only loses a guard or a step gets it back: %#', async (file, removed, kept) => {
  const { breaks } = await breaksOf(file, removed + kept, kept);
  expect(breaks).toMatchObject([{ kind: 'undone', restores: true, before: '' }]);
  expect(breaks[0].after.replace(/\s/g, '')).toBe(removed.replace(/\s/g, ''));
});

test.each([
  [js, 'return n - m;', 'const sum = n + m;\nreturn sum / 2;'],
  [py, 'return n - m', 'total = n + m\nreturn total / 2'],
  [go, 'return n - m', 'sum := n + m\nreturn sum / 2'],
])('the id of an undo puts the function back: %#', async (file, before, after) => {
  const { base, head, path, breaks } = await breaksOf(file, before, after);
  const broken = await withBreak(watchers, head, breaks.find(({ kind }) => kind === 'undone').id, base);
  expect(await broken.readText(path)).toBe(await base.readText(path));
});

test.each(['const spare = 1;\n', 'console.log(n);\n'])('removing %j asks nothing of the tests', async (removed) => {
  expect((await breaksOf(js, `${removed}return n;`, 'return n;')).breaks).toEqual([]);
});

test('an edited value in a declaration is named until a break of it counts, and a new one is passed over', async () => {
  const base = treeOf({ 'a.py': 'def due(n, cap=500):\n    return n\n' });
  const head = treeOf({ 'a.py': 'def due(n, cap=50, least=1):\n    return n\n' });
  const code = await changedCodeOf({ base, head, paths: ['a.py'], watchers });
  const [[candidate]] = await candidatesOf(code, () => true);
  const judged = (kind) => {
    const watched = { type: 'watched', ran: [0], ranWithoutPassing: [] };
    const trial = { type: 'break', break: describeBreak(candidate), outcome: { kind } };
    const input = { shards: [[code.event, watched, trial]], complete: true, skippedTests: () => [] };
    const { findings, notVerified, strength } = judgeStrength(input);
    return [findings.map(({ subkind }) => subkind), notVerified, strength.statements.ran];
  };
  expect(code.event.files[0].sites).toHaveLength(1);
  expect(judged('noticed')).toEqual([[], [], 1]);
  expect(judged('unnoticed')).toEqual([['behavior-unchecked'], [], 1]);
  expect(judged('uncounted')).toEqual([[], [expect.stringContaining('a.py:1, because that value')], 0]);
});
