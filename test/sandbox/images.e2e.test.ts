import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { imageNameOf } from '../../src/sandbox/container/images.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { treeOf } from '../support/repo.ts';
import { bench, call, ENGINES, start } from './bench.ts';

const REFUSALS = {
  missing: [404, { code: 'MANIFEST_UNKNOWN', message: 'manifest unknown' }],
  limited: [429, { code: 'TOOMANYREQUESTS', message: 'You have reached your pull rate limit.' }],
};

test.skipIf(!hasEngine)('an unavailable image gets its cause and a remedy', async () => {
  const registry = createServer(({ url }, response) => {
    const [status, error] = REFUSALS[url.split('/')[2]] ?? [200];
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ errors: [error] }));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void registry.close());
  await once(registry, 'listening');
  const { pool: newPool, request, things } = bench('docker');
  const pool = await newPool();
  const warm = (image) => pool.warm(request({ spec: { image } }));
  const host = `127.0.0.1:${registry.address().port}`;
  await expect(warm(`${host}/missing:1`)).rejects.toThrow(/missing:1 could not be pulled .* Check its name and tag/);
  await expect(warm(`${host}/limited:1`)).rejects.toThrow(/The registry is limiting pulls: run `docker login`/);
  await expect(warm('--privileged')).rejects.toThrow(/is not an image name/);
  expect(await things()).toEqual([]);
});

test.skipIf(!hasEngine)("another machine's build of a Dockerfile has the same warm key", async () => {
  const { pool: newPool, request, owner } = bench('docker');
  const dockerfile = `FROM ${IMAGES.busybox}\nCOPY note /note`;
  const image = { dockerfile, context: treeOf({ note: owner }), args: {} };
  const onMachine = async (build) => {
    const tag = ['--tag', imageNameOf(image)];
    const input = `FROM ${IMAGES.busybox}\n${build}`;
    execFileSync('docker', ['build', '--no-cache', '--network', 'none', ...tag, '-'], { input, stdio: 'pipe' });
    const { key, imageId } = await (await newPool()).warm(request({ spec: { image } }));
    call('docker', 'image', 'rm', imageNameOf(image));
    return { key, imageId };
  };
  const [first, second] = [await onMachine('RUN touch /made'), await onMachine('RUN touch /made')];
  expect(second.imageId).not.toBe(first.imageId);
  expect(second.key).toBe(first.key);
  expect((await onMachine('ENV NODE_VERSION=99\nRUN touch /made')).key).not.toBe(first.key);
});

describe.each(ENGINES)('%s', (kind) => {
  test("builds a devcontainer's Dockerfile, and runs none of its entrypoint", async () => {
    const { pool: newPool, request, owner, things } = bench(kind);
    const dockerfile = `FROM ${IMAGES.busybox} AS wanted\nARG WHO\nCOPY note /note-$WHO\nENTRYPOINT ["false"]\nFROM wanted\nRUN false`;
    const image = { dockerfile, context: treeOf({ note: owner }), args: { WHO: 'me' }, target: 'wanted' };
    const pool = await newPool();
    const { run } = await start(pool, request({ spec: { image } }));
    const { output, manifest } = await run('cat /note-me');
    await pool.close();
    call(kind, 'image', 'rm', imageNameOf(image));
    expect([output.outputTail, manifest.environment.image]).toEqual([owner, imageNameOf(image)]);
    expect(await things()).toEqual([]);
  });
});
