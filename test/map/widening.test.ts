import { describe, expect, it } from 'vitest';
import { select, selected, using } from './change.ts';

const one = 'export const one = () => 1;';

describe('widening', () => {
  const monorepo = {
    'package.json': { private: true, version: '1.0.0' },
    'package-lock.json': '{}',
    'packages/core/package.json': { name: 'core' },
    'packages/core/index.js': one,
    'packages/core/query.sql': 'select 1',
    'packages/core/a.test.js': using('one', './index.js'),
    'packages/app/package.json': { name: 'app', dependencies: { core: '*' } },
    'packages/app/a.test.js': '',
    'packages/borrower/package.json': { name: 'borrower' },
    'packages/borrower/a.test.js': using('one', '../core/index.js'),
    'packages/other/package.json': { name: 'other' },
    'packages/other/a.test.js': '',
    'site/package.json': { name: 'site' },
  };
  const testsOf = (...names) => names.map((name) => `packages/${name}/a.test.js`);

  it.each([
    ['package-lock.json', testsOf('app', 'borrower', 'core', 'other'), 'other'],
    ['vitest.config.js', testsOf('app', 'borrower', 'core', 'other'), 'harness'],
    ['packages/core/query.sql', testsOf('app', 'borrower', 'core'), 'other'],
    ['packages/core/native.c', testsOf('app', 'borrower', 'core'), 'other'],
    ['packages/app/tsconfig.json', testsOf('app'), 'other'],
    ['packages/app/broken.js', testsOf('app'), 'code'],
    ['site/data.json', [], 'other'],
  ])('widens %s, and says why', async (path, files, role) => {
    const selection = await select(monorepo, { [path]: path.includes('broken') ? '(' : 'changed()' });
    expect(selection).toMatchObject({ files, roles: { [path]: role } });
    expect(selection.widened).toEqual([{ path, reason: expect.any(String) }]);
    expect(selection.changes[0].tests).toEqual(files);
  });

  it('knows the components, and which have tests', async () => {
    const edits = { 'packages/core/index.js': ['1', '2'] };
    const { components, changes } = await select(monorepo, edits);
    expect(changes[0].component).toBe('core');
    expect(components.filter(({ hasTests }) => !hasTests).map(({ name }) => name)).toEqual(['site', 'root']);
    const declared = await select(monorepo, edits, { project: { components: { shop: './packages/' } } });
    expect(declared.components).toEqual([
      { name: 'shop', path: 'packages', hasTests: true },
      { name: 'root', path: '', hasTests: false },
    ]);
  });

  it('passes by a test that the runner leaves out, unless the map leads to it', async () => {
    const files = {
      'a.js': one,
      'b.js': one,
      'excluded/a.test.js': `require('child_process').fork(file);\n${using('one', '../a.js')}`,
    };
    expect(await selected(files, { 'b.js': ['1', '2'], 'data.csv': '1' })).toEqual([]);
    expect(await selected(files, { 'a.js': ['1', '2'] })).toEqual(['excluded/a.test.js']);
  });

  it('does not parse a file over 2 MB', async () => {
    const { widened } = await select(monorepo, { 'packages/app/big.js': `// ${'x'.repeat(2 ** 21)}` });
    expect(widened[0].reason).toContain('over 2 MB');
  });

  it('selects nothing for a version bump, unless code imports the manifest', async () => {
    const bump = { 'package.json': { private: true, version: '1.0.1' } };
    expect(await selected(monorepo, bump)).toEqual([]);
    expect(await selected({ ...monorepo, 'v.test.js': using('version', './package.json') }, bump)).toEqual([
      'v.test.js',
    ]);
  });

  it("selects nothing for the root's version in npm's lockfile, and all for a dependency's", async () => {
    const lock = (own, other) => ({
      'package-lock.json': { version: own, packages: { '': { version: own }, 'node_modules/a': { version: other } } },
    });
    const locked = { ...monorepo, ...lock('1.0.0', '2.0.0') };
    expect(await selected(locked, lock('1.0.1', '2.0.0'))).toEqual([]);
    expect(await selected(locked, lock('1.0.0', '2.0.1'))).toHaveLength(4);
  });

  it('widens on a script that the build runs', async () => {
    const suites = [{ environment: { build: 'node scripts/generate.js' }, invocations: [] }];
    expect(await selected(monorepo, { 'scripts/generate.js': 'write();' }, { project: { suites } })).toHaveLength(4);
  });
});

describe('documents and settings', () => {
  const files = { 'a.js': one, 'a.test.js': using('one', './a.js') };
  const edits = Object.fromEntries(
    [
      'README.md',
      'docs/guide.md',
      'logo.png',
      '.github/workflows/ci.yml',
      'eslint.config.js',
      '.editorconfig',
      'LICENSE',
      'onus.yaml',
      'jsr.json',
      'releasenotes/notes/fix.yaml',
      'docs/conf.py',
      'docs/Makefile',
      '.github/scripts/label.js',
    ].map((path) => [path, 'text']),
  );

  it('select nothing', async () => {
    const selection = await select(files, edits);
    expect([selection.files, [...new Set(Object.values(selection.roles))]]).toEqual([[], ['inert']]);
  });

  it.each([
    ["import { readFileSync } from 'node:fs';\nreadFileSync('README.md');", 'README.md'],
    ["import text from './docs/guide.md?raw';\nuse(text);", 'docs/guide.md'],
    ["import fs from 'fs';\nfs.readFileSync(`docs/${name}`);", 'docs/guide.md'],
    ["import fs from 'fs';\nfs.readdirSync(join(__dirname, '.github'));", '.github/workflows/ci.yml'],
    ["render('docs/logo.png');", 'docs/logo.png'],
    ["serve('./docs');", 'docs/index.html'],
    ["require('./docs/api');", 'docs/api.json'],
  ])('select the test that does %s', async (test, path) => {
    const selection = await select({ ...files, 'b.test.js': test }, { [path]: 'text' });
    expect(selection).toMatchObject({ files: ['b.test.js'], roles: { [path]: 'other' } });
  });

  it('a comment selects a test that reads the source', async () => {
    const test = "import fs from 'fs';\nfor (const name of fs.readdirSync('src')) check(name);";
    expect(await selected({ 'src/a.js': one, 'b.test.js': test }, { 'src/a.js': `// Note.\n${one}` })).toEqual([
      'b.test.js',
    ]);
  });

  it('behavior.ignore selects nothing', async () => {
    expect(await selected(files, { 'data/.big.csv': '1' }, { project: { behavior: { ignore: ['data/**'] } } })).toEqual(
      [],
    );
  });
});

describe('the harness', () => {
  const files = {
    'package.json': {
      name: 'shop',
      exports: { '.': './dist/index.js', './testing': './dist/helper/testing/index.js' },
    },
    'src/index.js': "export * from './fixtures/plans.js';",
    'src/fixtures/plans.js': one,
    'src/helper/testing/index.ts': `import { expect } from 'vitest';\n${one}`,
    'src/sum.js': `import assert from 'node:assert';\n${one}`,
    'src/stub.js': one,
    'src/checks.js': `import { expect } from 'vitest';\n${one}`,
    'src/test-utils.js': one,
    'src/setup.js': 'prepare(1);',
    'src/mail.js': one,
    'src/__mocks__/mail.js': one,
    'src/__snapshots__/sum.test.js.snap': '1',
    'src/sum.test.js': using('one', './sum.js'),
    'src/stub.test.js': using('one', './stub.js'),
    'src/mail.test.js': `vi.mock('./mail.js');\n${using('one', './mail.js')}`,
    'src/client.test.js': using('one', './helper/testing'),
    'test/support.js':
      "export * from '../src/checks.js';\nexport { one as two } from '../src/test-utils.js';\nexport const three = 1;",
    'test/a.test.js': using('one, two, three', './support.js'),
    'test/fixtures/expected.md': '1',
    'spec/openapi.yaml': '1',
  };
  const all = Object.keys(files)
    .filter((path) => path.includes('.test.js') && !path.endsWith('.snap'))
    .sort();
  const preloaded = [{ path: 'src/setup.js', folder: 'test' }];

  it.each([
    ['src/sum.js', 'code', ['src/sum.test.js']],
    ['src/stub.js', 'code', ['src/stub.test.js']],
    ['src/helper/testing/index.ts', 'code', ['src/client.test.js']],
    ['src/fixtures/plans.js', 'code', []],
    ['spec/openapi.yaml', 'other', all],
    ['src/checks.js', 'harness', ['test/a.test.js']],
    ['src/test-utils.js', 'harness', ['test/a.test.js']],
    ['test/support.js', 'harness', ['test/a.test.js']],
    ['src/setup.js', 'harness', ['test/a.test.js']],
    ['src/__mocks__/mail.js', 'harness', ['src/mail.test.js']],
    ['src/__snapshots__/sum.test.js.snap', 'harness', ['src/sum.test.js']],
    ['test/fixtures/expected.md', 'harness', all],
  ])('%s is %s', async (path, role, tests) => {
    expect((await select(files, { [path]: ['1', '2'] }, { preloaded })).changes).toMatchObject([{ role, tests }]);
  });

  it('keeps a helper in the harness when the change makes the product import it', async () => {
    const edits = { 'src/test-utils.js': ['1', '2'], 'src/index.js': "import './test-utils.js';" };
    expect((await select(files, edits)).roles['src/test-utils.js']).toBe('harness');
  });

  it('knows added runner config, mocks and extra tests', async () => {
    const edits = { 'jest.config.js': 'module.exports = {};', '__mocks__/fs.js': one, 'check/a.js': 'test();' };
    const { roles } = await select(files, edits, { extraTests: ['check/a.js'] });
    expect(roles).toEqual({ 'jest.config.js': 'harness', '__mocks__/fs.js': 'harness', 'check/a.js': 'test' });
  });

  it('keeps a source file with tests of its own as code', async () => {
    const { changes } = await select(files, { 'src/sum.js': ['1', '2'] }, { extraTests: ['src/sum.js'] });
    expect(changes).toMatchObject([{ role: 'code', tests: ['src/sum.js', 'src/sum.test.js'] }]);
  });

  it('selects the other tests when a test file with root hooks changes', async () => {
    const hooks = { 'test/a.test.js': 'beforeEach(() => reset(1));', 'test/b.test.js': '' };
    const options = { preloaded: [{ path: 'test/a.test.js', folder: '' }] };
    const selection = await select(hooks, { 'test/a.test.js': ['1', '2'] }, options);
    expect(selection).toMatchObject({ files: Object.keys(hooks), roles: { 'test/a.test.js': 'test' } });
  });

  it('follows what a setup file imports', async () => {
    const withSetup = { ...files, 'src/setup.js': "import { one } from './stub.js';\nglobalThis.one = one;" };
    expect(await selected(withSetup, { 'src/stub.js': ['1', '2'] }, { preloaded })).toEqual([
      'src/stub.test.js',
      'test/a.test.js',
    ]);
  });
});
