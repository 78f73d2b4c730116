import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { planSetup } from '../../src/config/setup-plan.ts';
import { EvidenceStore } from '../../src/evidence/store.ts';
import { openSandboxes } from '../../src/sandbox/open.ts';
import { PROJECT_ROOT } from '../support/cli.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { tempDir, treeOf } from '../support/repo.ts';
import { PIPFILE_LOCK, POETRY_PROJECT, pyproject, pythonPackage, workspace } from './projects.ts';

const lockfile = (name) => readFileSync(join(PROJECT_ROOT, `fixtures/config/lockfiles/${name}.txt`), 'utf8');

/** Sets up from the base's files, then runs `command` offline on the head's. */
async function runOnHead({ onTestFinished }, { base, head = base, command, image = IMAGES.toolchain }) {
  const store = new EvidenceStore(tempDir(onTestFinished));
  const sandboxes = await openSandboxes({ choice: 'docker', store, log: { info() {}, warn() {} }, untrusted: true });
  const { signal } = new AbortController();
  const spec = (await loadProject(treeOf(base), { image, setupNetwork: process.env.ONUS_SETUP_NETWORK })).suites[0]
    .environment;
  const warmUp = async (tree) => {
    const plan = await planSetup(spec, tree);
    return { spec, tree, plan, signal, warm: await sandboxes.warm({ spec, plan, tree, withSetupEnv: false, signal }) };
  };
  try {
    const before = await warmUp(treeOf(base));
    const after = await warmUp(treeOf(head));
    const sandbox = await sandboxes.open({ name: 'head', ...after });
    const { output } = await sandbox.run({ command, signal });
    return {
      printed: output.outputTail.trim(),
      files: output.files,
      sameWarmState: before.warm.key === after.warm.key,
    };
  } catch (error) {
    throw new Error(error.recorded?.output.outputTail ?? error.message, { cause: error });
  } finally {
    await sandboxes.close();
  }
}

describe.skipIf(!hasEngine).concurrent('a warm install serves the next commit, with that commit’s code', () => {
  test.for([
    ['npm', undefined, 'package-lock.json', IMAGES.nonRoot],
    ['pnpm', 'pnpm@10.18.0', 'pnpm-lock.yaml', IMAGES.toolchain],
    ['yarn', 'yarn@1.22.22', 'yarn.lock', IMAGES.toolchain],
    ['berry', 'yarn@4.12.0', 'yarn.lock', IMAGES.toolchain],
    ['bun', 'bun@1.2.20', 'bun.lock', IMAGES.toolchain],
  ])('%s', async ([name, pinned, path, image], context) => {
    const [installer, version] = pinned?.split('@') ?? ['npm'];
    const { printed, sameWarmState } = await runOnHead(context, {
      image,
      base: { ...workspace(pinned), [path]: lockfile(name) },
      head: { ...workspace(pinned, { answer: 2, version: '1.1.0' }), [path]: lockfile(name) },
      command: `cd packages/till && node show.js && print-price && ${installer} --version`,
    });
    context.expect(printed.split('\n')).toEqual(['2 2 up 1000', '2', pinned ? version : context.expect.any(String)]);
    context.expect(sameWarmState).toBe(true);
  });

  const command = 'shop && python -m pytest -q | tail -1';
  const passed = /^2\n1 passed/;

  test('pip, with a version that would come from git', async (context) => {
    const manifests = {
      'pyproject.toml': pyproject(
        'dynamic = ["version"]',
        `optional-dependencies = { test = ["pytest"], docs = ["no-such-package==0"] }
[build-system]
requires = ["hatchling", "hatch-vcs"]
build-backend = "hatchling.build"
[tool.hatch.version]
source = "vcs"`,
      ),
    };
    const result = await runOnHead(context, {
      base: pythonPackage(manifests),
      head: pythonPackage(manifests, 2),
      command,
    });
    context.expect(result).toMatchObject({ printed: context.expect.stringMatching(passed), sameWarmState: true });
  });

  test('uv, first without a lockfile and then with the one it wrote', async (context) => {
    const rest = `[dependency-groups]\ntests = ["pytest"]\n[build-system]\nrequires = ["flit_core"]\nbuild-backend = "flit_core.buildapi"`;
    const at = (version) => ({ 'pyproject.toml': pyproject(`version = "${version}"\ndescription = "A shop"`, rest) });
    const { files } = await runOnHead(context, {
      base: pythonPackage({ ...at('1.0.0'), 'onus.yaml': 'environment: { setup: uv sync }' }),
      command: 'cp uv.lock "$ONUS_OUT"',
    });
    const lock = files.get('uv.lock').toString();
    const released = lock.replace('name = "shop"\nversion = "1.0.0"', 'name = "shop"\nversion = "1.1.0"');
    const result = await runOnHead(context, {
      base: pythonPackage({ ...at('1.0.0'), 'uv.lock': lock }),
      head: pythonPackage({ ...at('1.1.0'), 'uv.lock': released }, 2),
      command: `uv run ${command}`,
    });
    context.expect(released).not.toBe(lock);
    context.expect(result).toMatchObject({ printed: context.expect.stringMatching(passed), sameWarmState: true });
  });

  test('poetry', async (context) => {
    const manifests = { 'pyproject.toml': POETRY_PROJECT, 'poetry.lock': lockfile('poetry'), 'README.md': 'A shop' };
    const result = await runOnHead(context, {
      base: pythonPackage(manifests),
      head: pythonPackage({ ...manifests, 'pyproject.toml': POETRY_PROJECT.replace('1.0.0', '1.1.0') }, 2),
      command,
    });
    context.expect(result).toMatchObject({ printed: context.expect.stringMatching(passed), sameWarmState: true });
  });

  const flit = (version) =>
    pyproject(
      `version = "${version}"\ndescription = "A shop"`,
      '[build-system]\nrequires = ["flit_core"]\nbuild-backend = "flit_core.buildapi"',
    );

  test.for([
    ['pdm', { 'pdm.lock': '[[package]]\nname = "six"\nversion = "1.15.0"\n' }],
    ['pipenv', { Pipfile: '[packages]\nshop = { path = ".", editable = true }\n', 'Pipfile.lock': PIPFILE_LOCK }],
  ])('%s, at the locked release', async ([, manifests], context) => {
    const result = await runOnHead(context, {
      base: pythonPackage({ ...manifests, 'pyproject.toml': flit('1.0.0') }),
      head: pythonPackage({ ...manifests, 'pyproject.toml': flit('1.1.0') }, 2),
      command: 'shop && python -c "import six; print(six.__version__)"',
    });
    context.expect(result).toMatchObject({ printed: '2\n1.15.0', sameWarmState: true });
  });

  test('a Go workspace, with what it imports compiled already', async (context) => {
    const files = (answer) => ({
      'go.work': 'go 1.19\n\nuse (\n\t./prices\n\t./till\n)\n',
      'prices/go.mod': 'module example.test/prices\n\ngo 1.15\n',
      'prices/prices.go': `package prices\n\nconst Answer = ${answer}\n`,
      'till/go.mod': 'module example.test/till\n\ngo 1.15\n\nrequire github.com/spf13/pflag v1.0.9\n',
      'till/go.sum': lockfile('go'),
      'till/till_test.go': `package till

import (
	"example.test/prices"
	"github.com/spf13/pflag"
	_ "net/mail"
	"testing"
)

func TestAnswer(t *testing.T) { println(prices.Answer, pflag.NArg()) }
`,
    });
    const result = await runOnHead(context, {
      base: files(1),
      head: files(2),
      command: `cd till && go list -f '{{.Stale}}' github.com/spf13/pflag net/mail net/smtp && go test -v | grep "^[0-9]"`,
    });
    context.expect(result).toMatchObject({ printed: 'false\nfalse\ntrue\n2 0', sameWarmState: true });
  });

  test('a pinned release that cannot be installed gets a remedy', async (context) => {
    const base = { 'requirements.txt': '--no-index\nsix==0.0.1\n', 'test_a.py': 'import unittest\n' };
    await context.expect(runOnHead(context, { base, command: 'true' })).rejects.toThrow(/too old for Python 3.*image/);
  });

  test('a dependency whose install script fails does not keep the others from being used', async (context) => {
    const dependency = (name, postinstall) => ({
      [`vendor/${name}/package.json`]: { name, version: '1.0.0', scripts: { postinstall } },
      [`vendor/${name}/index.js`]: `console.log('${name}')`,
    });
    const base = {
      ...dependency('browser', 'exit 1'),
      ...dependency('parser', 'true'),
      '.npmrc': 'install-links=true',
      'package.json': { dependencies: { browser: 'file:vendor/browser', parser: 'file:vendor/parser' } },
    };
    const { printed } = await runOnHead(context, { base, command: 'node node_modules/parser' });
    context.expect(printed).toBe('parser');
    const broken = runOnHead(context, { base: { ...base, 'vendor/parser/package.json': '{' }, command: 'true' });
    await context.expect(broken).rejects.toThrow('EJSONPARSE');
  });

  test('a setup that builds is given the whole tree, and runs again for the head', async (context) => {
    const files = (answer) => ({
      'onus.yaml': 'environment:\n  setup: npm install --offline && npm run build\n',
      'package.json': { scripts: { build: 'cp answer.txt built.txt', test: 'node --test' } },
      'answer.txt': `${answer}`,
    });
    const result = await runOnHead(context, { base: files(1), head: files(2), command: 'cat built.txt' });
    context.expect(result).toMatchObject({ printed: '2', sameWarmState: false });
  });
});
