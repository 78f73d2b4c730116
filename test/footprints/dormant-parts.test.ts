import { expect, test } from 'vitest';
import { Footprints, ran, touched } from '../../src/footprints/footprints.ts';
import { selectWithFootprints } from '../../src/jobs/steps/footprints.ts';
import { layout, projectWith } from '../map/change.ts';
import { treeOf } from '../support/repo.ts';

const TARGET = {};

/** The test files that an edit selects, of one that ran `fare` and one that ran `seats`. */
async function selected({ path, files, prefix, tests }, before, after) {
  const footprints = new Footprints('a'.repeat(40), 'key');
  for (const [index, name] of ['fare', 'seats'].entries())
    footprints.set(tests[index], [touched('loaded', path), ran(path, prefix + name)]);
  const [base, head] = [before, after].map((text) => treeOf({ ...files, [path]: text }));
  const input = { project: projectWith(), calls: [], testLines: {}, base, head };
  const known = { ...layout, isTest: (file) => tests.includes(file), targetsFor: () => [TARGET] };
  const selection = await selectWithFootprints(
    { ...input, layout: known } as never,
    new Map([[TARGET, footprints]]) as never,
  );
  return selection.selected.length;
}

const GO_TESTS = ['fare_test.go', 'seats_test.go'];
const GO = {
  path: 'bus.go',
  prefix: '',
  tests: GO_TESTS,
  files: {
    'go.mod': 'module bus\n',
    ...Object.fromEntries(
      GO_TESTS.map((path) => [path, 'package bus\nimport "testing"\nfunc TestIt(t *testing.T) {}\n']),
    ),
  },
};
const go = (imported, body, more) =>
  `package bus\n\nimport (\n\t"fmt"\n${imported})\n\nfunc fare() int { return ${body} }\n\nfunc seats() { fmt.Println(40) }\n${more}`;

test.each([
  [
    'a helper and an import',
    '\t"strings"\n',
    '\n// half halves.\nfunc half() int { return strings.Count("", "") }\n',
    1,
  ],
  ['an import that registers something', '\t"expvar"\n', '', 2],
  ['a blank import', '\t_ "time"\n', '', 2],
  ['an init function', '', '\nfunc init() {}\n', 2],
  ['a function that hides a built-in one', '', '\nfunc max(a, b int) int { return a }\n', 2],
  ['a method', '', '\nfunc (Bus) String() string { return "" }\n', 2],
  ['a variable', '', '\nvar zone = load()\n', 2],
  ['a directive', '', '\n//go:linkname half other.half\nfunc half() int { return 1 }\n', 2],
])('an edited Go function with %s', async (_, imported, more, count) => {
  const [plain, edited] = [go('', '2', ''), go(imported, 'half()', more)];
  expect([await selected(GO, plain, edited), await selected(GO, edited, plain)]).toEqual([count, count]);
});

test('a blank line in a string beside an edited function is left to the map', async () => {
  const banner = (lines) => `\nconst banner = \`a${lines}b\`\n`;
  expect(await selected(GO, go('', '2', banner('\n')), go('', '3', banner('\n\n')))).toBe(2);
});

const JAVA_TESTS = ['FareTest', 'SeatsTest'].map((name) => `src/test/java/${name}.java`);
const JAVA = {
  path: 'src/main/java/Bus.java',
  prefix: 'Bus.',
  tests: JAVA_TESTS,
  files: Object.fromEntries(JAVA_TESTS.map((path) => [path, 'class It { Bus bus; @Test void it() {} }\n'])),
};
const java = (imported, body, more) =>
  `${imported}class Bus {\n  int fare() { return ${body}; }\n\n  int seats() { return count(Zone.ALL); }\n${more}}\n`;

test.each([
  [
    'a private helper and an import',
    'import java.util.List;\n',
    '\n  /** Half. */\n  private int half() { return List.of().size(); }\n',
    1,
  ],
  ['a private constant', '', '  private static final int HALF = 1;\n', 1],
  ['an import that gives a name another meaning', 'import city.Zone;\n', '', 2],
  ['an import of a whole package', 'import city.*;\n', '', 2],
  ['a private overload', '', '  private int count(Zone zone) { return 1; }\n', 2],
  ['a method that may override', '', '  public String toString() { return ""; }\n', 2],
  ['a method with an annotation', '', '  @PostConstruct private void start() {}\n', 2],
  ['a hook of serialization', '', '  private Object readResolve() { return null; }\n', 2],
  ['a computed field', '', '  private static final int HALF = load();\n', 2],
  ['a field of each object', '', '  private int half = 1;\n', 2],
])('an edited Java method with %s', async (_, imported, more, count) => {
  const [plain, edited] = [java('', '2', ''), java(imported, 'half()', more)];
  expect([await selected(JAVA, plain, edited), await selected(JAVA, edited, plain)]).toEqual([count, count]);
});

test('an edited Go test selects its package, whose other tests meet any state that it leaves', async () => {
  const footprints = new Footprints('a'.repeat(40), 'key');
  for (const file of GO_TESTS) footprints.set(file, [touched('read', file)]);
  const sides = ['', 'SetStrict(true)'].map((body) =>
    treeOf({ ...GO.files, 'fare_test.go': `package bus\nimport "testing"\nfunc TestFare(t *testing.T) { ${body} }\n` }),
  );
  const input = { project: projectWith(), calls: [], testLines: {}, base: sides[0], head: sides[1] };
  const { selected: tests } = await selectWithFootprints(
    { ...input, layout: { ...layout, targetsFor: () => [TARGET] } } as never,
    new Map([[TARGET, footprints]]) as never,
  );
  expect(tests.map(({ file }) => file).sort()).toEqual(GO_TESTS);
});
