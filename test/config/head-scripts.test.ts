import { expect, test } from 'vitest';
import { withHeadScripts } from '../../src/config/head-scripts.ts';
import { loadProject } from '../../src/config/load.ts';
import { treeOf } from '../support/repo.ts';

const member = (name, scripts = { test: 'vitest run' }) => ({ [`libs/${name}/package.json`]: { name, scripts } });
const BASE = { 'package.json': { workspaces: ['libs/*'] }, ...member('a'), 'libs/notes/index.js': '' };

async function addedBy(changes: object, files: object = BASE) {
  const [base, head] = [treeOf(files), treeOf({ ...files, ...changes })];
  const project = await loadProject(base);
  const { suites, unrunnable } = await withHeadScripts(project, { base, head }, loadProject);
  expect(suites.slice(0, project.suites.length)).toEqual(project.suites);
  return { suites: suites.slice(project.suites.length), unrunnable };
}

test.each([
  ['the same script', member('b'), { runner: 'vitest', args: ['run'] }],
  ['another runner', member('b', { test: 'jest' }), { runner: 'jest' }],
  ['an image that the change declares', { ...member('b'), 'onus.yaml': 'environment: { image: mine }' }, {}],
])('a new package with %s runs at the head only, in the environment of the base', async (_, changes, call) => {
  expect((await addedBy(changes)).suites).toMatchObject([
    { environment: { image: 'node:24' }, invocations: [], atHead: { invocations: [{ ...call, cwd: 'libs/b' }] } },
  ]);
});

test('a new module of a Go workspace joins its suite at the head', async () => {
  const module = (name: string) => ({ [`${name}/go.mod`]: `module ${name}`, [`${name}/a_test.go`]: '' });
  const files = { 'go.work': 'use ./a\n', ...module('a') };
  const [base, head] = [treeOf(files), treeOf({ ...files, 'go.work': 'use ./a\nuse ./b\n', ...module('b') })];
  const { suites } = await withHeadScripts(await loadProject(base), { base, head }, loadProject);
  expect(suites).toMatchObject([
    { invocations: [{ cwd: 'a' }], atHead: { invocations: [{ cwd: 'a' }, { cwd: 'b' }] } },
  ]);
});

test('a new package that needs its own install is reported as not run', async () => {
  expect(await addedBy({ 'tool/package.json': { scripts: { test: 'vitest run' } } })).toMatchObject({
    suites: [],
    unrunnable: [{ globs: ['tool/**'] }],
  });
});

test("removing a package leaves its neighbour's calls as they were", async () => {
  const [base, head] = [treeOf({ ...BASE, ...member('b') }), treeOf(BASE)];
  const { suites } = await withHeadScripts(await loadProject(base), { base, head }, loadProject);
  const atHead = suites.flatMap((suite) => suite.atHead?.invocations ?? suite.invocations);
  expect(atHead).toEqual(suites.flatMap(({ invocations }) => invocations).filter(({ cwd }) => cwd === 'libs/a'));
});

test('a member that loses its test script has no calls and is no gap, unless npm then fails for it', async () => {
  const atHeadWith = async (flags: string) => {
    const root = { 'package.json': { workspaces: ['libs/*'], scripts: { test: `npm test --workspaces ${flags}` } } };
    const files = { ...root, ...member('a'), ...member('b'), 'libs/b/b.test.js': "test('b', () => {});" };
    const [base, head] = [treeOf(files), treeOf({ ...files, ...member('b', { test: undefined }) })];
    const { suites, unrunnable } = await withHeadScripts(await loadProject(base), { base, head }, loadProject);
    const calls = suites.flatMap((suite) => suite.atHead?.invocations ?? []).filter(({ cwd }) => cwd === 'libs/b');
    return [calls.map(({ step }) => step?.command), unrunnable];
  };
  expect(await atHeadWith('--if-present')).toEqual([[], []]);
  expect(await atHeadWith('')).toEqual([['npm test'], []]);
});
