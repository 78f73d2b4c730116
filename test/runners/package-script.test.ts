import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { inPackageScript } from '../../src/languages/javascript/runners/package-script.ts';
import { treeOf } from '../support/repo.ts';

test("a call gets the variables of the tree under test, and what the script's earlier steps made", async () => {
  const manifest = { name: 'till', version: '1.0.0', scripts: { test: 'touch seeded && jest' } };
  const { suites } = await loadProject(treeOf({ 'package.json': manifest }));
  const tree = treeOf({ 'package.json': { ...manifest, version: '2.0.0', config: { 'a-b': { c: "it's $HOME" } } } });
  const show = 'ls; printenv npm_package_version npm_package_config_a_b_c npm_lifecycle_event INIT_CWD';
  const command = await inPackageScript({ invocation: suites[0].invocations[1], tree }, show);
  const cwd = mkdtempSync(join(tmpdir(), 'onus-script-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const output = execFileSync('sh', ['-c', command], { cwd, env: { PATH: process.env.PATH, ONUS_REPO: cwd } });
  expect(output.toString().trim().split('\n')).toEqual(['seeded', '2.0.0', "it's $HOME", 'test', cwd]);
});
