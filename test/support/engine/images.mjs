import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { podmanEnv } from './daemon.mjs';
import { canInstall, findProgram, install, run, succeeds } from './machine.mjs';

const DOCKERFILE = fileURLToPath(new URL('Dockerfile', import.meta.url));
const tag = createHash('sha256').update(readFileSync(DOCKERFILE)).digest('hex').slice(0, 10);

const STAGES = {
  busybox: 'busybox',
  nonRootBusybox: 'non-root-busybox',
  toolchain: 'toolchain',
  nonRoot: 'non-root',
  postgres: 'postgres',
  squid: 'squid',
};

export const IMAGES = Object.fromEntries(
  Object.entries(STAGES).map(([name, stage]) => [name, `localhost/onus-test-${stage}:${tag}`]),
);

const hasImage = (image) => succeeds('docker', ['image', 'inspect', image]);

/** Builds the images that the engine lacks, from Debian's packages and this machine's Node and Go. */
export function buildImages() {
  const missing = Object.keys(STAGES).filter((name) => !hasImage(IMAGES[name]));
  if (missing.length === 0) return;
  console.error('Building the test images; this takes a few minutes, once');
  const context = mkdtempSync(join(tmpdir(), 'test-onus-images-'));
  try {
    const base = debianImage();
    fillContext(context);
    for (const name of missing) {
      const args = ['--network=host', `--build-arg=BASE=${base}`, `--target=${STAGES[name]}`, `--tag=${IMAGES[name]}`];
      run('docker', ['build', ...args, context]);
    }
  } finally {
    rmSync(context, { recursive: true, force: true });
  }
}

export function copyImagesToPodman() {
  const env = { ...process.env, ...podmanEnv() };
  for (const image of [IMAGES.busybox, IMAGES.nonRootBusybox, IMAGES.squid]) {
    if (!succeeds('podman', ['image', 'exists', image], env))
      run('sh', ['-c', 'docker save "$0" | podman load', image], { env });
  }
}

function debianImage() {
  if (!canInstall) return 'debian:bookworm-slim';
  const image = 'localhost/onus-test-debian:bookworm';
  if (!hasImage(image)) {
    install({ mmdebstrap: 'mmdebstrap' });
    run('bash', [
      '-o',
      'pipefail',
      '-c',
      'mmdebstrap --quiet --variant=minbase bookworm - | docker import - "$0"',
      image,
    ]);
  }
  return image;
}

function fillContext(context) {
  const local = join(context, 'local');
  for (const folder of ['bin', 'lib/node_modules']) mkdirSync(join(local, folder), { recursive: true });
  copyFileSync(DOCKERFILE, join(context, 'Dockerfile'));
  copyFileSync(
    process.env.NODE_EXTRA_CA_CERTS ?? '/etc/ssl/certs/ca-certificates.crt',
    join(context, 'ca-certificates.crt'),
  );
  copyFileSync(process.execPath, join(local, 'bin/node'));
  const modules = dirname(dirname(dirname(realpathSync(findProgram('npm')))));
  for (const [name, entry] of [
    ['npm', 'npm/bin/npm-cli.js'],
    ['npx', 'npm/bin/npx-cli.js'],
    ['corepack', 'corepack/dist/corepack.js'],
  ]) {
    if (!existsSync(join(modules, entry))) continue;
    if (name !== 'npx') run('cp', ['-RL', join(modules, name), join(local, 'lib/node_modules')]);
    symlinkSync(`../lib/node_modules/${entry}`, join(local, 'bin', name));
  }
  if (canInstall) install({ go: 'golang-go' });
  run('cp', ['-RL', run('go', ['env', 'GOROOT']), join(local, 'go')]);
  for (const unused of ['test', 'api', 'doc']) rmSync(join(local, 'go', unused), { recursive: true, force: true });
}
