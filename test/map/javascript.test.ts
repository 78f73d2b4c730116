import { describe, expect, it } from 'vitest';
import { select, selected, using } from './change.ts';

const library = {
  'src/math.ts': [
    'const STEP = 1;',
    'export function add(a: number, b: number) { return a + b; }',
    'export function next(a: number) { return add(a, STEP); }',
    'export const negate = (a: number) => -a;',
    'export function unused() { return 0; }',
  ].join('\n'),
  'src/text.ts': "export const shout = (text: string) => text + '!';",
  'src/index.ts':
    "export * from './math.js';\nexport { shout as yell } from './text.js';\nexport * as math from './math';",
  'add.test.ts': using('add', './src'),
  'next.test.ts': using('next', './src/index.js'),
  'yell.test.ts': using('yell', './src/index.ts'),
  'negate.test.ts': "import * as lib from './src';\ntest('it', () => lib.math.negate(1));",
};
const ALL = ['add.test.ts', 'negate.test.ts', 'next.test.ts', 'yell.test.ts'];
const append = (path, text) => ({ [path]: `${library[path]}\n${text}` });

describe('barrels and symbols', () => {
  it.each([
    ['a function and its callers', { 'src/math.ts': ['a + b', 'a - b'] }, ['add.test.ts', 'next.test.ts']],
    ['a private constant', { 'src/math.ts': ['STEP = 1', 'STEP = 2'] }, ['next.test.ts']],
    ['a deleted private constant', { 'src/math.ts': ['const STEP = 1;', ''] }, ['next.test.ts']],
    ['a renamed re-export', { 'src/text.ts': ['!', '?'] }, ['yell.test.ts']],
    ['a member of a nested namespace', { 'src/math.ts': ['-a', 'a'] }, ['negate.test.ts']],
    ['a name that is exported no more', { 'src/math.ts': ['export function next', 'function next'] }, ['next.test.ts']],
    ['a removed star', { 'src/index.ts': ["export * from './math.js';", ''] }, ['add.test.ts', 'next.test.ts']],
    [
      'a new line in the barrel',
      { 'src/new.ts': 'export const a = 1;', ...append('src/index.ts', "export * from './new';") },
      ALL,
    ],
    [
      'a new module with effects',
      { 'src/new.ts': 'patch();', ...append('src/index.ts', "export * from './new';") },
      ALL,
    ],
    ['top-level code with effects', append('src/text.ts', 'setUp();'), ALL],
    ['an initializer that can throw', append('src/text.ts', 'export const size = missing.length;'), ALL],
    ['a pattern that does not compile', append('src/text.ts', 'export const bad = /(/;'), ALL],
    ['a re-export of a name that has gone', { 'src/text.ts': ['shout', 'whisper'] }, ALL],
    ['an import of a file that is not there', append('src/text.ts', "import './gone';"), ALL],
    ['a deleted file that is still imported', { 'src/text.ts': null }, ALL],
  ])('follows %s', async (_, edits, expected) => {
    expect(await selected(library, edits)).toEqual(expected);
  });

  it('asks no test of a reformatted file that imports only types', async () => {
    const files = { 'a.ts': "import type {} from 'devtools';\nlet size: 1 | 2;", 'a.test.ts': "import './a';" };
    expect((await select(files, { 'a.ts': ['1 | 2', '| 1 | 2'] })).roles).toEqual({ 'a.ts': 'other' });
  });

  it('takes all of a namespace that is used as a value', async () => {
    const files = { ...library, 'all.test.ts': "import * as lib from './src';\ntest('it', () => Object.keys(lib));" };
    expect(await selected(files, { 'src/math.ts': ['return 0', 'return 1'] })).toEqual(['all.test.ts']);
    expect(await selected(files, { 'src/math.ts': ['export function unused() { return 0; }', ''] })).toContain(
      'all.test.ts',
    );
  });

  it('reaches every importer through a function that runs on load', async () => {
    const files = {
      ...library,
      'src/text.ts': `import { add } from './math';\nconst two = add(1, 1);\n${library['src/text.ts']}`,
    };
    expect(await selected(files, { 'src/math.ts': ['a + b', 'a - b'] })).toEqual(ALL);
  });

  it('gives a property set on an imported function to the users of that function', async () => {
    const patch =
      "import * as math from './math';\nexport const all = () => 0;\nObject.assign(all, math);\nall.next.parent = all;";
    const files = { ...library, 'src/patch.ts': patch, ...append('src/index.ts', "export { all } from './patch';") };
    expect(await selected(files, { 'src/math.ts': ['-a', 'a'] })).toEqual(['negate.test.ts', 'next.test.ts']);
    expect(await selected(files, { 'src/math.ts': ['export function next', 'function next'] })).toEqual(ALL);
    expect(await selected(files, { 'src/patch.ts': ['all.next', 'all.add'] })).toEqual(ALL);
    const deeper = { ...files, 'src/patch.ts': patch.replace('.parent', '.parent.child') };
    expect(await selected(deeper, { 'src/math.ts': ['-a', 'a'] })).toEqual(ALL);
  });

  it('names the changed symbols, and puts changed tests first and then the nearest', async () => {
    const files = {
      ...library,
      'src/far.ts': "import { next } from './math';\nexport default () => next(1);",
      'a.test.ts': "import far from './src/far';\nfar();",
    };
    const edits = { 'src/math.ts': ['a + b', 'b + a'], 'yell.test.ts': null };
    const { selected: order, changes } = await select(files, edits);
    expect(order).toEqual([
      { file: 'yell.test.ts', changed: true, depth: 0, base: true, head: false },
      { file: 'add.test.ts', changed: false, depth: 0, via: 'src/math.ts', base: true, head: true },
      { file: 'next.test.ts', changed: false, depth: 0, via: 'src/math.ts', base: true, head: true },
      { file: 'a.test.ts', changed: false, depth: 1, via: 'src/math.ts', base: true, head: true },
    ]);
    expect(changes[0].symbols).toEqual([{ name: 'add', kind: 'modified', line: 2 }]);
    expect(await select(files, edits, { project: { behavior: { depth: 0 } } })).toMatchObject({ truncated: 1 });
    const cut = await select(files, edits, { project: { behavior: { maxFiles: 1 } } });
    expect([cut.files, cut.truncated, cut.changes[0].tests.length]).toEqual([['yell.test.ts'], 3, 3]);
  });

  it('follows CommonJS by name, and in full where `this` or `exports` is used', async () => {
    const files = {
      'a.js': 'function one() { return 1; }\nconst two = () => 2;\nmodule.exports = { one, two };',
      'b.js': 'exports.x = function () { return this.y(); };\nexports.y = () => 3;',
      'one.test.js': "const { one } = require('./a');\none();",
      'two.test.js': "const a = require('./a');\na.two();",
      'x.test.mjs': "import b from './b.js';\nb.x();",
    };
    expect(await selected(files, { 'a.js': ['return 1', 'return 0'] })).toEqual(['one.test.js']);
    expect(await selected(files, { 'a.js': ['=> 2', '=> 0'] })).toEqual(['two.test.js']);
    expect(await selected(files, { 'b.js': ['3', '0'] })).toEqual(['x.test.mjs']);
  });

  it('survives cycles and very long chains', async () => {
    const chain = Array.from({ length: 3000 }, (_, i) => [
      `m${i}.js`,
      `import { f as g } from './m${(i + 1) % 3000}.js';\nexport const f = () => g();`,
    ]);
    const files = { ...Object.fromEntries(chain), 'a.test.js': using('f', './m0.js') };
    const { selected: found } = await select(files, {
      'm2999.js': ['export', "import 'fs';\nexport const x = 1;\nexport"],
      'm2998.js': ['g()', 'g(1)'],
    });
    expect(found).toMatchObject([{ file: 'a.test.js', depth: 2998 }]);
  });
});

describe('edits that no test is seen to use', () => {
  it.each([
    ['layout', ['{ return a + b; }', '{\r\n  return (a + b)\r\n}']],
    ['an annotation', ['b: number)', 'b?: number): number']],
    ['an assertion', ['a + b', '(a as number) + b!']],
    ['a new type', ['const STEP', "import { Shout } from './text';\nexport interface A { b: Shout }\nconst STEP"]],
    ['a namespace of types', ['const STEP', 'export namespace N { export type A = 1 }\nconst STEP']],
    ['deleting unused code', ['export function unused() { return 0; }', '']],
  ])('%s runs the tests that load the file', async (_, edit) => {
    expect(await select(library, { 'src/math.ts': edit })).toMatchObject({ files: ALL, changes: [{ tests: ALL }] });
  });

  it('calls code that no test reaches code', async () => {
    const { changes } = await select(library, {
      'src/math.ts': ['return 0', 'return 1'],
      'src/new.ts': 'export const a = 1;',
    });
    expect(changes).toMatchObject([
      { role: 'code', tests: [] },
      { role: 'code', tests: [] },
    ]);
  });

  it('does not call code untested when it is deleted with its test', async () => {
    const { roles } = await select(
      { 'a.js': 'export const a = 1;', 'a.test.js': using('a', './a.js') },
      { 'a.js': null, 'a.test.js': null },
    );
    expect(roles).toEqual({ 'a.js': 'other', 'a.test.js': 'test' });
  });

  it('follows type imports only for tests whose types are checked', async () => {
    const test = "import type { Id } from './types';\nlet id: Id;";
    const files = { 'types.ts': 'export type Id = string;', 'id.test.ts': test, 'id.test-d.ts': test };
    expect(await select(files, { 'types.ts': ['string', 'number'] })).toMatchObject({
      files: ['id.test-d.ts'],
      roles: { 'types.ts': 'code' },
    });
    expect(await selected(files, { 'types.ts': ['export', '// An id.\nexport'] })).toEqual([]);
  });
});

describe('resolution', () => {
  const sum = 'export const sum = () => 1;';
  const breaks = (path, files) => select({ [path]: sum, 'other.test.js': '', ...files }, { [path]: ['1', '2'] });
  const workspace = (manifest, specifier) => ({
    'packages/core/package.json': { name: '@shop/core', ...manifest },
    'packages/app/package.json': { name: 'app', dependencies: { '@shop/core': '*' } },
    'packages/app/a.test.js': using('sum', specifier),
  });

  it.each([
    [
      'tsconfig paths, inherited',
      'lib/sum.ts',
      {
        'base.json': '{ /* aliases */ "compilerOptions": { "paths": { "@lib/*": ["./lib/*"], } } }',
        'app/tsconfig.json': { extends: ['@not/installed', '../base'] },
        'app/a.test.js': using('sum', '@lib/sum'),
      },
    ],
    [
      'baseUrl',
      'src/sum.ts',
      { 'tsconfig.json': { compilerOptions: { baseUrl: 'src' } }, 'a.test.js': using('sum', 'sum') },
    ],
    [
      'exports that name an unbuilt dist',
      'packages/core/src/index.ts',
      workspace({ exports: { '.': { import: './dist/index.mjs' } } }, '@shop/core'),
    ],
    [
      'an export pattern',
      'packages/core/src/sum.ts',
      workspace({ exports: { './*': './dist/esm/*.js' } }, '@shop/core/sum'),
    ],
    [
      'outDir and rootDir',
      'packages/core/code/main.ts',
      {
        ...workspace({ main: 'target/main.js' }, '@shop/core'),
        'packages/core/tsconfig.json': { compilerOptions: { outDir: 'target', rootDir: 'code' } },
      },
    ],
    [
      'subpath imports',
      'src/sum.js',
      { 'package.json': { imports: { '#sum': { node: './src/sum.js' } } }, 'a.test.js': using('sum', '#sum') },
    ],
    [
      'a folder with a main',
      'lib/sum.js',
      { 'package.json': { main: 'lib/sum.js' }, 'test/a.test.js': using('sum', '..') },
    ],
    ['committed output', 'src/sum.js', { 'dist/sum.js': sum, 'a.test.js': using('sum', './dist/sum.js') }],
    ['an alias of the runner', 'src/lib/sum.ts', { 'a.test.js': using('sum', '@/lib/sum') }],
    ['a computed import below a folder', 'locale/en.js', { 'a.test.js': 'await import(`./locale/${name}.js`);' }],
    ['a glob import', 'locale/en.js', { 'a.test.js': "import.meta.glob('./locale/*.js');" }],
    ['a file named by path', 'src/job.js', { 'test/a.test.js': "start(new URL('../src/job.js', import.meta.url));" }],
    [
      'a path in the body of a test',
      'src/job.js',
      { 'a.test.js': "import { run } from 'vitest';\nrun('src/job.js');" },
    ],
    ['an import after other code', 'src/sum.js', { 'a.test.js': `before();\n${using('sum', './src/sum.js')}` }],
    [
      'a late dynamic import',
      'src/sum.js',
      { 'a.test.js': "import { it } from 'vitest';\nit('a', () => import('./src/sum.js'));" },
    ],
    [
      'a folder given to a loader',
      'db/migrations/1.js',
      { 'a.test.js': "migrate(join(__dirname, 'db', 'migrations'));" },
    ],
    ['the JSX runtime', 'src/jsx-runtime.ts', { 'a.test.jsx': '<p />;' }],
  ])('follows %s', async (_, path, files) => {
    const { files: found, widened } = await breaks(path, files);
    expect([found, widened]).toEqual([Object.keys(files).filter((file) => file.includes('a.test.')), []]);
  });

  it.each([
    ['starts a process', "import { execSync } from 'node:child_process';\nexecSync(command);"],
    ['starts a process', "require('child_process').fork(file);"],
    ['computed name', 'await import(name);'],
    ['cannot find', "import './generated.js';"],
    ['cannot find', "import { a } from '@app';\na();"],
    ['could not be parsed', 'let let = ;'],
  ])('selects a test that it cannot rule out: %s', async (reason, test) => {
    const { files, widened } = await breaks('src/sum.js', { 'a.test.js': test });
    expect([files, widened]).toEqual([['a.test.js'], [{ path: 'a.test.js', reason: expect.stringContaining(reason) }]]);
  });

  it('rules out a test that imports a package which only the lockfile names', async () => {
    const files = { 'yarn.lock': '\nlodash@^4:\n', 'a.test.js': using('map', 'lodash') };
    expect((await breaks('src/sum.js', files)).files).toEqual([]);
  });

  it('rules out a test that never reaches the code which starts a process', async () => {
    const io = "import { spawn } from 'child_process';\nexport const run = () => spawn(x);\nexport const name = 'io';";
    const { files } = await breaks('sum.js', {
      'io.js': io,
      'run.test.js': using('run', './io.js'),
      'name.test.js': using('name', './io.js'),
    });
    expect(files).toEqual(['run.test.js']);
  });

  it('sees a new file take over an import', async () => {
    expect(await selected({ 'sum/index.js': sum, 'a.test.js': using('sum', './sum') }, { 'sum.js': '' })).toEqual([
      'a.test.js',
    ]);
  });
});

it('a listing by extension stays in its own package, unless it spells a way out', async () => {
  const lister = (start) =>
    `import fs from 'node:fs';\nfs.readdirSync(${start}).filter((name) => name.endsWith('.ts'));\n`;
  const files = {
    'package.json': '{"workspaces": ["app", "tool"]}',
    'app/package.json': '{"name": "app"}',
    'app/a.ts': 'export const a = 1;',
    'tool/package.json': '{"name": "tool"}',
    'tool/b.ts': 'export const b = 1;',
    'tool/near.test.ts': lister('process.cwd()'),
    'tool/deep/far.test.ts': lister("join(__dirname, '..', '..')"),
  };
  expect(await selected(files, { 'app/a.ts': ['1', '2'] })).toEqual(['tool/deep/far.test.ts']);
  expect(await selected(files, { 'tool/b.ts': ['1', '2'] })).toEqual(['tool/deep/far.test.ts', 'tool/near.test.ts']);
});
