import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { fetchLfs } from '../../src/action/checkout/lfs.ts';
import { sha256 } from '../../src/core/hash.ts';
import { createRepository, remoteOf } from '../../src/git/remote.ts';
import { findProgram } from '../support/engine/machine.mjs';
import { makeRepo, tempDir } from '../support/repo.ts';

test.skipIf(!findProgram('git-lfs'))("fetches each commit's objects from the repository's own server", async () => {
  const contents = new Map(['old', 'new'].map((text) => [sha256(text), text]));
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(`${request.method} ${request.url} ${request.headers.authorization}`);
    if (request.method === 'GET') return response.end(contents.get(request.url.slice(1)));
    const objects = (await json(request)).objects.map((object) => ({
      ...object,
      actions: { download: { href: `${serverUrl}/${object.oid}` } },
    }));
    response.setHeader('content-type', 'application/vnd.git-lfs+json').end(JSON.stringify({ objects }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const serverUrl = `http://127.0.0.1:${server.address().port}`;

  const pointer = (text) => `version https://git-lfs.github.com/spec/v1\noid sha256:${sha256(text)}\nsize 3\n`;
  const repo = makeRepo({ '.gitattributes': '*.bin filter=lfs\n', 'a.bin': pointer('old') });
  const head = repo.commit({ 'a.bin': pointer('new'), '.lfsconfig': `[lfs]\nurl = ${serverUrl}/elsewhere\n` });
  const clone = await createRepository(tempDir());
  await clone.git(['fetch', '-q', '--depth=1', `file://${repo.dir}`, repo.base, head]);
  await fetchLfs(clone, remoteOf(`${serverUrl}/example/shop`, { serverUrl, token: 't' }), [repo.base, head]);

  const read = async (commit) => (await clone.tree(commit)).readText('a.bin');
  expect([await read(repo.base), await read(head)]).toEqual(['old', 'new']);
  expect(new Set(requests.filter((line) => line.startsWith('POST')))).toEqual(
    new Set([`POST /example/shop.git/info/lfs/objects/batch Basic ${btoa('x-access-token:t')}`]),
  );
});
