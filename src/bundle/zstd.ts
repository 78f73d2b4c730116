import { readSync } from 'node:fs';
import { dirname } from 'node:path';
import { compress as compressFrame, init as initCompressor } from '@bokuweb/zstd-wasm';
import { ZSTDDecoder } from 'zstddec/stream';
import { once } from '../core/collections.ts';
import { wasmPath } from '../core/wasm.ts';
import { BundleFailure } from './failure.ts';

const MAGIC = Buffer.from('28b52ffd', 'hex');
const LEVEL = 3;
/** The compressor takes whole buffers, so a stream becomes a series of frames. */
const FRAME_BYTES = 4 * 1024 * 1024;
const MAX_BLOCK_BYTES = 128 * 1024;
const BLOCK_HEADER_BYTES = 3;
const RUN_LENGTH_BLOCK = 1;

const loadCompressor = once<Promise<void>>(initCompressor);

/** The output depends on the bytes alone, not on how they are split into chunks. */
export async function* compress(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  // The package looks for its WASM in `__dirname`, which an ES module bundle lacks.
  Object.assign(globalThis, { __dirname: dirname(wasmPath('zstd')) });
  await loadCompressor();
  const frame = Buffer.allocUnsafe(FRAME_BYTES);
  let filled = 0;
  for await (const chunk of chunks) {
    for (let offset = 0; offset < chunk.length; ) {
      const part = chunk.subarray(offset, offset + FRAME_BYTES - filled);
      frame.set(part, filled);
      offset += part.length;
      filled = (filled + part.length) % FRAME_BYTES;
      if (filled === 0) yield compressFrame(frame, LEVEL);
    }
  }
  if (filled > 0) yield compressFrame(frame.subarray(0, filled), LEVEL);
}

export async function decompress(descriptor: number): Promise<Iterable<Buffer>> {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  return decoded();

  function* decoded(): Generator<Buffer> {
    let stalls = 0;
    function* input(): Generator<Buffer> {
      for (const block of blocksOf(descriptor)) {
        stalls = 0;
        yield block;
      }
    }
    for (const output of decoder.decodeStreaming(input())) {
      if (output.length > 0) yield Buffer.from(output.buffer, output.byteOffset, output.length);
      // The decoder reports an error only by making no progress.
      else if (++stalls > 1) throw new BundleFailure('archive damaged: zstd cannot decode it');
    }
  }
}

/**
 * Walks the frames of RFC 8878, a block at a time. A decoder alone passes over skippable and empty frames, which could
 * carry bytes that nothing checks.
 */
function* blocksOf(descriptor: number): Generator<Buffer> {
  const readSome = (length: number): Buffer => {
    const buffer = Buffer.allocUnsafe(length);
    let filled = 0;
    for (let got = 1; got > 0 && filled < length; filled += got)
      got = readSync(descriptor, buffer, filled, length - filled, null);
    return buffer.subarray(0, filled);
  };
  const read = (length: number): Buffer => {
    const bytes = readSome(length);
    if (bytes.length < length) throw new BundleFailure('archive truncated: the zstd stream ends early');
    return bytes;
  };
  let magic = read(4);
  if (!magic.equals(MAGIC)) throw new BundleFailure(`archive damaged: ${notZstd(magic)}`);
  for (; magic.length > 0; magic = readSome(4)) {
    if (!MAGIC.subarray(0, magic.length).equals(magic)) throw trailingData();
    const flags = read(1).readUInt8();
    yield Buffer.concat([magic, Buffer.of(flags), read(frameHeaderBytes(flags))]);
    for (let last = false, first = true; !last; first = false) {
      const header = read(BLOCK_HEADER_BYTES);
      const fields = header.readUIntLE(0, BLOCK_HEADER_BYTES);
      const size = fields >> 3;
      last = (fields & 1) === 1;
      if (size === 0 && first && last) throw trailingData();
      if (size > MAX_BLOCK_BYTES || (size === 0 && !last))
        throw new BundleFailure('archive damaged: zstd cannot decode it');
      const checksumBytes = last && flags & 4 ? 4 : 0;
      yield Buffer.concat([header, read((((fields >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : size) + checksumBytes)]);
    }
  }
}

/** The window, dictionary and content size fields that a frame's flags announce. */
function frameHeaderBytes(flags: number): number {
  const singleSegment = (flags >> 5) & 1;
  return 1 - singleSegment + ([0, 1, 2, 4][flags & 3] ?? 0) + ([singleSegment, 2, 4, 8][flags >> 6] ?? 0);
}

function notZstd(magic: Buffer): string {
  return magic.toString('latin1').startsWith('PK')
    ? 'it is a zip file, as GitHub serves artifacts; unzip it and give the .tar.zst inside'
    : 'it is not a zstd file';
}

export function trailingData(): BundleFailure {
  return new BundleFailure('archive damaged: data follows its end');
}
