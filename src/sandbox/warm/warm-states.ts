import { rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf } from '../../core/errors.ts';
import { sha256 } from '../../core/hash.ts';
import { unique } from '../../core/lists.ts';
import { type Logger, withProgress } from '../../core/logger.ts';
import { unixSeconds } from '../../core/time.ts';
import type { Secrets } from '../../evidence/redaction.ts';
import type { EvidenceStore } from '../../evidence/store.ts';
import type { Backend, FinishedInstall, Image, Shelf } from '../backend.ts';
import { CommandRecorder } from '../command/recorder.ts';
import { settingOf } from '../command/setting.ts';
import { copyIn, removeFiles } from '../command/tree-files.ts';
import type { Variables, WarmCache, WarmRequest, WarmState } from '../sandbox.ts';
import { surveySetup } from './setup-survey.ts';

/** Part of every key, so that state in another layout is never found. */
const LAYOUT = 1;

export interface WarmOptions {
  store: EvidenceStore;
  log: Logger;
  warmCache?: WarmCache;
  /** Labels everything that is made, so that a sweep can remove just this owner's leftovers. */
  owner?: string;
  /** Where the names in `setupEnv` get their values. */
  variables?: Variables;
  /** Reads and writes no warm state of other runs, and gives setup no `setupEnv`. */
  untrusted?: boolean;
}

interface FreshInstall extends FinishedInstall {
  fasterThanRestoring: boolean;
}

/** Decides where an install comes from: this run, this machine, the cache, or setup. */
export class WarmStates {
  readonly #backend: Backend;
  readonly #options: WarmOptions;
  /** The date is read once, so that base and head get the same key when a run passes midnight. */
  readonly #day = new Date().toISOString().slice(0, 10);
  readonly #bySlot = new Map<string, Promise<WarmState>>();
  #unsaved: { slot: string; scoped: boolean; image: Image; install: FinishedInstall }[] = [];

  constructor(backend: Backend, options: WarmOptions) {
    this.#backend = backend;
    this.#options = options;
  }

  async key({ spec, plan, signal }: WarmRequest): Promise<string> {
    const { fingerprint, platform } = await this.#backend.image(spec, signal);
    const variables = Object.entries(spec.env).sort(([a], [b]) => (a < b ? -1 : 1));
    const inputs = [plan.command, plan.activate, variables, spec.workdir, plan.files.digest(), plan.wholeTree];
    return sha256(JSON.stringify([LAYOUT, fingerprint, platform, ...inputs, plan.unlocked && this.#day]));
  }

  async get(request: WarmRequest): Promise<WarmState> {
    const image = await this.#backend.image(request.spec, request.signal);
    const key = await this.key(request);
    if (!request.plan.command) return { key, imageId: image.id, source: 'machine', installedAt: unixSeconds() };
    if (request.fresh) return stateOf(key, image, 'setup', await this.#install(request, image, key, undefined));

    // The scope is hashed in, not appended, because a cache also matches keys by their prefix.
    const own = request.scope === undefined ? key : sha256(`${key} ${request.scope}`);
    const known = this.#bySlot.get(own) ?? this.#bySlot.get(key);
    if (known) return known;
    const state = this.#obtain(request, image, key, own);
    this.#bySlot.set(own, state);
    // A setup that was stopped says nothing about the next attempt.
    state.catch(() => request.signal.aborted && this.#bySlot.delete(own));
    return state;
  }

  async save(options: { scoped: boolean }): Promise<void> {
    const { warmCache, log } = this.#options;
    const { shelf } = this.#backend;
    if (!warmCache || !shelf) return;
    const due = this.#unsaved.filter(({ scoped }) => options.scoped || !scoped);
    this.#unsaved = this.#unsaved.filter((entry) => !due.includes(entry));
    for (const { slot, image, install } of due) {
      await warmCache
        .save(slot, (file) => shelf.pack(image, install, file))
        .catch((error: unknown) => log.warn(`The warm state was not saved: ${messageOf(error)}`));
    }
  }

  async #obtain(request: WarmRequest, image: Image, key: string, own: string): Promise<WarmState> {
    const shelf = this.#options.untrusted ? undefined : this.#backend.shelf;
    if (!shelf) return stateOf(key, image, 'setup', await this.#install(request, image, key, undefined));
    const slots = unique([own, key]);
    const onMachine = await shelf.find(image, slots);
    if (onMachine) return stateOf(key, image, 'machine', onMachine);
    for (const slot of slots) {
      const restored = await this.#restore(shelf, image, slot, request.signal);
      if (restored) return stateOf(key, image, 'cache', restored);
    }
    const install = await this.#install(request, image, key, own);
    // An install that needs `setupEnv` is always cached, because a fork's run has no secrets to repeat it with.
    if (install.fasterThanRestoring && request.spec.setupEnv.length === 0) {
      this.#options.log.info('setup was faster than restoring its result would be, so that is not cached');
    } else this.#unsaved.push({ slot: own, scoped: own !== key, image, install });
    return stateOf(key, image, 'setup', install);
  }

  async #restore(shelf: Shelf, image: Image, slot: string, signal: AbortSignal): Promise<FinishedInstall | undefined> {
    const { warmCache, log } = this.#options;
    if (!warmCache || !(await warmCache.has(slot))) return undefined;
    const download = warmCache.download(slot);
    // Nothing waits for this: freeing a large file takes a while.
    const discard = (): Promise<void> => rm(dirname(download.file), { recursive: true, force: true }).catch(() => {});
    const unpacked = withProgress(log, 'restoring the warm state', () => shelf.unpack(image, slot, download, signal));
    void Promise.allSettled([unpacked, download.finished]).then(discard);
    try {
      return await unpacked;
    } catch (error) {
      signal.throwIfAborted();
      log.warn(`The cached warm state cannot be used, so setup runs: ${messageOf(error)}`);
      return undefined;
    }
  }

  async #install(request: WarmRequest, image: Image, key: string, slot: string | undefined): Promise<FreshInstall> {
    const { spec, plan, signal } = request;
    const { store, log } = this.#options;
    signal.throwIfAborted();
    const secrets = this.#setupEnv(request);
    const startedAt = unixSeconds();
    const { workspace, finish } = await this.#backend.beginInstall(image, spec, slot);
    const isolated = this.#backend.kind !== 'local';
    const setting = settingOf({ ...request, name: 'setup' }, { image, key, isolated });
    const recorder = new CommandRecorder(workspace, store, setting, secrets);
    try {
      return await withProgress(log, `setup: ${spec.setup ?? 'installing'}`, async () => {
        await copyIn(workspace, { tree: plan.files, workdir: spec.workdir }, signal);
        await recorder.step('setup', plan.command ?? '', signal, await plan.hints?.());
        if (!plan.wholeTree) await removeFiles(workspace, plan.files, signal);
        const { lenient, restoreSeconds } = await surveySetup(workspace, Boolean(this.#options.warmCache), signal);
        const result = await finish({ secrets, lenient }, signal);
        if (!('leak' in result)) {
          return { ...result, fasterThanRestoring: unixSeconds() + 1 - startedAt < restoreSeconds };
        }
        const log =
          `Setup wrote the value of ${result.leak}, where tests and the cache would see it. Remove that file at the end ` +
          'of setup, or write it below $ONUS_SCRATCH. A value that is no secret belongs in env, not setupEnv.\n';
        throw await recorder.failure('setup', { command: plan.command ?? '', log, startedAt, timedOut: false });
      });
    } finally {
      void workspace.remove();
    }
  }

  #setupEnv({ spec, withSetupEnv }: WarmRequest): Secrets {
    if (!withSetupEnv || this.#options.untrusted) return {};
    const secrets: Record<string, string> = {};
    for (const name of spec.setupEnv) {
      const value = this.#options.variables?.[name];
      if (value) secrets[name] = value;
      else this.#options.log.warn(`setupEnv names ${name}, which is not set; setup runs without it.`);
    }
    return secrets;
  }
}

function stateOf(key: string, image: Image, source: WarmState['source'], install: FinishedInstall): WarmState {
  const { id: installId, installedAt, lenient } = install;
  return { key, installId, imageId: image.id, source, installedAt, lenient };
}
