import { expect, test } from 'vitest';
import { javaRecorder } from '../../../src/languages/java/record/index.ts';
import { traceToOrigins } from '../../../src/languages/java/record/origins.ts';
import { javaWatcher } from '../../../src/languages/java/watch/index.ts';
import { probedFiles } from '../../../src/strength/probes.ts';
import { Source } from '../../../src/strength/source.ts';
import { treeOf } from '../../support/repo.ts';
import { bodiesIn } from '../recording.ts';
import { edited, sitesWithCode } from '../watching.ts';

const sitesIn = (text) => sitesWithCode(javaWatcher, 'A.java', text);
const statementsIn = async (text) => (await sitesIn(text)).filter(({ kind }) => kind === 'statement');
const inMethod = (body, type = 'void') => `class A { ${type} f(int km) {\n${body}\n} }`;

test('sites are what runs and constants, and not bare declarations', async () => {
  const sites = await sitesIn(`class A {
    static final int TOP = X ? 1 : 2; int seats = 4;
    boolean free() { int n; return a && b; }
    void add(int one) {} void add(List<String> all, int... more) { all.forEach(each -> use(each)); }
  }`);
  expect(sites.map(({ kind, name, code }) => [kind, name ?? code])).toEqual([
    ['statement', 'static final int TOP = X ? 1 : 2;'],
    ['statement', 'int seats = 4;'],
    ['function', 'A.free'],
    ['statement', 'return a && b;'],
    ['arm', 'b'],
    ['function', 'A.add(int)'],
    ['function', 'A.add(List, int)'],
    ['statement', 'all.forEach(each -> use(each));'],
    ['function', 'each -> use(each)'],
    ['statement', 'use(each)'],
  ]);
  expect(await javaWatcher.sitesOf('A.java', 'class {')).toBeUndefined();
  expect(javaWatcher.handles('A.kt')).toBe(false);
});

test('code with no room for a probe says so', async () => {
  const sites = await statementsIn('interface A { Runnable IDLE = () -> rest(); }');
  expect(sites.map(({ code, unwatched }) => [code, unwatched])).toEqual([
    ['Runnable IDLE = () -> rest();', expect.stringContaining('interface')],
    ['rest()', expect.stringContaining('lambda')],
  ]);
});

test.each([
  ['if (a) b();', 'if ((a)) { // why\nc(); } else { d(); }', true],
  ['throw new IOException("too far");', 'throw new IOException("much too far: " + km);', true],
  ['List<String> all = g();', 'final var all = g();', true],
  ['g("a");', 'g("b");', false],
  ['switch (a) { case 1: b(); }', 'switch (a) { case 2: b(); }', false],
])('%j has the shape of %j: %s', async (one, other, isSame) => {
  const [[first], [second]] = await Promise.all([one, other].map((body) => statementsIn(inMethod(body))));
  expect(first.shape === second.shape).toBe(isSame);
});

test.each([
  ['if (LOG.isDebugEnabled()) LOG.debug("slow");', ['logging', 'logging']],
  ['catalog.info();', [undefined]],
  ['try {} catch (IOException e) { throw new UncheckedIOException(e); }', [undefined, 'passes-error-on']],
  ['try {} catch (IOException e) { throw new Refused(); }', [undefined, undefined]],
  ['throw new IllegalStateException("unreachable");', ['unreachable']],
])('%s is quiet: %j', async (body, reasons) => {
  expect((await statementsIn(inMethod(body))).map(({ quiet }) => quiet)).toEqual(reasons);
});

test.each([
  ['return km * 2;', 'int', ['return km * 2 + 1;']],
  ['return km < 3;', 'boolean', ['return !(km < 3);', 'return km <= 3;']],
  ['return all;', 'List<Cab>', ['return new java.util.ArrayList<>();']],
  ['if (a == b) c();', 'void', ['if (a != b) c();']],
  ['total += km;', 'void', ['if (false) { total += km; }']],
  ['int fee; fee = km;', 'void', ['int fee; fee = km + 1;']],
  ['if (!(a instanceof B b)) {}', 'void', []],
  ['lock.unlock();', 'void', []],
])('%s is broken', async (body, type, broken) => {
  const text = inMethod(body, type);
  const [{ breaks }] = await statementsIn(text);
  expect(breaks.map((edit) => edited(text, edit))).toEqual(broken.map((each) => inMethod(each, type)));
});

test('a body shows outward what takes effect without its probe', async () => {
  const language = { watch: async () => javaWatcher, record: async () => javaRecorder };
  const text = 'class A { Runnable r = () -> {}; A() { super(1); } void f() { g(new B() {}); } }';
  expect(await bodiesIn(language, 'A.java', text)).toEqual([
    ['{ super(1); }', 'super(1);'],
    ['{ g(new B() {}); }', 'B'],
  ]);
});

test("a build's copies are traced to the repository's files", () => {
  const [rates, fare, grammar] = ['resources/cab/rates.txt', 'java/cab/Fare.java', 'antlr4/Zones.g4'].map(
    (path) => `core/src/main/${path}`,
  );
  const tree = treeOf({ [rates]: '', [fare]: '', [grammar]: '', 'app/notes.txt': '' });
  const traced = (touches) => traceToOrigins({ loaded: [], read: [], sought: [], listed: [], ...touches }, tree);
  const copies = ['target/classes/cab/rates.txt', 'build/libs/core.jar!/cab/Fare$1.class', 'target/classes/made.txt'];
  expect(traced({ read: copies.map((path) => `core/${path}`) }).read).toEqual([
    rates,
    fare,
    'core/target/classes/made.txt',
  ]);
  expect(traced({ loaded: ['core/target/classes/cab/Fare.java'] }).sought).toEqual([]);
  expect(traced({ loaded: ['core/target/classes/cab/ZonesParser.java'] }).sought).toEqual([rates, grammar]);
});

test('an old body that calls a method which is gone gets no switch', async () => {
  const text = inMethod('return km;', 'int');
  const sites = await javaWatcher.sitesOf('A.java', text);
  const bodies = ['{ return gone(km); }', '{ return Math.abs(km); }'].map((text, id) => ({ id, site: 1, text }));
  const switched = await javaWatcher.withSwitches({ path: 'A.java', text, sites }, bodies);
  expect([switched.includes('gone('), switched.includes('Math.abs(')]).toEqual([false, true]);
});

test("JaCoCo's exclusions hold below their build file", async () => {
  const isExcluded = await javaWatcher.excludedFiles(
    treeOf({
      'a/pom.xml': `<project><build><plugins><plugin><artifactId>jacoco-maven-plugin</artifactId><configuration>
        <excludes><exclude>**/dto/*</exclude></excludes><rules><rule><excludes><exclude>**</exclude></excludes></rule></rules>
      </configuration></plugin></plugins></build></project>`,
      'b/build.gradle':
        "classDirectories.setFrom(files.collect { fileTree(dir: it, exclude: ['x/**', 'cab/Main.class']) })",
    }),
  );
  const paths = ['a', 'b'].flatMap((module) =>
    ['dto/Ride', 'Main'].map((name) => `${module}/src/main/java/cab/${name}.java`),
  );
  expect(paths.map(isExcluded)).toEqual([true, false, false, true]);
});

test("a break in an interface's lambda is seen through that lambda's probe", async () => {
  const text = 'interface A { java.util.function.IntUnaryOperator TWICE = n -> { return n * 2; }; }';
  const source = await Source.parse(javaWatcher, 'A.java', text);
  const site = source.entryAround({ start: text.indexOf('n * 2'), end: text.indexOf('; }') });
  const probed = await probedFiles(new Map([[source, new Map([[site, 7]])]]), treeOf({ 'A.java': text }));
  expect(probed.get('A.java')).toMatch(/n -> \{\S+\(.*\); return n \* 2/);
});
