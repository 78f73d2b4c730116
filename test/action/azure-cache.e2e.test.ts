import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runAction } from '../support/github/runner.mjs';
import { githubForTest } from '../support/github/with-github.ts';
import { makeRepo, tempDir } from '../support/repo.ts';
import { EDIT_README, shopFiles } from './shop.ts';

/** Sends every host name to loopback, so that the action reaches nothing but the stand-in. */
const LOOPBACK_ONLY = `const dns = require('node:dns');
const { lookup } = dns;
dns.lookup = (_name, ...rest) => lookup('127.0.0.1', ...rest);`;

// The cache's client uses Azure's SDK, which asks for the size and then for ranges, only for a host with Azure's name.
test("a cache entry is restored through Azure's SDK", async () => {
  const github = await githubForTest();
  const repo = makeRepo(shopFiles(), tempDir());
  github.push(repo.dir);
  repo.branch('change', EDIT_README);
  const run = github.pullRequest(repo.dir, 'change');
  await runAction(github, run);
  const [entry] = github.caches;
  const bytes = readFileSync(entry.blob.file);

  const asked: string[] = [];
  const serve = github.blobs.serve.bind(github.blobs);
  github.blobs.serve = async (request, response, url) => {
    if (url.pathname !== entry.blob.path) return serve(request, response, url);
    const range = request.headers['x-ms-range'];
    asked.push(`${request.method} ${range ?? 'all'}`);
    const [from = 0, to = bytes.length - 1] = range?.match(/\d+/g).map(Number) ?? [];
    const part = bytes.subarray(from, to + 1);
    response.writeHead(range ? 206 : 200, { 'content-length': part.length, etag: '"1"' }).end(part);
  };
  github.url = github.url.replace('127.0.0.1', 'stand-in.blob.core.windows.net');
  const preload = join(tempDir(), 'loopback-only.cjs');
  writeFileSync(preload, LOOPBACK_ONLY);
  run.attempt++;
  const result = await runAction(github, run, { checkout: 0, env: { NODE_OPTIONS: `--require ${preload}` } });

  expect([result.exitCode, result.warnings], result.log).toEqual([0, []]);
  expect(asked).toEqual(['HEAD all', `GET bytes=0-${bytes.length - 1}`]);
  expect(result.log).toContain('Cache restored successfully');
});
