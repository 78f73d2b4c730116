import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from '../core/files.ts';
import { sha256 } from '../core/hash.ts';
import { groupBy } from '../core/lists.ts';
import { buildId } from '../core/version.ts';
import type { EvidenceStore } from '../evidence/store.ts';
import type { Target } from '../map/selection/project-layout.ts';
import type { Run } from '../model/events.ts';
import { Footprints } from './footprints.ts';
import { packResults, unpackResults } from './results.ts';

/** One command's footprints, and the results that they name by digest. Whatever is damaged counts as absent. */
export class FootprintStore {
  readonly #dir: string;
  readonly #key: string;

  /** The warm key is inside the footprints and not in their name, because only a container engine can work it out. */
  constructor(dir: string, { suite, invocation }: Target) {
    const { setup, build, seed, env, services } = suite.environment;
    this.#dir = dir;
    this.#key = sha256(JSON.stringify([buildId(), suite.name, invocation, setup, build, seed, env, services]));
  }

  load(): Promise<Footprints | undefined> {
    return readFile(join(this.#dir, `${this.#key}.gz`))
      .then(Footprints.decode)
      .catch(() => undefined);
  }

  /** Also removes the results that no footprint names any more. */
  async save(footprints: Footprints): Promise<void> {
    await writeAtomically(join(this.#dir, `${this.#key}.gz`), footprints.encode());
    const named = new Set(footprints.recorded.map((test) => this.#nameOf(footprints.resultsOf(test))));
    await removeFrom(this.#dir, (name) => name.startsWith(`${this.#key}-`) && !named.has(name));
  }

  /** Keeps the runs of one command, and gives their digest. */
  async saveResults(manifest: string, runs: Run[], evidence: EvidenceStore): Promise<string> {
    const bytes = await packResults(manifest, runs, evidence);
    const digest = sha256(bytes);
    await writeAtomically(join(this.#dir, this.#nameOf(digest)), bytes);
    return digest;
  }

  async loadResults(footprints: Footprints, files: readonly string[], evidence: EvidenceStore): Promise<Run[]> {
    const runs: Run[] = [];
    for (const [digest, group] of groupBy(files, (file) => footprints.resultsOf(file))) {
      const bytes = digest && (await readFile(join(this.#dir, this.#nameOf(digest))).catch(() => undefined));
      if (bytes && sha256(bytes) === digest) runs.push(...(await unpackResults(bytes, group, evidence)));
    }
    return runs;
  }

  /** Removes what other commands and builds left in the folder. */
  static keepOnly(dir: string, stores: readonly FootprintStore[]): Promise<void> {
    return removeFrom(dir, (name) => name.endsWith('.gz') && !stores.some((store) => name.startsWith(store.#key)));
  }

  #nameOf(digest: string | undefined): string {
    return `${this.#key}-${digest}.gz`;
  }
}

async function removeFrom(dir: string, isUnwanted: (name: string) => boolean): Promise<void> {
  for (const name of await readdir(dir).catch(() => []))
    if (isUnwanted(name)) await rm(join(dir, name), { recursive: true, force: true });
}
