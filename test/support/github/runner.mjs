import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

const PROJECT_ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const DEFINITION = parse(readFileSync(join(PROJECT_ROOT, 'action.yml'), 'utf8'));
export const REUSABLE_WORKFLOW = '.github/workflows/onus.yml';
const INHERITED = ['PATH', 'DOCKER_HOST', 'ONUS_SETUP_NETWORK'];

/** What a job gets from this machine. */
export function machineEnvironment() {
  return Object.fromEntries(INHERITED.filter((name) => process.env[name]).map((name) => [name, process.env[name]]));
}

/** Lays the action out as a runner downloads it, with the build under test as its `dist`. */
export function installAction(dir, dist = join(PROJECT_ROOT, '.tmp/dist')) {
  cpSync(dist, join(dir, 'dist'), { recursive: true });
  for (const path of ['action.yml', 'package.json', REUSABLE_WORKFLOW]) {
    cpSync(join(PROJECT_ROOT, path), join(dir, path));
  }
  return dir;
}

/** As actions/checkout leaves it: detached at the run's commit, by default one commit deep. No credentials persist. */
function checkOut(github, run, workspace, depth) {
  const git = (...args) => execFileSync('git', ['-C', workspace, ...args], { stdio: 'pipe' });
  git('init', '-q');
  git('remote', 'add', 'origin', `${github.serverUrl}/${github.fullName}`);
  const extent = depth > 0 ? [`--depth=${depth}`] : ['+refs/heads/*:refs/remotes/origin/*'];
  const refspec = `+${run.sha}:${run.ref.replace(/^refs\/(heads\/)?/, (_, heads) => `refs/remotes/${heads ? 'origin/' : ''}`)}`;
  git('fetch', '-q', '--no-tags', `file://${github.repository.dir}`, ...extent, refspec);
  git('checkout', '-q', '--detach', run.sha);
}

/** The workflow commands that a runner would see: `::name::` at the start of a line, or `##[name]` anywhere in one. */
export function commandsIn(log) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const found = /^\s*::([\w-]+) ?(.*?)::(.*)$/s.exec(line) ?? /##\[([\w-]+) ?(.*?)\](.*)$/s.exec(line);
    return found ? [{ name: found[1], properties: found[2], message: found[3] }] : [];
  });
}

function readValues(file) {
  const entries = readFileSync(file, 'utf8').matchAll(/^(.+?)<<(.+)\n([\s\S]*?)\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

const prefixed = (prefix, values, rename = (name) => name) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + rename(name), String(value ?? '')]));

/**
 * Runs the built action and its post step for one of the stand-in's runs, on a runner of its own.
 * `checkout` is the depth (0 for all history) or false; `user` is `{uid, gid}`; `onStart` is given the process.
 * `startedAt` and the check's `postedAt` are both `Date.now()`.
 */
export async function runAction(github, run, options = {}) {
  const { inputs = {}, env = {}, node = process.execPath, checkout = 1, user, dist, prepare, onStart } = options;
  const unknown = Object.keys(inputs).filter((name) => !DEFINITION.inputs[name]);
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown}`);

  const home = mkdtempSync(join(github.dir, 'runner-'));
  const [workspace, temp] = [join(home, 'work/shop/shop'), join(home, 'work/_temp')];
  for (const dir of [workspace, temp]) mkdirSync(dir, { recursive: true });
  const action = installAction(join(home, 'work/_actions/onus'), dist);
  if (checkout !== false) checkOut(github, run, workspace, checkout);
  const files = {};
  for (const name of ['GITHUB_EVENT_PATH', 'GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY']) {
    files[name] = join(temp, name);
    writeFileSync(files[name], name === 'GITHUB_EVENT_PATH' ? JSON.stringify(run.payload) : '');
  }
  await prepare?.({ home, workspace, temp });
  if (user) {
    execFileSync('chmod', ['o+x', github.dir]);
    execFileSync('chown', ['-R', `${user.uid}:${user.gid}`, home]);
  }

  const defaults = Object.fromEntries(Object.entries(DEFINITION.inputs).map(([name, input]) => [name, input.default]));
  const stepEnv = {
    ...machineEnvironment(),
    ...github.environment(run),
    ...files,
    ...prefixed('INPUT_', { ...defaults, 'github-token': run.token, ...inputs }, (name) => name.toUpperCase()),
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: workspace,
    HOME: home,
    RUNNER_TEMP: temp,
    ...env,
  };
  const step = async (script, state, started) => {
    const child = spawn(node, [join(action, script)], { cwd: workspace, env: { ...stepEnv, ...state }, ...user });
    started?.(child);
    const [stdout, stderr, [exitCode]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { exitCode, log: stdout + stderr };
  };

  const startedAt = Date.now();
  const { exitCode, log } = await step(DEFINITION.runs.main, {}, onStart);
  const seconds = (Date.now() - startedAt) / 1000;
  const post = await step(DEFINITION.runs.post, prefixed('STATE_', readValues(files.GITHUB_STATE)));
  github.finish(run, exitCode);
  const summary = readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8');
  if (Buffer.byteLength(summary) > 1024 * 1024) github.violations.push('the job summary is over 1 MiB');
  const outputs = readValues(files.GITHUB_OUTPUT);
  const commands = commandsIn(log).filter(({ name }) => name !== 'debug');
  const messages = (name) => commands.filter((command) => command.name === name).map(({ message }) => message);
  return {
    exitCode,
    log,
    post,
    summary,
    outputs,
    commands,
    warnings: messages('warning'),
    errors: messages('error'),
    report: outputs.report && JSON.parse(readFileSync(outputs.report, 'utf8')),
    startedAt,
    seconds,
    home,
    workspace,
  };
}

/** What the action has in the engine for a stand-in's runs. `kind` is `container` or `volume`. */
export function engineObjects(github, kind) {
  const format = `{{.${kind === 'volume' ? 'Name' : 'Names'}}} {{.Label "onus.owner"}}`;
  const args = [
    kind,
    'ls',
    ...(kind === 'volume' ? [] : ['--all']),
    '--filter',
    'label=onus.owner',
    '--format',
    format,
  ];
  return execFileSync('docker', args, { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.split(' '))
    .filter(([, owner]) => github.runs.some(({ id }) => owner?.startsWith(`${id}-`)))
    .map(([name]) => name);
}

/** Hosted runners start with an empty engine. Here they share one, so the warm state of earlier runs is removed. */
export function forgetWarmState(github) {
  const volumes = engineObjects(github, 'volume');
  if (volumes.length === 0) return;
  execFileSync('docker', ['volume', 'rm', ...volumes]);
  spawnSync('docker', ['image', 'rm', ...volumes.map((name) => name.replace('onus-warm-', 'onus-warm:'))]);
}
