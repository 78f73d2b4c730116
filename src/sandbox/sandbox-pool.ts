import { rm } from 'node:fs/promises';
import { messageOf } from '../core/errors.ts';
import { withProgress } from '../core/logger.ts';
import { unixSeconds } from '../core/time.ts';
import type { Tree } from '../git/tree.ts';
import type { Address, Backend, Image, StartedWorkspace } from './backend.ts';
import { packAdded, unpackCache } from './command/cache-files.ts';
import { GitDirectories } from './command/git-directories.ts';
import { CommandRecorder, type Setting } from './command/recorder.ts';
import { settingOf } from './command/setting.ts';
import { copyIn, copyTools, removeFiles } from './command/tree-files.ts';
import type { SandboxWorkspace } from './command/workspace.ts';
import type { CacheFilling, ReusableSandbox, Sandboxes, SandboxRequest, WarmRequest, WarmState } from './sandbox.ts';
import { SharedBuilds } from './shared-builds.ts';
import { SpareWorkspaces } from './spare-workspaces.ts';
import { type WarmOptions, WarmStates } from './warm/warm-states.ts';

export interface DetachableSandbox extends ReusableSandbox {
  workspace: SandboxWorkspace;
  setting: Setting;
  /** Keeps the sandbox running after the pool closes and the process ends. */
  detach(): Address;
}

interface Started extends StartedWorkspace {
  recorder: CommandRecorder;
}

export class SandboxPool implements Sandboxes {
  readonly kind: Sandboxes['kind'];
  readonly capacity: number;
  readonly #backend: Backend;
  readonly #options: WarmOptions;
  readonly #warmStates: WarmStates;
  readonly #gitDirectories: GitDirectories;
  readonly #spares: SpareWorkspaces;
  readonly #builds = new SharedBuilds();
  readonly #closing = new AbortController();
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(backend: Backend, options: WarmOptions) {
    this.kind = backend.kind;
    this.capacity = backend.capacity;
    this.#backend = backend;
    this.#options = options;
    this.#spares = new SpareWorkspaces(backend);
    this.#warmStates = new WarmStates(backend, options);
    this.#gitDirectories = new GitDirectories(options.owner);
  }

  image(request: WarmRequest): Promise<Image> {
    return this.#track(request, (tracked) => this.#warmStates.image(tracked));
  }

  warmKey(request: WarmRequest): Promise<string> {
    return this.#track(request, (tracked) => this.#warmStates.key(tracked));
  }

  warm(request: WarmRequest): Promise<WarmState> {
    return this.#track(request, (tracked) => this.#warmStates.get(tracked));
  }

  open(request: SandboxRequest): Promise<DetachableSandbox> {
    return this.#track(request, (tracked) => this.#open(tracked));
  }

  isCached(request: WarmRequest): Promise<boolean> {
    return this.#track(request, (tracked) => this.#warmStates.isCached(tracked));
  }

  fillCache(request: SandboxRequest, { commands, ...wanted }: CacheFilling): Promise<void> {
    return this.#track({ ...request, spec: { ...request.spec, services: {} } }, async (tracked) => {
      const { workspace, recorder } = await this.#start(tracked);
      const { signal } = tracked;
      const compile = async (): Promise<void> => {
        for (const command of commands) await recorder.attempt({ ...command, signal });
        signal.throwIfAborted();
      };
      await withProgress(this.#options.log, `compiling (${request.name})`, () =>
        packAdded(workspace, { ...wanted, signal }, compile),
      ).finally(() => void workspace.remove());
    });
  }

  /** Works after `close` too. */
  async saveWarm(options: { scoped: boolean }): Promise<void> {
    await this.#warmStates.save(options);
    if (this.#closing.signal.aborted) await this.#backend.close();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#underWay);
    await this.#spares.settled();
    await Promise.all([this.#backend.close(), this.#gitDirectories.close()]);
  }

  /** `close` stops such work and waits for it, so that nothing is made after everything was removed. */
  #track<Request extends { signal: AbortSignal }, T>(
    request: Request,
    work: (request: Request) => Promise<T>,
  ): Promise<T> {
    const promise = work({ ...request, signal: AbortSignal.any([request.signal, this.#closing.signal]) });
    const forget = (): boolean => this.#underWay.delete(promise);
    this.#underWay.add(promise);
    promise.then(forget, forget);
    return promise;
  }

  async #open(request: SandboxRequest): Promise<DetachableSandbox> {
    let started: Started | undefined;
    try {
      const buildId = await this.#builds.obtain(request, async () => {
        started = await this.#start(request);
        const from = Date.now();
        await this.#step(started, request, 'build', request.plan.build);
        return { seconds: (Date.now() - from) / 1000, keep: started.keepBuild };
      });
      // A workspace whose build was kept now belongs to the backend.
      if (buildId) started = undefined;
      started ??= await this.#start(request, buildId);
      if (request.built)
        await replaceFiles(started.workspace, request.built, request, this.#gitDirectories.of(request.tree));
      await this.#step(started, request, 'seed', request.spec.seed);
    } catch (error) {
      void started?.workspace.remove();
      throw error;
    }
    const { workspace, recorder, detach } = started;
    return {
      workspace,
      setting: recorder.setting,
      detach,
      run: (command) => this.#track(command, (tracked) => recorder.run(tracked)),
      addTools: (tools, signal) => this.#track({ signal }, (tracked) => copyTools(workspace, tools, tracked.signal)),
      // Removal goes on behind the next run; the pool's `close` waits for it.
      close: async () => void workspace.remove(),
    };
  }

  async #step({ recorder }: Started, request: SandboxRequest, step: 'build' | 'seed', command?: string): Promise<void> {
    if (!command) return;
    await withProgress(this.#options.log, `${step} (${request.name})`, () =>
      recorder.step(step, command, request.signal),
    );
  }

  /** A workspace with its files in place and its services up. */
  async #start(request: SandboxRequest, buildId?: string): Promise<Started> {
    const { spec, warm, grants, tools, signal } = request;
    signal.throwIfAborted();
    const image = await this.#warmStates.imageFor(warm, request);
    const placement = { image, installId: warm.installId, buildId, spec, hosts: grants?.hosts ?? [], signal };
    // The `.git` folder is made while the container starts. `placeFiles` reports a failure.
    const first = { ...request, tree: request.built ?? request.tree };
    const git = this.#gitDirectories.of(first.tree);
    git.catch(() => {});
    const started = await this.#spares.start(placement, request);
    const { workspace } = started;
    const setting = settingOf(request, { image, key: warm.key, isolated: this.kind !== 'local' });
    const recorder = new CommandRecorder(workspace, this.#options.store, setting, grants?.secrets ?? {});
    try {
      const startedAt = unixSeconds();
      const services = started.startServices();
      const files = buildId ? copyTools(workspace, tools, signal) : placeFiles(workspace, first, git);
      const isCacheWhole = (async (): Promise<boolean> => {
        const cache = buildId ? undefined : await request.compilerCache;
        // Without an install, the cache's folder comes with the files.
        if (warm.installId === undefined) await files;
        return !cache || this.#unpacks(workspace, cache, signal);
      })();
      isCacheWhole.catch(() => {});
      await Promise.allSettled([services, files]);
      const failure = await services;
      if (failure) throw await recorder.failure('service', { ...failure, startedAt, timedOut: signal.aborted });
      await files;
      if (!(await isCacheWhole)) {
        void workspace.remove();
        return await this.#start({ ...request, compilerCache: undefined });
      }
      return { ...started, recorder };
    } catch (error) {
      void workspace.remove();
      throw error;
    }
  }

  /** A damaged tar is deleted, so that the next job makes it again. */
  async #unpacks(workspace: SandboxWorkspace, file: string, signal: AbortSignal): Promise<boolean> {
    try {
      await unpackCache(workspace, file, signal);
      return true;
    } catch (error) {
      signal.throwIfAborted();
      this.#options.log.warn(`The compiler starts without its cache: ${messageOf(error)}`);
      await rm(file, { force: true });
      return false;
    }
  }
}

/** A setup that had the whole tree may have built on it, so then only what differs from that tree is written. */
async function placeFiles(
  workspace: SandboxWorkspace,
  request: SandboxRequest,
  git: Promise<Tree | undefined>,
): Promise<void> {
  const { plan, warm } = request;
  const isGiven = plan.wholeTree && warm.installId !== undefined;
  await replaceFiles(workspace, isGiven ? plan.files : undefined, request, git);
}

/** Puts the request's tree into a workspace that holds the files of `given`. */
async function replaceFiles(
  workspace: SandboxWorkspace,
  given: Tree | undefined,
  { spec, warm, tree, tools, signal }: SandboxRequest,
  git: Promise<Tree | undefined>,
): Promise<void> {
  const differs = (path: string): boolean => {
    const [wanted, present] = [tree.entries.get(path), given?.entries.get(path)];
    return wanted?.oid !== present?.oid || wanted?.mode !== present?.mode;
  };
  if (given) await removeFiles(workspace, given.filter(differs), signal);
  const files = { tree: given ? tree.filter(differs) : tree, git: await git, workdir: spec.workdir, tools };
  await copyIn(workspace, { ...files, overInstall: warm.installId !== undefined }, signal);
}
