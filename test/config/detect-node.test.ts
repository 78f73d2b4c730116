import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { shellJoin } from '../../src/core/shell.ts';
import { parseSteps } from '../../src/formats/shell-steps.ts';
import { commandOf } from '../../src/languages/shared/project/invocations.ts';
import { treeOf } from '../support/repo.ts';

const load = (files, options) => loadProject(treeOf(files), options);
const suiteOf = async (scripts, files = {}) => (await load({ 'package.json': { scripts }, ...files })).suites[0];

describe('test scripts', () => {
  test('quoted words come back as they were', () => {
    const words = fc.array(fc.string({ unit: fc.constantFrom(...'ab "\'\\$`;&|<>()#*\n') }));
    fc.assert(
      fc.property(words, (args) => {
        expect(parseSteps(shellJoin(['run', ...args])).map((step) => step.words)).toEqual([['run', ...args]]);
      }),
    );
  });

  test.each([
    ['mocha --require test/env --check-leaks test/', 'mocha --require test/env --check-leaks test/'],
    ['cross-env NODE_ENV=test A="b c" npx --no-install jest', "NODE_ENV=test A='b c' jest"],
    ['export TZ=UTC; ./node_modules/.bin/_mocha "test/**/*.js" 2>&1 | cat', "TZ=UTC mocha 'test/**/*.js'"],
    ['nyc --reporter lcov --check-coverage mocha -R dot', 'mocha -R dot'],
    ['c8 --100 node --import tsx --test src/*.test.ts', "node:test --import tsx --test 'src/*.test.ts'"],
    ['tsx --test', 'node:test --import tsx --test'],
    ['node --expose-gc ./node_modules/vitest/dist/cli-wrapper.js', 'NODE_OPTIONS=--expose-gc vitest'],
    ['node --experimental-vm-modules node_modules/jest/bin/jest.js', 'NODE_OPTIONS=--experimental-vm-modules jest'],
    ['NODE_OPTIONS="$NODE_OPTIONS --no-warnings" jest', "NODE_OPTIONS=' --no-warnings' jest"],
    ['mocha -R ${REPORTER:-dot}', 'mocha -R dot'],
    ['node scripts/with-env.js mocha --exit', 'mocha --exit'],
    ['yarn vitest run || exit 1', 'vitest run'],
    ['pnpm exec vitest', 'vitest'],
    ['npm run unit -- --ci', 'jest unit --ci'],
    ['npm run --silent unit --if-present', 'jest unit'],
    ['yarn unit --ci', 'jest unit --ci'],
    ['node --run unit', 'jest unit'],
    ['run-s check:*', 'jest unit --all'],
    ['pnpm run "/^check:.*/"', 'jest unit --all'],
    ['concurrently -n a,b "npm:unit" "eslint ."', 'jest unit'],
    ['npm test && npm run unit && npm run unit', 'jest unit'],
  ])('%s', async (script, expected) => {
    const suite = await suiteOf({ test: script, unit: 'jest unit', 'check:all': 'bun run unit --all' });
    expect(suite.invocations.map(commandOf)).toEqual([expected]);
  });

  test('a chain over time zones gives a variant for each distinct call', async () => {
    const { invocations, stepsNotRun } = await suiteOf({
      test: 'cross-env TZ=Asia/Tokyo npm run zones && cross-env TZ=UTC npm run zones && npm run zones && jest --coverageThreshold="{ \\"lines\\": 100 }"',
      zones: 'date && jest test/zone',
    });
    expect(invocations.map(({ env, args }) => [env.TZ, ...args])).toEqual([
      ['Asia/Tokyo', 'test/zone'],
      ['UTC', 'test/zone'],
      [undefined, 'test/zone'],
      [undefined, '--coverageThreshold={ "lines": 100 }'],
    ]);
    expect(new Set(invocations.map(({ variant }) => variant)).size).toBe(4);
    expect(stepsNotRun).toEqual([]);
  });

  test('steps that tests depend on become the build; checks are named as not run', async () => {
    const suite = await suiteOf(
      {
        pretest: 'npm run lint && node make-data.js',
        test: 'npm run build && tsc -p tsconfig.spec.json && tsc && mocha && rimraf tmp',
        posttest: 'tsd',
        lint: 'eslint .',
        build: 'rollup -c',
      },
      {
        'tsconfig.json': {},
        'tsconfig.spec.json': '{ "extends": "./base", }',
        'base.json': { compilerOptions: { noEmit: true } },
      },
    );
    expect(suite.environment.build).toBe('{ node make-data.js || true; } && npm run build && tsc');
    expect(suite.stepsNotRun).toEqual(['eslint .', 'tsc -p tsconfig.spec.json', 'tsd']);
  });

  test('tsc in a JavaScript project, with settings from a package, only checks', async () => {
    const files = { 'tsconfig.json': { extends: '@tsconfig/strictest' }, 'index.js': '', 'index.d.ts': '' };
    expect((await suiteOf({ test: 'tsc && mocha' }, files)).stepsNotRun).toEqual(['tsc']);
    expect((await suiteOf({ test: 'tsc && mocha' }, { ...files, 'main.ts': '' })).environment.build).toBe('tsc');
  });

  test('a package whose tests import its own output is built', async () => {
    const manifest = { name: 'a', main: 'dist/a.js', scripts: { test: 'mocha', build: 'tsup' } };
    const buildWith = async (source) =>
      (await load({ 'package.json': manifest, 'test/a.js': source })).suites[0].environment.build;
    for (const specifier of ['..', '../dist/a.js', 'a']) {
      expect(await buildWith(`require('${specifier}')`)).toContain('npm run build');
    }
    expect(await buildWith("import a from '../src/a.ts'")).toBeUndefined();
  });

  test('with no usable script, the runner comes from the dependencies or the tests', async () => {
    const runnerOf = async (files) => (await load(files)).suites[0].invocations[0].runner;
    const placeholder = { test: 'echo "Error: no test specified" && exit 1' };
    expect(await runnerOf({ 'package.json': { scripts: placeholder, devDependencies: { vitest: '4' } } })).toBe(
      'vitest',
    );
    expect(await runnerOf({ 'package.json': { scripts: { 'test:unit': 'mocha' } } })).toBe('mocha');
    expect(await runnerOf({ 'a.test.mjs': "import test from 'node:test'" })).toBe('node:test');
  });
});

test.each([
  ['npm install', {}, {}],
  ['npm ci', {}, { 'package-lock.json': { lockfileVersion: 3 } }],
  ['npm ci --legacy-peer-deps', {}, { 'package-lock.json': { lockfileVersion: 1 } }],
  ['pnpm install --frozen-lockfile', {}, { 'pnpm-lock.yaml': '' }],
  ['yarn install --frozen-lockfile', {}, { 'yarn.lock': '# yarn lockfile v1' }],
  ['yarn install --immutable', {}, { 'yarn.lock': '__metadata:\n  version: 8\n' }],
  ['bun install --frozen-lockfile', { packageManager: 'bun@1.2.0' }, { 'bun.lock': '', 'yarn.lock': '' }],
])('installs with %s, on Node', async (setup, manifest, files) => {
  const { suites } = await load({ 'package.json': { ...manifest, scripts: { test: 'vitest' } }, ...files });
  expect(suites[0].environment).toMatchObject({ setup, image: 'node:24' });
});

test.each([
  ['node:24', { engines: { node: '>= 12' } }, {}],
  ['node:22', { engines: { node: '^20 || ^22' } }, {}],
  ['node:26', { engines: { node: '>=25' } }, {}],
  ['node:20.11.1', { engines: { node: '>=18' } }, { '.nvmrc': '\ufeff# ours\r\nv20.11.1\r\n' }],
  ['node:jod', {}, { '.nvmrc': 'lts/Jod' }],
  ['node:24', {}, { '.nvmrc': 'lts/*' }],
  ['node:22.1.0', {}, { '.tool-versions': 'bun 1.2.0\nnodejs 22.1.0\n' }],
  ['node:22', {}, { 'mise.toml': '[tools]\nnode = "22"' }],
  ['node:18.20.0', { volta: { node: '18.20.0' } }, {}],
])('runs on %s', async (image, manifest, files) => {
  const { suites } = await load({ 'package.json': { ...manifest, scripts: { test: 'jest' } }, ...files });
  expect(suites[0].environment.image).toBe(image);
});

describe('workspaces', () => {
  const monorepo = (script) => ({
    'package.json': { scripts: { test: script } },
    'pnpm-workspace.yaml': "packages: [library, 'packages/*', website, 'examples/*']",
    'pnpm-lock.yaml': '',
    'library/package.json': {
      name: 'library',
      exports: { '.': { types: './dist/index.d.ts', import: './dist/index.js' } },
      scripts: { test: 'vitest --typecheck', build: 'tsdown' },
    },
    'packages/plugin/package.json': {
      name: '@shop/plugin',
      scripts: { test: 'eslint . && jest' },
      dependencies: { library: 'workspace:*' },
    },
    'website/package.json': { name: 'website', dependencies: { library: 'workspace:*' } },
    'examples/basic/package.json': { name: 'basic', scripts: { start: 'vite' } },
  });
  const folders = ({ suites }) => suites.flatMap((suite) => suite.invocations.map(({ cwd }) => cwd));

  test('one install leaves out the website, and only the tests that need a build wait for it', async () => {
    const setup = "pnpm install --frozen-lockfile --filter '!./examples/**' --filter '!./website'";
    expect((await load(monorepo('pnpm -r run test'))).suites).toMatchObject([
      {
        root: 'library',
        environment: { workdir: '', setup, build: undefined },
        invocations: [{ runner: 'vitest', args: ['--typecheck'] }],
        stepsNotRun: [],
      },
      {
        root: 'packages/plugin',
        environment: { workdir: '', setup, build: expect.stringContaining('(cd library && pnpm run build)') },
        stepsNotRun: ['(cd packages/plugin && eslint .)'],
      },
    ]);
  });

  test.each([
    undefined,
    'npm test --workspaces --if-present',
    'yarn workspaces foreach -Apt run test',
    'yarn workspaces run test',
    'turbo run lint test --concurrency 2',
    'lerna run test',
    'nx run-many -t test',
    'bun --filter "./{library,packages/*}" test',
  ])('%s reaches every package', async (script) => {
    expect(folders(await load(monorepo(script)))).toEqual(['library', 'packages/plugin']);
  });

  test.each([
    'pnpm --filter plugin test',
    'pnpm -r --filter=!library test',
    'npm test -w packages/plugin',
    'yarn workspace @shop/plugin test',
    'pnpm -C packages/plugin test',
    'cd packages/plugin && npm test',
  ])('%s reaches one', async (script) => {
    expect(folders(await load(monorepo(script)))).toEqual(['packages/plugin']);
  });

  test('a member as the working directory is installed with its workspace', async () => {
    const { suites } = await load(monorepo('pnpm -r test'), { workingDirectory: 'library' });
    expect(suites).toMatchObject([{ root: 'library', environment: { workdir: '' } }]);
  });

  test('an alias to the sources needs no build', async () => {
    const config = {
      'packages/plugin/jest.config.js': "module.exports = { moduleNameMapper: { '^library$': 'src' } }",
    };
    const { suites } = await load({ ...monorepo('pnpm -r test'), ...config });
    expect(suites.map(({ environment }) => environment.build)).toEqual([undefined]);
    expect(suites[0].invocations.map(({ variant }) => variant)).toEqual(['library', 'packages/plugin']);
  });

  test('separate projects are separate suites; examples and fixtures are none', async () => {
    const tested = { scripts: { test: 'jest' } };
    const { suites } = await load({
      'client/package.json': tested,
      'client/src/esm/package.json': { type: 'module' },
      'client/test/app/package.json': tested,
      'server/package.json': tested,
      'examples/a/package.json': tested,
      'server/__fixtures__/package.json': tested,
    });
    expect(suites.map(({ environment }) => environment.workdir)).toEqual(['client', 'server']);
  });
});
