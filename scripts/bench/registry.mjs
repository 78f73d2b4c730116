import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { install } from '../../test/support/engine/machine.mjs';
import { run } from './measure.mjs';

const MB = 1e6;

/**
 * Serves a copy of `image` from Debian's registry on loopback, at `rate` MB a second. The copy shares no layer with
 * any other image, so a pull fetches and unpacks all of it. With `slimImage`, the two are named like official images.
 */
export async function serveImage({ image, slimImage, size, rate, scratch }) {
  // Docker unpacks with pigz where it finds it, as on a hosted runner.
  install({ 'docker-registry': 'docker-registry', pigz: 'pigz' });
  const dir = mkdtempSync(join(scratch, 'registry-'));
  const socket = join(dir, 'socket');
  const config = { version: 0.1, storage: { filesystem: { rootdirectory: dir } }, http: { net: 'unix', addr: socket } };
  writeFileSync(join(dir, 'config.yml'), JSON.stringify(config));
  const registry = spawn('docker-registry', ['serve', join(dir, 'config.yml')], { stdio: 'ignore' });
  const proxy = throttledProxy(socket, rate * MB).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  const host = `127.0.0.1:${proxy.address().port}`;
  const repository = slimImage ? 'library/node' : 'toolchain';
  const nameOf = (tag) => `${host}/${repository}:${tag}`;
  const name = nameOf('1');
  const forget = () => run('docker', ['image', 'rm', '--force', name, nameOf('1-slim')]);
  const publish = async (tag, dockerfile) => {
    await run('docker', ['build', '--quiet', '--tag', nameOf(tag), '-'], { input: [dockerfile] });
    await run('docker', ['push', '--quiet', nameOf(tag)]);
    const headers = { accept: 'application/vnd.docker.distribution.manifest.v2+json' };
    const { layers } = await (await fetch(`http://${host}/v2/${repository}/manifests/${tag}`, { headers })).json();
    return Math.round(layers.reduce((sum, layer) => sum + layer.size, 0) / MB);
  };
  const stop = async () => {
    registry.kill();
    proxy.close();
    await forget();
  };
  try {
    const compressedMb = await publish('1', await copyOf(image, size * MB));
    const slimMb = slimImage && (await publish('1-slim', await copyOf(slimImage, 0)));
    return { name, compressedMb, slimMb, forget, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** A Dockerfile that repeats the image's libraries in further layers, until it is about as large as an official image. */
async function copyOf(image, bytes) {
  const [{ Size, Config }] = JSON.parse(await run('docker', ['image', 'inspect', image]));
  const libraries = Number.parseInt(
    await run('docker', ['run', '--rm', '--network=none', image, 'du', '-sb', '/usr/lib']),
    10,
  );
  const copies = Math.max(0, Math.round((bytes - Size) / libraries));
  return [
    'FROM scratch',
    `COPY --from=${image} / /`,
    ...Array.from({ length: copies }, (_, nth) => `COPY --from=${image} /usr/lib /padding/${nth}`),
    ...Config.Env.map((pair) => `ENV ${pair.replace(/=(.*)/s, (_, value) => `=${JSON.stringify(value)}`)}`),
    // Onus takes an image for an official one only if it states its version.
    'ENV NODE_VERSION=1',
  ].join('\n');
}

/** All connections share the rate, as they would share one link. */
function throttledProxy(socket, bytesPerSecond) {
  let freeAt = 0;
  async function* throttle(chunks) {
    for await (const chunk of chunks) {
      freeAt = Math.max(freeAt, performance.now()) + (1000 * chunk.length) / bytesPerSecond;
      const wait = freeAt - performance.now();
      // A timer is too coarse for one chunk, so the wait builds up first.
      if (wait > 20) await sleep(wait - 10);
      yield chunk;
    }
  }
  return createServer((client) => {
    const upstream = connect(socket);
    Promise.allSettled([pipeline(client, upstream), pipeline(upstream, throttle, client)]);
  });
}
