import { open, stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { extract, type Header, pack } from 'tar-stream';
import { UserError } from '../core/errors.ts';
import { writeAtomically } from '../core/files.ts';
import { LIMITS } from '../core/limits.ts';
import { BundleFailure } from './failure.ts';
import { compress, decompress, trailingData } from './zstd.ts';

export interface ArchiveMember {
  path: string;
  bytes: Buffer;
}

export interface ArchiveEntry {
  /** The member's path, without the `./` that `tar -c .` puts first. */
  path: string;
  type: string;
  size: number;
  /** The content must be read to its end before the next entry is asked for. */
  chunks: AsyncIterable<Buffer>;
}

type PlacedHeader = Header & { byteOffset: number; pax: Record<string, string> | null };

const BLOCK = 512;
const END_MARK_BYTES = 2 * BLOCK;
const PLAIN_NAME_BYTES = 100;
const SIZE_LIMIT = `${LIMITS.bundleBytes / 1024 ** 3} GB unpacked`;
/** The size limit covers the members, their headers and their padding. */
const MAX_STREAM_BYTES = LIMITS.bundleBytes + LIMITS.bundleMembers * 8 * BLOCK;
/** This is the size of the longest block that zstd decodes. */
const ZEROS = Buffer.alloc(128 * 1024);

/** The file appears whole or not at all. */
export async function writeArchive(file: string, members: AsyncIterable<ArchiveMember>): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) throw new UserError(`${file} is not a file. Give the bundle a file name.`);
  const archive = pack();
  const feed = async (): Promise<void> => {
    const tally = limitTally((limit) => new UserError(`The bundle would be over the limit of ${limit}.`));
    for await (const { path, bytes } of members) {
      tally(bytes.length);
      await new Promise<void>((resolve, reject) => {
        const header = { name: path, mode: 0o644, mtime: new Date(0) };
        archive.entry(header, bytes, (error) => (error ? reject(error) : resolve())).on('error', reject);
      });
    }
    archive.finalize();
  };
  // Feeding starts with the first read, so that the stream has a listener when feeding fails.
  async function* packed(): AsyncGenerator<Uint8Array> {
    feed().catch((error: Error) => archive.destroy(error));
    yield* archive as AsyncIterable<Uint8Array>;
  }
  await writeAtomically(file, compress(packed()));
}

/** Streams the entries, and throws a `BundleFailure` wherever `tar` could see other files than these. */
export async function* readArchive(file: string): AsyncGenerator<ArchiveEntry> {
  const handle = await open(file).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new UserError(`There is no bundle at ${file}.`) : error;
  });
  const entries = extract();
  const broke = new Promise((resolve) => entries.once('error', resolve));
  const extent: Extent = { bytes: 0, dataEnd: 0, blankStarts: [] };
  let source: Readable | undefined;
  try {
    if ((await handle.stat()).isDirectory()) throw new UserError(`${file} is a folder. Give the .tar.zst file.`);
    source = Readable.from(measured(await decompress(handle.fd), extent), { highWaterMark: 1 });
    source.on('error', (error) => entries.destroy(error)).pipe(entries);
    const tally = limitTally((limit) => new BundleFailure(`archive too large: over the limit of ${limit}`));
    let end = 0;
    for await (const entry of entries) {
      const { name, linkname, type, size, byteOffset, pax } = entry.header as PlacedHeader;
      const extended = pax !== null || Buffer.byteLength(name) >= PLAIN_NAME_BYTES || Boolean(linkname);
      if (byteOffset !== end + BLOCK && !extended) throw trailingData();
      // No block of a header starts with zero, so one that does is an end mark, where `tar` would stop.
      if (extent.blankStarts.some((offset) => offset >= end && offset < byteOffset)) throw trailingData();
      if (hasGlobalHeader(entries)) throw damagedHeader();
      if (!Number.isSafeInteger(size) || (type === 'directory' && size > 0)) throw damagedHeader();
      tally(size, type === 'directory');
      end = byteOffset + Math.ceil(size / BLOCK) * BLOCK;
      extent.blankStarts = extent.blankStarts.filter((offset) => offset >= end);
      const sparse = Object.keys(pax ?? {}).some((key) => key.startsWith('GNU.sparse'));
      yield {
        path: name.replace(/^(\.\/)+/, ''),
        type: sparse ? 'sparse' : (type ?? 'unknown'),
        size,
        chunks: explained(entry, broke),
      };
    }
    if (extent.dataEnd > end) throw trailingData();
    if (extent.bytes < end + END_MARK_BYTES) throw truncated();
  } catch (error) {
    throw explain(error);
  } finally {
    source?.destroy();
    entries.destroy();
    await handle.close();
  }
}

/** The caller has checked the entry's size. */
export async function bytesOf({ size, chunks }: ArchiveEntry): Promise<Buffer> {
  const bytes = Buffer.allocUnsafe(size);
  let filled = 0;
  for await (const chunk of chunks) filled += chunk.copy(bytes, filled);
  return bytes.subarray(0, filled);
}

/** How far the tar stream goes, and where its last byte other than zero is. */
interface Extent {
  bytes: number;
  dataEnd: number;
  /** The blocks that start with a zero byte, of those that no entry has claimed yet. */
  blankStarts: number[];
}

/** `tar` applies a global pax header, which can rename files, to every later member. This reader does not. */
function hasGlobalHeader(entries: object): boolean {
  return '_paxGlobal' in entries && entries._paxGlobal !== null;
}

function* measured(chunks: Iterable<Buffer>, extent: Extent): Generator<Buffer> {
  for (const chunk of chunks) {
    if (!chunk.equals(ZEROS.subarray(0, chunk.length)))
      extent.dataEnd = extent.bytes + chunk.findLastIndex(Boolean) + 1;
    for (let at = (BLOCK - (extent.bytes % BLOCK)) % BLOCK; at < chunk.length; at += BLOCK)
      if (chunk[at] === 0) extent.blankStarts.push(extent.bytes + at);
    extent.bytes += chunk.length;
    if (extent.bytes > MAX_STREAM_BYTES) throw new BundleFailure(`archive too large: over the limit of ${SIZE_LIMIT}`);
    yield chunk;
  }
}

/** A member's stream only reports that it was destroyed, so the cause is taken from the archive's stream. */
async function* explained(chunks: AsyncIterable<unknown>, broke: Promise<unknown>): AsyncGenerator<Buffer> {
  try {
    yield* chunks as AsyncIterable<Buffer>;
  } catch {
    throw explain(await broke);
  }
}

function explain(error: unknown): unknown {
  if (error instanceof BundleFailure || error instanceof UserError || (error as NodeJS.ErrnoException).syscall)
    return error;
  return (error as Error).message === 'Unexpected end of data' ? truncated() : damagedHeader();
}

function limitTally(refusal: (limit: string) => Error): (size: number, isFolder?: boolean) => void {
  const seen = { bytes: 0, files: 0, folders: 0 };
  return (size, isFolder = false) => {
    seen.bytes += size;
    if (seen.bytes > LIMITS.bundleBytes) throw refusal(SIZE_LIMIT);
    if (++seen[isFolder ? 'folders' : 'files'] > LIMITS.bundleMembers) {
      throw refusal(`${LIMITS.bundleMembers.toLocaleString('en-US')} members`);
    }
  };
}

function truncated(): BundleFailure {
  return new BundleFailure('archive truncated: the tar stream ends early');
}

function damagedHeader(): BundleFailure {
  return new BundleFailure('archive damaged: a tar header is not valid');
}
