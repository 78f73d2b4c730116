import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { remember } from '../../core/collections.ts';
import { writeAtomically } from '../../core/files.ts';
import { sha256 } from '../../core/hash.ts';
import { LIMITS } from '../../core/limits.ts';
import { decodeText } from '../../core/text.ts';
import { buildId } from '../../core/version.ts';
import type { TreeEntry } from '../../git/tree.ts';
import { isNamedLikeTest } from '../../languages/shared/test-names.ts';
import { sourceOf } from '../../languages/sources.ts';
import { type Extractor, type Facts, unparsed } from '../../model/facts.ts';
import type { SourceSupport } from '../../model/source.ts';

const FORMAT = `onus-facts ${buildId()}`;
/** Facts of blobs that this run did not need are kept up to this size, most recently used first. */
const MAX_UNUSED_BYTES = 16 * 1024 * 1024;
const NEWLINE = 10;
/** Ends the key of facts that have fingerprints. */
const FINGERPRINTED = '+';

/** A language's own reading of its files, or its type checker's. */
type Reading = Pick<SourceSupport, 'extractor'>;

/** Facts by blob id, in one file: a line with the format and a checksum, then a `key JSON` line for each blob. */
export class FactsCache {
  readonly #file: string | undefined;
  readonly #extractors = new Map<Reading, Promise<Extractor>>();
  readonly #used = new Map<string, Facts>();
  #stored: Promise<Map<string, Buffer>> | undefined;
  /** How many blobs were not in the cache. */
  misses = 0;

  constructor(cacheDir?: string) {
    this.#file = cacheDir === undefined ? undefined : join(cacheDir, 'facts');
  }

  facts(path: string, entry: TreeEntry, reading: Reading): Promise<Facts> {
    const key = keyOf(path, entry, reading);
    return this.#lookUp(key, () => this.#used.get(key + FINGERPRINTED) ?? this.#extract(path, entry, reading, false));
  }

  /** Facts with fingerprints, which only changed files need. */
  fingerprinted(path: string, entry: TreeEntry, reading: Reading): Promise<Facts> {
    return this.#lookUp(keyOf(path, entry, reading) + FINGERPRINTED, () => this.#extract(path, entry, reading, true));
  }

  /** A cache that cannot be written only costs time, so failures are dropped. */
  async save(): Promise<void> {
    if (!this.#file || !this.#stored || this.misses === 0) return;
    const stored = await this.#stored;
    const lines = [...this.#used.keys()].flatMap((key) => stored.get(key) ?? []);
    let unusedBytes = 0;
    for (const [key, line] of stored) {
      if (this.#used.has(key)) continue;
      unusedBytes += line.length;
      if (unusedBytes > MAX_UNUSED_BYTES) break;
      lines.push(line);
    }
    const body = Buffer.concat(lines);
    await writeAtomically(this.#file, [headerOf(body), body]).catch(() => {});
  }

  async #lookUp(key: string, make: () => Facts | Promise<Facts>): Promise<Facts> {
    let facts = this.#used.get(key);
    if (facts) return facts;
    this.#stored ??= this.#read();
    const stored = await this.#stored;
    let line = stored.get(key);
    if (!line) {
      this.misses++;
      line = Buffer.from(`${key} ${toJson(key, await make())}\n`);
      stored.set(key, line);
    }
    // Fresh facts are parsed back too, because their strings would keep the whole of their source in memory.
    facts = JSON.parse(line.toString('utf8', key.length)) as Facts;
    this.#used.set(key, facts);
    return facts;
  }

  async #extract(path: string, entry: TreeEntry, reading: Reading, fingerprints: boolean): Promise<Facts> {
    const extractor = remember(this.#extractors, reading, reading.extractor);
    const [extract, bytes] = await Promise.all([extractor, entry.read()]);
    if (bytes.length > LIMITS.parsedSourceBytes) return unparsed('it is over 2 MB');
    try {
      return extract(decodeText(bytes), path, fingerprints);
    } catch (error) {
      if (error instanceof SyntaxError) return unparsed(error.message);
      if (error instanceof RangeError) return unparsed('it is nested too deeply');
      throw error;
    }
  }

  async #read(): Promise<Map<string, Buffer>> {
    const lines = new Map<string, Buffer>();
    const bytes = this.#file && (await readFile(this.#file).catch(() => undefined));
    if (!bytes) return lines;
    let start = bytes.indexOf(NEWLINE) + 1;
    if (bytes.toString('latin1', 0, start) !== headerOf(bytes.subarray(start))) return lines;
    for (let end = bytes.indexOf(NEWLINE, start); end > 0; end = bytes.indexOf(NEWLINE, start)) {
      lines.set(bytes.toString('latin1', start, bytes.indexOf(32, start)), bytes.subarray(start, end + 1));
      start = end + 1;
    }
    return lines;
  }
}

export type FactsSource = Pick<FactsCache, 'facts' | 'fingerprinted'>;

/** The same cache, giving the type checker's reading. */
export function typesIn(cache: FactsCache): FactsSource {
  const readingOf = (path: string, reading: Reading): Reading => sourceOf(path)?.types ?? reading;
  return {
    facts: (path, entry, reading) => cache.facts(path, entry, readingOf(path, reading)),
    fingerprinted: (path, entry, reading) => cache.fingerprinted(path, entry, readingOf(path, reading)),
  };
}

/** The name picks the parser's dialect and how much is parsed, so those are part of the key. */
function keyOf(path: string, entry: TreeEntry, reading: Reading): string {
  const types = sourceOf(path)?.types;
  const dialect = types?.declarations.test(path) ? '.d' : isNamedLikeTest(path) ? '.t' : '';
  return entry.oid + dialect + extname(path) + (reading === types ? ':types' : '');
}

function headerOf(body: Buffer): string {
  return `${FORMAT} ${sha256(body)}\n`;
}

function toJson(key: string, facts: Facts): string {
  const isPlain = facts.units[0]?.fingerprint === undefined && facts.typeFingerprint === undefined;
  if (isPlain || key.endsWith(FINGERPRINTED)) return JSON.stringify(facts);
  const units = facts.units.map((unit) => ({ ...unit, fingerprint: undefined }));
  return JSON.stringify({ ...facts, units, typeFingerprint: undefined, codeDigest: undefined });
}
