import { describe, expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { planSetup } from '../../src/config/setup-plan.ts';
import { treeOf } from '../support/repo.ts';
import { pyproject, pythonPackage, workspace } from './projects.ts';

/** The plan for the base with `changes`, under the base's declaration. */
async function planOf(base, changes = {}) {
  const { environment } = (await loadProject(treeOf(base))).suites[0];
  const files = Object.entries({ ...base, ...changes }).filter(([, content]) => content !== null);
  return planSetup(environment, treeOf(Object.fromEntries(files)));
}

async function compare(base, changes) {
  const [before, after] = [await planOf(base), await planOf(base, changes)];
  const key = (plan) => JSON.stringify([plan.command, plan.activate, plan.files.digest()]);
  return { warm: key(before) === key(after), trusted: before.trustDigest === after.trustDigest };
}

const manifest = { name: 'a', version: '1.0.0', scripts: { test: 'jest' }, devDependencies: { jest: '30' } };
const npmLock = (version, dependency = {}) => ({
  version,
  lockfileVersion: 3,
  packages: { '': { version, license: version }, 'node_modules/jest': { version: '30.0.0', ...dependency } },
});
const NPM = { 'package.json': manifest, 'package-lock.json': npmLock('1.0.0'), 'src/a.js': '' };
const withScripts = (scripts) => ({ 'package.json': { ...manifest, scripts } });
const declared = (environment) => ({ ...NPM, 'onus.yaml': JSON.stringify({ environment }) });

describe('a Node install', () => {
  test.each([
    ['the sources', { 'src/a.js': 'changed' }, true, true],
    [
      'a release',
      { 'package.json': { ...manifest, version: '2.0.0' }, 'package-lock.json': npmLock('2.0.0') },
      true,
      true,
    ],
    ['other scripts', withScripts({ lint: 'eslint' }), true, true],
    ['an example', { 'examples/a/package.json': manifest }, true, true],
    ['an install script', withScripts({ postinstall: 'node x' }), true, false],
    ['a dependency', { 'package.json': { ...manifest, dependencies: { ms: '2' } } }, false, true],
    ['the lockfile', { 'package-lock.json': npmLock('1.0.0', { version: '30.1.0' }) }, false, true],
    [
      'a dependency that runs code',
      { 'package-lock.json': npmLock('1.0.0', { hasInstallScript: true }) },
      false,
      false,
    ],
    ['a patch', { 'patches/jest+30.0.0.patch': '' }, false, true],
    ['registry settings', { '.npmrc': 'registry=http://registry.test' }, false, false],
    ['the installer', { 'package.json': { ...manifest, packageManager: 'npm@10.0.0' } }, false, false],
  ])('after a change to %s', async (_, changes, warm, trusted) => {
    expect(await compare(NPM, changes)).toEqual({ warm, trusted });
  });

  test.each([
    ['npm install', {}, false],
    ['yarn install', { 'yarn.lock': '' }, false],
    ['pnpm install', { 'pnpm-lock.yaml': "lockfileVersion: '6.0'" }, false],
    ['pnpm install', { 'pnpm-lock.yaml': "lockfileVersion: '9.0'" }, true],
    ['yarn install --ignore-scripts', { 'yarn.lock': '' }, true],
  ])('by %s with %j trusts a new dependency only if its scripts cannot run', async (setup, lockfile, trusted) => {
    const base = { 'package.json': manifest, ...lockfile, 'onus.yaml': { environment: { setup } } };
    const changed = (fields) => compare(base, { 'package.json': { ...manifest, ...fields } });
    expect((await changed({ dependencies: { ms: '2' } })).trusted).toBe(trusted);
    expect((await changed({ version: '2.0.0' })).trusted).toBe(true);
  });

  test('is given manifests, copied folders and placeholders for programs, and no other code', async () => {
    const { files, wholeTree, unlocked } = await planOf(workspace('pnpm@10.0.0'));
    expect(files.paths().sort()).toEqual([
      'package.json',
      'packages/prices/cli.js',
      'packages/prices/package.json',
      'packages/till/package.json',
      'pnpm-workspace.yaml',
      'vendor/rounding/index.js',
      'vendor/rounding/package.json',
    ]);
    expect(await files.readText('packages/prices/cli.js')).toBe('#!/usr/bin/env node\n');
    expect({ wholeTree, unlocked }).toEqual({ wholeTree: false, unlocked: true });
  });

  test('keeps the version of a member only while a range depends on it', async () => {
    const base = workspace('pnpm@10.0.0');
    const released = (path) => ({ [path]: { ...base[path], version: '1.9.0' } });
    expect((await compare(base, released('packages/till/package.json'))).warm).toBe(true);
    expect((await compare(base, released('packages/prices/package.json'))).warm).toBe(false);
  });

  test('that copies workspace packages gets the whole tree', async () => {
    const changes = { 'pnpm-workspace.yaml': 'packages: [packages/*]\ninjectWorkspacePackages: true' };
    expect((await planOf(workspace('pnpm@10.0.0'), changes)).wholeTree).toBe(true);
  });

  test('leaves the head’s own scripts to the build, without those that need a checkout', async () => {
    const scripts = {
      postinstall: 'patch-package && degit shop/cases cases',
      prepare: 'husky install && npm run hooks',
      hooks: 'npx husky set a',
    };
    const plan = await planOf(declared({ build: 'make' }), withScripts(scripts));
    expect(await plan.files.readText('package.json')).not.toContain('scripts');
    expect(plan.build).toMatch(/patch-package[\s\S]*\nmake$/);
    expect(plan.build).not.toMatch(/prepare|degit/);
    const ignoring = await planOf(declared({ setup: 'npm ci --ignore-scripts' }), withScripts(scripts));
    expect(ignoring.build).toBeUndefined();
  });

  test('is not needed until there is a dependency', async () => {
    const base = { 'package.json': { scripts: { test: 'node --test' } } };
    expect((await planOf(base)).command).toBeUndefined();
    expect((await planOf(base, { 'package.json': manifest })).command).toContain('npm install');
  });

  test('does without a lockfile that the commit lacks, and hands on a broken manifest', async () => {
    expect(await planOf(NPM, { 'package-lock.json': null })).toMatchObject({
      command: expect.stringContaining('\nnpm install ||'),
      unlocked: true,
    });
    expect(await (await planOf(NPM, { 'package.json': '{' })).files.readText('package.json')).toBe('{');
  });
});

describe('a declared setup', () => {
  test.each([
    'npm ci --omit optional',
    'HUSKY=0 npm ci',
    'corepack enable && yarn',
    'apt-get update && apt-get install -y libpq-dev\nnpm ci',
    'npm i -g pnpm@9 && pnpm i',
    'npm ci && cd src && python3 -m pip install -q six',
  ])('%j only installs', async (setup) => {
    expect(await compare(declared({ setup }), { 'src/a.js': 'changed' })).toEqual({ warm: true, trusted: true });
  });

  test.each([
    'npm ci && npm run build',
    'npm ci || make',
    'npm install ./src',
    'npm i -g .',
    'npm ci --prefix src',
    'npm ci $(cat flags)',
    'sh setup.sh',
  ])('%j gets the whole tree, and no secrets once that changes', async (setup) => {
    expect(await planOf(declared({ setup }))).toMatchObject({
      wholeTree: true,
      buildsSources: true,
      command: expect.stringContaining(setup),
    });
    expect(await compare(declared({ setup }), { 'src/a.js': 'changed' })).toEqual({ warm: false, trusted: false });
  });

  test('that runs none of the repository’s code keeps its secrets', async () => {
    const base = declared({ setup: 'npm config set token "$TOKEN" && npm ci' });
    expect(await compare(base, { 'src/a.js': 'changed' })).toEqual({ warm: false, trusted: true });
  });

  test('with lockfiles gets those alone, and its install scripts run for each commit', async () => {
    const base = {
      ...declared({ setup: 'npm ci && sh tools/get.sh', lockfiles: ['package*.json', 'tools'] }),
      ...withScripts({ test: 'jest', prepare: 'tsc' }),
      'tools/get.sh': '',
    };
    const { files, wholeTree, build } = await planOf(base);
    expect(files.paths().sort()).toEqual(['package-lock.json', 'package.json', 'tools/get.sh']);
    expect(await files.readText('package.json')).not.toContain('prepare');
    expect({ wholeTree, build }).toEqual({ wholeTree: false, build: expect.stringContaining('tsc') });
    expect(await compare(base, { 'tools/get.sh': 'env' })).toEqual({ warm: false, trusted: false });
  });
});

describe('a pip install', () => {
  const requested = async ({ files }) => {
    const lists = files.paths().filter((path) => path.includes('requirements'));
    return (await Promise.all(lists.map((path) => files.readText(path)))).join('').trim().split('\n');
  };
  const extras = 'optional-dependencies = { test = ["pytest", "shop[fast]"], fast = ["ujson"], docs = ["sphinx"] }';
  const PACKAGE = pythonPackage({ 'pyproject.toml': pyproject('version = "1"', extras) });

  test('trusts no new dependency with its variables', async () => {
    const changed = (fields) => compare(PACKAGE, { 'pyproject.toml': pyproject(...fields) });
    expect((await changed(['version = "1"', extras.replace('ujson', 'other')])).trusted).toBe(false);
    expect((await changed(['version = "2"', extras])).trusted).toBe(true);
  });

  test('gets the dependencies of the project and its extras, and builds the project for each commit', async () => {
    const plan = await planOf(PACKAGE);
    expect(await requested(plan)).toEqual(['six', 'pytest', 'ujson']);
    expect(plan).toMatchObject({ wholeTree: false, unlocked: true, build: expect.stringContaining('--no-index') });
    const released = pythonPackage({ 'pyproject.toml': pyproject('version = "2"', extras) }, 2);
    expect(await compare(PACKAGE, released)).toEqual({ warm: true, trusted: true });
  });

  test('follows requirements files, however they were saved', async () => {
    const base = {
      'requirements.txt': Buffer.from(
        '\ufeff# Pinned\r\n-r deps/more.txt\r\n-e ./libs/b\r\npytest==8.0 # why\r\n',
        'utf16le',
      ),
      'deps/more.txt': '-r ../requirements.txt\nsix==1.17 \\\n  ; os_name == "posix"\n',
      'libs/b/setup.cfg': '[metadata]\nname = b\n[options]\ninstall_requires =\n  idna==3.0\n',
      'test_a.py': '',
    };
    const plan = await planOf(base);
    expect(await requested(plan)).toEqual(['six==1.17    ; os_name == "posix"', 'idna==3.0', 'pytest==8.0']);
    expect(plan).toMatchObject({ unlocked: false, build: expect.stringContaining('-e "$ONUS_REPO"/libs/b') });
    expect((await compare(base, { 'deps/more.txt': '--index-url http://index.test' })).trusted).toBe(false);
  });

  test('reads tox’s dependencies from the commit', async () => {
    const base = { 'setup.py': 'setup()', 'tox.ini': '[testenv]\ndeps = pytest', 'test_a.py': '' };
    const changes = { 'tox.ini': '[testenv]\ndeps =\n  pytest\n  old: mock\n  -r{toxinidir}/r.txt', 'r.txt': 'six' };
    expect(await requested(await planOf(base, changes))).toEqual(['pytest', 'six']);
  });

  test('gets the whole tree when setup.py computes its dependencies', async () => {
    const plan = await planOf({ 'setup.py': 'setup(install_requires=read())', 'test_a.py': '' });
    expect(plan).toMatchObject({ wholeTree: true, command: expect.stringContaining('-e . pytest') });
  });

  test.each([
    ['pip install -e . pytest', '', false],
    ['pip install . pytest', '', true],
    ['pip install -r copies.txt', '', true],
    ['pip install -e . pytest', '[build-system]\nrequires = ["Cython"]', true],
    ['uv sync', '[tool.uv.sources]\nb = { path = "b", editable = true }', false],
    ['uv sync', '[tool.uv.sources]\nb = { path = "b" }', true],
  ])('`%s` with %j leaves tests a copy of the sources that probes cannot reach: %s', async (setup, toml, copies) => {
    const plan = await planOf({
      'onus.yaml': `environment: { setup: ${setup} }`,
      'setup.py': 'setup(install_requires=read())',
      'pyproject.toml': toml,
      'copies.txt': '.',
      'test_a.py': '',
    });
    expect(plan).toMatchObject({ wholeTree: true, buildsSources: copies });
  });

  test('is not needed for unittest alone', async () => {
    const plan = await planOf({ 'src/a.py': '', 'test_a.py': 'import unittest' });
    expect(plan).toMatchObject({ command: undefined, activate: expect.stringContaining('"$ONUS_REPO"/src') });
  });
});

test('Go is given the module files of the module and its local replacements', async () => {
  const base = {
    'go.mod': 'module a\nreplace b => ./b\n',
    'go.sum': '',
    'b/go.mod': '',
    'b/b.go': '',
    'a_test.go': '',
  };
  const { files, command } = await planOf(base);
  expect(files.paths()).toEqual(['go.mod', 'go.sum', 'b/go.mod']);
  expect(command).not.toContain('download');
});
