import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateRepository, git } from '../generate.mjs';

const CHANGE = { base: 'HEAD~2', head: 'HEAD' };

/** A tree of `files` sources and tests, and a change to one source. A cold command has no cached map. */
export async function benchTree(onus, files) {
  const { repo, dir } = onus;
  await generateRepository(repo, { modules: files / 2, commits: 1 });
  const forgetMap = () => rmSync(join(repo, '.git/onus/cache'), { recursive: true, force: true });

  const map = JSON.parse(await onus.cli('`map --json`, cold', ['map', '--json']));
  assert.equal(map.files.length, files);
  await onus.cli('`query tests-for`', ['query', 'tests-for', 'step0']);
  await onus.mcp('MCP: all five queries', ['--base', CHANGE.base], async (call) => {
    await call('onus_status');
    await call('onus_find', { text: 'step1' });
    await call('onus_edges', { id: 'src/m1.ts' });
    await call('onus_tests_for', { symbol: 'step0' });
    await call('onus_select');
  });
  forgetMap();
  const { selected } = JSON.parse(await onus.cli('`select`, cold', ['select', '--json', '--base', CHANGE.base]));
  assert.ok(selected.length > 0);
  const lcov = join(dir, 'lcov.info');
  writeFileSync(lcov, map.files.map(({ path }) => `SF:${path}\nDA:3,1\nDA:4,0\nend_of_record\n`).join(''));
  await onus.cli('`report --coverage`', ['report', '--base', CHANGE.base, '--coverage', lcov]);
  await onus.cli('`init`', ['init', '--dry-run']);
  const report = await onus.action('Action, cold, without runs', CHANGE, { behavior: 'false' });
  assert.equal(report.behavior.selected.length, selected.length);

  await git(repo, 'worktree', 'add', '--quiet', '--detach', join(dir, 'base'), CHANGE.base);
  await onus.cli('`diff`', ['diff', join(dir, 'base'), repo]);
}
