import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { installAction, machineEnvironment, REUSABLE_WORKFLOW } from './runner.mjs';

/** Prefixes a command so that it runs in a network namespace of its own, with loopback and nothing else. */
export const LOOPBACK_ONLY = [
  'unshare',
  '--net',
  ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  ...['sh', '-c', 'ip link set lo up && exec "$@"', 'sh'],
];

/** Stands in for an action that needs GitHub's signing service. */
const ATTEST = {
  'action.yml': 'inputs: { subject-path: {} }\nruns: { using: node24, main: main.cjs }\n',
  'main.cjs': "console.log('attested', require('node:fs').realpathSync(process.env['INPUT_SUBJECT-PATH']));\n",
};

function writeFolder(dir, files) {
  mkdirSync(dir, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content);
  return dir;
}

/** act does not know `$/`, so the workflow's own repository is spelled out for it. */
function installForAct(dir) {
  const file = join(installAction(dir), REUSABLE_WORKFLOW);
  writeFileSync(file, readFileSync(file, 'utf8').replace(/uses: \$\/(\S+)/g, 'uses: OWNER/onus/$1@v1'));
  return dir;
}

/** Runs a workflow's text under act for one of the stand-in's runs. Its jobs run on this machine. */
export async function runWorkflow(github, run, workflow, { act, node }) {
  if (Object.keys(networkInterfaces()).some((name) => name !== 'lo')) {
    throw new Error('act opens a socket to a public address as it starts. Run this under LOOPBACK_ONLY.');
  }
  const home = mkdtempSync(join(github.dir, 'act-'));
  const workspace = writeFolder(join(home, 'shop'), {
    'workflow.yml': workflow,
    'event.json': JSON.stringify(run.payload),
  });
  const runner = { ...github.environment(run), SHA_REF: run.sha };
  const { PATH, ...engine } = machineEnvironment();
  const args = [
    [run.event, '--workflows', 'workflow.yml', '--eventpath', 'event.json'],
    ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--action-offline-mode'],
    ['--no-cache-server', '--secret', `GITHUB_TOKEN=${run.token}`],
    ['--local-repository', `OWNER/onus@v1=${installForAct(join(home, 'onus'))}`],
    ['--local-repository', `actions/attest@v4=${writeFolder(join(home, 'attest'), ATTEST)}`],
    Object.entries({ ...engine, ...runner }).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ].flat();
  const env = { ...engine, ...runner, PATH: `${dirname(node)}:${PATH}`, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' };
  const child = spawn(act, args, { cwd: workspace, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [exitCode]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  github.finish(run, exitCode);
  return { exitCode, log: stdout + stderr };
}
