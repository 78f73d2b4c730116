import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { treeOfFolder } from '../git/folder.ts';
import { uncommittedFiles } from '../git/working-tree.ts';
import { type FolderMap, mapOfFolder } from '../jobs/map.ts';
import type { Context } from '../jobs/request.ts';
import { cacheDirOf, projectOf } from '../jobs/steps/change.ts';

/** The working tree's map, built again only after a commit, an edit or new coverage. */
export class LiveMap {
  readonly #context: Context;
  readonly #oneAtATime = pLimit(1);
  #built?: { sources: string; coverageFiles: string[]; coverage: string; map: FolderMap };

  constructor(context: Context) {
    this.#context = context;
  }

  /** Calls that come together share one map. */
  current(): Promise<FolderMap> {
    return this.#oneAtATime(() => this.#refreshed());
  }

  async #refreshed(): Promise<FolderMap> {
    const { repository } = this.#context;
    const [head, edited] = await Promise.all([repository.findCommit('HEAD'), uncommittedFiles(repository)]);
    const sources = `${head} ${this.#stamp(edited)}`;
    if (this.#built?.sources === sources && this.#built.coverage === this.#stamp(this.#built.coverageFiles))
      return this.#built.map;

    // Two maps of a large tree are too much to hold.
    this.#built = undefined;
    const coverageFiles = (await projectOf(this.#context, await treeOfFolder(repository.root))).tests.coverage;
    const coverage = this.#stamp(coverageFiles);
    const map = await mapOfFolder(repository.root, { ...this.#context, cacheDir: cacheDirOf(this.#context) });
    this.#built = { sources, coverageFiles, coverage, map };
    return map;
  }

  #stamp(paths: string[]): string {
    return JSON.stringify(
      paths.map((path) => {
        const stats = lstatSync(join(this.#context.repository.root, path), { throwIfNoEntry: false });
        return [path, stats?.size, stats?.ctimeMs];
      }),
    );
  }
}
