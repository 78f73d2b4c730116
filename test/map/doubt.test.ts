import { describe, expect, it } from 'vitest';
import { select, selected, using } from './change.ts';

const one = 'export const one = () => 1;\n';
const reading = (path) => `import fs from 'node:fs';\nexport const read = (name) => fs.readFileSync(${path});\n`;

describe('a source is inert only when nothing but its comments changed', () => {
  const files = {
    'a.ts': "import data from './a.json' with { type: 'json' };\nexport const one = () => 1;\nexport const b = data;\n",
    'a.json': '1',
    'a.test.ts': using('one', './a.ts'),
    'm.py': 'def f():\n    return 1\n\ndef g():\n    a = 1 + \\\n        2\n    return a\n\nX = f()\n',
    'test_m.py': 'from m import f\n',
    'go.mod': 'module m\n',
    'p/p.go': 'package p\n\nvar A = []int{\n\t1,\n}\n',
    'p/p_test.go': 'package p\n',
  };
  const TESTS = { 'a.ts': 'a.test.ts', 'm.py': 'test_m.py', 'p/p.go': 'p/p_test.go' };

  it.each([
    ['a.ts', 'export const one', '\n/**\n * One.\n */\nexport /* always */ const one'],
    ['a.ts', '1;', '1; // One.'],
    ['m.py', '    return 1', '    # One.\n\n    return 1  # Always.'],
    ['p/p.go', '\t1,', '\t// One.\n\t1, // Always.'],
  ])('a comment in %s', async (path, from, to) => {
    expect(await select(files, { [path]: [from, to] })).toMatchObject({ files: [], roles: { [path]: 'inert' } });
  });

  it.each([
    ['an import attribute', 'a.ts', " with { type: 'json' }", ''],
    ['an import of a type', 'a.ts', 'export const one', "import { T } from './a.json';\nexport const one"],
    ['a directive', 'a.ts', 'export const b', '// @ts-expect-error\nexport const b'],
    ['indentation', 'm.py', '    return a', '     return a'],
    ['a comment after a backslash', 'm.py', '\\\n', '\\\n# Two.\n'],
    ['an encoding', 'm.py', 'def f', '# coding: nonesuch\ndef f'],
    ['a function that no test uses', 'm.py', 'return a', 'return -a'],
    ['a comma', 'p/p.go', '1,', '1'],
  ])('%s runs the tests that load the file', async (_, path, from, to) => {
    expect(await selected(files, { [path]: [from, to] })).toEqual([TESTS[path]]);
  });

  it('sees a definition move below its use, beside an edit that a test uses', async () => {
    const before = { 'm.py': 'def f():\n    return 1\ndef g():\n    return 1\nX = [f]\n' };
    const tests = { 'test_g.py': 'from m import g\n', 'test_none.py': 'import m as _\nfrom m import f\n' };
    const edit = { 'm.py': 'def g():\n    return 2\nX = [f]\ndef f():\n    return 1\n' };
    expect(await selected({ ...before, ...tests }, edit)).toEqual(Object.keys(tests));
  });

  it('does not let a test that only loads a file vouch for its code', async () => {
    const { files: found, changes } = await select(files, { 'm.py': ['return a', 'return -a'] });
    expect([found, changes]).toMatchObject([['test_m.py'], [{ role: 'code', tests: [] }]]);
  });

  it('asks for no test of new layout, and starts a build that may compile it', async () => {
    const edit = { 'b.ts': ['() => 1', '() =>\n  1'] };
    expect(await select({ ...files, 'b.ts': one }, edit)).toMatchObject({ files: [], roles: { 'b.ts': 'other' } });
    const suites = [{ root: '', environment: { build: 'tsc' }, invocations: [] }];
    expect(await selected({ ...files, 'b.ts': one }, edit, { project: { suites } })).toHaveLength(1);
  });
});

describe('documents', () => {
  const project = {
    'pyproject.toml': '[project]\nreadme = "README.md"\n[tool.ruff]\nexclude = ["docs"]\n',
    'setup.py': 'open("README.md")\n',
    'README.md': '1',
    'io.js': reading('name'),
    'io.test.js': using('read', './io.js'),
    'cli.test.js': "require('child_process').execSync(command);",
    'plain.test.js': '',
  };

  it('select nothing where code opens files and starts processes, but spells no way to them', async () => {
    const { roles } = await select(project, { 'README.md': '2', 'docs/guide.md': '2', 'CHANGELOG.md': '2' });
    expect(Object.values(roles)).toEqual(['inert', 'inert', 'inert']);
  });

  it('may be read by any code that opens files, outside the folders for documentation', async () => {
    expect(await selected(project, { 'mail/welcome.md': '2' })).toEqual(['cli.test.js', 'io.test.js']);
  });

  it("select nothing where settings only list a package's changelog", async () => {
    const listed = { ...project, 'lib/package.json': {}, 'lib/publish.json': { exclude: ['CHANGELOG.md'] } };
    expect(await selected(listed, { 'lib/CHANGELOG.md': '2' })).toEqual([]);
  });

  it('are needed by the package that lists them', async () => {
    expect(await selected(project, { 'README.md': null })).toHaveLength(3);
  });

  it.each([
    ['a child process', { 'bin/help.js': reading("'docs/help.md'") }, 'cli.test.js'],
    ['a computed name', { 'io.js': reading("name + '.md'") }, 'io.test.js'],
    ['a folder in settings', { 'io.js': reading("'app.yaml'"), 'app.yaml': 'pages: docs' }, 'io.test.js'],
    ['settings that a library finds', { 'config/default.json': { help: 'docs/help.md' } }, 'plain.test.js'],
    ['a glob through an alias', { 'plain.test.js': "import.meta.glob('@/**/*.{md,mdx}');" }, 'plain.test.js'],
    ['a glob from the root', { 'plain.test.js': "import.meta.glob('/docs/*');" }, 'plain.test.js'],
    ['a template import', { 'plain.test.js': 'import(`~/docs/${name}.md?raw`);' }, 'plain.test.js'],
  ])('are read through %s', async (_, more, test) => {
    expect(await selected({ ...project, ...more }, { 'docs/help.md': '2' })).toContain(test);
  });

  it('are data among code that tests load, where a framework may find them', async () => {
    const files = { 'web/app.py': 'app = Flask(__name__)\n', 'test_app.py': 'from web.app import app\n' };
    expect(await selected(files, { 'web/static/logo.svg': '2' })).toEqual(['test_app.py']);
  });
});

describe('code that a config leads to', () => {
  const jest = (settings) => ({ 'package.json': { jest: settings, dependencies: { money: '*' } } });
  const vite = (alias) => ({ 'vite.config.js': `export default { resolve: { alias: ${alias} } };` });

  it.each([
    ['a mapper', 'money/cents', jest({ moduleNameMapper: { '^money/(.*)$': '<rootDir>/lib/$1' } })],
    ['a mapper of a relative import', './other', jest({ moduleNameMapper: { other$: '<rootDir>/lib/cents.js' } })],
    ['a mapper to a file that the map cannot find', 'money', jest({ moduleNameMapper: { money: '<rootDir>/gen' } })],
    ['a search path', 'cents', jest({ modulePaths: ['lib'] })],
    ['an alias', 'money', { ...jest(), ...vite("{ money: resolve(__dirname, 'lib', 'cents.js') }") }],
    ['a list of aliases', 'money/cents', { ...jest(), ...vite("[{ find: /^money/, replacement: '/lib' }]") }],
    ['a linked folder', 'money/cents', { 'package.json': { dependencies: { money: 'file:lib' } } }],
  ])('is found through %s', async (_, specifier, config) => {
    const files = { ...config, 'lib/cents.js': one, 'other.js': one, 'a.test.js': using('one', specifier) };
    expect(await selected(files, { 'lib/cents.js': ['1', '2'] })).toEqual(['a.test.js']);
  });

  it('is found under an ending that the runner prefers', async () => {
    const files = { ...jest({ moduleFileExtensions: ['edge.js', 'js'] }), 'a.js': one, 'a.edge.js': one };
    const edit = { 'a.edge.js': ['1', '2'] };
    expect(await selected({ ...files, 'a.test.js': using('one', './a') }, edit)).toEqual(['a.test.js']);
  });

  it('is found in a package whose folder is named like fixtures', async () => {
    const files = { ...jest(), 'libs/mocks/package.json': { name: 'money' }, 'libs/mocks/index.js': one };
    const { selected: found } = await select(
      { ...files, 'a.test.js': using('one', 'money') },
      { 'libs/mocks/index.js': ['1', '2'] },
    );
    expect(found.map(({ file, widenedBy }) => [file, widenedBy])).toEqual([['a.test.js', undefined]]);
  });

  it('is found in a Python package that is itself on the path', async () => {
    const files = {
      'app/__init__.py': '',
      'app/tax.py': 'def f():\n    return 1\n',
      'test_a.py': 'from tax import f\n',
    };
    expect(await selected(files, { 'app/tax.py': ['1', '2'] })).toEqual(['test_a.py']);
  });

  it.each([
    ['settings that code reads', { 'app.yaml': 'hook: shop.hooks:run', 'test_a.py': 'open("app.yaml")\n' }],
    ["the runner's settings", { 'pyproject.toml': '[project.entry-points.pytest11]\nshop = "shop.hooks"\n' }],
  ])('is found by its name in %s', async (_, more) => {
    const files = { 'shop/hooks.py': 'def run():\n    return 1\n', 'test_a.py': '', ...more };
    expect(await selected(files, { 'shop/hooks.py': ['1', '2'] })).toEqual(['test_a.py']);
  });
});

it.each([
  ['a variable', { 'a.test.js': "import { it } from 'vitest';\nit(process.env.npm_package_version);" }],
  [
    'a child process',
    { 'a.test.js': "require('child_process').fork(cli);", 'bin/a.js': "require('../package.json');" },
  ],
])('a version bump reaches a test through %s', async (_, files) => {
  const before = { ...files, 'b.test.js': '', 'package.json': { version: '1.0.0' } };
  expect(await selected(before, { 'package.json': { version: '1.0.1' } })).toEqual(['a.test.js']);
});

describe('doctests', () => {
  const files = {
    'pytest.ini': '[pytest]\naddopts = --doctest-modules --doctest-glob=*.md\n',
    'a.py': '"""\n>>> from b import f\n>>> f()\n1\n"""\n',
    'b.py': 'def f():\n    return 1\n',
    'test_a.py': '',
  };

  it.each([
    ['a source that no test loads', { 'b.py': ['1', '2'] }],
    ['a document with examples', { 'README.md': '>>> 1\n2\n' }],
  ])('%s starts a run, in which pytest collects them', async (_, edits) => {
    expect(await selected(files, edits)).toEqual(['test_a.py']);
  });

  it('reach what they import', async () => {
    expect(await selected(files, { 'b.py': ['1', '2'] }, { extraTests: ['a.py'] })).toEqual(['a.py']);
  });
});

it('an embedded document matters to a Go package that has no tests', async () => {
  const files = { 'go.mod': 'module m\n', 'cmd/a.go': 'package main\n\n//go:embed README.md\nvar help string\n' };
  const { roles } = await select({ ...files, 'cmd/README.md': '1' }, { 'cmd/README.md': null });
  expect(roles).toEqual({ 'cmd/README.md': 'other' });
});

describe('what only tests use', () => {
  const test = (line) => `import { one } from './tax.js';\n${line}\n`;

  it.each([
    ['imported data', 'src/totals.json', "import want from './totals.json';", {}, 'harness'],
    ['a file that is read', 'src/out.txt', reading("'out.txt'"), {}, 'harness'],
    ['a table in a source', 'src/table.js', using('rows', './table.js'), {}, 'harness'],
    [
      'not data that the product reads',
      'src/out.txt',
      reading("'out.txt'"),
      { 'src/b.js': reading("'out.txt'") },
      'other',
    ],
    [
      'not a table that it imports',
      'src/table.js',
      using('rows', './table.js'),
      { 'src/b.js': "import './table.js';" },
      'code',
    ],
    [
      'not a table with its own test',
      'src/table.js',
      using('rows', './table.js'),
      { 'src/table.test.js': using('rows', './table.js') },
      'code',
    ],
  ])('is harness: %s', async (_, path, line, more, role) => {
    const files = { 'src/tax.js': one, 'src/tax.test.js': test(line), [path]: 'export const rows = [1];', ...more };
    expect((await select(files, { [path]: ['1', '2'] })).roles).toEqual({ [path]: role });
  });
});

it.each([
  ['a function that stands alone is a helper', '', 'harness'],
  ['one that puts the product together is not', "import './tax.js';\n", 'code'],
])('of sources that only the tests of other files import, %s', async (_, imports, role) => {
  const files = {
    'tax.js': one,
    'near.js': `${imports}export const near = (a, b) => a - b < 1;`,
    'tax.test.js': `import { one } from './tax.js';\n${using('near', './near.js')}`,
  };
  expect((await select(files, { 'near.js': ['1', '9'] })).roles).toEqual({ 'near.js': role });
});

it('a table of values is harness also where the test is not named after what it tests', async () => {
  const files = {
    'tax.js': 'export function one() { return 1; }',
    'table.js': 'export const rows = [1];',
    'all.test.js': `import { one } from './tax.js';\n${using('rows', './table.js')}`,
  };
  expect((await select(files, { 'table.js': ['1', '2'] })).roles).toEqual({ 'table.js': 'harness' });
});

it('changes that reach the same tests share one list of them', async () => {
  const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));
  const files = {
    'io.js': reading("'data/' + name"),
    ...many(1000, (n) => [`${n}.test.js`, using('read', './io.js')]),
  };
  const { changes } = await select(
    files,
    many(3000, (n) => [`data/${n % 30}/${n}.json`, '1']),
  );
  expect([changes[0].tests.length, new Set(changes.map(({ tests }) => tests)).size]).toEqual([1000, 1]);
});
