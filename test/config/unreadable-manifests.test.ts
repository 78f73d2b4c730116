import { expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { planSetup } from '../../src/config/setup-plan.ts';
import { treeOf } from '../support/repo.ts';

const PYTHON = { 'pyproject.toml': '[project]\nname = "a"\n', 'test_a.py': 'import unittest\n' };
const NODE = {
  'package.json': {},
  'pnpm-workspace.yaml': 'packages:\n  - libs/*\n',
  'libs/a/package.json': { scripts: { test: 'jest' } },
};
const BROKEN_TOML = '[project]\nname = a\n';
const BROKEN_YAML = 'packages:\n\t- libs/*\n';

test.each([
  ['pyproject.toml', BROKEN_TOML, PYTHON, /^pyproject\.toml is not valid TOML \(.* at line 2\), so/],
  ['Pipfile', BROKEN_TOML, PYTHON, /^Pipfile is not valid TOML/],
  ['mise.toml', BROKEN_TOML, NODE, /^mise\.toml is not valid TOML/],
  [
    'pnpm-workspace.yaml',
    BROKEN_YAML,
    NODE,
    /^pnpm-workspace\.yaml is not valid YAML \(Tabs .* line 2, column 1\), so/,
  ],
  ['pnpm-workspace.yaml', '- libs/*\n', NODE, /holds no keys/],
  ['libs/a/package.json', '{ "name": "a", }', NODE, /^libs\/a\/package\.json is not valid JSON/],
])('a broken %s is named, with the cause', async (path, text, others, note) => {
  const { notes } = await loadProject(treeOf({ ...others, [path]: text }));
  expect(notes).toEqual([expect.stringMatching(note)]);
});

test('a broken fixture, or a file with only comments, is no fault', async () => {
  const files = { ...PYTHON, 'tests/cases/package.json': '{', 'pnpm-workspace.yaml': '# Nothing yet.\n' };
  expect((await loadProject(treeOf(files))).notes).toEqual([]);
});

test.each([
  ['pyproject.toml', BROKEN_TOML, PYTHON, 'pip install'],
  ['pnpm-workspace.yaml', BROKEN_YAML, NODE, 'pnpm install'],
])('a change that breaks %s has it put before the installer', async (path, text, base, installer) => {
  const [{ environment }] = (await loadProject(treeOf(base))).suites;
  const { command, files } = await planSetup(environment, treeOf({ ...base, [path]: text }));
  expect(command).toContain(installer);
  expect(await files.readText(path)).toBe(text);
});

test.each(['Pipfile', 'Pipfile.lock'])('a change that breaks %s fails to install', async (path) => {
  const base = { ...PYTHON, Pipfile: '', 'Pipfile.lock': {} };
  const [{ environment }] = (await loadProject(treeOf(base))).suites;
  const { command } = await planSetup(environment, treeOf({ ...base, [path]: '<<<<<<< HEAD' }));
  expect(command).toMatch(new RegExp(`echo '${path} is not valid .*\\nexit 1`));
});

test.each([
  ['tox.ini', '[testenv]\ndeps =\n  mock\n  six\n', PYTHON, 'mock six'],
  ['setup.cfg', '[options.extras_require]\ntest =\n  pytest\n', PYTHON, '[test]'],
  ['requirements-test.txt', '# Ours.\nsix \\\n  >=1\npytest\n', PYTHON, '"runner":"pytest"'],
  ['pnpm-workspace.yaml', NODE['pnpm-workspace.yaml'], NODE, 'pnpm install'],
])('%s reads the same with lines that end in a carriage return', async (path, text, others, expected) => {
  const load = (content) => loadProject(treeOf({ ...others, [path]: content }));
  const project = await load(text.replaceAll('\n', '\r'));
  expect(project).toEqual(await load(text));
  expect(JSON.stringify(project)).toContain(expected);
});
