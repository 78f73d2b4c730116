import { describe, expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { planSetup } from '../../src/config/setup-plan.ts';
import { readSetupPy } from '../../src/languages/python/install/setup-py.ts';
import { treeOf } from '../support/repo.ts';

const suitesOf = async (files) => (await loadProject(treeOf(files))).suites;
const TOX_WITH_REFERENCES = `[core]
deps =
  mock
  freezegun
[old]
deps =
  six
  future
[testenv]
deps =
  {[core]deps}
  py27: {[old]deps}
`;
const PYTEST_FILE = { 'tests/test_a.py': 'def test_a(): pass' };
const project = (rest) => ({ 'pyproject.toml': `[project]\nname = "a"\n${rest}` });

describe('Python', () => {
  test.each([
    ['pip install pytest', {}],
    ['pip install -r requirements.txt pytest', { 'requirements.txt': 'six' }],
    [
      'pip install -r requirements.txt -r requirements/test.txt',
      { 'requirements.txt': 'six', 'requirements/test.txt': 'pytest', 'requirements/docs.txt': 'sphinx' },
    ],
    ['pip install -r dev-requirements.txt', { 'dev-requirements.txt': '-r more.txt', 'more.txt': 'pytest-cov' }],
    ["pip install -e '.[tests]'", project('optional-dependencies = { tests = ["pytest"], dev = ["ruff"] }')],
    ["pip install -e '.[dev]'", project('optional-dependencies = { docs = ["sphinx"], dev = ["pytest"] }')],
    ['pip install -e . --group test', project('[dependency-groups]\ntest = [{include-group = "x"}]\nx = ["pytest"]')],
    [
      "pip install -e '.[testing]'",
      { 'setup.cfg': '[metadata]\nname = a\n[options.extras_require]\ntesting =\n  pytest' },
    ],
    [
      "pip install -e '.[tests]' pytest",
      { 'setup.py': 'X = {"tests": ["pytz"]}\nX["dev"] = X["tests"] + ["tox"]\nsetup(extras_require=X)' },
    ],
    ['pip install -e . pytest mock', project('[tool.hatch.envs.default]\ndependencies = ["pytest", "mock"]')],
    ['tox --notest', { 'setup.py': 'setup()', 'tox.ini': '[testenv]\ndeps =\n  pytest\n  py27: mock\n' }],
    ['uv sync --frozen --group dev', { ...project('[dependency-groups]\ndev = ["pytest"]'), 'uv.lock': '' }],
    ...[
      ["'.[crypto]'", 'crypto: crypto'],
      ["'.[crypto,yaml]'", 'crypto, yaml'],
      ['.', 'crypto: crypto\n  yaml: yaml'],
    ].map(([self, extras]) => [
      `pip install -e ${self} --group test`,
      {
        ...project(
          'optional-dependencies = { crypto = ["rsa"], yaml = ["pyyaml"] }\n[dependency-groups]\ntest = ["pytest"]',
        ),
        'tox.ini': `[testenv]\nextras =\n  ${extras}\n`,
      },
    ]),
    ['uv sync --frozen && pip install pytest', { ...project(''), 'uv.lock': '' }],
    [
      'poetry install --with test',
      { 'pyproject.toml': '[tool.poetry.group.test]\noptional = true\ndependencies = { pytest = "*" }' },
    ],
    ['pip install -e . pytest', project('[tool.pdm.dev-dependencies]\nlint = ["ruff"]\ndev = ["pytest"]')],
    ['pip install -e . mock pytest', { 'setup.py': 'setup()', 'tox.ini': '[testenv]\ndeps = mock\n' }],
    ...[
      { 'tox.ini': TOX_WITH_REFERENCES },
      { 'setup.cfg': `[tox:tox]\n${TOX_WITH_REFERENCES}` },
      { 'pyproject.toml': `[tool.tox]\nlegacy_tox_ini = """\n${TOX_WITH_REFERENCES}"""` },
      { 'pyproject.toml': `[tool.tox]\nlegacy_tox_ini = """\n${TOX_WITH_REFERENCES.replace(/^/gm, '    ')}"""` },
    ].map((files) => ['pip install -e . mock freezegun pytest', { 'setup.py': 'setup()', ...files }]),
    [
      'tox --notest',
      { ...project('dependencies = ["pytest"]'), 'tox.ini': '[testenv]\ndeps =\n  pytest\n  pexpect\n' },
    ],
    ['pdm sync -G test', { ...project('[dependency-groups]\ntest = ["pytest"]\ndocs = ["sphinx"]'), 'pdm.lock': '' }],
    ['pipenv sync --dev', { Pipfile: '[dev-packages]\npytest = "*"\n', 'Pipfile.lock': {} }],
    ['pipenv install --dev && pip install pytest', { Pipfile: '[packages]\nsix = "*"\n' }],
  ])('installs with %s', async (setup, files) => {
    expect(await suitesOf({ ...PYTEST_FILE, ...files })).toMatchObject([
      { environment: { setup }, invocations: [{ runner: 'pytest' }] },
    ]);
  });

  test.each([
    ['"*"', 'a'],
    ['{ version = ">=2", extras = ["b"], os_name = "== \'nt\'" }', "a[b]>=2 ; os_name == 'nt'"],
    ['{ git = "https://example.test/a.git", ref = "v1" }', 'a @ git+https://example.test/a.git@v1'],
    ['{ file = "https://example.test/a.zip" }', 'a @ https://example.test/a.zip'],
  ])('a Pipfile’s %s is %s to pip', async (entry, line) => {
    const tree = treeOf({ 'test_a.py': 'import unittest', Pipfile: `[dev-packages]\na = ${entry}\n` });
    const { files } = await planSetup((await loadProject(tree)).suites[0].environment, tree);
    expect(await files.readText(files.paths()[0])).toBe(`${line}\n`);
  });

  test('unittest is used only when nothing needs pytest', async () => {
    const cases = { 'test_a.py': 'import unittest\nclass A(unittest.TestCase):\n    def test_a(self): pass' };
    const runnerWith = async (files) => (await suitesOf({ ...cases, ...files }))[0].invocations[0].runner;
    expect(await runnerWith({})).toBe('unittest');
    expect(await runnerWith(PYTEST_FILE)).toBe('pytest');
    expect(await runnerWith({ 'conftest.py': '' })).toBe('pytest');
    expect(await runnerWith({ 'setup.cfg': '[tool:pytest]' })).toBe('pytest');
  });

  test.each([
    ['python:3.13', project('requires-python = ">=3.7, !=3.9.0"')],
    ['python:3.13', project('requires-python = "~=3.9"')],
    ['python:3.11', project('requires-python = ">=3.9,<3.12"')],
    ['python:3.12', project('requires-python = "==3.12.*"')],
    ['python:3.14', project('requires-python = ">=3.14"')],
    ['python:3.10.4', { '.python-version': '3.10.4\n' }],
    ['python:3.9', { Pipfile: '[requires]\npython_version = "3.9"\n' }],
  ])('runs on %s', async (image, files) => {
    expect((await suitesOf({ ...PYTEST_FILE, ...files }))[0].environment.image).toBe(image);
  });

  test('members of a uv workspace are installed from its root', async () => {
    const suites = await suitesOf({
      ...project('[dependency-groups]\ndev = ["pytest"]\n[tool.uv.workspace]\nmembers = ["libs/*"]'),
      'uv.lock': '[[package]]\nname = "b"\nversion = "1"\nsource = { editable = "libs/b" }\n',
      'libs/b/pyproject.toml': '[project]\nname = "b"',
      'libs/b/tests/test_b.py': '',
    });
    expect(suites).toMatchObject([
      { root: 'libs/b', environment: { workdir: '', setup: 'uv sync --frozen --all-packages --group dev' } },
    ]);
  });

  test.each([
    ['setup(install_requires=["a>=1",  # why\n \'b; os_name=="nt"\',])', ['a>=1', 'b; os_name=="nt"']],
    ['requires = ["a"]\nsetup(install_requires=requires)', ['a']],
    ['install_requires = ("a",)\nsetup(install_requires=install_requires,)', ['a']],
    ['setup(name="a")', []],
    ['requires = ["a"]\nrequires.append("b")\nsetup(install_requires=requires)', undefined],
    ['setup(install_requires=["a"] + more)', undefined],
    ['setup(install_requires=open("r.txt").readlines())', undefined],
    ['setup(**settings)', undefined],
  ])('reads from setup.py only what is certain: %j', (script, dependencies) => {
    expect(readSetupPy(script).dependencies).toEqual(dependencies);
  });
});

describe('Django', () => {
  const tests = 'from django.test import TestCase\n';
  const manage = "os.environ.setdefault('DJANGO_SETTINGS_MODULE', 'shop.settings')";

  test.each([
    ['', 'shop.settings', { 'manage.py': manage, 'till/tests.py': tests }],
    ['site', 'shop.settings', { 'requirements.txt': 'django', 'site/manage.py': manage, 'site/till/tests.py': tests }],
    [
      '',
      'shop.quick',
      { 'manage.py': manage, 'tox.ini': 'commands = django-admin test --settings=shop.quick', 'test_a.py': tests },
    ],
    ['', 'tests.settings', { 'tests/settings.py': '', 'tests/test_a.py': tests }],
  ])('tests run in %j with %s', async (cwd, settings, files) => {
    const { suites, notes } = await loadProject(treeOf(files));
    expect(suites).toMatchObject([{ invocations: [{ runner: 'pytest', cwd }] }]);
    expect(suites[0].invocations[0].args).toContain(`DJANGO_SETTINGS_MODULE=${settings}`);
    expect(notes).toEqual([]);
  });

  test('settings that cannot be found are asked for, until they are given', async () => {
    const { notes } = await loadProject(treeOf({ 'test_a.py': tests }));
    expect(notes).toEqual([expect.stringContaining('set `DJANGO_SETTINGS_MODULE` under `environment.env`')]);
    const declared = { 'test_a.py': tests, 'onus.yaml': 'environment: { env: { DJANGO_SETTINGS_MODULE: mine } }' };
    expect((await loadProject(treeOf(declared))).notes).toEqual([]);
  });

  test('static files are collected when pages need their manifest', async () => {
    const buildWith = async (settings) =>
      (await suitesOf({ 'manage.py': manage, 'test_a.py': tests, 'shop/settings.py': settings }))[0].environment.build;
    const storage = 'STATICFILES_STORAGE = "whitenoise.storage.CompressedManifestStaticFilesStorage"';
    expect(await buildWith(storage)).toContain('python manage.py collectstatic --noinput');
    expect(await buildWith(`# ${storage}`)).toBeUndefined();
  });

  test('a project that uses pytest keeps its own settings', async () => {
    const [suite] = await suitesOf({ 'manage.py': manage, 'test_a.py': tests, 'pytest.ini': '[pytest]' });
    expect(suite.invocations).toMatchObject([{ runner: 'pytest', args: [] }]);
  });
});

describe('Go', () => {
  test.each([
    ['golang:1', 'go 1.12'],
    ['golang:1.24.3', 'go 1.22\ntoolchain go1.24.3'],
  ])('runs on %s for %j', async (image, lines) => {
    const suites = await suitesOf({ 'go.mod': `module a\n${lines}\n`, 'a_test.go': '' });
    expect(suites).toMatchObject([{ environment: { image }, invocations: [{ runner: 'go', cwd: '' }] }]);
  });

  test('a workspace is one suite, and a tested module outside it is another', async () => {
    const module = (folder) => ({ [`${folder}/go.mod`]: 'module m', [`${folder}/a_test.go`]: '' });
    const suites = await suitesOf({
      'go.work': 'use (\n\t./a // first\n\t"./b"\n)\n',
      ...Object.assign({}, ...['a', 'b', 'c', 'a/testdata/x', '_examples'].map(module)),
      'tools/go.mod': 'module tools',
    });
    expect(suites.map(({ root, invocations }) => [root, invocations.map(({ cwd }) => cwd)])).toEqual([
      ['', ['a', 'b']],
      ['c', ['c']],
    ]);
  });
});

test('each language with tests is a suite; tooling in another language is not', async () => {
  const names = async (files) => (await suitesOf(files)).map(({ name }) => name);
  const go = { 'go.mod': 'module a', 'a_test.go': '' };
  expect(await names({ ...go, ...PYTEST_FILE, 'web/package.json': { scripts: { test: 'jest' } } })).toEqual([
    'web',
    'python',
    'go',
  ]);
  expect(await names({ ...go, 'package.json': {}, 'requirements.txt': 'mkdocs', 'hack/test_x.py': '' })).toEqual([
    'go',
  ]);
});
