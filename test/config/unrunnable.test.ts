import { expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { starterDeclaration } from '../../src/config/starter.ts';
import { globMatcher } from '../../src/formats/globs.ts';
import { treeOf } from '../support/repo.ts';

const NODE = {
  'package.json': { scripts: { test: 'node --test' } },
  'index.js': '',
  'test/index.test.js': "test('a', () => {})",
};
const ELIXIR = {
  'core/mix.exs': '',
  'core/lib/fare.ex': '',
  'core/test/fare_test.exs': '',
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
  expect(await unrunnableIn(ELIXIR)).toEqual([
    'core/lib/fare.ex',
    'core/mix.exs',
    'core/rates.csv',
    'core/test/fare_test.exs',
  ]);
  const { unrunnable } = await loadProject(treeOf({ ...NODE, ...ELIXIR }));
  expect(unrunnable[0].reason).toMatch(/Elixir tests in core.*root: core, image: elixir.*mix test/);
});

test.each([
  ['PHP in the same folder', { 'composer.json': '{}', 'src/Cart.php': '', 'tests/CartTest.php': '' }],
  ['Scala', { 'a (b)/build.sbt': '', 'a (b)/src/main/A.scala': '', 'a (b)/src/test/ATest.scala': '' }],
  ['C# without a solution', { 'net/Shop/Cart.cs': '', 'net/Shop.Tests/CartTests.cs': '' }],
  ['C', { 'c/CMakeLists.txt': '', 'c/a.c': '', 'c/tests/CMakeLists.txt': '', 'c/tests/a.c': 'int main() {}' }],
  ['shell', { 'bin/deploy.sh': '', 'test/deploy.bats': '' }],
  ['Python tooling', { 'tools/bump.py': '', 'tools/test_bump.py': 'def test_a(): pass' }],
])('%s cannot be run, and the Node code beside it can', async (_, files) => {
  expect(await unrunnableIn(files)).toEqual(Object.keys(files).sort());
});

test.each([
  ['a project without tests', { 'zig/build.zig': '', 'zig/main.zig': 'fn add() void {}' }],
  ['a project in a test folder', { 'test/gem/Gemfile': '', 'test/gem/a.rb': '', 'test/gem/spec/a_spec.rb': '' }],
  ['loose inputs of tests', { 'test/inputs/a_spec.rb': '', 'test/inputs/a.rb': '', Gemfile: '' }],
  ['an example', { 'examples/x/mix.exs': '', 'examples/x/test/a_test.exs': '' }],
  ['a script that starts the tests', { 'scripts/test.sh': '', 'scripts/release.sh': '' }],
  [
    'a declared suite',
    {
      ...ELIXIR,
      'onus.yaml': 'suites: [{ root: . }, { root: core, image: elixir, behavior: { command: "./t {files}" } }]',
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

test.each([
  ['Gemfile', 'a.rb', 'spec/a_spec.rb', 'rspec'],
  ['Gemfile', 'a.rb', 'test/a_test.rb', 'minitest'],
  ['composer.json', 'A.php', 'tests/ATest.php', 'phpunit'],
  ['A.sln', 'A.cs', 'ATests.cs', 'dotnet test'],
  ['Package.swift', 'A.swift', 'Tests/ATests.swift', 'swift test'],
  ['pubspec.yaml', 'a.dart', 'test/a_test.dart', 'dart test'],
  ['CMakeLists.txt', 'a.c', 'tests/a.c', 'ctest'],
  ['rebar.config', 'a.erl', 'test/a_SUITE.erl', 'rebar3'],
])('the recipe for %s with %s and %s loads, and keeps the other suite', async (manifest, source, spec, tool) => {
  const files = { ...NODE, [`app/${manifest}`]: '', [`app/${source}`]: '', [`app/${spec}`]: 'int main() {}' };
  const starter = await starterDeclaration(treeOf(files), await loadProject(treeOf(files)));
  const yaml = starter.slice(starter.indexOf('# suites:')).replace(/^# /gm, '');
  const { suites, unrunnable } = await loadProject(treeOf({ ...files, 'onus.yaml': yaml }));
  expect(
    suites.flatMap(({ invocations }) => invocations.map(({ runner, custom }) => custom?.command ?? runner)),
  ).toEqual(['node:test', expect.stringContaining(tool)]);
  expect(unrunnable).toEqual([]);
});
