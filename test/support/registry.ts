import { execFileSync, spawnSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { tarOf } from '../../src/sandbox/command/tree-tar.ts';
import { IMAGES } from './engine.ts';
import { treeOf } from './repo.ts';

const digestOf = (bytes) => `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
const TYPE = 'application/vnd.docker';

/** A mirror of one of Docker's official repositories on loopback, whose images are BusyBox with some more files. */
export async function startRegistry(repository) {
  const container = execFileSync('docker', ['create', IMAGES.busybox, 'true'], { encoding: 'utf8' }).trim();
  const busybox = execFileSync('docker', ['export', container], { maxBuffer: 2 ** 26 });
  execFileSync('docker', ['rm', container]);
  const blobs = new Map();
  const tags = new Set();
  const add = (type, bytes) => {
    blobs.set(digestOf(bytes), bytes);
    return { mediaType: `${TYPE}.${type}`, digest: digestOf(bytes), size: bytes.length };
  };
  const server = createServer(async ({ url }, response) => {
    await registry.held;
    const name = url.split('/').at(-1);
    if (tags.has(name)) registry.pulled.add(name);
    const type = url.includes('/manifests/') ? `${TYPE}.distribution.manifest.v2+json` : 'application/octet-stream';
    response.writeHead(200, { 'content-type': type }).end(blobs.get(name));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const registry = {
    /** While this is pending, the registry answers nothing. */
    held: undefined,
    /** The tags that were asked for since `forget`. */
    pulled: new Set(),
    nameOf: (tag) => `127.0.0.1:${port}/library/${repository}:${tag}`,
    /** Leaves the engine without any of the images. */
    forget() {
      registry.pulled.clear();
      for (const tag of tags) spawnSync('docker', ['image', 'rm', registry.nameOf(tag)]);
    },
    /** Moves the tag to a new build, which has `files` in /etc. */
    async rebuild(tag, { version, release, files = {} }) {
      registry.forget();
      tags.add(tag);
      const parts = [];
      const etc = treeOf({ 'os-release': release, built: randomUUID(), ...files });
      for await (const part of tarOf({ etc })) parts.push(part);
      const layers = [busybox, Buffer.concat(parts)];
      const config = {
        ...{ os: 'linux', architecture: process.arch === 'x64' ? 'amd64' : process.arch },
        config: { Env: ['PATH=/bin', `${repository.toUpperCase()}_VERSION=${version}`] },
        rootfs: { type: 'layers', diff_ids: layers.map(digestOf) },
      };
      const manifest = JSON.stringify({
        schemaVersion: 2,
        mediaType: `${TYPE}.distribution.manifest.v2+json`,
        config: add('container.image.v1+json', Buffer.from(JSON.stringify(config))),
        layers: layers.map((layer) => add('image.rootfs.diff.tar.gzip', gzipSync(layer, { level: 1 }))),
      });
      for (const name of [tag, digestOf(manifest)]) blobs.set(name, manifest);
    },
  };
  onTestFinished(() => {
    server.close();
    registry.forget();
  });
  return registry;
}
