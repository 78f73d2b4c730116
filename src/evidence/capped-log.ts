import { LIMITS } from '../core/limits.ts';

const ROOM_FOR_MARK = 64;

/** Keeps the start and the end of a log that outgrows its limit, and marks the cut. */
export class CappedLog {
  readonly #limit: number;
  readonly #start: Buffer[] = [];
  #startBytes = 0;
  #end: Buffer[] = [];
  #endBytes = 0;
  #total = 0;

  constructor(limit: number = LIMITS.logBytes) {
    this.#limit = limit;
  }

  write(chunk: Buffer): void {
    this.#total += chunk.length;
    const forStart = chunk.subarray(0, Math.floor(this.#limit / 2) - this.#startBytes);
    if (forStart.length > 0) this.#start.push(forStart);
    this.#startBytes += forStart.length;
    if (forStart.length === chunk.length) return;
    this.#end.push(chunk.subarray(forStart.length));
    this.#endBytes += chunk.length - forStart.length;
    if (this.#endBytes <= this.#limit) return;
    this.#endBytes = this.#limit - this.#startBytes;
    this.#end = [Buffer.concat(this.#end).subarray(-this.#endBytes)];
  }

  bytes(): Buffer {
    if (this.#total <= this.#limit) return Buffer.concat([...this.#start, ...this.#end]);
    const end = Buffer.concat(this.#end).subarray(-(this.#limit - this.#startBytes - ROOM_FOR_MARK));
    const mark = `\n[onus: ${this.#total - this.#startBytes - end.length} bytes cut]\n`;
    return Buffer.concat([...this.#start, Buffer.from(mark), end]);
  }
}
