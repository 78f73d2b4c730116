import { rm } from 'node:fs/promises';
import { gitDirectoryOf } from '../../git/checkout.ts';
import type { Tree } from '../../git/tree.ts';
import { makeTempFolder } from '../cleanup/temp-folder.ts';

/** The `.git` that sandboxes get, made once for each tree and kept on disk until `close`. */
export class GitDirectories {
  readonly #owner: string | undefined;
  readonly #made = new Map<string, Promise<Tree>>();
  readonly #folders: string[] = [];

  constructor(owner: string | undefined) {
    this.#owner = owner;
  }

  /** Undefined for a tree that comes from no repository. */
  async of(tree: Tree): Promise<Tree | undefined> {
    const { origin } = tree;
    if (!origin?.repository) return undefined;
    const key = `${origin.commit} ${tree.digest()}`;
    const made =
      this.#made.get(key) ?? gitDirectoryOf(tree, { ...origin, repository: origin.repository }, this.#newFolder());
    this.#made.set(key, made);
    return made;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#made.values());
    await Promise.all(this.#folders.splice(0).map((folder) => rm(folder, { recursive: true, force: true })));
  }

  #newFolder(): string {
    const folder = makeTempFolder({ owner: this.#owner });
    this.#folders.push(folder);
    return folder;
  }
}
