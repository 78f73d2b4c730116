import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLiterals } from '../../src/languages/javascript/runners/config-literals.ts';
import { runnerFor } from '../../src/languages/runners.ts';
import { layoutOf } from '../../src/map/selection/project-layout.ts';
import { treeOf } from '../support/repo.ts';
import { invocationOf } from './sandbox.ts';

const empty = (paths) => Object.fromEntries(paths.map((path) => [path, '']));
const projectOf = (invocations, globs) => ({ suites: [{ name: 'root', invocations }], tests: { globs } });

const CASES = [
  {
    title: 'vitest reads its includes and setup files, and not those of coverage',
    invocation: invocationOf('vitest', ['--run', '--typecheck', '--some-new-flag', 'value']),
    files: {
      'vitest.config.ts': `// include: ['lib/**']
        export default defineConfig({ test: { coverage: { include: ['src/**'] }, projects: ['packages/*'],
          include: ['checks/**/*.ts'], exclude: [...defaults, 'checks/support'], setupFiles: resolve(dir, './setup') } });`,
      'packages/a/vitest.config.ts': "export default { test: { include: ['it/*.js'], globalSetup: ['./global.js'] } }",
    },
    tests: ['checks/a.ts', 'src/a.test.tsx', 'src/a.test-d.ts', 'packages/a/it/b.js'],
    others: ['src/a.ts', 'lib/a.ts', 'checks/support/a.ts', 'it/b.js', 'node_modules/x/a.test.js'],
    preloaded: ['vitest.config.ts', 'packages/a/vitest.config.ts', 'setup.ts', 'packages/a/global.js'],
  },
  {
    title: 'vitest keeps to its folder and filters',
    invocation: invocationOf('vitest', ['run', '--project', 'src', 'unit'], { cwd: 'a[1]' }),
    tests: ['a[1]/unit/a.test.js'],
    others: ['a[1]/src/a.test.js', 'a[1]/unit/a.test-d.ts', 'unit/a.test.js'],
    preloaded: ['a[1]/vite.config.js'],
  },
  {
    title: 'a glob in the script stands for files and folders, as in a shell',
    invocation: invocationOf('vitest', ['run', 'unit/*']),
    tests: ['unit/a.test.js', 'unit/deep/a.test.js'],
    others: ['e2e/a.test.js'],
  },
  {
    title: 'jest reads testRegex from the manifest, and the script’s pattern',
    invocation: invocationOf('jest', ['--bail', '2', 'test/zone', '--coverage=false']),
    files: {
      'package.json': { jest: { testRegex: 'test/.*check\\.js$', setupFilesAfterEnv: ['<rootDir>/test/setup'] } },
    },
    tests: ['test/zone.check.js'],
    others: ['test/other.check.js', 'test/zone-helper.js'],
    preloaded: ['test/setup.js', '.babelrc', 'babel.config.js'],
  },
  {
    title: 'jest takes what is in __tests__ unless it is ignored',
    invocation: invocationOf('jest'),
    files: { 'jest.config.js': "module.exports = { testPathIgnorePatterns: ['<rootDir>/__tests__/support/'] }" },
    tests: ['__tests__/a.js', 'src/a.spec.ts'],
    others: ['__tests__/support/a.js', '__tests__/data.json', '__tests__/types.d.ts', 'test/helper.js'],
    preloaded: ['jest.config.js'],
  },
  {
    title: 'mocha does not descend unless told to',
    invocation: invocationOf('mocha', [
      '--require',
      'test/support/env',
      '--reporter',
      'spec',
      'test/',
      'test/acceptance/',
    ]),
    files: { 'test/app.js': "describe('app', () => {})", 'test/acceptance/a.js': "it('a')" },
    tests: ['test/app.js', 'test/acceptance/a.js'],
    others: ['test/support/utils.js', 'test/data.json'],
    preloaded: ['test/support/env.js'],
  },
  {
    title: 'mocha reads its YAML config',
    invocation: invocationOf('mocha'),
    files: {
      '.mocharc.yml': '\ufeffrecursive: true\r\nextension: [ts]\r\nspec: spec\r\nfile:\r\n  - ./first.ts\r\n',
      'spec/deep/a.ts': 'it("a")',
    },
    tests: ['first.ts', 'spec/deep/a.ts'],
    others: ['spec/a.js', 'test/a.ts'],
    preloaded: ['.mocharc.yml', 'first.ts'],
  },
  {
    title: 'node:test follows its default patterns',
    invocation: invocationOf('node:test', ['--import', './test/register.js', '--test']),
    tests: ['test/deep/a.js', 'src/a.test.mjs', 'src/a_test.js', 'test-a.js', 'test.js'],
    others: ['src/a.spec.js', 'src/latest.js', 'tests/a.js', '.hidden/a.test.js'],
    preloaded: ['test/register.js'],
  },
  {
    title: 'pytest reads testpaths, python_files and plugins',
    invocation: invocationOf('pytest', ['-m', 'not slow']),
    files: {
      'pyproject.toml':
        '[tool.pytest.ini_options]\ntestpaths = ["checks"]\npython_files = "*.py"\naddopts = "-p my.plugin"',
    },
    tests: ['checks/sum.py'],
    others: ['src/sum.py', 'src/test_util.py', 'checks/__init__.py'],
    preloaded: ['my/plugin.py', 'checks/conftest.py'],
  },
  {
    title: 'pytest reads an INI file',
    invocation: invocationOf('pytest'),
    files: {
      'tox.ini':
        '[tox]\r\n[pytest]\r\npython_files =\r\n  check_*.py\r\n\r\n# too\r\n  tests.py\r\n[flake8]\r\nx = test_*.py',
    },
    tests: ['a/check_sum.py', 'app/tests.py'],
    others: ['test_sum.py'],
    preloaded: ['tox.ini'],
  },
  {
    title: 'mocha reads mocha.opts',
    invocation: invocationOf('mocha'),
    files: {
      'test/mocha.opts': '# Shared\r\n--require test/support/env\r\n--recursive\r\n',
      'test/unit/sum.js': "it('adds')",
    },
    tests: ['test/unit/sum.js'],
    others: ['lib/sum.js'],
    preloaded: ['test/mocha.opts', 'test/support/env.js'],
  },
  {
    title: "pytest's `-o` wins over its config",
    invocation: invocationOf('pytest', ['-o', 'python_files=test*.py']),
    files: { 'pytest.ini': '[pytest]\npython_files = check_*.py' },
    tests: ['app/tests.py'],
    others: ['check_sum.py'],
    preloaded: ['pytest.ini'],
  },
  {
    title: 'unittest follows its discovery',
    invocation: invocationOf('unittest', ['discover', '-s', 'tests', '-p', '*_check.py']),
    tests: ['tests/a/sum_check.py'],
    others: ['tests/test_sum.py', 'sum_check.py'],
  },
  {
    title: 'go leaves out other modules and the folders that Go ignores',
    invocation: invocationOf('go', ['-race', './...']),
    tests: ['a_test.go', 'pkg/a_test.go'],
    others: ['a.go', 'pkg/testdata/a_test.go', '_old/a_test.go', 'tools/go.mod', 'tools/a_test.go'],
  },
  {
    title: 'a custom command takes conventional names of any language',
    invocation: invocationOf('custom'),
    files: { 'test/app.js': "it('starts', () => {})", 'test/server.js': 'module.exports = /a/.test(name)' },
    tests: ['a.test.ts', 'test/app.js', 'test_a.py', 'a_test.go', 'spec/a_spec.rb', 'src/SumTest.java', 'tests/a.rs'],
    others: ['test/server.js', 'test/test_helper.rb', 'spec/spec_helper.rb', 'tests/conftest.py', 'src/Contest.java'],
  },
  {
    title: 'a custom command that names its runner takes only that language',
    invocation: invocationOf('custom', [], { custom: { command: 'npx vitest run {files}', junit: [] } }),
    tests: ['a.test.ts'],
    others: ['scripts/test_release.py'],
  },
];

describe('layout', () => {
  test.each(CASES)('$title', async ({ invocation, files, tests, others, preloaded = [] }) => {
    const tree = treeOf({ ...empty([...tests, ...others, ...preloaded]), ...files });
    const layout = await layoutOf(projectOf([invocation]), [tree]);
    expect(tree.paths().filter(layout.isTest)).toEqual(tests);
    expect(layout.preloaded.map(({ path }) => path)).toEqual(preloaded);
    expect(tree.paths().filter(layout.checksTypes)).toEqual(tests.filter((path) => path.includes('test-d')));
  });

  test('a test of either tree stays a test, and goes to the invocations that run it', async () => {
    const [all, zone] = [invocationOf('jest'), invocationOf('jest', ['zone'], { variant: 'zone' })];
    const treeWith = (testMatch) =>
      treeOf({ 'package.json': { jest: { testMatch } }, ...empty(['it/a.js', 'it/zone.js']) });
    const layout = await layoutOf(projectOf([all, zone]), [treeWith(['**/it/*.js']), treeWith(['**/none.js'])]);
    expect(layout.targetsFor('it/a.js').map(({ invocation }) => invocation)).toEqual([all]);
    expect(layout.targetsFor('it/zone.js').map(({ invocation }) => invocation)).toEqual([all, zone]);
  });

  test.each([
    ["[...defaults.exclude, './bench/**/*']", 0],
    ["process.env.FAST ? ['./bench/**/*'] : []", 1],
    ["[process.env.FAST && './bench/**/*']", 1],
  ])('a test under `exclude: %s` has %i targets', async (exclude, count) => {
    const config = `export default { test: { exclude: ${exclude}, coverage: { exclude: ['src/**'] } } }`;
    const tree = treeOf({ 'vitest.config.ts': config, ...empty(['bench/a.spec.ts', 'src/a.spec.ts']) });
    const layout = await layoutOf(projectOf([invocationOf('vitest')]), [tree]);
    expect(layout.isTest('bench/a.spec.ts')).toBe(true);
    expect(layout.targetsFor('bench/a.spec.ts')).toHaveLength(count);
    expect(layout.targetsFor('src/a.spec.ts')).toHaveLength(1);
  });

  test('declared globs decide what is a test, and a conftest.py serves its own folder', async () => {
    const invocations = ['vitest', 'pytest'].map((runner) => invocationOf(runner, [], { variant: runner }));
    const tree = treeOf(empty(['qa/sum.py', 'qa/conftest.py', 'a.test.js']));
    const layout = await layoutOf(projectOf(invocations, ['qa/*', '!**/conftest.py']), [tree]);
    expect(tree.paths().filter(layout.isTest)).toEqual(['qa/sum.py']);
    expect(layout.targetsFor('qa/sum.py')).toMatchObject([{ invocation: { runner: 'pytest' } }]);
    expect(layout.preloaded).toEqual([{ path: 'qa/conftest.py', folder: 'qa' }]);
  });

  test('is not misled by a quote in a regular expression, or by a type', async () => {
    const config = "const o: { a: number } = f(/['{]/); export default { test: { setupFiles: [`./a.ts`] } };";
    expect(await readLiterals(treeOf({ 'vitest.config.ts': config }), 'vitest.config.ts')).toEqual([
      { keys: ['test', 'setupFiles'], value: './a.ts' },
    ]);
  });

  test('finds every string of a JSON config under its keys', async () => {
    const word = fc.string({ unit: fc.constantFrom(...'a/*{}[],:"\'\\ ') });
    await fc.assert(
      fc.asyncProperty(fc.array(word), word, async (list, last) => {
        const tree = treeOf({ 'jest.config.json': JSON.stringify({ a: { b: list }, c: last }) });
        expect(await readLiterals(tree, 'jest.config.json')).toEqual([
          ...list.map((value) => ({ keys: ['a', 'b'], value })),
          { keys: ['c'], value: last },
        ]);
      }),
    );
  });
});

describe.each(['vitest', 'jest', 'mocha', 'node:test', 'pytest', 'unittest', 'go'])('%s', (name) => {
  const runner = runnerFor(name);
  const invocation = invocationOf(name);

  test('has a short command for thousands of files, which changes with them', async () => {
    const files = Array.from({ length: 5000 }, (_, index) => `folder${index}/a_test.go`);
    const commandFor = async (some) => (await runner.command({ invocation, files: some, tree: treeOf({}) })).command;
    const command = await commandFor(files);
    expect(command.length).toBeLessThan(600);
    expect(await commandFor(files.toReversed())).toBe(command);
    expect(await commandFor(files.slice(1))).not.toBe(command);
  });

  test('answers `unanswered` to output that it cannot read', async () => {
    const lines = fc.array(
      fc.oneof(fc.string(), fc.json(), fc.constantFrom('{"type":"case"}', '{"type":"file","file":"a_test.go"}')),
    );
    await fc.assert(
      fc.asyncProperty(lines, async (written) => {
        const files = new Map(
          ['results.ndjson', 'events.ndjson'].map((file) => [file, Buffer.from(written.join('\n'))]),
        );
        const output = { files, repoPath: '/repo', exitCode: 0, timedOut: false, outputTail: '' };
        const result = await runner.read({ invocation, files: ['a_test.go'], tree: treeOf({}) }, output);
        expect(result).toMatchObject({ cases: [], files: [{ state: 'unanswered' }] });
        expect(result.errors).not.toEqual([]);
      }),
    );
  });
});
