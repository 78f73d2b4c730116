import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { UserError } from '../core/errors.ts';

interface Request {
  oid: string;
  resolve(bytes: Buffer): void;
  reject(error: Error): void;
}

/** Reads objects through one long-lived `git cat-file`, which never keeps the process alive while idle. */
export class BlobReader {
  readonly #gitArgs: readonly string[];
  #child: ChildProcessWithoutNullStreams | undefined;
  #requests: Request[] = [];
  #answered = 0;
  #header = '';
  #body: { bytes: Buffer; filled: number } | undefined;

  constructor(gitArgs: readonly string[]) {
    this.#gitArgs = gitArgs;
  }

  read(oid: string): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      this.#child ??= this.#start();
      this.#requests.push({ oid, resolve, reject });
      if (this.#requests.length === 1) this.#keepAlive('ref');
      const { stdin } = this.#child;
      if (!stdin.writableCorked) {
        stdin.cork();
        process.nextTick(() => stdin.uncork());
      }
      stdin.write(`${oid}\n`);
    });
  }

  #start(): ChildProcessWithoutNullStreams {
    const child = spawn('git', [...this.#gitArgs, 'cat-file', '--batch']);
    let stderr = '';
    child.stderr.on('data', (chunk: Buffer) => {
      stderr += chunk;
    });
    child.stdout.on('data', (chunk: Buffer) => this.#receive(chunk));
    child.stdin.on('error', () => {});
    child.on('close', () => {
      const waiting = this.#requests.slice(this.#answered);
      this.#child = this.#body = undefined;
      this.#requests = [];
      this.#answered = 0;
      this.#header = '';
      for (const { oid, reject } of waiting)
        reject(new UserError(`git could not read object ${oid}: ${stderr.trim()}`));
    });
    return child;
  }

  #keepAlive(method: 'ref' | 'unref'): void {
    const child = this.#child;
    child?.[method]();
    for (const pipe of child?.stdio ?? []) (pipe as Socket)[method]();
  }

  #receive(chunk: Buffer): void {
    let offset = 0;
    while (offset < chunk.length) {
      if (this.#body) {
        const { bytes } = this.#body;
        const copied = chunk.copy(bytes, this.#body.filled, offset);
        offset += copied;
        this.#body.filled += copied;
        if (this.#body.filled < bytes.length) return;
        this.#body = undefined;
        this.#next()?.resolve(bytes.subarray(0, -1));
        continue;
      }
      const end = chunk.indexOf('\n', offset);
      this.#header += chunk.toString('latin1', offset, end < 0 ? undefined : end);
      if (end < 0) return;
      offset = end + 1;
      const [oid, , size] = this.#header.split(' ');
      this.#header = '';
      // A newline follows each body.
      if (size) this.#body = { bytes: Buffer.allocUnsafe(Number(size) + 1), filled: 0 };
      else this.#next()?.reject(new UserError(`This clone lacks object ${oid}. Run \`git fetch\` and try again.`));
    }
  }

  #next(): Request | undefined {
    const request = this.#requests[this.#answered++];
    if (this.#answered === this.#requests.length) {
      this.#requests = [];
      this.#answered = 0;
      this.#keepAlive('unref');
    }
    return request;
  }
}
