import { withProgress } from '../core/logger.ts';
import { unixSeconds } from '../core/time.ts';
import type { Tree } from '../git/tree.ts';
import type { Address, Backend } from './backend.ts';
import { GitDirectories } from './command/git-directories.ts';
import { CommandRecorder, type Setting } from './command/recorder.ts';
import { settingOf } from './command/setting.ts';
import { copyIn, removeFiles } from './command/tree-files.ts';
import type { SandboxWorkspace } from './command/workspace.ts';
import type { Sandbox, Sandboxes, SandboxRequest, WarmRequest, WarmState } from './sandbox.ts';
import { type WarmOptions, WarmStates } from './warm/warm-states.ts';

export interface DetachableSandbox extends Sandbox {
  workspace: SandboxWorkspace;
  setting: Setting;
  /** Keeps the sandbox running after the pool closes and the process ends. */
  detach(): Address;
}

export class SandboxPool implements Sandboxes {
  readonly kind: Sandboxes['kind'];
  readonly capacity: number;
  readonly #backend: Backend;
  readonly #options: WarmOptions;
  readonly #warmStates: WarmStates;
  readonly #gitDirectories: GitDirectories;
  readonly #closing = new AbortController();
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(backend: Backend, options: WarmOptions) {
    this.kind = backend.kind;
    this.capacity = backend.capacity;
    this.#backend = backend;
    this.#options = options;
    this.#warmStates = new WarmStates(backend, options);
    this.#gitDirectories = new GitDirectories(options.owner);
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

  /** Works after `close` too. */
  async saveWarm(options: { scoped: boolean }): Promise<void> {
    await this.#warmStates.save(options);
    if (this.#closing.signal.aborted) await this.#backend.close();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#underWay);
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
    const { name, spec, plan, warm, grants, signal } = request;
    const { store, log } = this.#options;
    signal.throwIfAborted();
    const image = await this.#backend.image(spec, signal);
    const placement = { image, installId: warm.installId, spec, hosts: grants?.hosts ?? [], signal };
    // The `.git` folder is made while the container starts. `placeFiles` reports a failure.
    const git = this.#gitDirectories.of(request.tree);
    git.catch(() => {});
    const { workspace, startServices, detach } = await this.#backend.start(placement);
    const setting = settingOf(request, { image, key: warm.key, isolated: this.kind !== 'local' });
    const recorder = new CommandRecorder(workspace, store, setting, grants?.secrets ?? {});
    try {
      const startedAt = unixSeconds();
      const services = startServices();
      const files = placeFiles(workspace, request, git);
      await Promise.allSettled([services, files]);
      const failure = await services;
      if (failure) throw await recorder.failure('service', { ...failure, startedAt, timedOut: signal.aborted });
      await files;
      for (const [step, command] of [
        ['build', plan.build],
        ['seed', spec.seed],
      ] as const) {
        if (command) await withProgress(log, `${step} (${name})`, () => recorder.step(step, command, signal));
      }
    } catch (error) {
      void workspace.remove();
      throw error;
    }
    return {
      workspace,
      setting,
      detach,
      run: (command) => this.#track(command, (tracked) => recorder.run(tracked)),
      // Removal goes on behind the next run; the pool's `close` waits for it.
      close: async () => void workspace.remove(),
    };
  }
}

/** A setup that had the whole tree may have built on it, so then only what differs from that tree is written. */
async function placeFiles(
  workspace: SandboxWorkspace,
  request: SandboxRequest,
  git: Promise<Tree | undefined>,
): Promise<void> {
  const { spec, plan, warm, tools, signal } = request;
  let { tree } = request;
  const overInstall = warm.installId !== undefined;
  if (plan.wholeTree && overInstall) {
    const differs = (path: string): boolean => {
      const [wanted, given] = [request.tree, plan.files].map(({ entries }) => entries.get(path));
      return wanted?.oid !== given?.oid || wanted?.mode !== given?.mode;
    };
    await removeFiles(workspace, plan.files.filter(differs), signal);
    tree = tree.filter(differs);
  }
  await copyIn(workspace, { tree, git: await git, workdir: spec.workdir, tools, overInstall }, signal);
}
