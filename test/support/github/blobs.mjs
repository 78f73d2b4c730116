import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Refusal } from './http.mjs';

/** Azure block blobs, as far as the Actions packages use them. The unguessable path stands for the signature. */
export class Blobs {
  #blobs = new Map();

  constructor(dir) {
    this.dir = dir;
    mkdirSync(dir, { recursive: true });
  }

  create(service, headers = {}) {
    const id = randomUUID();
    const blob = { path: `/blobs/${service}/${id}`, file: join(this.dir, id), headers };
    this.#blobs.set(blob.path, blob);
    return blob;
  }

  async serve(request, response, url) {
    const blob = this.#blobs.get(url.pathname);
    if (!blob) throw new Refusal(404, 'BlobNotFound');
    if (request.method === 'GET') {
      response.writeHead(200, { 'content-length': statSync(blob.file).size, ...blob.headers });
      await pipeline(createReadStream(blob.file, { highWaterMark: 2 ** 20 }), response);
      return undefined;
    }
    const blockFile = (id) => `${blob.file}.${Buffer.from(id).toString('hex')}`;
    const part = url.searchParams.get('comp');
    if (part === 'blocklist') {
      const blocks = [...(await text(request)).matchAll(/<Latest>(.*?)<\/Latest>/g)].map(([, id]) => blockFile(id));
      await pipeline(async function* () {
        for (const block of blocks) yield* createReadStream(block);
      }, createWriteStream(blob.file));
      for (const block of blocks) rmSync(block);
    } else {
      await pipeline(request, createWriteStream(part ? blockFile(url.searchParams.get('blockid')) : blob.file));
    }
    return { status: 201 };
  }
}
