import { basename } from 'node:path/posix';
import { remember } from '../core/collections.ts';
import { groupBy } from '../core/lists.ts';
import { folderOf } from '../core/paths.ts';
import type { Tree } from './tree.ts';

/** Look-ups over a tree's paths, each index built on first use. */
export class FileIndex {
  readonly tree: Tree;
  /** Files that are in the tree only so that what still names them can be found. */
  readonly deleted: ReadonlySet<string>;
  #folders: Map<string, { files: string[]; folders: string[] }> | undefined;
  #byName: Map<string, string[]> | undefined;

  constructor(tree: Tree, deleted: ReadonlySet<string> = new Set()) {
    this.tree = tree;
    this.deleted = deleted;
  }

  /** The first candidate that exists, and any deleted ones that came before it. */
  firstOf(candidates: Iterable<string>): string[] {
    const found: string[] = [];
    for (const path of candidates) {
      if (!this.tree.has(path)) continue;
      found.push(path);
      if (!this.deleted.has(path)) break;
    }
    return found;
  }

  isFolder(path: string): boolean {
    return this.#folderIndex().has(path);
  }

  filesIn(folder: string): string[] {
    return this.#folderIndex().get(folder)?.files ?? [];
  }

  filesBelow(folder: string): string[] {
    const { files = [], folders = [] } = this.#folderIndex().get(folder) ?? {};
    return files.concat(folders.flatMap((inner) => this.filesBelow(inner)));
  }

  named(name: string): string[] {
    this.#byName ??= groupBy(this.tree.entries.keys(), (path) => basename(path));
    return this.#byName.get(name) ?? [];
  }

  /** Files whose path ends with these whole segments. */
  endingWith(suffix: string): string[] {
    return this.named(basename(suffix)).filter((path) => path === suffix || path.endsWith(`/${suffix}`));
  }

  #folderIndex(): Map<string, { files: string[]; folders: string[] }> {
    if (this.#folders) return this.#folders;
    const index = new Map([['', { files: [] as string[], folders: [] as string[] }]]);
    const open = (folder: string): { files: string[]; folders: string[] } =>
      remember(index, folder, () => {
        open(folderOf(folder)).folders.push(folder);
        return { files: [], folders: [] };
      });
    for (const path of this.tree.entries.keys()) open(folderOf(path)).files.push(path);
    this.#folders = index;
    return index;
  }
}
