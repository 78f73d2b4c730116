import { describe, expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { commandOf } from '../../src/languages/shared/project/invocations.ts';
import { treeOf } from '../support/repo.ts';

const GO = { 'go.mod': 'module a', 'a_test.go': '', 'db/db_test.go': '' };
const PYTHON = {
  'pyproject.toml':
    '[project]\nname = "a"\noptional-dependencies = { test = ["pytest"], yaml = ["pyyaml"], lint = ["ruff"] }',
  'src/a.py': '',
  'tests/unit/test_a.py': 'def test_a(): pass',
  'tests/slow/test_b.py': 'def test_b(): pass',
};
const node = (scripts = {}) => ({
  'package.json': { scripts: { test: 'mocha', ...scripts }, devDependencies: { mocha: '11' } },
  'package-lock.json': {},
});

/** JSON is YAML. A step that is text is a `run`. */
function workflow(steps, job = {}, rest = {}) {
  const jobs = { test: { steps: steps.map((step) => (typeof step === 'string' ? { run: step } : step)), ...job } };
  return { '.github/workflows/ci.yml': JSON.stringify({ on: 'pull_request', jobs, ...rest }) };
}
const suitesOf = async (...files) => (await loadProject(treeOf(Object.assign({}, ...files)))).suites;
const suiteOf = async (...files) => (await suitesOf(...files))[0];
const callsOf = async (...files) =>
  (await suiteOf(...files)).invocations.map((call) => (call.step ? `whole: ${call.step.command}` : commandOf(call)));

describe('Go', () => {
  test.each([
    ['go test -v -race -coverprofile c.out -tags db ./... | tee log', ['go -race -tags=db']],
    ['gotestsum --junitfile x.xml -- -tags=a,b $(go list ./...)', ['go -tags=a,b']],
    ['go test -tags ${{ matrix.tags }} -race ./...', ['go -race']],
    ['go test ./db', ['go']],
    ['go test ./...\ncd db && SLOW=1 go test -tags db ./...', ['go', 'SLOW=1 go -tags=db ./db/...']],
    ['go test -short ./...\ngo test ./...', ['go']],
    ['go test ./...\nGOARCH=386 go test -tags x ./...\ngo test -tags y -bench . ./...', ['go']],
    ['docker compose up -d\nLIVE=1 go test -tags db ./...', ['go']],
    ['go test ./...\nif [ -n "$X" ]; then go test -tags x ./...; fi', ['go']],
  ])('%j', async (run, calls) => {
    expect(await callsOf(GO, workflow([run]))).toEqual(calls);
  });

  test("a Makefile's variables, includes and prerequisites are followed", async () => {
    const suite = await suiteOf(GO, {
      'vars.mk': 'GO := $(shell which go)\nTAGS ?= db',
      Makefile: [
        'include vars.mk\nTAGS += fast\nexport TZ = UTC',
        'test: FLAGS = -race',
        'test: lint generate # all of it',
        '\t@echo testing\n\tgit config pull.rebase true',
        '\t$(GO) test $(FLAGS) $(UNSET) \\\n\t  -tags "$(TAGS)" ./...',
        '\tgo run ./cmd | diff - want.txt\n\tprotolock status\n\t-./flaky.sh',
        'lint:\n\tgolangci-lint run',
        'generate:\n\tgo generate ./...',
      ].join('\n'),
    });
    expect(suite.invocations).toMatchObject([
      { runner: 'go', args: ['-race', '-tags=db fast'], env: { TZ: 'UTC' } },
      { runner: 'script', step: { command: 'go run ./cmd | diff - want.txt', file: 'Makefile' } },
    ]);
    expect(suite.environment.build).toBe('{ TZ=UTC go generate ./... || [ -z "$ONUS_STRICT" ]; }');
    expect(suite.stepsNotRun).toEqual(['golangci-lint run', 'protolock status']);
  });

  test("a target's further lines run together, and a check is not taken for a build", async () => {
    const Makefile = [
      'test: data/rates.json golden',
      '\techo "mode: set" > cover.out\n\tgo test ./...\n\tgrep -q total cover.out',
      'data/rates.json:\n\tgo run ./tools/rates > $@',
      'golden:\n\tgo run . testdata/in > out\n\tdiff out testdata/want',
    ].join('\n');
    expect(await callsOf(GO, { Makefile })).toEqual([
      'go',
      'whole: go run . testdata/in > out && diff out testdata/want',
    ]);
    expect((await suiteOf(GO, { Makefile })).environment.build).toBe(
      '{ go run ./tools/rates > data/rates.json || [ -z "$ONUS_STRICT" ]; }',
    );
  });

  test('a generator that the image lacks is not run', async () => {
    const files = { 'a.go': '//go:generate mockgen -source a.go' };
    expect(
      (await suiteOf(GO, files, workflow(['go generate ./...', 'go test ./...']))).environment.build,
    ).toBeUndefined();
  });

  test('a script is looked into, with its arguments', async () => {
    const script = { 'ci/test.sh': 'set -e\nTAGS=db\ngo test -tags "$TAGS" "$@" ./...' };
    expect(await callsOf(GO, script, workflow(['bash ci/test.sh -race']))).toEqual(['go -tags=db -race']);
  });

  test('an image without a C compiler does without the race detector, and says so', async () => {
    const files = {
      ...GO,
      ...workflow(['go test -race ./...']),
      'onus.yaml': 'environment: { image: "golang:alpine" }',
    };
    const { suites, notes } = await loadProject(treeOf(files));
    expect([suites[0].invocations[0].args, notes.join()]).toEqual([[], expect.stringContaining('-race')]);
  });

  test.each([
    ['a workspace', { 'go.work': 'use .\nuse ./mail-templates' }],
    ['a job', workflow([{ run: 'go test ./...', 'working-directory': 'mail-templates' }])],
  ])('a module named like a side folder counts when %s names it', async (_, files) => {
    const module = { 'mail-templates/go.mod': 'module b', 'mail-templates/b_test.go': '' };
    const folders = (await suitesOf(GO, module, files)).flatMap(({ invocations }) => invocations.map(({ cwd }) => cwd));
    expect(folders).toEqual(['', 'mail-templates']);
  });

  test.each([
    'A = $(A)$(A)\ntest:\n\tgo test $(A)',
    'test:\n\t$(MAKE) test\n\t$(MAKE) test',
    'test: test\n\tgo test $((',
  ])('a Makefile that never ends leaves the plain call: %j', async (Makefile) => {
    expect(await callsOf(GO, { Makefile })).toEqual(['go']);
  });
});

describe('Python', () => {
  test.each([
    ['uv run --frozen coverage run -m pytest -n auto --cov a -W error', ['pytest -W error']],
    ['python -m pytest --doctest-modules src tests', ['pytest --doctest-modules src tests']],
    ['pytest tests/unit\npytest --doctest-modules src', ['pytest', 'pytest --doctest-modules src']],
    ['pytest -m "not network"', ["pytest -m 'not network'"]],
    ['pytest -m "not slow"\npytest -m slow', ['pytest']],
    ['pytest --run-slow --from-a-plugin', ['pytest --run-slow']],
    ['tox -e py', ['pytest --strict-markers tests']],
  ])('%j', async (run, calls) => {
    const files = {
      'conftest.py': "parser.addoption('--run-slow')",
      'tox.ini': '[testenv]\ncommands = pytest --strict-markers --basetemp={envtmpdir} {posargs:tests}',
    };
    expect(await callsOf(PYTHON, files, workflow([run]))).toEqual(calls);
  });

  test("of tox's commands for some environments, those for the tests count", async () => {
    const tox = { 'tox.ini': '[testenv]\ncommands =\n  tests: pytest -W error\n  types: pytest -k mypy\n' };
    expect(await callsOf(PYTHON, tox, workflow(['tox']))).toEqual(['pytest -W error']);
    expect((await suiteOf(PYTHON, tox)).stepsNotRun).toEqual([]);
  });

  test("tox's further commands and a job's own checks run whole", async () => {
    const steps = async (...files) =>
      (await suiteOf(PYTHON, ...files)).invocations.flatMap(({ step }) =>
        step ? `${step.file}: ${step.command}` : [],
      );
    const tox = { 'tox.ini': '[testenv]\ncommands =\n  pytest\n  python -m doctest GUIDE.md\n' };
    expect(await steps(tox)).toEqual(['tox.ini: python -m doctest GUIDE.md']);
    expect(await steps({ Makefile: 'test:\n\t./runtests.py\n', 'runtests.py': '' })).toEqual([]);
    const job = workflow(['pytest', 'python tools/smoke.py', 'python tools/announce.py']);
    expect(await steps(job)).toEqual([expect.stringMatching(/yml: python tools\/smoke.py$/)]);
  });

  test("what the job installs besides is added, with detection's own install to fall back on", async () => {
    const steps = [
      'pip install -U pip tox flake8',
      'pip install -e ".[test,yaml,lint]" freezegun django==${{ matrix.v }}',
      'pytest',
    ];
    const { environment, fallback } = await suiteOf(PYTHON, workflow(steps));
    expect(environment.setup).toBe("pip install -e '.[test]' -e '.[yaml]' freezegun");
    expect(fallback.setup).toBe("pip install -e '.[test]'");
  });

  const CASE = 'import unittest\nclass A(unittest.TestCase):\n    def test_a(self): pass';
  test.each([
    ['pytest', { 'a_test.py': CASE }],
    ['unittest', { 'tests.py': CASE, 'requirements.txt': 'pytest' }],
    ['pytest', { 'test_a.py': CASE, ...workflow(['pytest']) }],
    [
      'unittest discover -p a_test.py',
      { 'a_test.py': CASE, ...workflow(['python -m unittest discover -v -p a_test.py']) },
    ],
    [
      'pytest',
      {
        ...Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`test_${n}.py`, CASE])),
        'test_z.py': 'def test_z(): 1',
      },
    ],
  ])('the runner is one that sees every test: %s', async (call, files) => {
    expect(await callsOf(files)).toEqual([call]);
  });

  test('the only project counts, whatever its folder is called', async () => {
    const suite = await suiteOf({ 'sandbox/setup.py': '', 'sandbox/tests/test_a.py': 'def test_a(): pass' });
    expect(suite.root).toBe('sandbox');
  });
});

describe('Node', () => {
  test('install flags, builds and literal variables are learned; the rest of the job is not', async () => {
    const steps = [
      'sudo apt-get install -y jq',
      'npm ci --legacy-peer-deps --cache ~/.npm',
      'npm run lint\nnpm run build\nnpm run build:site\nnpm run compile --if-present',
      { run: 'npm test -- --check-leaks', env: { TZ: 'Asia/Tokyo', SHARD: '${{ matrix.n }}', FORCE_COLOR: 1 } },
      'npm run bundle',
    ];
    const files = [node({ build: 'tsc', 'build:site': 'next build', bundle: 'rollup' }), workflow(steps)];
    expect((await suiteOf(...files)).environment).toMatchObject({
      setup: 'npm ci --legacy-peer-deps',
      build: '{ npm run build || [ -z "$ONUS_STRICT" ]; }',
      env: {},
    });
    expect(await callsOf(...files)).toEqual(['TZ=Asia/Tokyo mocha --check-leaks']);
  });

  test('a further script is a variant only if it runs other tests', async () => {
    const scripts = { 'test:api': 'mocha api/', 'test:cov': 'c8 mocha --reporter dot' };
    expect(await callsOf(node(scripts), workflow(['npm run test:cov', 'npm run test:api']))).toEqual([
      'mocha',
      'mocha api/',
    ]);
  });

  test('a declared variable wins', async () => {
    const declared = { 'onus.yaml': 'environment: { env: { TZ: UTC } }' };
    expect(await callsOf(node(), declared, workflow(['TZ=CET npm test']))).toEqual(['mocha']);
  });

  const env = { DATABASE_URL: 'postgres://localhost/a' };
  const db = {
    image: 'postgres:17',
    env: { POSTGRES_DB: 'a' },
    ports: ['5432:5432'],
    options: '--health-cmd "pg_isready -q" --health-retries 5',
  };
  test('a service comes with the variables that point at it', async () => {
    const { environment, fallback } = await suiteOf(node(), workflow(['npm test'], { env, services: { db } }));
    expect(environment).toMatchObject({
      env,
      services: { db: { image: db.image, env: db.env, ready: 'pg_isready -q' } },
    });
    expect([fallback.env, fallback.services]).toEqual([{}, {}]);
  });

  test.each([
    ['a service on another port', { env, services: { db: { ...db, ports: ['6543:5432'] } } }],
    ['a service from a matrix', { env, services: { db: { ...db, image: 'postgres:${{ matrix.pg }}' } } }],
    ['a secret', { env: { LIVE: 1, KEY: '${{ secrets.KEY }}' } }],
    ['Windows', { env: { A: 1 }, 'runs-on': 'windows-latest' }],
    ['a release', { env: { A: 1 } }, { on: { push: { tags: ['v*'] } } }],
  ])('a job with %s teaches nothing', async (_, job, rest = {}) => {
    expect(await suitesOf(node(), workflow(['npm test'], job, rest))).toEqual(await suitesOf(node()));
  });
});
