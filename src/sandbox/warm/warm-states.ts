import { messageOf } from '../../core/errors.ts';
import { sha256 } from '../../core/hash.ts';
import { type Logger, withProgress } from '../../core/logger.ts';
import { unixSeconds } from '../../core/time.ts';
import type { Secrets } from '../../evidence/redaction.ts';
import type { EvidenceStore } from '../../evidence/store.ts';
import type { Backend, FinishedInstall, Image } from '../backend.ts';
import { CommandRecorder } from '../command/recorder.ts';
import { settingOf } from '../command/setting.ts';
import { copyIn, removeFiles } from '../command/tree-files.ts';
import { imageNameOf } from '../container/images.ts';
import type { Variables, WarmCache, WarmRequest, WarmState } from '../sandbox.ts';
import type { SlimImages } from '../slim-images.ts';
import { CachedInstalls, type CachePlace } from './cached-installs.ts';
import { installInputsOf } from './install-inputs.ts';
import { surveySetup } from './setup-survey.ts';

/** Part of every key, so that state in another layout is never found. */
const LAYOUT = 2;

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
  slimImages?: SlimImages;
}

type ImageRequest = Pick<WarmRequest, 'spec' | 'signal'>;
type ImageIdentity = Pick<Image, 'fingerprint' | 'platform'>;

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
  readonly #cached: CachedInstalls | undefined;
  #unsaved: { place: CachePlace; scoped: boolean; install: FinishedInstall }[] = [];

  constructor(backend: Backend, options: WarmOptions) {
    const { warmCache, untrusted, log } = options;
    this.#backend = backend;
    this.#options = options;
    this.#cached =
      warmCache && backend.shelf && !untrusted ? new CachedInstalls(warmCache, backend.shelf, log) : undefined;
  }

  image(request: WarmRequest, onMissing?: () => void): Promise<Image> {
    return this.#image(request, (image) => this.#keyIn(image, request), onMissing);
  }

  /** For a sandbox over an install that is there already. */
  imageFor({ key }: WarmState, request: ImageRequest): Promise<Image> {
    return this.#image(request, () => key);
  }

  async key(request: WarmRequest): Promise<string> {
    return this.#keyIn(await this.image(request), request);
  }

  async isCached(request: WarmRequest): Promise<boolean> {
    const image = await this.image(request);
    const [own] = this.#placesOf(request, image, this.#keyIn(image, request));
    return (await this.#cached?.has(own)) ?? false;
  }

  async get(request: WarmRequest): Promise<WarmState> {
    if (request.fresh) this.#options.slimImages?.end();
    const image = await this.image(request, () => this.#prefetch(request));
    const key = this.#keyIn(image, request);
    if (!request.plan.command) return { key, imageId: image.id, source: 'machine', installedAt: unixSeconds() };
    if (request.fresh) return stateOf(key, image, 'setup', await this.#install(request, image, key, undefined));

    const own = scoped(key, request.scope);
    const known = this.#bySlot.get(own) ?? this.#bySlot.get(key);
    if (known) return known;
    const state = this.#obtain(request, image, key);
    this.#bySlot.set(own, state);
    // A setup that was stopped says nothing about the next attempt.
    state.catch(() => request.signal.aborted && this.#bySlot.delete(own));
    return state;
  }

  async save(options: { scoped: boolean }): Promise<void> {
    const due = this.#unsaved.filter((entry) => options.scoped || !entry.scoped);
    this.#unsaved = this.#unsaved.filter((entry) => !due.includes(entry));
    for (const { place, install } of due) {
      await this.#cached
        ?.save(place, install)
        .catch((error: unknown) => this.#options.log.warn(`The warm state was not saved: ${messageOf(error)}`));
    }
  }

  async #image(request: ImageRequest, keyIn: (image: ImageIdentity) => string, onMissing?: () => void): Promise<Image> {
    const slim = await this.#options.slimImages?.standIn(this.#backend, request, keyIn, onMissing);
    return slim ?? this.#backend.image(request.spec, request.signal, onMissing);
  }

  #keyIn({ fingerprint, platform }: ImageIdentity, request: WarmRequest): string {
    return this.#hash(request, [fingerprint, platform]);
  }

  #hash(request: WarmRequest, image: string[]): string {
    return sha256(JSON.stringify([LAYOUT, image, installInputsOf(request), request.plan.unlocked && this.#day]));
  }

  #familyOf(request: WarmRequest): string {
    return this.#hash(request, [imageNameOf(request.spec.image), process.arch]);
  }

  /** The request's own place, and then the base's if that is another. */
  #placesOf(request: WarmRequest, image: Image, key: string): [CachePlace, ...CachePlace[]] {
    const [family, { scope }] = [this.#familyOf(request), request];
    const shared = { family, slot: key, image };
    return scope === undefined
      ? [shared]
      : [{ family: scoped(family, scope), slot: scoped(key, scope), image }, shared];
  }

  /** Downloads while the image is pulled. The image's absence also shows that this machine has no install. */
  #prefetch(request: WarmRequest): void {
    if (request.plan.command && !request.fresh) this.#cached?.prefetch(scoped(this.#familyOf(request), request.scope));
  }

  async #obtain(request: WarmRequest, image: Image, key: string): Promise<WarmState> {
    const shelf = this.#options.untrusted ? undefined : this.#backend.shelf;
    if (!shelf) return stateOf(key, image, 'setup', await this.#install(request, image, key, undefined));
    const places = this.#placesOf(request, image, key);
    const onMachine = await shelf.find(
      image,
      places.map(({ slot }) => slot),
    );
    if (onMachine) return stateOf(key, image, 'machine', onMachine);
    for (const place of places) {
      const restored = await this.#cached?.restore(place, request.signal);
      if (restored) return stateOf(key, image, 'cache', restored);
    }
    // An install may need the compilers that a slim image lacks.
    if (image.name !== imageNameOf(request.spec.image)) {
      this.#options.slimImages?.end();
      const full = await this.image(request);
      return this.#obtain(request, full, this.#keyIn(full, request));
    }
    const [place] = places;
    const install = await this.#install(request, image, key, place.slot);
    const reason = whyNotToCache(request, install);
    if (!reason) this.#unsaved.push({ place, scoped: request.scope !== undefined, install });
    else if (this.#cached) this.#options.log.info(`setup's result is not cached, because ${reason}`);
    return stateOf(key, image, 'setup', install);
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

/** The scope is hashed in, not appended, because a cache also matches keys by their prefix. */
function scoped(name: string, scope: string | undefined): string {
  return scope === undefined ? name : sha256(`${name} ${scope}`);
}

function whyNotToCache({ spec, plan, scope }: WarmRequest, install: FreshInstall): string | undefined {
  // A fork's run has no secrets to repeat the base's install with.
  if (spec.setupEnv.length > 0 && !(plan.wholeTree && scope !== undefined)) return undefined;
  if (plan.wholeTree) return 'setup is given every file, so the next commit needs another';
  return install.fasterThanRestoring ? 'running it is faster than restoring it' : undefined;
}

function stateOf(key: string, image: Image, source: WarmState['source'], install: FinishedInstall): WarmState {
  const { id: installId, installedAt, lenient, changedSystem } = install;
  return { key, installId, imageId: image.id, source, installedAt, lenient, changedSystem };
}
