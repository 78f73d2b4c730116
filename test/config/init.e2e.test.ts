import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadProject } from '../../src/config/load.ts';
import { starterDeclaration } from '../../src/config/starter.ts';
import { onus, PROJECT_ROOT } from '../support/cli.ts';
import { makeRepo, treeOf, writeFiles } from '../support/repo.ts';
import { workspace } from './projects.ts';

const NODE = { 'package.json': { scripts: { test: 'eslint . && npm run build && TZ=UTC jest', build: 'tsc' } } };

test('shows what it found, writes both files, and never overwrites', async () => {
  const repo = makeRepo(NODE);
  repo.git('branch', '-m', '2.0');
  const read = (path) => readFileSync(join(repo.dir, path), 'utf8');

  expect((await onus(repo.dir, ['init', '--dry-run', '--json'])).json.suites).toHaveLength(1);
  expect(existsSync(join(repo.dir, 'onus.yaml'))).toBe(false);

  expect((await onus(repo.dir, ['init', '--action', 'onus'])).stderr).toContain('OWNER/REPOSITORY@REF');
  expect((await onus(repo.dir, ['init'])).stdout).toMatch(/Did not write .github.*onus init --action/s);
  expect(existsSync(join(repo.dir, '.github'))).toBe(false);

  const first = await onus(repo.dir, ['init', '--action', 'example/onus@v2']);
  expect(read('.github/workflows/onus.yml').match(/uses: .*/g)).toEqual(Array(2).fill('uses: example/onus@v2'));
  expect(first.stdout).toMatch(/image +node:24\n +setup +npm install\n.*\n +tests +TZ=UTC jest\n +not run +eslint \./);
  expect(parse(read('onus.yaml'))).toEqual({
    environment: { image: 'node:24', setup: 'npm install', build: 'npm run build' },
  });
  expect(parse(read('.github/workflows/onus.yml')).on.push.branches).toEqual(['2.0']);

  writeFiles(repo.dir, { 'onus.yaml': '# mine', '.github/workflows/onus.yml': '# mine too' });
  const second = await onus(repo.dir, ['init']);
  expect(second).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('Kept the existing onus.yaml') });
  expect([read('onus.yaml'), read('.github/workflows/onus.yml')]).toEqual(['# mine', '# mine too']);
});

test('run from a clone, it names the commit of that clone on GitHub', async () => {
  const clone = makeRepo({ 'package.json': { type: 'module' } });
  cpSync(join(PROJECT_ROOT, '.tmp/dist'), join(clone.dir, 'dist'), { recursive: true });
  const pushed = clone.git('rev-parse', 'HEAD').trim();
  clone.git('remote', 'add', 'origin', 'git@github.com:example/onus.git');
  clone.git('update-ref', 'refs/remotes/origin/HEAD', pushed);
  clone.commit({ 'notes.txt': 'Not pushed.\n' });
  const { dir } = makeRepo(NODE);
  execFileSync(process.execPath, [join(clone.dir, 'dist/cli.js'), 'init'], { cwd: dir });
  expect(readFileSync(join(dir, '.github/workflows/onus.yml'), 'utf8')).toContain(`uses: example/onus@${pushed}`);
});

test.each([
  ['one package', ['environment'], NODE],
  ['a workspace', ['environment'], workspace('pnpm@10.0.0')],
  [
    'three languages',
    ['suites'],
    { ...NODE, 'go.mod': 'module a', 'a_test.go': '', 'api/setup.py': '', 'api/test_a.py': '' },
  ],
  ['a devcontainer', [], { ...NODE, '.devcontainer.json': { image: 'node:22' } }],
  ['nothing recognisable', [], { 'main.rs': '' }],
])('the file for %s loads to the project that was detected', async (_, keys, files) => {
  const project = await loadProject(treeOf(files));
  const yaml = await starterDeclaration(treeOf(files), project);
  expect(await loadProject(treeOf({ ...files, 'onus.yaml': yaml }))).toEqual(project);
  expect(Object.keys(parse(yaml) ?? {})).toEqual(keys);
});

test('the built command reads the YAML of workspaces and runners', async () => {
  const repo = makeRepo({
    'package.json': { scripts: { test: 'pnpm -r test' } },
    'pnpm-workspace.yaml': 'packages: [lib]\n',
    'lib/package.json': { scripts: { test: 'mocha' } },
    'lib/.mocharc.yml': 'spec: checks/*.js\n',
    'lib/checks/one.js': '',
  });
  expect((await onus(repo.dir, ['init', '--dry-run'])).stdout).toMatch(/setup +pnpm install.*mocha \(in lib\)/s);
  repo.branch('change', { 'lib/checks/one.js': "it('runs', () => {});\n" });
  const { json } = await onus(repo.dir, ['select', '--base', 'main', '--json']);
  expect(json.selected).toMatchObject([{ file: 'lib/checks/one.js', changed: true }]);
});
