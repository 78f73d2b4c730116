import { gunzipSync, gzipSync } from 'node:zlib';
import * as z from 'zod';
import { remember } from '../core/collections.ts';
import type { Touches } from '../model/footprint.ts';

/** One thing that a test file did. */
export type Mark = `${keyof Touches | 'ran'}\0${string}`;

export function touched(how: keyof Touches, path: string): Mark {
  return `${how}\0${path}`;
}

export function ran(path: string, name: string): Mark {
  return `ran\0${path}\0${name}`;
}

const header = z.object({
  commit: z.string().regex(/^[0-9a-f]{40,64}$/),
  warmKey: z.string(),
  marks: z.array(z.string()),
  tests: z.array(z.tuple([z.string(), z.int().nonnegative()])),
  results: z.array(z.tuple([z.string(), z.string().regex(/^[0-9a-f]{64}$/)])),
  blind: z.array(z.tuple([z.string(), z.string()])),
});

/** The footprints of one command's test files at one commit. Each is a row of bits, with one bit for each mark. */
export class Footprints {
  readonly commit: string;
  readonly warmKey: string;
  readonly #bitOf = new Map<string, number>();
  readonly #rows = new Map<string, Uint8Array>();
  /** For each file that passed, the digest of its stored results. */
  readonly #results = new Map<string, string>();
  /** For each file that passed and has no footprint, the reason. */
  readonly #blind = new Map<string, string>();

  constructor(commit: string, warmKey: string) {
    this.commit = commit;
    this.warmKey = warmKey;
  }

  /** Throws on damage, which gzip's checksum shows. */
  static decode(bytes: Buffer): Footprints {
    // The last four bytes give the unpacked size. One chunk of that size saves a copy of the whole.
    const chunkSize = Math.min(bytes.readUInt32LE(bytes.length - 4), 2 ** 28) + 64;
    const plain = gunzipSync(bytes, { chunkSize });
    let offset = plain.indexOf('\n') + 1;
    const { commit, warmKey, marks, tests, results, blind } = header.parse(
      JSON.parse(plain.toString('utf8', 0, offset)),
    );
    const footprints = new Footprints(commit, warmKey);
    for (const [bit, mark] of marks.entries()) footprints.#bitOf.set(mark, bit);
    for (const [test, digest] of results) footprints.#results.set(test, digest);
    for (const [test, reason] of blind) footprints.#blind.set(test, reason);
    for (const [test, length] of tests) {
      footprints.#rows.set(test, plain.subarray(offset, offset + length));
      offset += length;
    }
    if (offset !== plain.length) throw new Error('The footprints do not have the length that their header gives.');
    return footprints;
  }

  encode(): Buffer {
    const tests = [...this.#rows].map(([test, row]) => [test, row.length]);
    const first = JSON.stringify({
      commit: this.commit,
      warmKey: this.warmKey,
      marks: [...this.#bitOf.keys()],
      tests,
      results: [...this.#results],
      blind: [...this.#blind],
    });
    return gzipSync(Buffer.concat([Buffer.from(`${first}\n`), ...this.#rows.values()]), { level: 1 });
  }

  get tests(): string[] {
    return [...this.#rows.keys()];
  }

  has(test: string): boolean {
    return this.#rows.has(test);
  }

  /** The files that have results, with or without a footprint. */
  get recorded(): string[] {
    return [...this.#results.keys()];
  }

  resultsOf(test: string): string | undefined {
    return this.#results.get(test);
  }

  whyBlind(test: string): string | undefined {
    return this.#blind.get(test);
  }

  /** In place of marks, a text says why the file has no footprint. */
  set(test: string, marks: readonly Mark[] | string, results?: string): void {
    if (results) this.#results.set(test, results);
    if (typeof marks === 'string') return void this.#blind.set(test, marks);
    const bits = marks.map((mark) => remember(this.#bitOf, mark, () => this.#bitOf.size));
    const row = new Uint8Array(Math.ceil(this.#bitOf.size / 8));
    for (const bit of bits) row[bit >> 3] = (row[bit >> 3] ?? 0) | (1 << (bit & 7));
    this.#rows.set(test, row);
  }

  /** The test files that have any of the marks. */
  testsWith(marks: readonly Mark[]): string[] {
    const bits = marks.flatMap((mark) => this.#bitOf.get(mark) ?? []);
    if (bits.length === 0) return [];
    const holds = (row: Uint8Array): boolean => bits.some((bit) => (row[bit >> 3] ?? 0) & (1 << (bit & 7)));
    return [...this.#rows].filter(([, row]) => holds(row)).map(([test]) => test);
  }

  /** The footprints that still hold at a later commit. */
  carriedTo(commit: string, holds: (test: string) => boolean): Footprints {
    const carried = new Footprints(commit, this.warmKey);
    for (const [test, row] of this.#rows) if (holds(test)) carried.#rows.set(test, row);
    for (const [test, digest] of this.#results) if (holds(test)) carried.#results.set(test, digest);
    for (const [test, reason] of this.#blind) if (holds(test)) carried.#blind.set(test, reason);
    // Marks that no test has any more are shed whenever all footprints are recorded anew.
    if (carried.#rows.size > 0) for (const [mark, bit] of this.#bitOf) carried.#bitOf.set(mark, bit);
    return carried;
  }
}
