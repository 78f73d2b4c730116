import { expect, test } from 'vitest';
import { runsWhileCompiling } from '../../../src/languages/rust/breaks/compile-time.ts';
import { rustWatcher } from '../../../src/languages/rust/watch/index.ts';
import { changedCodeOf } from '../../../src/strength/changed-code.ts';
import { testEditOf } from '../../../src/strength/edited-tests.ts';
import { judgeStrength } from '../../../src/strength/judge.ts';
import { Source } from '../../../src/strength/source.ts';
import { treeOf } from '../../support/repo.ts';
import { edited, sitesWithCode } from '../watching.ts';
import { manifest, unitTests } from './projects.ts';

const sitesIn = (text) => sitesWithCode(rustWatcher, 'src/lib.rs', text);
const statementsIn = async (text) => (await sitesIn(text)).filter(({ kind }) => kind === 'statement');
const inFunction = (body, result = '') => `fn f(n: u8) ${result && `-> ${result}`} {\n${body}\n}\n`;

test('sites are statements, tail expressions and arms, and not types or imports', async () => {
  const sites = await sitesIn(
    'use a::B;\nstruct S([u8; 2]);\nmod m { impl<T> Tank<T> { fn dry(&self) -> bool { let x; match n { 0 => a || b, _ => {} } } } }',
  );
  expect(sites.map(({ kind, name, code }) => [kind, name ?? code])).toEqual([
    ['function', 'm::Tank::dry'],
    ['statement', 'match n { 0 => a || b, _ => {} }'],
    ['arm', '0 => a || b,'],
    ['statement', 'a || b'],
    ['arm', 'b'],
    ['arm', '_ => {}'],
  ]);
  expect(await rustWatcher.sitesOf('a.rs', 'fn (')).toBeUndefined();
});

test.each([
  ['match n { 0 => a(), _ => b() }', 'match n { // why\n0 => { a() }\n_ => b(), }', true],
  ['let a: u8 = g(1,);', 'let a = (g(1));', true],
  ['g(|a| a + 1);', 'g(|a| { a + 1 });', true],
  ['g().expect("no fuel");', 'g().expect("out of fuel");', true],
  ['assert!(n > 1, "low");', 'assert!(n > 1, "too low: {}", n);', true],
  ['assert!(n > 1, "low");', 'assert!(n > 2, "low");', false],
  ['g("a");', 'g("b");', false],
  ['g(a, b);', 'g((a, b));', false],
  ['g(a - (b - c));', 'g(a - b - c);', false],
  ['bail!(Fault::Dry);', 'bail!(Fault::Full);', false],
  ['vec![0; 3];', 'vec![0, 3];', false],
  ['m!((a + b) * c);', 'm!(a + (b * c));', false],
  ['match n { 0 => a(), _ => b() }', 'match n { 1 => a(), _ => b() }', false],
])('%j has the shapes of %j: %s', async (one, other, isSame) => {
  const shapesOf = async (body) => (await sitesIn(inFunction(body))).map(({ shape }) => shape).join();
  expect((await shapesOf(one)) === (await shapesOf(other))).toBe(isSame);
});

test.each([
  ['log::debug!("slow {}", n);', ['logging']],
  ['println!("{}", n);', [undefined]],
  ['unreachable!()', ['unreachable']],
  ['match g() { Ok(v) => v, Err(e) => return Err(e.into()) }', [undefined, undefined, 'passes-error-on']],
  ['match g() { Ok(v) => v, Err(e) => return Err(Other) }', [undefined, undefined, undefined]],
  ['let Some(v) = g() else { return None };', [undefined, 'passes-error-on']],
  ['if let Err(e) = r { warn!("{e}"); }', ['logging', 'logging']],
])('%s is quiet: %j', async (body, reasons) => {
  expect((await statementsIn(inFunction(body))).map(({ quiet }) => quiet)).toEqual(reasons);
});

test.each([
  ['n * 2', 'u8', ['n * 2 + 1']],
  ['all.iter().sum()', 'u64', ['u64::wrapping_add(all.iter().sum(), 1)']],
  ['return a < b;', 'bool', ['return !(a < b);', 'return a <= b;']],
  ['Ok(Some(255))', 'io::Result<Option<u8>>', ['Ok(Some(254))']],
  ['all.pop()', 'Option<T>', ['if true { None } else { all.pop() }']],
  ['Tank { name, litres: 40 }', 'Self', ['Tank { name, litres: 41 }']],
  ['let next = f(n);\nnext', 'u8', ['let next = u8::wrapping_add(f(n), 1);\nnext']],
  ['if a == b { c(); }', '', ['if a != b { c(); }']],
  ['total += fee;', '', ['if false { total += fee; }']],
  ['give_up();', 'u8', []],
  ['Ok(Duration::ZERO)', 'Result<Duration, E>', []],
  ['Ok(())', 'fmt::Result', []],
])('%s is broken', async (body, result, broken) => {
  const text = inFunction(body, result);
  const [{ breaks }] = await statementsIn(text);
  expect(breaks.map((edit) => edited(text, edit))).toEqual(broken.map((each) => inFunction(each, result)));
});

test('code with no probe, or that no build kept, is named and is neither run nor untested', async () => {
  const head = {
    'a.rs': `const fn half(n: u8) -> u8 {\nn / 2\n}\nfn f() {\nkept();\n#[cfg(windows)]\nleft_out();\nmissed();\n}${unitTests('#[test] fn t() { f(); }')}`,
    'b.rs': 'macro_rules! twice { ($n:expr) => { $n * 2 } }',
  };
  const { event } = await changedCodeOf({
    base: treeOf({}),
    head: treeOf(head),
    paths: Object.keys(head),
    watchers: [rustWatcher],
  });
  const watched = { type: 'watched', ran: [0], ranWithoutPassing: [], compiled: [0, 2] };
  const judged = judgeStrength({
    shards: [[event, watched]],
    complete: true,
    failuresReported: false,
    skippedTests: () => [],
  });
  expect(judged.strength.statements).toMatchObject({ changed: 2, ran: 1 });
  expect(judged.findings.map(({ subkind, line }) => [subkind, line])).toEqual([['behavior-untested', 8]]);
  expect([...judged.judgedFiles]).toEqual(['a.rs']);
  expect(judged.notVerified).toEqual([
    'Onus did not see whether tests run a.rs:2, because the compiler may evaluate that code.',
    'Onus did not see whether tests run a.rs:7, because that code is not part of the build that the tests run.',
    'Onus did not see whether tests run b.rs:1, because that code is inside a macro.',
  ]);
});

test('in a source, only an edit to its own tests may weaken one', async () => {
  const sourceOf = (code, check) =>
    Source.parse(rustWatcher, 'a.rs', inFunction(code) + unitTests(`#[test] fn t() { ${check} }`));
  const before = await sourceOf('a();', 'b();');
  expect(testEditOf(before, await sourceOf('c();', 'b();'), true)).toBeUndefined();
  expect(testEditOf(before, await sourceOf('a();', 'c();'), true).words).toEqual(new Set(['b']));
});

test('macro crates, their libraries and build scripts run while compiling', async () => {
  const sources = { 'app/src/lib.rs': '', 'app/build.rs': '', 'derive/src/lib.rs': '', 'words/src/lib.rs': '' };
  const tree = treeOf({
    'Cargo.toml': '[workspace]\nmembers = ["app", "derive", "words"]\n',
    'app/Cargo.toml': manifest('app', '[dependencies]\nderive = { path = "../derive" }\n'),
    'derive/Cargo.toml': manifest(
      'derive',
      '[lib]\nproc-macro = true\n[dependencies]\nwords = { path = "../words" }\n',
    ),
    'words/Cargo.toml': manifest('words'),
    ...sources,
  });
  const answers = await Promise.all(Object.keys(sources).map((path) => runsWhileCompiling(path, tree)));
  expect(answers).toEqual([false, true, true, true]);
});
