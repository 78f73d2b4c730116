import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { jsonSchema } from '../../src/config/schema.ts';
import { UserError } from '../../src/core/errors.ts';
import { PROJECT_ROOT } from '../support/cli.ts';
import { tempDir, treeOf, writeFiles } from '../support/repo.ts';

const NODE_PROJECT = {
  'package.json': { scripts: { test: 'TZ=UTC jest --ci' }, devDependencies: { jest: '30' } },
  'package-lock.json': { lockfileVersion: 3 },
};
const load = (yaml, files = NODE_PROJECT, options = {}) =>
  loadProject(treeOf({ ...files, 'onus.yaml': yaml }), options);

const FULL = `# Everything at once
environment:
  image: node:24-slim
  setup: npm ci
  build: npm run build
  seed: node seed.mjs
  lockfiles: [package.json]
  setupNetwork: builders
  setupEnv: [NPM_TOKEN]

  env: { TZ: UTC, PYTHON: 3.10, DEBUG: true }
  services:
    db: { image: "postgres:17", env: { PGPORT: 5433 }, ready: true }
  egressImage: proxy:1
  evidence: [reports/*.xml]
  traces: [otel/*.json]
  coverage: [lcov.info]
  behavior: { budget: 90, retries: 0, ignore: [docs/**], maxFiles: 5, depth: 0 }
components: { billing: { path: ./services/billing/ } }
tests: { globs: ["**/*.check.js"], coverage: [lcov.info] }
lanes: { default: judge, inputs: { other: 1, coverage: { minChanged: 0.8, required: true, commands: [npm test] } } }
rules: [{ anything: goes }]
testData: whatever
`;

test('reads every setting', async () => {
  const project = await load(FULL);
  expect(project.suites[0].environment).toEqual({
    image: 'node:24-slim',
    workdir: '',
    setup: 'npm ci',
    build: 'npm run build',
    seed: 'node seed.mjs',
    lockfiles: ['package.json'],
    setupNetwork: 'builders',
    setupEnv: ['NPM_TOKEN'],
    env: { TZ: 'UTC', PYTHON: '3.10', DEBUG: 'true' },
    services: { db: { image: 'postgres:17', env: { PGPORT: '5433' }, ready: 'true' } },
    egressImage: 'proxy:1',
    evidence: ['reports/*.xml'],
    traces: ['otel/*.json'],
    coverage: ['lcov.info'],
  });
  expect(project).toMatchObject({
    behavior: { budget: 90, retries: 0, ignore: ['docs/**'], maxFiles: 5, depth: 0 },
    components: { billing: 'services/billing' },
    tests: { globs: ['**/*.check.js'], coverage: ['lcov.info'] },
    coveragePolicy: { minChanged: 0.8, required: true, commands: ['npm test'] },
  });

  const overridden = await load(FULL, NODE_PROJECT, { image: 'mine', setupNetwork: 'host' });
  expect(overridden.suites[0].environment).toMatchObject({ image: 'mine', setupNetwork: 'host' });
});

test.each([
  ['a byte order mark', `\ufeff${FULL}`],
  ['CRLF', FULL.replaceAll('\n', '\r\n')],
  ['CR alone', FULL.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${FULL.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('reads the same with %s', async (_, saved) => {
  expect(await load(saved)).toEqual(await load(FULL));
});

test.each(['', '# nothing yet\n', 'environment:\n  # image: node:22\n'])('%j changes nothing', async (yaml) => {
  expect(await load(yaml)).toEqual(await loadProject(treeOf(NODE_PROJECT)));
});

test.each([
  ['environment:\n  image: a\n  setpu: b\n', 'onus.yaml:3: unknown key "setpu" in environment. Did you mean "setup"?'],
  ['\nenviroment: {}\n', 'onus.yaml:2: unknown key "enviroment" in the file. Did you mean "environment"?'],
  ['environment:\n  behaviour:\n    budget: 1\n', 'Did you mean "behavior"?'],
  ['environment:\n  imgae:\n', 'onus.yaml:2: unknown key "imgae"'],
  [
    'suites:\n  - root: a\n    behavior:\n      maxfiles: 1\n',
    'onus.yaml:4: unknown key "maxfiles" in suites[0].behavior. Did you mean "maxFiles"?',
  ],
  ['environment:\n  services:\n    db: { image: a, redy: b }\n', 'Did you mean "ready"?'],
  ['lanes:\n  inputs:\n    coverage: { minChanged: 80 }\n', ':3: lanes.inputs.coverage.minChanged must be at most 1'],
  ['environment:\n  behavior:\n    budget: 10m\n', ':3: environment.behavior.budget must be a number'],
  ['environment:\n  behavior: { runner: uvu }\n', 'must be one of vitest, jest'],
  ['environment:\n  evidence: a.xml\n', ':2: environment.evidence must be a list'],
  ['environment:\n  image: --privileged\n', 'must be an image name'],
  ['environment:\n  env: { "A B": c }\n', 'must be the name of an environment variable'],
  ['suites:\n  - image: a\n', ':2: suites[0].root is missing'],
  ['suites:\n  - root: ../other\n', 'must be inside the repository'],
  ['environment:\n\timage: a\n', 'onus.yaml:2: not valid YAML'],
  ['tests: {}\ntests: {}\n', 'onus.yaml:2: not valid YAML'],
  ['tests: *missing\n', 'not valid YAML'],
  ['just words', 'the file must be a section'],
])('explains %j', async (yaml, message) => {
  const error = await load(yaml).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(message);
});

test('any damage to the file gives a project or a UserError', async () => {
  const cut = fc.nat(FULL.length);
  await fc.assert(
    fc.asyncProperty(cut, fc.nat(30), fc.string(), async (at, length, inserted) => {
      const outcome = await load(FULL.slice(0, at) + inserted + FULL.slice(at + length)).catch((error) => error);
      return outcome instanceof UserError || Array.isArray(outcome.suites);
    }),
  );
});

describe('what is left out is detected', () => {
  test('an image alone keeps the install and the test script', async () => {
    const [suite] = (await load('environment: { image: mine }')).suites;
    expect(suite.environment).toMatchObject({ image: 'mine', setup: 'npm ci' });
    expect(suite.invocations).toMatchObject([{ runner: 'jest', args: ['--ci'], env: { TZ: 'UTC' } }]);
  });

  test('an empty setup is none', async () => {
    expect((await load('environment: { setup: "" }')).suites[0].environment.setup).toBeUndefined();
  });

  test('a runner keeps the script’s flags only if the script calls it', async () => {
    const invocationsFor = async (runner) =>
      (await load(`environment: { behavior: { runner: ${runner} } }`)).suites[0].invocations;
    expect(await invocationsFor('jest')).toMatchObject([{ runner: 'jest', args: ['--ci'] }]);
    expect(await invocationsFor('mocha')).toMatchObject([{ runner: 'mocha', args: [] }]);
  });

  test('a command needs no recognisable project', async () => {
    const { suites } = await load('environment: { image: ruby, behavior: { command: "rspec {files}" } }', {});
    expect(suites[0].environment).toMatchObject({ image: 'ruby', setup: undefined });
    expect(suites[0].invocations).toMatchObject([
      { runner: 'custom', custom: { command: 'rspec {files}', junit: ['reports/onus-behavior*.xml'] } },
    ]);
  });

  test('a command without {files} runs nothing, and says why', async () => {
    const { suites, notes } = await load('environment: { behavior: { command: npm test } }');
    expect(suites.flatMap((suite) => suite.invocations)).toEqual([]);
    expect(notes.join()).toContain('has no `{files}`');
  });

  test('nothing recognisable gives no suite, and says what to add', async () => {
    const { suites, notes } = await loadProject(treeOf({ 'main.rs': '' }));
    expect(suites).toEqual([]);
    expect(notes.join()).toMatch(/environment\.image.*environment\.setup.*environment\.behavior\.command/);
  });

  test('a setup for one language leaves another’s suite as detected', async () => {
    const files = { ...NODE_PROJECT, 'tools/go.mod': 'module tools', 'tools/a_test.go': '' };
    const { suites } = await load('environment: { image: "node:22", setup: npm install }', files);
    expect(suites.map(({ environment }) => [environment.image, environment.setup])).toEqual([
      ['node:22', 'npm install'],
      ['golang:1', 'go mod download'],
    ]);
  });
});

describe('suites', () => {
  const files = { 'web/package.json': NODE_PROJECT['package.json'], 'api/go.mod': 'module api', 'api/a_test.go': '' };
  const yaml = `environment: { env: { A: a, B: b } }
suites:
  - { root: web, name: front, env: { B: own }, behavior: { command: "ava {files}", junit: [out.xml] } }
  - { root: api, image: "golang:1.25" }
`;

  test('each has its own environment, over the shared one', async () => {
    expect((await load(yaml, files)).suites).toMatchObject([
      {
        name: 'front',
        environment: { workdir: 'web', setup: 'npm install', env: { A: 'a', B: 'own' } },
        invocations: [{ cwd: 'web', custom: { junit: ['web/out.xml'] } }],
      },
      { name: 'api', environment: { image: 'golang:1.25', env: { B: 'b' } }, invocations: [{ runner: 'go' }] },
    ]);
  });

  test('the working directory picks among them, and may have its own file', async () => {
    expect((await load(yaml, files, { workingDirectory: './api/' })).suites).toMatchObject([{ name: 'api' }]);
    const own = { ...files, 'web/onus.yaml': 'environment: { setup: npm ci }' };
    const { suites } = await load(yaml, own, { workingDirectory: 'web' });
    expect(suites).toMatchObject([{ environment: { workdir: 'web', setup: 'npm ci' } }]);
    await expect(load(yaml, files, { workingDirectory: 'wbe' })).rejects.toThrow('wbe is not a folder');
  });

  test('a root that does not exist is named', async () => {
    expect((await load('suites: [{ root: api }, { root: wbe }]', files)).notes.join()).toContain('wbe');
  });
});

test('another file can stand in for onus.yaml', async () => {
  const dir = tempDir();
  writeFiles(dir, { 'other.yaml': 'environment: { image: disk }' });
  const files = { ...NODE_PROJECT, 'ci/onus.yaml': 'environment: { image: tree }' };
  const imageWith = async (config) => (await load('broken: [', files, { config })).suites[0].environment.image;
  expect(await imageWith({ onDisk: join(dir, 'other.yaml') })).toBe('disk');
  expect(await imageWith({ inTree: './ci/onus.yaml' })).toBe('tree');
  await expect(imageWith({ inTree: 'gone.yaml' })).rejects.toThrow('gone.yaml is not a file of the base commit');
  await expect(imageWith({ onDisk: join(dir, 'gone.yaml') })).rejects.toThrow(UserError);
});

test('the published JSON Schema is current', async () => {
  await expect(`${JSON.stringify(jsonSchema(), null, 2)}\n`).toMatchFileSnapshot('../../docs/onus.schema.json');
});

test('the examples in the manual load', async () => {
  const manual = readFileSync(join(PROJECT_ROOT, 'docs/configuration.md'), 'utf8');
  const examples = [...manual.matchAll(/```yaml\n([^`]*)```/g)].map(([, yaml]) => yaml);
  const files = { ...NODE_PROJECT, 'web/package.json': NODE_PROJECT['package.json'], 'api/test_a.py': '' };
  expect(examples.length).toBeGreaterThan(2);
  for (const yaml of examples) expect(await load(yaml, files)).toMatchObject({ notes: [] });
});
