import { createHash } from 'node:crypto';
import { decodeText } from '../core/text.ts';

export type FileMode = 'file' | 'executable' | 'symlink';

export interface TreeEntry {
  readonly mode: FileMode;
  /** Git's blob id. */
  readonly oid: string;
  /** The name's own bytes, when they are not UTF-8. */
  readonly rawPath?: Buffer;
  read(): Promise<Buffer>;
}

export interface TreeOrigin {
  commit: string;
  treeId: string;
  /** Submodules whose commits this clone does not have, by path, with the commit id. */
  missingSubmodules: ReadonlyMap<string, string>;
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

export function blobId(bytes: Uint8Array): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

export function inlineEntry(content: string | Buffer, mode: FileMode = 'file'): TreeEntry {
  const bytes = Buffer.from(content);
  return { mode, oid: blobId(bytes), read: async () => bytes };
}
