import { createHash } from 'node:crypto';
import { decodeText } from '../core/text.ts';
import type { Repository } from './repository.ts';

export type FileMode = 'file' | 'executable' | 'symlink';

export interface TreeEntry {
  readonly mode: FileMode;
  /** Git's blob id or, for the contents of a Git LFS file, their id there. */
  readonly oid: string;
  /** For the contents of a Git LFS file: the blob id of its pointer. */
  readonly pointerOid?: string;
  /** In bytes, for a file that may be large. */
  readonly size?: number;
  /** The name's own bytes, when they are not UTF-8. */
  readonly rawPath?: Buffer;
  read(): Promise<Buffer>;
}

export interface TreeOrigin {
  /** Where the commit's objects are. */
  repository?: Repository;
  commit: string;
  treeId: string;
  /** The paths of the commit's own submodules. */
  submodules: readonly string[];
  /** Submodules whose commits this clone does not have, by path, with the commit id. */
  missingSubmodules: ReadonlyMap<string, string>;
  /** Git LFS files that are still pointers. */
  missingLfsFiles: readonly string[];
}

/** An immutable set of files: a commit's, a folder's, or one derived from those. */
export class Tree {
  readonly entries: ReadonlyMap<string, TreeEntry>;
  /** The commit that this tree is, or was derived from. */
  readonly origin: TreeOrigin | undefined;
  #digest: string | undefined;

  constructor(entries: ReadonlyMap<string, TreeEntry>, origin?: TreeOrigin) {
    this.entries = entries;
    this.origin = origin;
  }

  has(path: string): boolean {
    return this.entries.has(path);
  }

  paths(): string[] {
    return [...this.entries.keys()];
  }

  async read(path: string): Promise<Buffer | undefined> {
    return this.entries.get(path)?.read();
  }

  async readText(path: string): Promise<string | undefined> {
    const bytes = await this.read(path);
    return bytes && decodeText(bytes);
  }

  filter(keep: (path: string) => boolean): Tree {
    return new Tree(new Map([...this.entries].filter(([path]) => keep(path))), this.origin);
  }

  /** This tree with files replaced, added or, for `undefined`, removed. */
  with(changes: Iterable<readonly [string, TreeEntry | undefined]>): Tree {
    const entries = new Map(this.entries);
    for (const [path, entry] of changes) {
      if (entry) entries.set(path, entry);
      else entries.delete(path);
    }
    return new Tree(entries, this.origin);
  }

  /** Equal for equal names, modes and contents. */
  digest(): string {
    if (this.#digest === undefined) {
      const hash = createHash('sha256');
      for (const [path, { mode, oid }] of [...this.entries].sort(([a], [b]) => (a < b ? -1 : 1))) {
        hash.update(`${mode} ${oid} ${path}\0`);
      }
      this.#digest = hash.digest('hex');
    }
    return this.#digest;
  }
}

export function nameBytes(path: string, entry: TreeEntry | undefined): Buffer {
  return entry?.rawPath ?? Buffer.from(path);
}

export function blobId(bytes: Uint8Array): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

export function inlineEntry(content: string | Buffer, mode: FileMode = 'file'): TreeEntry {
  const bytes = Buffer.from(content);
  return { mode, oid: blobId(bytes), read: async () => bytes };
}
