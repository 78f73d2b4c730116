import { expect, test } from 'vitest';
import { withHeadScripts } from '../../src/config/head-scripts.ts';
import { loadProject } from '../../src/config/load.ts';
import { treeOf } from '../support/repo.ts';

const member = (name, scripts = { test: 'vitest run' }) => ({ [`libs/${name}/package.json`]: { name, scripts } });
const BASE = { 'package.json': { workspaces: ['libs/*'] }, ...member('a'), 'libs/notes/index.js': '' };

async function suitesAddedBy(changes, files = BASE) {
  const [base, head] = [treeOf(files), treeOf({ ...files, ...changes })];
  const project = await loadProject(base);
  const { suites } = await withHeadScripts(project, { base, head }, loadProject);
  expect(suites.slice(0, project.suites.length)).toEqual(project.suites);
  return suites.slice(project.suites.length);
}

test('a new package that is tested as its neighbour is gets a suite', async () => {
  expect(await suitesAddedBy(member('b'))).toMatchObject([
    { name: 'libs/b', invocations: [{ runner: 'vitest', args: ['run'], cwd: 'libs/b', variant: '' }] },
  ]);
});

test('so does a new module of a Go workspace', async () => {
  const module = (name) => ({ [`${name}/go.mod`]: `module ${name}`, [`${name}/a_test.go`]: '' });
  const base = { 'go.work': 'use ./a\n', ...module('a') };
  expect(await suitesAddedBy({ 'go.work': 'use ./a\nuse ./b\n', ...module('b') }, base)).toMatchObject([
    { invocations: [{ runner: 'go', cwd: 'b' }] },
  ]);
});

test.each([
  ['flags of its own', member('b', { test: 'vitest run -t easy' })],
  ['variables of its own', member('b', { test: 'EASY=1 vitest run' })],
  ['another runner', member('b', { test: 'jest' })],
  ['a build of its own', member('b', { test: 'npm run build && vitest run', build: 'make' })],
  ['an install of its own', { 'tool/package.json': { scripts: { test: 'vitest run' } } }],
  ['an environment that the change declares', { ...member('b'), 'onus.yaml': 'environment: { image: mine }' }],
  ['a folder that the base has', member('notes')],
])('a package with %s gets none', async (_, changes) => {
  expect(await suitesAddedBy(changes)).toEqual([]);
});
