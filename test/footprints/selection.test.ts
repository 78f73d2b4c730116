import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { sha256 } from '../../src/core/hash.ts';
import { EvidenceStore } from '../../src/evidence/store.ts';
import { carryFootprints } from '../../src/footprints/difference.ts';
import { Footprints, ran, touched } from '../../src/footprints/footprints.ts';
import { footprintOf } from '../../src/footprints/probed-tree.ts';
import { FootprintStore } from '../../src/footprints/store.ts';
import { testsThatRan } from '../../src/footprints/tests-for.ts';
import { selectWithFootprints } from '../../src/jobs/steps/footprints.ts';
import { selectTests } from '../../src/map/selection/select.ts';
import { layout, projectWith } from '../map/change.ts';
import { treeOf } from '../support/repo.ts';

const COMMIT = 'a'.repeat(40);
const TARGET = {};
const INPUT = { project: projectWith(), layout: { ...layout, targetsFor: () => [TARGET] }, calls: [], testLines: {} };

function footprintsOf(marksByTest) {
  const footprints = new Footprints(COMMIT, 'key');
  for (const [file, marks] of Object.entries(marksByTest)) footprints.set(file, marks);
  return footprints;
}

async function select(base, head, footprints, input = {}) {
  const trees = { base: treeOf(base), head: treeOf(head) };
  const selection = await selectWithFootprints({ ...INPUT, ...trees, ...input }, new Map([[TARGET, footprints]]));
  return { ...selection, files: selection.selected.map(({ file }) => file).sort() };
}

async function carry(base, head, footprints) {
  const selectByMap = (from, to, observed) => selectTests({ ...INPUT, base: from, head: to, observed });
  const trees = { base: treeOf(base), head: treeOf(head) };
  return (
    await carryFootprints(
      { ...trees, selectByMap, isIgnored: () => false, isBuiltFrom: () => false, footprints: [footprints] },
      COMMIT,
    )
  )[0];
}

const FILES = {
  'ferry.py': `LIMIT = 3
class Ferry:
    def fare(self, zone=1):
        """The fare."""
        return 2 * zone
    def seats(self):
        return 40
    def spare(self):
        return 0
def limit():
    return LIMIT
`,
  'tides.csv': '1',
  'chart.bin': '1',
  'README.md': 'Ferries',
  'test_fare.py': 'from ferry import Ferry\ndef test_it(): assert Ferry().fare()\n',
  'test_limit.py': 'from ferry import limit\ndef test_it(): assert limit()\n',
  'test_seats.py': 'from ferry import Ferry\ndef test_it(): assert Ferry().seats()\n',
  'test_tides.py': 'def test_it(): assert True\n',
};
const LOADED = touched('loaded', 'ferry.py');
const MARKS = {
  'test_fare.py': [LOADED, ran('ferry.py', 'Ferry.fare')],
  'test_limit.py': [LOADED, ran('ferry.py', 'limit')],
  'test_seats.py': [LOADED, ran('ferry.py', 'Ferry.seats')],
  'test_tides.py': [
    touched('read', 'tides.csv'),
    touched('read', 'README.md'),
    touched('sought', 'docs/extra.md'),
    touched('listed', 'notes'),
  ],
};
const edited = (...pairs) => ({
  ...FILES,
  'ferry.py': pairs.reduce((text, [from, to]) => text.replace(from, to), FILES['ferry.py']),
});
const FARE = ['2 * zone', '3 * zone'];

test.each([
  ['a body', edited(FARE), 'fare'],
  ['a body that nothing runs', edited(['return 0', 'return 1']), 'fare'],
  ['a body and a constant', edited(FARE, ['= 3', '= 4']), 'fare limit'],
  ['a signature', edited(['zone=1', 'zone=2']), 'fare seats'],
  ['a docstring', edited(['The fare', 'A fare']), 'fare seats'],
  ['a function that becomes a generator', edited(['return 2', 'yield 2']), 'fare seats'],
  [
    'a new method',
    edited(['    def spare', '    def __bool__(self):\n        return False\n    def spare']),
    'fare seats',
  ],
  ['a syntax error in a body', edited(['return 0', 'return (0']), 'fare limit seats tides'],
  ['data that a test read', { ...FILES, 'tides.csv': '2' }, 'tides'],
  ['data that no test was seen to read', { ...FILES, 'chart.bin': '2' }, 'fare limit seats tides'],
  ['a document that the map takes for inert', { ...FILES, 'README.md': 'Boats' }, 'tides'],
  ['a file that a test looked for', { ...FILES, 'docs/extra.md': '' }, 'tides'],
  ['a new folder in one that a test listed', { ...FILES, 'notes/may/README.md': '' }, 'tides'],
  ['a body and a test', { ...edited(FARE), 'test_seats.py': `${FILES['test_seats.py']}X = 1\n` }, 'fare seats'],
])('%s', async (_, head, wanted) => {
  const { files } = await select(FILES, head, footprintsOf(MARKS));
  expect(files).toEqual(wanted.split(' ').map((name) => `test_${name}.py`));
});

const PORT = {
  'rates.py': 'TOLL = 3\nFEE = 1\ndef tax(rate=2):\n    return rate\n',
  'port.py': `import rates
from rates import FEE
class Port:
    def toll(self):
        return rates.TOLL
    def tax(self):
        return rates.tax()
    def fee(self, fee=FEE):
        return fee
    def crane(self):
        from crane import lift
        return lift()
`,
  'crane.py': 'print("ready")\ndef lift():\n    return 1\n',
  'GUIDE.md': 'Ports',
  ...Object.fromEntries(
    ['toll', 'tax', 'crane'].map((name) => [
      `test_${name}.py`,
      `from port import Port\ndef test_it(): Port().${name}()\n`,
    ]),
  ),
  'test_named.py': 'import rates\ndef test_it(): assert rates.TOLL\n',
};
const IN_PORT = [touched('loaded', 'rates.py'), touched('loaded', 'port.py')];
const PORT_MARKS = {
  'test_toll.py': [...IN_PORT, ran('port.py', 'Port.toll')],
  'test_tax.py': [...IN_PORT, ran('port.py', 'Port.tax'), ran('rates.py', 'tax')],
  'test_crane.py': [...IN_PORT, ran('port.py', 'Port.crane'), touched('loaded', 'crane.py'), ran('crane.py', 'lift')],
  'test_named.py': [touched('loaded', 'rates.py')],
};

test.each([
  ['a constant that a body and a test name', 'rates.py', 'TOLL = 3', 'TOLL = 4', 'named toll'],
  ['a constant in a default argument', 'rates.py', 'FEE = 1', 'FEE = 2', 'crane tax toll'],
  ['a signature', 'rates.py', 'rate=2', 'rate: int = 3', 'tax'],
  ['a docstring and an import', 'rates.py', 'def tax(rate=2):', 'import os\ndef tax(rate=3):\n    "On os"', 'tax'],
  ['top-level code of a file that is loaded late', 'crane.py', 'ready', 'set', 'crane'],
  ['top-level code of a file that all load', 'rates.py', 'FEE', 'print(1)\nFEE', 'crane named tax toll'],
])('by name: %s', async (_, path, from, to, wanted) => {
  const head = { ...PORT, [path]: PORT[path].replace(from, to) };
  const { files } = await select(PORT, head, footprintsOf(PORT_MARKS));
  expect(files).toEqual(wanted.split(' ').map((name) => `test_${name}.py`));
});

test.each([
  ['a docstring and annotations reach those that inspect a function, not its callers', {}, ['test_help.py']],
  ['a decorator reaches its callers too', { before: '@contextmanager\n' }, ['test_call.py', 'test_help.py']],
  ['so does a name that it has lost', { constant: '' }, ['test_call.py', 'test_help.py']],
])('by name: %s', async (_, { before = '', constant = 'TONE = 1\n' }, wanted) => {
  const tests = {
    'test_call.py': 'from bell import ring\ndef test_it(): ring()\n',
    'test_help.py': 'from bell import ring\ndef test_it(): print(ring.__doc__)\n',
  };
  const base = { ...tests, 'bell.py': 'TONE = 1\ndef ring(times=1):\n    return TONE\n' };
  const head = {
    ...tests,
    'bell.py': `${constant}${before}def ring(times: int = 1) -> int:\n    "Rings."\n    return TONE\n`,
  };
  const loaded = touched('loaded', 'bell.py');
  const footprints = footprintsOf({ 'test_call.py': [loaded, ran('bell.py', 'ring')], 'test_help.py': [loaded] });
  expect((await select(base, head, footprints)).files).toEqual(wanted);
});

test('by name: a function that a package newly offers', async () => {
  const files = (extra, text) => ({
    'dock/__init__.py': `from .boats import moor${extra}\n`,
    'dock/boats.py': `def moor():\n    return 1\n${text}`,
    'test_moor.py': 'import dock\ndef test_it(): dock.moor()\n',
    'test_sail.py': `import dock\ndef test_it(): ${extra ? 'dock.sail()' : 'pass'}\n`,
  });
  const loads = ['dock/__init__.py', 'dock/boats.py'].map((path) => touched('loaded', path));
  const footprints = footprintsOf({ 'test_moor.py': [...loads, ran('dock/boats.py', 'moor')], 'test_sail.py': loads });
  const head = files(', sail', 'def sail():\n    return 2\n');
  expect((await select(files('', ''), head, footprints)).files).toEqual(['test_sail.py']);
});

test('a Java constant reaches a test that never loads its class, since the compiler copies it', async () => {
  const [fare, user] = ['src/main/java/bus/Fare.java', 'src/test/java/bus/PriceTest.java'];
  const files = (cents) => ({
    [fare]: `package bus;\nclass Fare { static final int CENTS = ${cents}; }\n`,
    [user]: 'package bus;\nclass PriceTest { int cents = Fare.CENTS; }\n',
    'src/test/java/bus/FareTest.java': 'package bus;\nclass FareTest { Fare fare = new Fare(); }\n',
  });
  const footprints = footprintsOf({ [user]: [], 'src/test/java/bus/FareTest.java': [touched('loaded', fare)] });
  const java = { layout: { ...INPUT.layout, isTest: (path) => path.endsWith('Test.java') } };
  expect((await select(files(1), files(2), footprints, java)).files).toContain(user);
});

test('by name: a constant reaches the tests that ran its user, through a barrel', async () => {
  const files = (limit) => ({
    'limit.js': `export const LIMIT = ${limit};\n`,
    'index.js': "export { LIMIT as MOST } from './limit.js';\n",
    'van.js':
      "import { MOST } from './index.js';\nexport class Van {\n  fits() { return MOST; }\n  honk() { return 1; }\n}\n",
    'fits.test.js': "import { Van } from './van.js';\nnew Van().fits();\n",
    'honk.test.js': "import { Van } from './van.js';\nnew Van().honk();\n",
  });
  const loads = ['limit.js', 'index.js', 'van.js'].map((path) => touched('loaded', path));
  const marks = ['fits', 'honk'].map((name) => [`${name}.test.js`, [...loads, ran('van.js', `Van.${name}`)]]);
  expect((await select(files(1), files(2), footprintsOf(Object.fromEntries(marks)))).files).toEqual(['fits.test.js']);
});

test.each([
  ['a new version reaches only a test that read the manifest', { version: '1.1.0' }, ['about.test.js']],
  ['another setting reaches all', { type: 'module' }, ['about.test.js', 'idle.test.js']],
])('%s', async (_, fields, wanted) => {
  const base = { 'package.json': '{"version":"1.0.0"}', 'about.test.js': 'test();', 'idle.test.js': 'test();' };
  const head = { ...base, 'package.json': JSON.stringify({ version: '1.0.0', ...fields }) };
  const sought = touched('sought', 'package.json');
  const marks = { 'about.test.js': [sought, touched('read', 'package.json')], 'idle.test.js': [sought] };
  expect((await select(base, head, footprintsOf(marks))).files).toEqual(wanted);
});

test('an edited test reaches those that loaded or read it, and not all that spell its folder', async () => {
  const opens = "import fs from 'fs'; test(() => fs.readFileSync(join('test', name)));";
  const base = {
    'test/shared.test.js': 'export const fare = 1; test(() => fare);',
    'test/borrows.test.js': "import { fare } from './shared.test.js'; test(() => fare);",
    'test/lints.test.js': opens,
    'test/other.test.js': opens,
  };
  const head = { ...base, 'test/shared.test.js': base['test/shared.test.js'].replace('1', '2') };
  const read = [touched('read', 'test/shared.test.js')];
  const marks = Object.fromEntries(Object.keys(base).map((file) => [file, file.includes('other') ? [] : read]));
  const { files } = await select(base, head, footprintsOf(marks));
  expect(files).toEqual(['test/borrows.test.js', 'test/lints.test.js', 'test/shared.test.js']);
});

const TILL = `import { RATE } from './rate.js';
export function openTill() {
  let sum = 0;
  const add = (n) => [n].forEach((each) => { sum += each; });
  function total() { return sum * RATE; }
  return { add, total, clear() { sum = 0; } };
}
`;

test.each([
  ['a callback in one inner function', 'till.js', '+= each', '-= each', 'add'],
  ['another inner function', 'till.js', 'sum * RATE', 'sum / RATE', 'total'],
  ['a constant that one inner function names', 'rate.js', '2', '3', 'total'],
  ['the outer function', 'till.js', 'let sum = 0', 'let sum = 1', 'add open total'],
  ["an inner function's parameters", 'till.js', 'total()', 'total(n)', 'add open total'],
  ['a call that the runner hoists', 'till.js', '{ sum = 0; }', "{ vi.mock('./rate.js'); }", 'add open total'],
])('functions inside another: %s', async (_, path, from, to, wanted) => {
  const inner = { add: ['openTill\0add'], open: [], total: ['openTill\0total'] };
  const base = { 'till.js': TILL, 'rate.js': 'export const RATE = 2;\n' };
  const marks = {};
  for (const [name, names] of Object.entries(inner)) {
    base[`${name}.test.js`] = "import { openTill } from './till.js';\ntest(() => openTill());";
    const loaded = ['till.js', 'rate.js'].map((file) => touched('loaded', file));
    marks[`${name}.test.js`] = [...loaded, ...['openTill', ...names].map((each) => ran('till.js', each))];
  }
  const { files } = await select(base, { ...base, [path]: base[path].replace(from, to) }, footprintsOf(marks));
  expect(files).toEqual(wanted.split(' ').map((name) => `${name}.test.js`));
});

test('results are kept while their footprint holds, and damaged ones are absent', async () => {
  const dir = mkdtempSync(join(tmpdir(), 'onus-footprints-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const footprints = footprintsOf({});
  for (const [file, marks] of Object.entries(MARKS)) footprints.set(file, marks, sha256(file));
  const carried = await carry(FILES, edited(FARE), Footprints.decode(footprints.encode()));
  expect(carried.recorded).toEqual(Object.keys(MARKS).slice(1));

  const store = new FootprintStore(dir, { suite: { environment: {} }, invocation: {} });
  await store.save(carried);
  const [name] = readdirSync(dir);
  writeFileSync(join(dir, name.replace('.gz', `-${sha256('test_seats.py')}.gz`)), 'damaged');
  expect(await store.loadResults(await store.load(), carried.recorded, new EvidenceStore(dir))).toEqual([]);
});

test('the footprints of 5,000 test files load in under a second', () => {
  const footprints = footprintsOf({});
  const marks = Array.from({ length: 50_000 }, (_, index) => ran(`src/${index >> 4}.ts`, `name${index}`));
  footprints.set('all', marks);
  for (let file = 0; file < 5000; file++)
    footprints.set(`${file}`, marks.slice(file * 9, file * 9 + 100), sha256(`${file}`));
  const bytes = footprints.encode();
  const before = process.cpuUsage();
  expect(Footprints.decode(bytes).testsWith([marks[10]])).toEqual(['all', '0', '1']);
  expect(process.cpuUsage(before).user).toBeLessThan(1e6);
});

test('a test stays when it has no footprint, or when its types are checked', async () => {
  const both = ['test_fare.py', 'test_seats.py'];
  const { 'test_seats.py': _, ...others } = MARKS;
  expect((await select(FILES, edited(FARE), footprintsOf(others))).files).toEqual(both);
  const typed = { layout: { ...INPUT.layout, checksTypes: (path) => path === 'test_seats.py' } };
  expect((await select(FILES, edited(FARE), footprintsOf(MARKS), typed)).files).toEqual(both);
});

test.each([
  ['a body with a declared type', ['return 2', 'return 3'], ['fare.test.ts']],
  ['a body whose type is inferred', ['return 40', "return 'full'"], ['fare.test.ts', 'seats.test.ts']],
  ['a declared type', ['(): number', '(): unknown'], ['fare.test.ts', 'seats.test.ts']],
])('where types are checked, footprints place %s only if no importer can tell', async (_, [from, to], selected) => {
  const source = 'export function fare(): number { return 2; }\nexport function seats() { return 40; }\n';
  const using = (name) => `import { ${name} } from './ferry';\ntest('works', () => ${name}());\n`;
  const base = { 'ferry.ts': source, 'fare.test.ts': using('fare'), 'seats.test.ts': using('seats') };
  const marksOf = (name) => [touched('loaded', 'ferry.ts'), ran('ferry.ts', name)];
  const footprints = footprintsOf({ 'fare.test.ts': marksOf('fare'), 'seats.test.ts': marksOf('seats') });
  const typed = { layout: { ...INPUT.layout, checksTypes: () => true } };
  const head = { ...base, 'ferry.ts': source.replace(from, to) };
  expect((await select(base, head, footprints, typed)).files).toEqual(selected);
});

test('a test that ran a function is added though the map misses it, and one that only loads it does not vouch', async () => {
  const hidden = footprintsOf({ ...MARKS, 'test_tides.py': MARKS['test_fare.py'] });
  expect(await select(FILES, edited(FARE), hidden)).toMatchObject({
    files: ['test_fare.py', 'test_tides.py'],
    footprints: { dropped: 1, added: 1 },
  });
  expect((await select(FILES, edited(['return 0', 'return 1']), hidden)).changes[0].tests).toEqual([]);
});

test('an earlier footprint holds only while nothing has touched it', async () => {
  expect((await carry(FILES, edited(FARE), footprintsOf(MARKS))).tests).toEqual(Object.keys(MARKS).slice(1));
  expect((await carry(FILES, edited(['= 3', '= 4']), footprintsOf(MARKS))).tests).toEqual(['test_tides.py']);
});

test('the tests for a method are those that ran it', async () => {
  const tests = ['test_fare.py', 'test_new.py', 'test_seats.py'].map((file) => ({ file, depth: 0 }));
  const found = { symbol: 'fare', matches: ['ferry.py#Ferry'], tests };
  expect((await testsThatRan(found, treeOf(FILES), [footprintsOf(MARKS)])).tests).toEqual(tests.slice(0, 2));
});

test('a source that fired no probe counts as read, and a generated file spoils the footprint', () => {
  const probed = { tree: treeOf(FILES), marks: [LOADED] };
  const touches = { loaded: ['ferry.py'], read: [], sought: [], listed: [] };
  expect(footprintOf(probed, [0], touches, undefined)).toEqual([LOADED]);
  expect(footprintOf(probed, [], touches, undefined)).toEqual([touched('read', 'ferry.py')]);
  expect(footprintOf(probed, [0], { ...touches, read: ['build/x'] }, undefined)).toMatch('build/x');
});

test('stored footprints read back as they were, or not at all', () => {
  const bytes = footprintsOf(MARKS).encode();
  expect(Footprints.decode(bytes).testsWith([LOADED])).toEqual(Object.keys(MARKS).slice(0, 3));
  expect(() => Footprints.decode(bytes.subarray(0, -9))).toThrow();
  bytes[bytes.length >> 1] ^= 4;
  expect(() => Footprints.decode(bytes)).toThrow();
});

// A program is five methods. Each adds a number, its default argument, perhaps the constant, and perhaps a later method.
const METHODS = [0, 1, 2, 3, 4];
const small = fc.nat(3);
const method = fc.record({ number: small, given: small, calls: fc.nat(6), usesConstant: fc.boolean() });
const programs = fc.record({ constant: small, methods: fc.array(method, { minLength: 5, maxLength: 5 }) });
const edits = fc.array(
  fc.tuple(fc.nat(4), fc.constantFrom('number', 'number', 'calls', 'calls', 'given', 'constant'), fc.nat(6)),
  { minLength: 1, maxLength: 2 },
);

function applied(program, changes) {
  const next = structuredClone(program);
  for (const [index, field, value] of changes) (field === 'constant' ? next : next.methods[index])[field] = value;
  return next;
}

const calleeOf = ({ methods }, index) => METHODS.find((other) => other > index && other === methods[index].calls);
const chainOf = (program, index) => (index === undefined ? [] : [index, ...chainOf(program, calleeOf(program, index))]);
const resultOf = (program, index) =>
  chainOf(program, index)
    .map((each) => program.methods[each])
    .reduce((sum, { number, given, usesConstant }) => sum + number + given + (usesConstant ? program.constant : 0), 0);

function filesOf(program) {
  const methods = program.methods.map(({ number, given, usesConstant }, index) => {
    const callee = calleeOf(program, index);
    const terms = [number, 'given', usesConstant ? 'CONSTANT' : 0, callee ? `self.m${callee}()` : 0];
    return `    def m${index}(self, given=${given}):\n        return ${terms.join(' + ')}\n`;
  });
  return {
    'sums.py': `CONSTANT = ${program.constant}\nclass Sums:\n${methods.join('')}`,
    ...Object.fromEntries(METHODS.map((i) => [`test_${i}.py`, `import sums\ndef test_it(): sums.Sums().m${i}()\n`])),
  };
}

test('every test whose result changes is selected, also by the footprints of an earlier commit', async () => {
  let dropped = 0;
  await fc.assert(
    fc.asyncProperty(programs, edits, edits, async (recorded, since, change) => {
      const base = applied(recorded, since);
      const head = applied(base, change);
      const marksOf = (index) => chainOf(recorded, index).map((each) => ran('sums.py', `Sums.m${each}`));
      const marks = METHODS.map((index) => [`test_${index}.py`, [touched('loaded', 'sums.py'), ...marksOf(index)]]);
      const holding = await carry(filesOf(recorded), filesOf(base), footprintsOf(Object.fromEntries(marks)));
      const { files, footprints } = await select(filesOf(base), filesOf(head), holding);
      const changed = METHODS.filter((index) => resultOf(base, index) !== resultOf(head, index));
      expect(files).toEqual(expect.arrayContaining(changed.map((index) => `test_${index}.py`)));
      dropped += footprints.dropped;
    }),
  );
  expect(dropped).toBeGreaterThan(0);
});
