import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { exec } from '../../src/core/process.ts';
import { squidConfig } from '../../src/sandbox/container/squid-config.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { bench, call, ENGINES, start } from './bench.ts';

const WEB = 'mkdir /tmp/www && echo served >/tmp/www/index.html && exec httpd -f -p 8080 -h /tmp/www';

/** A closed network that stands for the internet: a web server under made-up names, and a port of the runner. */
async function startOutside(name, hosts) {
  call('docker', 'network', 'create', '--internal', name);
  onTestFinished(() => void call('docker', 'network', 'rm', name));
  const aliases = hosts.flatMap((host) => ['--network-alias', host]);
  call('docker', 'run', '--detach', '--name', name, '--network', name, ...aliases, IMAGES.busybox, 'sh', '-c', WEB);
  onTestFinished(() => void call('docker', 'rm', '--force', name));
  const gateway = JSON.parse(call('docker', 'network', 'inspect', name))[0].IPAM.Config[0].Gateway;
  const runner = createServer((_, response) => response.end(`visit ${++runner.visits}`)).listen(0, gateway);
  runner.visits = 0;
  onTestFinished(() => void runner.close());
  await once(runner, 'listening');
  const [{ NetworkSettings }] = JSON.parse(call('docker', 'container', 'inspect', name));
  return { runner, gateway, port: runner.address().port, address: NetworkSettings.Networks[name].IPAddress };
}

test.skipIf(!hasEngine)("the proxy reaches a token's hosts, and nothing else reaches anything", async () => {
  const { pool: newPool, request, owner, things } = bench('docker');
  const hosts = ['api.named.test', 'a.b.wild.test', 'wild.test', 'other.test', 'sub.api.named.test', 'api-named.test'];
  const { runner, gateway, port, address } = await startOutside(owner, hosts);
  const control = await exec('docker', ['exec', owner, 'wget', '-qO-', `http://${gateway}:${port}`]);
  expect(control.stdout.toString()).toBe('visit 1');

  const pool = await newPool();
  onTestFinished(() => pool.close());
  const grants = { hosts: ['api.named.test', '*.wild.test', gateway], secrets: {} };
  const { run } = await start(pool, request({ spec: { image: IMAGES.nonRoot, setupNetwork: owner }, grants }));
  const attempts = {
    'api.named.test:8080': '200 0',
    '--proxytunnel API.named.test:8080': '200 0',
    'a.b.wild.test:8080': '200 0',
    'wild.test:8080': '403 0',
    'other.test:8080': '403 0',
    '--proxytunnel other.test:8080': '000 56',
    'sub.api.named.test:8080': '403 0',
    'api-named.test:8080': '403 0',
    [`${address}:8080`]: '403 0',
    [`${gateway}:${port}`]: '403 0',
    '--noproxy "*" api.named.test:8080': expect.stringMatching(/^000 (6|28)$/),
    [`--noproxy "*" ${address}:8080`]: expect.stringMatching(/^000 (7|28)$/),
    [`--noproxy "*" ${gateway}:${port}`]: expect.stringMatching(/^000 (7|28)$/),
  };
  const curl = (target) => `curl -s -o /dev/null --connect-timeout 1 -m 20 -w '%{http_code} %{exitcode}\\n' ${target}`;
  const { output, manifest } = await run(Object.keys(attempts).map(curl).join('\n'));
  const answers = output.outputTail.trim().split('\n');
  expect(Object.fromEntries(Object.keys(attempts).map((target, index) => [target, answers[index]]))).toEqual(attempts);
  expect(runner.visits).toBe(1);
  expect(manifest.environment.hosts).toEqual(grants.hosts);

  const inner = (await things()).find((name) => name.startsWith('onus-inner-'));
  const bridge = `br-${call('docker', 'network', 'inspect', '--format', '{{.Id}}', inner).slice(0, 12)}`;
  expect(call('ip', '-4', 'address', 'show', bridge)).toBe('');
  await pool.close();
  expect(await things()).toEqual([]);
});

test("a host that is not a name never enters the proxy's config", () => {
  for (const host of ['a.test\nhttp_access allow all', 'a.test b.test', '*', '.*', '"/etc/hosts"', 'a.*.test', '']) {
    expect(() => squidConfig('10.0.0.2', [host], [])).toThrow(/is not a host name/);
  }
});

test.skipIf(!hasEngine)('a database is ready on localhost before the seed, with no way out', async () => {
  const { pool: newPool, request, things } = bench('docker');
  const pool = await newPool();
  const services = { db: { image: IMAGES.postgres, env: {}, ready: 'pg_isready -h localhost' } };
  const seed = `psql -h localhost -c "create table t as select 42 as n"`;
  const { say } = await start(pool, request({ spec: { image: IMAGES.postgres, services, seed } }));
  expect(await say(`psql -h db -Atc "select n, pg_ls_dir('/sys/class/net') from t"`)).toBe('42|lo');
  await pool.close();
  expect(await things()).toEqual([]);
});

describe.each(ENGINES)('%s', (kind) => {
  test('a service that exits is a failed step, and goes with its sandbox', async () => {
    const { pool: newPool, request, things, warnings } = bench(kind);
    const pool = await newPool();
    const services = { db: { image: IMAGES.busybox, env: {}, ready: 'false' } };
    const failed = await start(pool, request({ spec: { services } })).catch((error) => error);
    expect(failed).toMatchObject({ step: 'service' });
    expect(failed.recorded.output.outputTail).toContain('the service db exited with code 0');
    await pool.close();
    expect([...(await things()), ...warnings]).toEqual([]);
  });
});
