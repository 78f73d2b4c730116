import { describe, expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { commandOf, withVariantsOf } from '../../src/languages/shared/project/invocations.ts';
import { treeOf } from '../support/repo.ts';

const suitesOf = async (files) => (await loadProject(treeOf(files))).suites;
const describeCall = (call) => `${call.cwd && `${call.cwd}: `}${call.step ? 'whole ' : ''}${commandOf(call)}`;
const callsOf = async (files) => (await suitesOf(files)).flatMap(({ invocations }) => invocations.map(describeCall));
const withScript = (script, more = {}) => ({ 'package.json': { scripts: { test: script, ...more } } });

describe('the steps of a test script', () => {
  test.each([
    ['ava', ['whole ava']],
    ['bun test', ['whole bun test']],
    ['node warm.js; mocha', ['mocha']],
    ['node test/a.js; mocha; jest', ['whole node test/a.js', 'mocha', 'jest']],
    ['set -e; node warm.js; mocha', ['whole node warm.js', 'mocha']],
    ['node warm.js || exit 1; mocha && node check.js; exit $?', ['whole node warm.js', 'mocha', 'whole node check.js']],
    ['mocha && node smoke.js', ['mocha', 'whole node smoke.js']],
    ['mocha && npm run missing', ['mocha', 'whole npm run missing']],
    ['node run.js --test', ['whole node run.js --test']],
    ['jest && node flip.js && jest', ['jest', 'whole node flip.js', 'jest']],
    ['mocha && exit 1', ['mocha', 'whole exit 1']],
    ['mocha && exit 0 && ava', ['mocha']],
    ['mocha && npm run build', ['mocha', 'whole npm run build']],
    ['mocha && rm -r coverage', ['mocha']],
    ['mocha || mocha --retries 2', ['whole mocha || mocha --retries 2']],
    ['node server.js & mocha', ['whole node server.js & mocha']],
    ['for zone in A B; do TZ=$zone mocha; done', ['whole for zone in A B; do TZ=$zone mocha; done']],
    ['jest && tape t/*.js | tap-spec', ['jest', 'whole tape t/*.js']],
    ['mocha $(find t -name "*.js")', ['whole mocha $(find t -name "*.js")']],
    ['NODE_PATH=$PWD/lib mocha', ['whole NODE_PATH=$PWD/lib mocha']],
    ['(cd a && mocha) && jest', ['a: mocha', 'jest']],
    ['(eslint . || true) && prettier -c $(git ls-files) && jest', ['jest']],
    ['jest --coverage && cat coverage/lcov.info | coveralls && codecov', ['jest --coverage']],
    ['c8 --100 ava && c8 check-coverage', ['whole c8 --check-coverage=false ava']],
    ['dotenv -e .env.ci -- jest -i', ['dotenv -e .env.ci -- jest -i']],
    ['craco test --env=jsdom', ['craco test --env=jsdom']],
    ['vue-cli-service test:unit', ['whole vue-cli-service test:unit']],
    ['echo "Error: no test specified" && exit 1', []],
  ])('%s', async (script, expected) => {
    expect(await callsOf(withScript(script, { build: 'rollup -c' }))).toEqual(expected);
  });

  test('a runner that is handed its files is called by case when it has some', async () => {
    const script = 'c8 ava && nyc tape test/*.js | tap-spec && bun test && npx playwright test -x';
    expect(await callsOf({ ...withScript(script), 'test/a.test.js': '' })).toEqual([
      'ava',
      "tape 'test/*.js'",
      'bun test',
      'playwright test -x',
    ]);
  });

  test('a build whose failure the shell ignores does not stop the tests', async () => {
    const [{ environment }] = await suitesOf(withScript('rollup -c; mocha'));
    expect(environment.build).toBe('{ rollup -c || true; }');
  });

  test('a step that may prepare for later ones runs before them, and a test does not', async () => {
    const scripts = { pretest: 'node seed.js', posttest: 'rm data.db && node empty.js' };
    const [{ invocations, environment }] = await suitesOf(withScript('ava && mocha', scripts));
    expect(environment.build).toBeUndefined();
    expect(invocations.map(({ script }) => [script.name, ...script.before])).toEqual([
      ['pretest'],
      ['test', 'node seed.js'],
      ['test', 'node seed.js'],
      ['posttest', 'node seed.js', 'rm data.db'],
    ]);
  });

  test('a build after the last test runs before the steps that follow it', async () => {
    const [{ invocations }] = await suitesOf(
      withScript('mocha && npm run build && npm run build:types', {
        build: 'rollup -c',
        'build:types': 'api-extractor run',
      }),
    );
    expect(invocations.map(({ script }) => script.before)).toEqual([[], [], ['npm run build']]);
  });

  test('a step that needs an engine or the network is named as not run', async () => {
    const [{ stepsNotRun }] = await suitesOf(withScript('docker compose up -d && yarn eslint . && jest && npm audit'));
    expect(stepsNotRun).toEqual(['docker compose up -d', 'yarn eslint .', 'npm audit']);
  });

  test('a version after its program does not hide what a step is', async () => {
    const steps = ['npx eslint@9 .', 'npx npm@">= 10.2" audit --production'];
    const [{ stepsNotRun }] = await suitesOf(withScript(['jest', ...steps].join(' && ')));
    expect(stepsNotRun).toEqual(steps);
  });

  test('an added step leaves the variant of the runner as it was', async () => {
    const [{ invocations }] = await suitesOf(withScript('node smoke.js && jest'));
    expect(invocations.map(({ variant }) => variant)).toEqual(['node smoke.js', '']);
  });

  test("the head's calls take the variants of the base's that they are most like", async () => {
    const invocationsOf = async (script) =>
      (await suitesOf({ 'package.json': { scripts: { test: script }, devDependencies: { jest: '1' } } }))[0]
        .invocations;
    const base = await invocationsOf('jest unit && jest api');
    const variantsAt = async (script) =>
      withVariantsOf(base, await invocationsOf(script)).map(({ variant }) => variant);
    expect(await variantsAt('jest new && TZ=UTC jest api && jest unit -i')).toEqual([
      'jest new',
      'jest api',
      'jest unit',
    ]);
    expect(await variantsAt('echo later')).toEqual([]);
  });
});

describe('packages', () => {
  const tested = (name, script = 'jest', rest = {}) => ({ name, scripts: { test: script }, ...rest });

  test('every member that the script reaches is tested, whatever its folder is called', async () => {
    const calls = await callsOf({
      'package.json': { workspaces: ['docs', 'lib', 'new'], scripts: { test: 'npm test -ws' } },
      'docs/package.json': tested('docs', 'sh links.sh'),
      'lib/package.json': tested('lib'),
      'new/package.json': tested('new', 'echo "Error: no test specified" && exit 1'),
    });
    expect(calls).toEqual(['docs: whole sh links.sh', 'lib: jest']);
  });

  test('a package outside the workspace that the script calls has its own install', async () => {
    const suites = await suitesOf({
      ...withScript('mocha && cd examples/shop && npm run check'),
      'examples/shop/package.json': { scripts: { check: 'jest' } },
      'examples/other/package.json': tested('other'),
      'mail-templates/package.json': tested('mail'),
    });
    expect(suites.map(({ environment }) => environment.workdir)).toEqual(['', 'examples/shop', 'mail-templates']);
  });

  test("Turborepo's prerequisites are built for the tests that wait for them", async () => {
    const suites = await suitesOf({
      'package.json': { workspaces: ['*'], scripts: { test: 'turbo test --filter=app', schema: 'node schema.js' } },
      'turbo.json': { tasks: { '//#schema': {}, test: { dependsOn: ['^emit', 'lint', 'icons#draw', '//#schema'] } } },
      'app/package.json': { name: 'app', scripts: { test: 'jest', lint: 'eslint' }, dependencies: { lib: '*' } },
      'lib/package.json': { name: 'lib', scripts: { test: 'jest', emit: 'node emit.js' } },
      'icons/package.json': { name: 'icons', scripts: { draw: 'node draw.js' } },
    });
    expect(suites).toMatchObject([{ root: 'app', stepsNotRun: ['(cd app && eslint)'] }]);
    expect(suites[0].environment.build).toMatch(/cd lib && npm run emit.*cd icons && npm run draw.*npm run schema$/);
  });

  test("Nx's inferred targets, executors and commands are followed", async () => {
    const project = (name, target) => ({ name, targets: { test: target } });
    const files = {
      ...withScript('nx affected -t test'),
      'nx.json': { plugins: ['@nx/jest/plugin'], targetDefaults: { test: { dependsOn: ['emit'] } } },
      'a/project.json': { targets: { emit: { command: 'node {projectRoot}/emit.js' } } },
      'a/jest.config.ts': '',
      'b/project.json': project('b', { executor: '@nx/jest:jest', options: { jestConfig: '{projectRoot}/j.js' } }),
      'c/project.json': project('c', { executor: 'nx:run-commands', options: { commands: ['mocha'], cwd: 'c' } }),
      'd/project.json': project('d', { executor: '@acme/karma:run' }),
      'e/project.json': {},
    };
    expect(await callsOf(files)).toEqual([
      'a: jest',
      'jest --config b/j.js b/',
      'c: mocha',
      'whole NX_DAEMON=false nx run d:test',
    ]);
    expect((await suitesOf(files))[0].environment.build).toContain('node a/emit.js');
  });

  test('a lone Nx project is tested by its inferred target', async () => {
    const files = { 'nx.json': { plugins: ['@nx/vite/plugin'] }, 'project.json': {}, 'vite.config.ts': '' };
    expect(await callsOf({ ...withScript('nx test'), ...files })).toEqual(['vitest run']);
  });

  test.each(['nx run-many -t test -p tag:web', 'lerna exec -- jest', 'pnpm -r exec jest'])(
    '%s runs whole',
    async (script) => {
      const files = { 'package.json': { workspaces: ['a'], scripts: { test: script } }, 'a/package.json': tested('a') };
      expect(await callsOf(files)).toEqual([`whole ${script}`]);
    },
  );
});
