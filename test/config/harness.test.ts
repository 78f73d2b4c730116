import { parse } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { manifestsWithHarness } from '../../src/config/harness.ts';
import { irreversibleEdits } from '../../src/config/irreversible.ts';
import { treeOf } from '../support/repo.ts';

async function merged(path, code, harness) {
  const tree = (content) => treeOf(content === undefined ? {} : { [path]: content });
  const [entry] = await manifestsWithHarness(tree(code), tree(harness));
  return entry && (await entry[1].read()).toString();
}

describe('manifests with the other side’s harness', () => {
  test('package.json keeps its dependencies and build, and takes test scripts and runner settings', async () => {
    const code = {
      dependencies: { a: '2' },
      scripts: { test: 'true', 'test:new': 'true', check: 'true', build: 'new', start: 'new' },
      jest: { testMatch: [] },
    };
    const harness = {
      dependencies: { a: '1' },
      scripts: { test: 'npm run build && npm run check', check: 'jest', build: 'old', start: 'old' },
      babel: { presets: [] },
    };
    expect(JSON.parse(await merged('web/package.json', code, harness))).toEqual({
      dependencies: { a: '2' },
      scripts: { test: 'npm run build && npm run check', check: 'jest', build: 'new', start: 'new' },
      babel: { presets: [] },
    });
  });

  test('pyproject.toml takes pytest’s table', async () => {
    const code = '[project]\nversion = "2"\n[tool.ruff]\nfix = true\n[tool.pytest.ini_options]\naddopts = "-k nothing"';
    expect(
      parse(await merged('pyproject.toml', code, '[project]\nversion = "1"\n[tool.pytest]\nstrict = true')),
    ).toEqual({
      project: { version: '2' },
      tool: { ruff: { fix: true }, pytest: { strict: true } },
    });
  });

  test('setup.cfg and tox.ini take pytest’s section, or lose it', async () => {
    const code = '[tool:pytest]\naddopts = -k nothing\n[metadata]\nversion = 2';
    expect(await merged('setup.cfg', code, '[metadata]\nversion = 1\n[tool:pytest]\nxfail_strict = true\n')).toBe(
      '[metadata]\nversion = 2\n[tool:pytest]\nxfail_strict = true\n',
    );
    expect((await merged('tox.ini', '[pytest]\naddopts = -k nothing\n', undefined)).trim()).toBe('');
  });

  test.each([
    ['package.json', { version: '2', jest: { a: 1, b: 2 } }, { version: '1', jest: { b: 2, a: 1 }, scripts: {} }],
    ['package.json', '{ broken', { scripts: { test: 'jest' } }],
    ['pyproject.toml', '[project]\nversion = "2"', '[project]\nversion = "1"'],
    ['setup.cfg', '[pytest]\r\n# why\r\na = 1\r\n', '[pytest]\na = 1\n[flake8]\n'],
  ])('%s is left alone when the harness in it is the same or unreadable', async (path, code, harness) => {
    expect(await merged(path, code, harness)).toBeUndefined();
  });
});

describe('edits that a run with the old tests cannot undo', () => {
  const manifest = { scripts: { postinstall: 'node tools/fix.js' }, devDependencies: { jest: '30' } };
  const base = { 'package.json': manifest, 'tools/fix.js': '', 'go.mod': 'module a' };
  const withManifest = (fields) => ({ 'package.json': { ...manifest, ...fields } });
  const reasons = async (changes) =>
    (await irreversibleEdits(treeOf(base), treeOf({ ...base, ...changes }))).map(({ reason }) => reason);

  test.each([
    ['the postinstall script changed', withManifest({ scripts: { postinstall: 'node husky.js' } })],
    ['the postinstall script changed', withManifest({ scripts: {} })],
    ['an install script runs this file', { 'tools/fix.js': 'changed' }],
    ['an install hook changed', { '.pnpmfile.cjs': '' }],
    ['a patch to the test runner changed', { '.yarn/patches/@vitest-expect-npm-4.0.0.patch': '' }],
    ['the patch or replacement for jest changed', withManifest({ devDependencies: { jest: 'file:./mine' } })],
    ['the patch or replacement for expect changed', withManifest({ overrides: { expect: 'npm:lenient@1' } })],
    [
      'the patch or replacement for mocha@11 changed',
      { 'pnpm-workspace.yaml': 'patchedDependencies: { mocha@11: a }' },
    ],
    ['the patch or replacement for pytest changed', { 'pyproject.toml': '[tool.uv.sources]\npytest = { path = "p" }' }],
    ['the patch or replacement for a.test/testify changed', { 'go.mod': 'module a\nreplace a.test/testify => ./t' }],
    [
      'the install script changed',
      {
        ...withManifest({ dependencies: { a: 'file:examples/a' } }),
        'examples/a/package.json': { scripts: { install: 'node a' } },
      },
    ],
  ])('%s', async (reason, changes) => {
    expect(await reasons(changes)).toEqual([reason]);
  });

  test.each([
    ['an upgrade of the runner', withManifest({ devDependencies: { jest: '31' } })],
    ['git hooks', withManifest({ scripts: { ...manifest.scripts, prepare: 'husky' } })],
    ['patches to other packages', { 'patches/ms+2.1.3.patch': '', 'patches/eslint-plugin-jest+1.0.0.patch': '' }],
    ['an example’s scripts', { 'examples/a/package.json': { scripts: { install: 'node a' } } }],
  ])('not %s', async (_, changes) => {
    expect(await reasons(changes)).toEqual([]);
  });

  const project = { 'package.json': {} };
  test.each([
    ['is deleted', 'package-lock.json', project, true],
    ['is moved away', 'uv.lock', { ...project, 'old/uv.lock': '' }, true],
    ['is deleted from a module', 'api/go.sum', { ...project, 'api/go.mod': 'module a' }, true],
    ['goes with its folder', 'api/go.sum', project, false],
    ['gives way to another installer’s', 'package-lock.json', { ...project, 'pnpm-lock.yaml': '' }, false],
    ['is an example’s', 'examples/a/yarn.lock', { ...project, 'examples/a/a.js': '' }, false],
  ])('a lockfile that %s', async (_, path, head, isReported) => {
    const edits = await irreversibleEdits(treeOf({ ...project, [path]: '' }), treeOf(head));
    expect(edits).toEqual(isReported ? [{ path, reason: expect.stringContaining('removes this lockfile') }] : []);
  });
});
