import { lstatSync, readdirSync, readFileSync, readlinkSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../core/errors.ts';
import { inFolder } from '../core/paths.ts';
import { exec } from '../core/process.ts';
import { refuseOversizedTree } from './repository.ts';
import { blobId, type FileMode, Tree, type TreeEntry } from './tree.ts';

export const NEVER_SOURCE = new Set(['.git', 'node_modules', '.venv', '__pycache__']);

/** A folder's files as they are on disk: inside a work tree, those that git does not ignore. Links are not followed. */
export async function treeOfFolder(folder: string): Promise<Tree> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new UserError(`${folder} is not a folder.`);
  const listed = await exec('git', ['-C', folder, 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const known = listed.stdout.toString().split('\0').filter(Boolean);
  const entries = new Map<string, TreeEntry>();
  for (const path of known.length > 0 ? known : walk(folder, '')) {
    const file = join(folder, path);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats?.isFile() || stats?.isSymbolicLink()) entries.set(path, new DiskEntry(file, stats));
    refuseOversizedTree(entries.size);
  }
  return new Tree(entries);
}

/** Entries share this class's getter, because an object literal with a getter takes a kilobyte. */
class DiskEntry implements TreeEntry {
  readonly mode: FileMode;
  readonly #file: string;
  #oid: string | undefined;

  constructor(file: string, stats: Stats) {
    this.mode = stats.isSymbolicLink() ? 'symlink' : stats.mode & 0o100 ? 'executable' : 'file';
    this.#file = file;
  }

  get oid(): string {
    this.#oid ??= blobId(this.#bytes());
    return this.#oid;
  }

  async read(): Promise<Buffer> {
    return this.#bytes();
  }

  #bytes(): Buffer {
    return this.mode === 'symlink' ? readlinkSync(this.#file, 'buffer') : readFileSync(this.#file);
  }
}

function* walk(root: string, folder: string): Generator<string> {
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    if (NEVER_SOURCE.has(entry.name)) continue;
    const path = inFolder(folder, entry.name);
    if (entry.isDirectory()) yield* walk(root, path);
    else yield path;
  }
}
