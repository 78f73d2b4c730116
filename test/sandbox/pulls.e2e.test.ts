import { execFileSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { tarOf } from '../../src/sandbox/command/tree-tar.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { treeOf } from '../support/repo.ts';
import { bench, call, start } from './bench.ts';

const digestOf = (bytes) => `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
const TYPE = 'application/vnd.docker';

/** A mirror of Docker's official images on loopback, whose one image is BusyBox with some more files. */
async function startRegistry() {
  const container = call('docker', 'create', IMAGES.busybox, 'true');
  const busybox = execFileSync('docker', ['export', container], { maxBuffer: 2 ** 26 });
  call('docker', 'rm', container);
  const blobs = new Map();
  const add = (type, bytes) => {
    blobs.set(digestOf(bytes), bytes);
    return { mediaType: `${TYPE}.${type}`, digest: digestOf(bytes), size: bytes.length };
  };
  const server = createServer(async ({ url }, response) => {
    await registry.held;
    const type = url.includes('/manifests/') ? `${TYPE}.distribution.manifest.v2+json` : 'application/octet-stream';
    response.writeHead(200, { 'content-type': type }).end(blobs.get(url.split('/').at(-1)));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const image = `127.0.0.1:${server.address().port}/library/tool:1`;
  const forget = () => execFileSync('sh', ['-c', `docker image rm ${image} || true`], { stdio: 'pipe' });
  onTestFinished(() => {
    server.close();
    forget();
  });
  const registry = {
    image,
    held: undefined,
    /** Moves the tag to a new build, and leaves the engine without the old one. */
    async rebuild({ version, release }) {
      forget();
      const parts = [];
      for await (const part of tarOf({ etc: treeOf({ 'os-release': release, built: randomUUID() }) })) parts.push(part);
      const layers = [busybox, Buffer.concat(parts)];
      const config = {
        ...{ os: 'linux', architecture: process.arch === 'x64' ? 'amd64' : process.arch },
        config: { Env: ['PATH=/bin', `TOOL_VERSION=${version}`] },
        rootfs: { type: 'layers', diff_ids: layers.map(digestOf) },
      };
      const manifest = JSON.stringify({
        schemaVersion: 2,
        mediaType: `${TYPE}.distribution.manifest.v2+json`,
        config: add('container.image.v1+json', Buffer.from(JSON.stringify(config))),
        layers: layers.map((layer) => add('image.rootfs.diff.tar.gzip', gzipSync(layer, { level: 1 }))),
      });
      for (const name of ['1', digestOf(manifest)]) blobs.set(name, manifest);
    },
  };
  return registry;
}

test.skipIf(!hasEngine)(
  'an install downloads during the pull, and outlasts only a rebuild that changes no tool',
  async () => {
    const registry = await startRegistry();
    const { pool: newPool, request, forgetWarm, warmCache: cache } = bench('docker');
    const [plain, system] = ['echo dep >dep', 'touch /bin/tool'].map((command) =>
      request({ spec: { image: registry.image }, plan: { command } }),
    );
    await registry.rebuild({ version: 1, release: 'first' });
    const first = await newPool();
    const [{ key }] = await Promise.all([first.warm(plain), first.warm(system)]);
    await first.close();
    await first.saveWarm({ scoped: false });

    const after = async (build, look) => {
      await forgetWarm();
      await registry.rebuild(build);
      let release: (value?: unknown) => void;
      // The registry answers nothing until the download has begun.
      registry.held = new Promise((resolve) => {
        release = resolve;
      });
      const download = (name) => {
        release();
        return cache.download(name);
      };
      const pool = await newPool({ warmCache: { ...cache, download } });
      return look(pool).finally(() => pool.close());
    };
    await after({ version: 1, release: 'first' }, async (pool) => {
      const [{ warm, say }, { source }] = await Promise.all([start(pool, plain), pool.warm(system)]);
      expect([warm.source, await say('cat dep'), warm.key === key, source]).toEqual(['cache', 'dep', false, 'setup']);
    });
    const sourceOf = async (pool) => (await pool.warm(plain)).source;
    expect(await after({ version: 2, release: 'first' }, sourceOf)).toBe('setup');
    expect(await after({ version: 1, release: 'second' }, sourceOf)).toBe('setup');
  },
);
