import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Where `.ci/run` installs Node 24, act and actionlint. */
const TOOLS = '/var/tmp/onus-test-tools/bin';

export function findProgram(name) {
  return [...(process.env.PATH ?? '').split(delimiter), TOOLS].map((dir) => join(dir, name)).find(existsSync);
}

export function findNode24() {
  return [process.execPath, join(TOOLS, 'node')].find(
    (node) => existsSync(node) && execFileSync(node, ['--version'], { encoding: 'utf8' }).startsWith('v24.'),
  );
}

export const canInstall = process.getuid?.() === 0 && existsSync('/etc/debian_version');

export function succeeds(program, args, env = process.env) {
  return spawnSync(program, args, { stdio: 'ignore', env }).status === 0;
}

/** Quiet unless it fails. */
export function run(program, args, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
  if (status !== 0)
    throw new Error(`${program} ${args.join(' ')} failed:\n${error ?? stdout.slice(-3000) + stderr.slice(-3000)}`);
  return stdout.trim();
}

/** Installs the Debian package of each program that is missing. */
export function install(packageByProgram) {
  const missing = Object.entries(packageByProgram)
    .filter(([program]) => !findProgram(program))
    .map(([, name]) => name);
  if (missing.length === 0) return;
  console.error(`Installing ${missing.join(', ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source among several is no reason to stop; the install below fails if it matters.
  succeeds('apt-get', ['update'], env);
  run('apt-get', ['install', '-y', '--no-install-recommends', ...missing], { env });
}
