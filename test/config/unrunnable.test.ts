import { expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { globMatcher } from '../../src/formats/globs.ts';
import { treeOf } from '../support/repo.ts';

const NODE = {
  'package.json': { scripts: { test: 'node --test' } },
  'index.js': '',
  'test/index.test.js': "test('a', () => {})",
};
const CRATE = {
  'core/Cargo.toml': '',
  'core/src/lib.rs': '#[test]\nfn adds() {}',
  'core/rates.csv': '',
  'core/README.md': '',
};

async function unrunnableIn(files) {
  const tree = treeOf({ ...NODE, ...files });
  const { unrunnable } = await loadProject(tree);
  return tree
    .paths()
    .filter(
      globMatcher(
        unrunnable.flatMap(({ globs }) => globs),
        { dot: true },
      ),
    )
    .sort();
}

test('a project in another language is named with the remedy, and takes its data but not its docs', async () => {
  expect(await unrunnableIn(CRATE)).toEqual(['core/Cargo.toml', 'core/rates.csv', 'core/src/lib.rs']);
  const { unrunnable } = await loadProject(treeOf({ ...NODE, ...CRATE }));
  expect(unrunnable[0].reason).toMatch(/Rust tests in core.*`root: core`/);
});

test.each([
  ['PHP in the same folder', { 'composer.json': '{}', 'src/Cart.php': '', 'tests/CartTest.php': '' }],
  ['Java', { 'a (b)/pom.xml': '', 'a (b)/src/main/java/A.java': '', 'a (b)/src/test/java/ATest.java': '' }],
  ['C# without a solution', { 'net/Shop/Cart.cs': '', 'net/Shop.Tests/CartTests.cs': '' }],
  ['C', { 'c/CMakeLists.txt': '', 'c/a.c': '', 'c/tests/CMakeLists.txt': '', 'c/tests/a.c': 'int main() {}' }],
  ['shell', { 'bin/deploy.sh': '', 'test/deploy.bats': '' }],
  ['Python tooling', { 'tools/bump.py': '', 'tools/test_bump.py': 'def test_a(): pass' }],
])('%s cannot be run, and the Node code beside it can', async (_, files) => {
  expect(await unrunnableIn(files)).toEqual(Object.keys(files).sort());
});

test.each([
  ['a crate without tests', { ...CRATE, 'core/src/lib.rs': 'fn add() {}' }],
  ['a project in a test folder', { 'test/gem/Gemfile': '', 'test/gem/a.rb': '', 'test/gem/spec/a_spec.rb': '' }],
  ['loose inputs of tests', { 'test/inputs/a_spec.rb': '', 'test/inputs/a.rb': '', Gemfile: '' }],
  ['an example', { 'examples/x/mix.exs': '', 'examples/x/test/a_test.exs': '' }],
  ['a script that starts the tests', { 'scripts/test.sh': '', 'scripts/release.sh': '' }],
  [
    'a declared suite',
    {
      ...CRATE,
      'onus.yaml': 'suites: [{ root: . }, { root: core, image: rust, behavior: { command: "./t {files}" } }]',
    },
  ],
])('%s is not reported', async (_, files) => {
  expect(await unrunnableIn(files)).toEqual([]);
});

test('known failures are gathered from every suite', async () => {
  const yaml =
    'environment: { behavior: { knownFailing: [a/**] } }\nsuites: [{ root: ., behavior: { knownFailing: ["b.js > c"] } }]';
  expect((await loadProject(treeOf({ ...NODE, 'onus.yaml': yaml }))).behavior.knownFailing).toEqual([
    'a/**',
    'b.js > c',
  ]);
});
