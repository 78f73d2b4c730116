/** Reads the sections in which the compiler says what each counter counts: LLVM's coverage mapping format. */

import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { inflateSync } from 'node:zlib';
import { LIMITS } from '../../../core/limits.ts';

export interface Region {
  file: string;
  line: number;
  end: number;
  /** A counter, or a sum or difference of two others, with its kind in the lowest two bits. */
  counter: number;
}

export interface MappedFunction {
  /** As `countersIn` names the function. */
  key: string;
  expressions: [left: number, right: number][];
  regions: Region[];
}

const [COUNTER, DIFFERENCE] = [1, 2];
const aligned = (offset: number): number => Math.ceil(offset / 8) * 8;

/** Throws `RangeError` for sections that are cut short. */
export function functionsIn(covmap: Buffer, covfun: Buffer): MappedFunction[] {
  const lists = fileListsIn(covmap);
  const functions: MappedFunction[] = [];
  for (let at = 0; at < covfun.length; ) {
    const hex = (offset: number): string => covfun.toString('hex', at + offset, at + offset + 8);
    const end = at + 28 + covfun.readUInt32LE(at + 8);
    functions.push({ key: hex(0) + hex(12), ...mappingIn(covfun.subarray(at + 28, end), lists.get(hex(20)) ?? []) });
    at = aligned(end);
  }
  return functions;
}

/** How often a region's counter says that it ran. */
export function countOf(
  counter: number,
  expressions: MappedFunction['expressions'],
  values: readonly number[],
): number {
  const [kind, index] = [counter % 4, Math.floor(counter / 4)];
  if (kind <= COUNTER) return kind === COUNTER ? (values[index] ?? 0) : 0;
  const [left = 0, right = 0] = (expressions[index] ?? []).map((operand) => countOf(operand, expressions, values));
  return kind === DIFFERENCE ? left - right : left + right;
}

/** Each list of source files, by the hash that functions know it by. */
function fileListsIn(covmap: Buffer): Map<string, string[]> {
  const lists = new Map<string, string[]>();
  for (let at = 0; at < covmap.length; ) {
    const end = at + 16 + covmap.readUInt32LE(at + 4);
    const encoded = covmap.subarray(at + 16, end);
    const header = new ByteReader(encoded);
    const [count, size, packedSize] = [header.number(), header.number(), header.number()];
    const maxOutputLength = LIMITS.parsedSourceBytes;
    const names = new ByteReader(
      packedSize > 0 ? inflateSync(header.bytes(packedSize), { maxOutputLength }) : header.bytes(size),
    );
    const paths = names.list(count, () => names.bytes(names.number()).toString());
    // The first name is the compiler's working folder.
    const files = paths.map((path) => posix.resolve(paths[0] ?? '/', path));
    lists.set(createHash('md5').update(encoded).digest('hex').slice(0, 16), files);
    at = aligned(end);
  }
  return lists;
}

function mappingIn(data: Buffer, files: readonly string[]): Omit<MappedFunction, 'key'> {
  const reader = new ByteReader(data);
  const own = reader.list(reader.number(), () => files[reader.number()] ?? '');
  const expressions = reader.list(reader.number(), (): [number, number] => [reader.number(), reader.number()]);
  const regions = own.flatMap((file) => {
    let line = 0;
    // Stable Rust writes only plain regions of code, each as five numbers.
    return reader.list(reader.number(), (): Region => {
      const [counter = 0, linesDown = 0, , length = 0] = reader.list(5, () => reader.number());
      line += linesDown;
      return { file, line, end: line + length, counter };
    });
  });
  return { expressions, regions };
}

class ByteReader {
  readonly #data: Buffer;
  #at = 0;

  constructor(data: Buffer) {
    this.#data = data;
  }

  /** Seven bits to a byte, the lowest first. */
  number(): number {
    const byte = this.#data.readUInt8(this.#at++);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  bytes(count: number): Buffer {
    this.#at += count;
    return this.#data.subarray(this.#at - count, this.#at);
  }

  list<T>(count: number, read: () => T): T[] {
    const items: T[] = [];
    while (items.length < count) items.push(read());
    return items;
  }
}
