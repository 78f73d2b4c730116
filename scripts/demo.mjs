// Reports on a pull request that adds two discount tiers, breaks the old one, and rewrites its test to match.
// No test runs the top tier, whose rate is a typo.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const cli = process.env.ONUS_CLI ?? join(root, 'dist/cli.js');
const bundle = resolve('evidence-demo.tar.zst');
const image = process.env.ONUS_DEMO_IMAGE ?? 'node:24-slim';

function commit(repository, folder, message) {
  cpSync(join(root, 'fixtures/demo', folder), repository, { recursive: true });
  const settings = ['user.name=Onus demo', 'user.email=demo@onus.invalid', 'commit.gpgsign=false'].flatMap(
    (setting) => ['-c', setting],
  );
  execFileSync('git', ['add', '--all'], { cwd: repository });
  execFileSync('git', [...settings, 'commit', '--quiet', '--no-verify', '--message', message], { cwd: repository });
}

function chooseSandbox() {
  const works = (engine, ...args) => spawnSync(engine, args, { stdio: 'ignore', timeout: 120_000 }).status === 0;
  const engine = ['docker', 'podman'].find((name) => works(name, 'info'));
  if (engine && (works(engine, 'image', 'inspect', image) || works(engine, 'pull', image))) {
    console.error(`Running the demo in ${engine}, on ${image}.\n`);
    return ['--sandbox', engine, '--sandbox-image', image];
  }
  const why = engine ? `The image ${image} cannot be had` : 'No container engine is running';
  console.error(`${why}, so the demo uses the local sandbox, which is not isolated.\n`);
  return ['--sandbox', 'local'];
}

const repository = mkdtempSync(join(tmpdir(), 'demo-onus-'));
const onus = (...args) => spawnSync(process.execPath, [cli, ...args], { cwd: repository, stdio: 'inherit' }).status;
try {
  execFileSync('git', ['init', '--quiet', '--initial-branch=main'], { cwd: repository });
  commit(repository, 'base', 'Add the cart');
  execFileSync('git', ['checkout', '--quiet', '-b', 'wholesale'], { cwd: repository });
  commit(repository, 'head', 'Add a wholesale discount');
  const report = [
    'report',
    '--base',
    'main',
    '--head',
    'wholesale',
    '--behavior',
    '--fail-on',
    'partial',
    '--bundle',
    bundle,
  ];
  process.exitCode = onus(...report, ...chooseSandbox());
  if (process.exitCode === 0) {
    console.log(`\n$ onus bundle verify ${bundle}`);
    process.exitCode = onus('bundle', 'verify', bundle);
    console.log(`\nTo see the change as a page: node ${cli} bundle view ${bundle}`);
  }
} finally {
  rmSync(repository, { recursive: true, force: true });
}
