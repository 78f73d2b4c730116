import { spawn } from 'node:child_process';
import { mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { install, succeeds } from './machine.mjs';

/** Kept between runs, so that the images are built once. */
export const ENGINE_DIR = '/var/tmp/onus-test-engine';

/** Starts a Docker daemon that leaves the machine's firewall alone, and points this process at it. Returns its stop. */
export async function startPrivateDocker() {
  install({ dockerd: 'docker.io', ip: 'iproute2' });
  mkdirSync(ENGINE_DIR, { recursive: true });
  process.env.DOCKER_HOST = `unix://${ENGINE_DIR}/docker.sock`;
  // It has no default network.
  process.env.ONUS_SETUP_NETWORK = 'host';
  if (succeeds('docker', ['info'])) return async () => {};
  const logFile = join(ENGINE_DIR, 'dockerd.log');
  const log = openSync(logFile, 'w');
  const daemon = spawn(
    'dockerd',
    [
      `--data-root=${ENGINE_DIR}/data`,
      `--exec-root=${ENGINE_DIR}/exec`,
      `--pidfile=${ENGINE_DIR}/pid`,
      `--host=${process.env.DOCKER_HOST}`,
      '--iptables=false',
      '--ip-forward=false',
      '--ip-masq=false',
      '--bridge=none',
    ],
    { stdio: ['ignore', log, log] },
  );
  const exited = new Promise((resolve) => daemon.once('exit', resolve));
  const stop = async () => {
    daemon.kill();
    await exited;
  };
  for (let tries = 0; tries < 120 && daemon.exitCode === null; tries++) {
    if (succeeds('docker', ['info'])) return stop;
    await setTimeout(250);
  }
  await stop();
  throw new Error(`The private Docker daemon did not start: see ${logFile}`);
}

/** Variables for a Podman with its own storage, which also works on hybrid cgroups. */
export function podmanEnv() {
  return {
    CONTAINERS_CONF: join(ENGINE_DIR, 'containers.conf'),
    CONTAINERS_STORAGE_CONF: join(ENGINE_DIR, 'storage.conf'),
  };
}

export function configurePrivatePodman() {
  install({ podman: 'podman', runc: 'runc', catatonit: 'catatonit' });
  mkdirSync(ENGINE_DIR, { recursive: true });
  const { CONTAINERS_CONF, CONTAINERS_STORAGE_CONF } = podmanEnv();
  writeFileSync(
    CONTAINERS_CONF,
    `[engine]\nruntime="runc"\ncgroup_manager="cgroupfs"\nevents_logger="file"\n[containers]\ndefault_ulimits=["nofile=4096:4096","nproc=4096:4096"]\n`,
  );
  writeFileSync(
    CONTAINERS_STORAGE_CONF,
    `[storage]\ndriver="overlay"\ngraphroot="${ENGINE_DIR}/podman"\nrunroot="/run/onus-test-podman"\n`,
  );
}
