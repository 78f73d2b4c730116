import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeAtomically } from '../core/files.ts';
import { EvidenceStore } from '../evidence/store.ts';
import type { RunEvent } from '../behavior/events.ts';
import type { History } from '../behavior/history.ts';
import { failed, isFlaky } from '../behavior/rules.ts';

const KEPT_KEYS = 40;

/** Base files that passed, kept with their evidence so that a later push to the same change need not run them again. */
export class BaseResults {
  readonly #dir: string;
  readonly #store: EvidenceStore;

  /** `key` covers the tree, the warm state, the command and its variables. */
  constructor(cacheDir: string, key: string, store: EvidenceStore) {
    this.#dir = join(cacheDir, 'base-results', key);
    this.#store = store;
  }

  /** A damaged entry is a miss: the files simply run. */
  async load(files: readonly string[]): Promise<RunEvent[]> {
    const wanted = new Set(files);
    const found: RunEvent[] = [];
    try {
      for (const saved of await this.#saved()) {
        const run = only(saved, new Set(saved.files.filter((file) => wanted.delete(file))));
        if (run.files.length === 0) continue;
        await copyRun(run.manifest, new EvidenceStore(this.#dir), this.#store);
        found.push({ ...run, reused: true });
      }
      return found;
    } catch {
      return [];
    }
  }

  async save(history: History): Promise<void> {
    const fresh = history.runs.find(({ side, retry, reused }) => side === 'base' && !retry && !reused);
    const subjects = history.subjects();
    // Results that name no file, or a run that went wrong as a whole, cannot be taken apart by file.
    if (!fresh || fresh.stoppedBy || subjects.some(({ kind, file }) => kind === 'case' && file === '')) return;
    const doubtful = new Set(
      subjects.filter((subject) => subject.seen.base.some(failed) || isFlaky(subject)).map(({ file }) => file),
    );
    if (doubtful.has('')) return;
    const rerun = new Set(fresh.files);
    const earlier = (await this.#saved().catch(() => [])).map((run) =>
      only(run, new Set(run.files.filter((file) => !rerun.has(file)))),
    );
    const runs = [only(fresh, new Set(fresh.files.filter((file) => !doubtful.has(file)))), ...earlier];
    await copyRun(fresh.manifest, this.#store, new EvidenceStore(this.#dir));
    await writeAtomically(
      join(this.#dir, 'results.json'),
      JSON.stringify(runs.filter(({ files }) => files.length > 0)),
    );
    await dropOldest(dirname(this.#dir));
  }

  async #saved(): Promise<RunEvent[]> {
    return JSON.parse(await readFile(join(this.#dir, 'results.json'), 'utf8'));
  }
}

function only(run: RunEvent, files: ReadonlySet<string>): RunEvent {
  const kept = ({ file }: { file: string }): boolean => files.has(file);
  return {
    ...run,
    files: [...files],
    result: {
      cases: run.result.cases.filter(kept),
      files: run.result.files.filter(kept),
      unseen: run.result.unseen?.filter(kept),
      errors: [],
    },
  };
}

async function copyRun(id: string, from: EvidenceStore, to: EvidenceStore): Promise<void> {
  const { manifest } = await from.readRun(id);
  for (const { sha256 } of manifest.artifacts) await to.putObject(await from.readObject(sha256));
  if ((await to.putRun(manifest)) !== id) throw new Error(`Run ${id} changed on being copied.`);
}

async function dropOldest(folder: string): Promise<void> {
  const entries = await Promise.all(
    (await readdir(folder)).map(async (name) => ({
      path: join(folder, name),
      time: (await stat(join(folder, name))).mtimeMs,
    })),
  );
  const oldest = entries.sort((a, b) => b.time - a.time).slice(KEPT_KEYS);
  await Promise.all(oldest.map(({ path }) => rm(path, { recursive: true, force: true })));
}
