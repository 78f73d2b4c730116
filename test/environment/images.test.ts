import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { imageNameOf } from '../../src/environment/images.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { treeOf } from '../support/repo.ts';
import { bench, call, ENGINES, start } from './bench.ts';

const REFUSALS = {
  missing: [404, { code: 'MANIFEST_UNKNOWN', message: 'manifest unknown' }],
  limited: [429, { code: 'TOOMANYREQUESTS', message: 'You have reached your pull rate limit.' }],
};

test.skipIf(!hasEngine)('an image that cannot be had gets its cause and a remedy', async () => {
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
