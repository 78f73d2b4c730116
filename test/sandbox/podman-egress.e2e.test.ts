import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findProgram } from '../support/engine/machine.mjs';
import { hasPodman, IMAGES } from '../support/engine.ts';
import { LOOPBACK_ONLY } from '../support/github/act.mjs';
import { tempDir, writeFiles } from '../support/repo.ts';
import { bench, call, start } from './bench.ts';

const WEB = 'mkdir /tmp/www && echo served >/tmp/www/index.html && exec httpd -f -p 8080 -h /tmp/www';

/** Podman writes firewall rules for its networks, so it is given a network namespace as its host. */
async function isolatePodman() {
  const [unshare, ...args] = LOOPBACK_ONLY;
  const holder = spawn(unshare, [...args, 'sh', '-c', 'echo && exec cat']);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const enter = ['nsenter', `--net=/proc/${holder.pid}/ns/net`];
  const bin = tempDir();
  writeFiles(bin, { podman: `#!/bin/sh\nexec ${enter.join(' ')} ${findProgram('podman')} "$@"\n` });
  chmodSync(join(bin, 'podman'), 0o755);
  vi.stubEnv('PATH', `${bin}:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  return (...command) => call(...enter, ...command);
}

/** Returns its place on the network. */
function startWeb(name, network) {
  call('podman', 'run', '--detach', '--name', name, '--network', network, IMAGES.busybox, 'sh', '-c', WEB);
  onTestFinished(() => void call('podman', 'rm', '--force', '--time=0', name));
  return JSON.parse(call('podman', 'container', 'inspect', name))[0].NetworkSettings.Networks?.[network];
}

test.skipIf(!hasPodman)("on Podman, the proxy reaches a token's hosts, and nothing else reaches anything", async () => {
  const onHost = await isolatePodman();
  const { pool: newPool, request, owner, things } = bench('podman');
  call('podman', 'network', 'create', '--disable-dns', owner);
  onTestFinished(() => void call('podman', 'network', 'rm', owner));
  const { IPAddress: granted, Gateway: runner } = startWeb(`${owner}-granted`, owner);
  const { IPAddress: other } = startWeb(`${owner}-other`, owner);
  startWeb(`${owner}-runner`, 'host');
  for (const host of [other, runner]) {
    const control = () => call('podman', 'exec', `${owner}-granted`, 'wget', '-qO-', `http://${host}:8080`);
    await expect.poll(control, { timeout: 10_000 }).toBe('served');
  }

  const pool = await newPool();
  onTestFinished(() => pool.close());
  const grants = { hosts: [granted, runner], secrets: {} };
  const { say } = await start(pool, request({ spec: { setupNetwork: owner }, grants }));
  const get = (host, proxy = 'on') => say(`timeout 5 wget -Y ${proxy} -qO- http://${host}:8080 || echo refused`);
  expect(await get(granted)).toBe('served');
  for (const host of [other, runner]) expect(await get(host)).toContain('403');
  for (const host of [granted, runner]) expect(await get(host, 'off')).toMatch(/refused$/);

  const inner = (await things()).find((name) => name.startsWith('onus-inner-'));
  const [{ network_interface: bridge }] = JSON.parse(call('podman', 'network', 'inspect', inner));
  expect(onHost('ip', '-4', 'address', 'show', bridge)).toBe('');
  expect(await say('cat /proc/net/if_inet6')).toBe('');
  await pool.close();
  expect(await things()).toEqual([]);
});
