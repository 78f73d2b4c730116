import { folderOf } from '../../core/paths.ts';
import { unixSeconds } from '../../core/time.ts';
import { nameBytes, type Tree, type TreeEntry } from '../../git/tree.ts';

const BLOCK = 512;
const NAME_FIELD = 100;
/** Files asked for at once, so that git is never waited on file by file. */
const READ_AHEAD = 64;
const READ_AHEAD_BYTES = 16 * 2 ** 20;
const TYPES = { file: '0', symlink: '2', folder: '5', longName: 'L', longTarget: 'K' } as const;

/**
 * Trees as one GNU tar, each below its folder. Tar libraries take names as text, but git's names and link targets are
 * bytes, so the headers are written here.
 */
export async function* tarOf(trees: Record<string, Tree>): AsyncGenerator<Buffer> {
  const mtime = unixSeconds();
  const folders = new Set(['']);

  /** Latin-1 keeps one character for each byte of the name. */
  const folderHeaders = (folder: string): Buffer[] => {
    if (folders.has(folder)) return [];
    folders.add(folder);
    const name = Buffer.from(`${folder}/`, 'latin1');
    return [...folderHeaders(folderOf(folder)), ...headers({ name, type: TYPES.folder, mode: 0o755, mtime })];
  };

  const member = (name: Buffer, entry: TreeEntry, content: Buffer): Buffer[] => {
    const parents = folderHeaders(folderOf(name.toString('latin1')));
    if (entry.mode === 'symlink') {
      return [...parents, ...headers({ name, type: TYPES.symlink, mode: 0o777, mtime, target: content })];
    }
    const mode = entry.mode === 'executable' ? 0o755 : 0o644;
    return [...parents, ...headers({ name, type: TYPES.file, mode, mtime, size: content.length }), ...padded(content)];
  };

  for (const [folder, tree] of Object.entries(trees)) {
    const prefix = Buffer.from(`${folder}/`);
    const emptyFolders = [folder, ...[...(tree.origin?.missingSubmodules.keys() ?? [])].map((p) => `${folder}/${p}`)];
    yield Buffer.concat(emptyFolders.flatMap((path) => folderHeaders(Buffer.from(path).toString('latin1'))));
    for (const entries of batchesOf(tree)) {
      const batch = await Promise.all(
        entries.map(async ([path, entry]) => ({
          name: Buffer.concat([prefix, nameBytes(path, entry)]),
          entry,
          content: await entry.read(),
        })),
      );
      yield Buffer.concat(batch.flatMap(({ name, entry, content }) => member(name, entry, content)));
    }
  }
  yield Buffer.alloc(2 * BLOCK);
}

function* batchesOf(tree: Tree): Generator<[string, TreeEntry][]> {
  let batch: [string, TreeEntry][] = [];
  let bytes = 0;
  for (const file of tree.entries) {
    batch.push(file);
    bytes += file[1].size ?? 0;
    if (batch.length < READ_AHEAD && bytes < READ_AHEAD_BYTES) continue;
    yield batch;
    batch = [];
    bytes = 0;
  }
  if (batch.length > 0) yield batch;
}

interface Header {
  name: Buffer;
  type: string;
  mode: number;
  mtime: number;
  size?: number;
  target?: Buffer;
}

function headers(header: Header): Buffer[] {
  return [...overflow(TYPES.longTarget, header.target), ...overflow(TYPES.longName, header.name), block(header)];
}

function overflow(type: string, text: Buffer | undefined): Buffer[] {
  if (!text || text.length < NAME_FIELD) return [];
  const content = Buffer.concat([text, Buffer.alloc(1)]);
  const name = Buffer.from('././@LongLink');
  return [block({ name, type, mode: 0o644, mtime: 0, size: content.length }), ...padded(content)];
}

function block({ name, type, mode, mtime, size = 0, target }: Header): Buffer {
  const bytes = Buffer.alloc(BLOCK);
  const octal = (value: number, offset: number, digits: number): number =>
    bytes.write(value.toString(8).padStart(digits, '0'), offset, 'latin1');
  name.copy(bytes, 0, 0, NAME_FIELD);
  octal(mode, 100, 7);
  octal(0, 108, 7);
  octal(0, 116, 7);
  octal(size, 124, 11);
  octal(mtime, 136, 11);
  bytes.write(`        ${type}`, 148, 'latin1');
  target?.copy(bytes, 157, 0, NAME_FIELD);
  bytes.write('ustar  ', 257, 'latin1');
  let checksum = 0;
  for (let index = 0; index < BLOCK; index++) checksum += bytes[index] ?? 0;
  octal(checksum, 148, 6);
  bytes[154] = 0;
  return bytes;
}

function padded(content: Buffer): Buffer[] {
  return [content, Buffer.alloc(-content.length & (BLOCK - 1))];
}
