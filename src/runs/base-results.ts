import { readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { newestFirst, writeAtomically } from '../core/files.ts';
import { sha256 } from '../core/hash.ts';
import { buildId } from '../core/version.ts';
import { EvidenceStore } from '../evidence/store.ts';
import type { Tree } from '../git/tree.ts';
import type { Lane, Run } from '../model/events.ts';
import type { Suite } from '../model/project.ts';
import type { Environments } from './environments.ts';
import { narrowedTo } from './results-by-file.ts';
import { toolsFor } from './run-tests.ts';

interface BaseOfLane {
  cacheDir: string;
  store: EvidenceStore;
  environments: Environments;
  suite: Suite;
  lane: Lane;
  tree: Tree;
}

const KEPT_KEYS = 40;

/** Base files that passed, kept with their evidence so that a later push to the same change need not run them again. */
export class BaseResults {
  readonly #dir: string;
  readonly #store: EvidenceStore;

  private constructor(dir: string, store: EvidenceStore) {
    this.#dir = dir;
    this.#store = store;
  }

  /** Results are kept under a key of the tree, the warm state, the command and its variables. */
  static async open(base: BaseOfLane): Promise<BaseResults | undefined> {
    const { cacheDir, store, environments, suite, lane, tree } = base;
    const { sandboxes } = environments;
    // The local toolchain has no id, and coverage compares only between runs of the same files.
    if (sandboxes.kind === 'local' || suite.environment.coverage.length > 0) return undefined;
    const request = await environments.warmRequest(suite, tree);
    const { seed, env, services } = request.spec;
    const tools = await toolsFor([{ invocation: lane.invocation, files: [], tree }]);
    const environment = [await sandboxes.warmKey(request), request.plan.build, seed, env, services];
    const call = [lane.suite, lane.invocation, lane.siblings === 'loaded'];
    const inputs = [buildId(), tools, tree.digest(), ...call, environment];
    return new BaseResults(join(cacheDir, 'base-results', sha256(JSON.stringify(inputs))), store);
  }

  /** A damaged entry is a miss: the files simply run. */
  async load(files: readonly string[]): Promise<Run[]> {
    const wanted = new Set(files);
    const found: Run[] = [];
    try {
      for (const saved of await this.#saved()) {
        const run = narrowedTo(saved, new Set(saved.files.filter((file) => wanted.delete(file))));
        if (run.files.length === 0) continue;
        await copyRun(run.manifest, new EvidenceStore(this.#dir), this.#store);
        found.push({ ...run, reused: true });
      }
      return found;
    } catch {
      return [];
    }
  }

  /** Keeps the results of `files` in place of all that was kept of the run's files. */
  async save(fresh: Run, files: readonly string[]): Promise<void> {
    const rerun = new Set(fresh.files);
    const earlier = (await this.#saved().catch(() => [])).map((run) =>
      narrowedTo(run, new Set(run.files.filter((file) => !rerun.has(file)))),
    );
    const runs = [narrowedTo(fresh, new Set(files)), ...earlier];
    await copyRun(fresh.manifest, this.#store, new EvidenceStore(this.#dir));
    await writeAtomically(
      join(this.#dir, 'results.json'),
      JSON.stringify(runs.filter(({ files }) => files.length > 0)),
    );
    await dropOldest(dirname(this.#dir));
  }

  async #saved(): Promise<Run[]> {
    return JSON.parse(await readFile(join(this.#dir, 'results.json'), 'utf8'));
  }
}

async function copyRun(id: string, from: EvidenceStore, to: EvidenceStore): Promise<void> {
  const { manifest } = await from.readRun(id);
  for (const { sha256 } of manifest.artifacts) await to.putObject(await from.readObject(sha256));
  if ((await to.putRun(manifest)) !== id) throw new Error(`Run ${id} changed on being copied.`);
}

async function dropOldest(folder: string): Promise<void> {
  const oldest = (await newestFirst(folder)).slice(KEPT_KEYS);
  await Promise.all(oldest.map((name) => rm(join(folder, name), { recursive: true, force: true })));
}
