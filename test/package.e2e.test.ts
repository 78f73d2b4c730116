import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUILT, PROJECT_ROOT } from './support/cli.ts';
import { hasEngine, IMAGES } from './support/engine.ts';
import { makeRepo, tempDir } from './support/repo.ts';

/** Runs `npm run demo`'s script with the given command, from a folder of its own. */
function demo(cli, env) {
  const cwd = tempDir();
  const options = {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, ONUS_CLI: cli, ONUS_DEMO_IMAGE: IMAGES.toolchain, ...env },
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(PROJECT_ROOT, 'scripts/demo.mjs')], options);
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/^Review.*ten items get the bulk discount.*Verified/s);
  expect(existsSync(join(cwd, 'evidence-demo.tar.zst'))).toBe(true);
  return stderr;
}

function install(source) {
  const dir = tempDir();
  execFileSync('npm', ['install', '--prefix', dir, '--no-audit', '--no-fund', source], { cwd: dir, stdio: 'pipe' });
  const command = join(dir, 'node_modules/.bin/onus');
  expect(execFileSync(command, ['--version'], { encoding: 'utf8' })).toMatch(/^\d+\.\d+\.\d+/);
  return command;
}

/** The project as it is published, with a build of the current source. */
function published() {
  const dir = tempDir();
  for (const file of ['package.json', 'package-lock.json', 'action.yml', 'README.md'])
    cpSync(join(PROJECT_ROOT, file), join(dir, file));
  cpSync(BUILT, join(dir, 'dist'), { recursive: true });
  return dir;
}

test('installed from a git URL, the demo runs without an engine and says so', () => {
  const command = install(`git+file://${makeRepo({}, published()).dir}`);
  const nowhere = `unix://${tempDir()}/none.sock`;
  expect(demo(command, { DOCKER_HOST: nowhere, CONTAINER_HOST: nowhere })).toContain('local sandbox');
});

describe.skipIf(!hasEngine)('with an engine', () => {
  test('installed from `npm pack`, the demo runs in containers', () => {
    const dir = published();
    const tarball = execFileSync('npm', ['pack', '--silent'], { cwd: dir, encoding: 'utf8' }).trim();
    expect(demo(install(join(dir, tarball)))).toContain('in docker');
  });
});
