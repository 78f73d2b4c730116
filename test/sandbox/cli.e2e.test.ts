import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CLI, onus } from '../support/cli.ts';
import { findProgram } from '../support/engine/machine.mjs';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { makeRepo, writeFiles } from '../support/repo.ts';
import { bench, call, ENGINES } from './bench.ts';

function project(kind, environment = {}) {
  const { owner, things, dir } = bench(kind);
  const config = { environment: { image: IMAGES.busybox, env: { OWNER: owner }, ...environment } };
  const repo = makeRepo({ 'onus.yaml': config, lock: '1' });
  const env = { ONUS_OWNER: owner };
  const cli = (args, variables = {}) => onus(repo.dir, args, { env: { ...env, ...variables } });
  const background = (args) => {
    const child = spawn(process.execPath, [CLI, ...args], { cwd: repo.dir, env: { ...process.env, ...env } });
    onTestFinished(() => void child.kill('SIGKILL'));
    const exited = once(child, 'exit');
    return async (signal) => {
      // A terminal that hangs up takes no more output.
      if (signal === 'SIGHUP') for (const output of [child.stdout, child.stderr]) output.destroy();
      return child.kill(signal) && (await exited)[0];
    };
  };
  const leftovers = async () => (await things()).filter((name) => !name.startsWith('onus-warm'));
  return { repo, dir, env, cli, background, things, leftovers };
}

const filesBelow = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

/** Command lines of every process on the machine, those in containers included. */
const commandLines = () =>
  readdirSync('/proc').flatMap((pid) => {
    try {
      return /^\d+$/.test(pid) ? readFileSync(`/proc/${pid}/cmdline`, 'utf8') : [];
    } catch {
      return [];
    }
  });
const isRunning = (words) => commandLines().includes(`${words.replaceAll(' ', '\0')}\0`);
const untilRunning = (words) => vi.waitUntil(() => isRunning(words), { timeout: 120_000, interval: 100 });

describe.each([...ENGINES, 'local'])('onus env on %s', (kind) => {
  test('creates, runs, lists, shows and destroys', async () => {
    const environment = {
      setup: 'cp lock installed',
      lockfiles: ['lock'],
      seed: 'echo seeded >db',
      evidence: ['*.xml'],
    };
    const { repo, cli, leftovers } = project(kind, environment);
    const commit = repo.branch('feature', {
      'onus.yaml': { environment: { image: 'its-own-choice' } },
      'a.txt': 'new',
    });
    repo.git('checkout', '-q', 'main');
    const created = await cli(['env', 'create', '--ref', 'feature', '--name', 'sms', '--sandbox', kind, '--json']);
    const image = kind === 'local' ? 'local' : IMAGES.busybox;
    expect(created.json).toMatchObject({ name: 'sms', commit, state: 'running', image, sandbox: kind });

    const junit = '<testsuite><testcase name="a"/></testsuite>';
    const passed = await cli(['env', 'run', 'sms', '--', `cat installed a.txt db; echo '${junit}' >r.xml`]);
    expect(passed).toMatchObject({ exitCode: 0, stderr: '1newseeded\n' });
    expect(passed.json).toMatchObject({ commit, image, setup: 'cp lock installed', outputTail: '1newseeded\n' });
    expect((await cli(['env', 'prune', '--sandbox', kind, '--json'])).json).toEqual({ removed: [] });
    const failed = await cli(['env', 'run', 'sms', '--', 'sh', '-c', 'echo "$0"; test ! -e r.xml', '$HOME --json']);
    expect([failed.exitCode, failed.json.outputTail]).toEqual([1, '$HOME --json\n']);

    const id = passed.json.manifest.slice(0, 12);
    const [list, runs, shown, report, again] = await Promise.all([
      cli(['env', 'list']),
      cli(['evidence', 'list']),
      cli(['evidence', 'show', id, '--artifact', '-']),
      cli(['evidence', 'show', id, '--artifact', 'r.xml']),
      cli(['env', 'create', '--name', 'sms']),
    ]);
    expect(list.stdout).toMatch(new RegExp(`sms +${commit.slice(0, 12)} +running +${image} +none`));
    expect(runs.stdout).toMatch(new RegExp(`${id} +${commit.slice(0, 12)} +sms +0 +1 \\(0 failed, 0 skipped\\) +cat`));
    expect([shown.stdout, report.stdout]).toEqual(['1newseeded\n', `${junit}\n`]);
    expect(again).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('already an environment named sms') });

    expect(await cli(['env', 'destroy', 'sms'])).toMatchObject({ exitCode: 0, stderr: '' });
    expect(await leftovers()).toEqual([]);
    expect((await cli(['env', 'run', 'sms', '--', 'true'])).stderr).toContain('No environment is named sms');
  });

  test("prune takes what SIGKILL left, and nothing of a live run's", async () => {
    const hang = `sleep 9${process.pid}1`;
    const { cli, background, things } = project(kind, { setup: hang });
    const stop = background(['env', 'create', '--sandbox', kind]);
    await untilRunning(hang);
    const prune = async () => (await cli(['env', 'prune', '--all', '--sandbox', kind, '--json'])).json.removed;
    expect(await prune()).toEqual([]);
    await stop('SIGKILL');
    expect(await things()).not.toEqual([]);
    expect(await prune()).not.toEqual([]);
    expect(await things()).toEqual([]);
    expect(isRunning(hang)).toBe(false);
  });
});

describe.skipIf(!hasEngine)('onus env', () => {
  test.each([
    ['SIGINT', 'setup', 130],
    ['SIGTERM', 'seed', 143],
    ['SIGHUP', 'seed', 129],
  ])('%s during %s leaves only its record in the store', async (signal, step, exitCode) => {
    const hang = `sleep 9${process.pid}2`;
    const { cli, background, things } = project('docker', { [step]: hang });
    const stop = background(['env', 'create']);
    await untilRunning(hang);
    expect(await stop(signal)).toBe(exitCode);
    expect(await things()).toEqual([]);
    expect((await cli(['evidence', 'list', '--json'])).json).toMatchObject([{ timedOut: true }]);
  });

  test('a secret reaches commands, and no log, artifact, record, container config or process list', async () => {
    const secret = `s3cret/+"<&${process.pid}>value`;
    const { repo, dir, cli, things, leftovers } = project('docker', { evidence: ['*.xml'] });
    await cli(['token', 'keygen', '--out', dir]);
    const minted = await cli([
      'token',
      'mint',
      '--key',
      join(dir, 'root.key'),
      '--task',
      'sms',
      '--right',
      'secret:KEY',
    ]);
    const create = ['env', 'create', '--token', minted.stdout.trim(), '--key-public', join(dir, 'root.pub')];
    expect(await cli(create)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('Set ONUS_SECRET_KEY') });
    expect((await cli(create, { ONUS_SECRET_KEY: secret, ONUS_SECRET_OTHER: 'unnamed' })).exitCode).toBe(0);

    const hang = `sleep 9${process.pid}3`;
    const command = `env | grep -e KEY -e OTHER | tee r.xml; printf %s "$KEY" | head -c 5; sleep 0.2
      echo "$KEY" | tail -c +6; printf "user:$KEY" | base64; ${hang} & echo $! >pid; wait`;
    const running = cli(['env', 'run', 'sms', '--', command]);
    await untilRunning(hang);
    const container = (await things()).find((name) => name.startsWith('onus-sandbox'));
    const exposed = [...commandLines(), call('docker', 'inspect', container)];
    await cli(['env', 'run', 'sms', '--', 'kill $(cat pid)']);
    const { json, stderr } = await running;
    expect(json.outputTail).toMatch(/^KEY=\[secret KEY\]\n\[secret KEY\]\ndXNlcjp\[secret KEY\].{0,3}\n/);
    const late = await cli(['env', 'run', 'sms', '--timeout', '0.5', '--', hang]);
    expect([late.exitCode, late.json.exitCode, isRunning(hang)]).toEqual([1, 137, false]);
    expect(late.stderr).toContain('The command was stopped after 0.5 s');
    exposed.push(stderr, ...filesBelow(join(repo.dir, '.git/onus')).map((file) => readFileSync(file, 'utf8')));
    expect(exposed).toContain('KEY=[secret KEY]\n');
    expect(exposed.filter((text) => text.includes(`${process.pid}>value`))).toEqual([]);
    const tomorrow = { NODE_OPTIONS: `--import=data:text/javascript,Date.now=()=>${Date.now() + 86_400_000}` };
    const expired = await cli(['env', 'run', 'sms', '--', 'true'], tomorrow);
    expect(expired).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('The token of sms expired') });
    await cli(['env', 'destroy', 'sms']);
    expect(await leftovers()).toEqual([]);
  });
});

test('prune takes a named environment once its repository is gone', async () => {
  const { repo, dir, cli, things, env } = project('local');
  await cli(['env', 'create', '--sandbox', 'local']);
  const [name] = await things();
  rmSync(join(repo.dir, '.git'), { recursive: true });
  const pruned = await onus(dir, ['env', 'prune', '--sandbox', 'local', '--json'], { env });
  expect([pruned.json.removed, await things()]).toEqual([[{ kind: 'folder', name }], []]);
});

test('no engine, a bad name and a failing setup each give one message, and leave nothing', async () => {
  const { repo, dir, cli, things } = project('local', { setup: 'echo no such package; exit 4' });
  mkdirSync(join(dir, 'bin'));
  symlinkSync(findProgram('git'), join(dir, 'bin/git'));
  const noEngine = await cli(['env', 'create'], { PATH: join(dir, 'bin') });
  expect(noEngine.stderr).toMatch(
    /^onus: No container engine is usable \(docker is not on the PATH; podman .*local.*\n$/,
  );
  expect((await cli(['env', 'create', '--name', '../x'])).stderr).toContain('cannot name an environment');
  const failed = await cli(['env', 'create', '--sandbox', 'local']);
  expect(failed.stderr).toMatch(/setup failed with exit code 4.\nno such package\nThe whole log: onus evidence show/);
  writeFiles(repo.dir, { 'onus.yaml': { environment: { image: 'any', services: { db: { image: 'db' } } } } });
  expect((await cli(['env', 'create', '--sandbox', 'local'])).stderr).toContain('need containers');
  expect([...(await things()), existsSync(join(repo.dir, '.git/onus/environments'))]).toEqual([false]);
});
