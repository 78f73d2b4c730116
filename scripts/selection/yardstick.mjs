import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { getPriority } from 'node:os';
import { promisify } from 'node:util';

const docker = (...args) => promisify(execFile)('docker', args, { maxBuffer: 2 ** 28 });
const INSTALL_SECONDS = 600;

// The checkout borrows the clone's objects, so it sees commits that are made later.
const CHECK_OUT = `git config --global safe.directory '*' && git clone -q --shared --no-checkout /clone . && git checkout -q "$0"`;
// Stale bytecode could hide an edit, so it does not count as installed.
const LIST_INSTALLED = `git ls-files --others --directory | grep -v __pycache__ | sed 's,^,/,' > .git/installed`;
const RESET = `git checkout -qf "$0" && git ls-files -z --others --directory --exclude-from=.git/installed | xargs -0 rm -rf`;

export const tailOf = ({ output }) => output.slice(-1500);

/** Runs a project's own commands with plain Docker. It shares no code with Onus, so that it can judge Onus. */
export function openYardstick({ clone, base, image, install, test, timeout, network }) {
  const prefix = `onus-yardstick-${randomUUID()}`;
  const removals = new Map([[prefix, [['volume', 'rm', prefix]]]]);
  const mounts = ['--volume', `${clone}:/clone:ro`, '--volume', `${prefix}:/root/.cache`, '--workdir', '/checkout'];
  const start = (name, from, flags) =>
    docker('run', '--detach', '--init', '--name', name, '--env', 'CI=true', ...mounts, ...flags, from, 'sleep', '1d');
  const shell = (name, script, ...args) => docker('exec', name, 'sh', '-c', script, ...args);

  async function attempt(name, { prepare, commit, command, seconds }) {
    const limited = `nice -n ${getPriority()} timeout -k 2 ${seconds} sh -c "$1" 2>&1`;
    // The status is printed, so that a failure of Docker or git throws and is never taken for the project's.
    const script = `${prepare} && { ${limited}; printf '\\n%s' $?; }`;
    const lines = (await shell(name, script, commit, command)).stdout.split('\n');
    const exitCode = Number(lines.pop());
    return { passed: exitCode === 0, exitCode, output: lines.join('\n') };
  }

  async function remove(name) {
    const commands = removals.get(name);
    removals.delete(name);
    for (const command of commands) await docker(...command);
  }

  /** Installs with a network, and leaves the result running as `name` with none. Returns the install's failure. */
  async function installAs(name, commit) {
    removals.set(name, [['rm', '--force', name]]);
    await start(name, image, install && network ? ['--network', network] : install ? [] : ['--network', 'none']);
    const result = await attempt(name, {
      prepare: CHECK_OUT,
      commit,
      command: install ?? 'true',
      seconds: INSTALL_SECONDS,
    });
    if (!result.passed) return { ...result, step: 'install' };
    await shell(name, LIST_INSTALLED);
    if (!install) return undefined;
    await docker('commit', name, name);
    removals.get(name).push(['rmi', name]);
    await docker('rm', '--force', name);
    await start(name, name, ['--network', 'none']);
    return undefined;
  }

  async function testIn(name, commit, command = test) {
    return { ...(await attempt(name, { prepare: RESET, commit, command, seconds: timeout })), step: 'test' };
  }

  const installed = `${prefix}-base`;
  return {
    async start() {
      const result = (await installAs(installed, base)) ?? (await testIn(installed, base));
      if (!result.passed) throw new Error(`The ${result.step} command fails with no damage:\n${tailOf(result)}`);
    },
    async run(commit, { reinstall, command } = {}) {
      if (!reinstall) return testIn(installed, commit, command);
      const fresh = `${prefix}-fresh`;
      try {
        return (await installAs(fresh, commit)) ?? (await testIn(fresh, commit));
      } finally {
        await remove(fresh);
      }
    },
    async close() {
      for (const name of [...removals.keys()].reverse()) await remove(name);
    },
  };
}
