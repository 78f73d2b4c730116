import { join } from 'node:path';
import { planSetup } from '../config/setup-plan.ts';
import { remember } from '../core/collections.ts';
import { messageOf, UserError } from '../core/errors.ts';
import { delayOf } from '../core/time.ts';
import type { Tree } from '../git/tree.ts';
import type { EnvironmentSpec, SetupPlan, Suite } from '../model/project.ts';
import { PullFailed } from '../sandbox/container/images.ts';
import {
  type ReusableSandbox,
  type Sandboxes,
  type SandboxRequest,
  StepFailed,
  type WarmCache,
  type WarmRequest,
} from '../sandbox/sandbox.ts';
import type { SlimImages } from '../sandbox/slim-images.ts';
import { installInputsOf } from '../sandbox/warm/install-inputs.ts';
import { warmLikeBase } from '../sandbox/warm/warm-like-base.ts';
import { CompilerCaches } from './compiler-caches.ts';
import { KnownFailures } from './known-failures.ts';
import { LearnedBuild } from './learned-build.ts';
import { type LentBuild, overLentBuild } from './shortcuts.ts';

export interface EnvironmentsOptions {
  sandboxes: Sandboxes;
  base: Tree;
  /** Names the change, for the warm state that only it may use. */
  changeName: string;
  /** Bounds setup, which several runs may share. */
  signal: AbortSignal;
  /** The length of the job's time budget, whose end aborts `signal`. */
  budgetSeconds: number;
  /** Where what was learned of the base is kept for later jobs. Without it, nothing is. */
  cacheDir?: string;
  /** Where compilers' caches are kept, if not below `cacheDir`. */
  compiledDir?: string;
  warmCache?: WarmCache;
  untrusted?: boolean;
  slimImages?: SlimImages;
  note(text: string): void;
}

export type OpenOptions = Pick<SandboxRequest, 'name' | 'overlay' | 'tools' | 'isFollowed'> & {
  freshInstall?: boolean;
  /** The build goes with the code, so such a tree is built as the head's test script asks. */
  hasHeadCode?: boolean;
  /** Fills the sandbox in place of the tree that it is installed for. */
  written?: Tree;
  /** The sandbox starts from this build, and not from one of its own. */
  lent?: LentBuild;
};

class ImageTooSlow extends UserError {}

/** Gives each tree of a change its environment, trusting only what the base itself would install. */
export class Environments {
  readonly #options: EnvironmentsOptions;
  readonly #specs = new Map<Suite, Promise<EnvironmentSpec>>();
  readonly #plans = new Map<EnvironmentSpec, Map<Tree, Promise<SetupPlan>>>();
  readonly #builds = new Map<EnvironmentSpec, LearnedBuild>();
  readonly #compilerCaches: CompilerCaches | undefined;
  readonly #knownFailures: KnownFailures | undefined;

  constructor(options: EnvironmentsOptions) {
    const { sandboxes, base, budgetSeconds, cacheDir, compiledDir, warmCache: shared, untrusted } = options;
    this.#options = options;
    if (cacheDir === undefined || untrusted) return;
    this.#compilerCaches = new CompilerCaches({
      sandboxes,
      dir: compiledDir ?? join(cacheDir, 'compiled'),
      base,
      shared,
    });
    this.#knownFailures = new KnownFailures(cacheDir, budgetSeconds);
  }

  get sandboxes(): Sandboxes {
    return this.#options.sandboxes;
  }

  get slimImages(): SlimImages | undefined {
    return this.#options.slimImages;
  }

  /** Rejects with `StepFailed`, or with `UserError` for an image that cannot be had. */
  async open(
    suite: Suite,
    tree: Tree,
    { freshInstall, hasHeadCode, written = tree, lent, ...request }: OpenOptions,
  ): Promise<ReusableSandbox> {
    const { sandboxes, base, note } = this.#options;
    void this.#compilerCaches?.download(suite);
    const [own, ofBase] = await Promise.all([this.warmRequest(suite, tree), this.warmRequest(suite, base)]);
    const warm = await warmLikeBase(sandboxes, { own: { ...own, fresh: freshInstall }, base: ofBase }, note);
    const { spec, signal } = own;
    const { atHead, environment } = suite;
    const rebuilds = hasHeadCode && atHead && atHead.build !== environment.build;
    const plan = rebuilds ? await planSetup({ ...spec, build: atHead.build }, tree) : own.plan;
    // An install of the change's own could put anything into the cache.
    const isBaseInstall = own.scope === undefined && !freshInstall;
    const compilerCache = isBaseInstall ? this.#compilerCaches?.of(suite, { ...ofBase, warm }) : undefined;
    compilerCache?.catch(() => {});
    const files = lent ? overLentBuild(lent, written) : { tree: written };
    const open = (chosen: SetupPlan): Promise<ReusableSandbox> =>
      this.#openConfirmed({ ...request, ...files, spec, plan: chosen, warm, compilerCache, signal });
    const build = remember(this.#builds, spec, () => new LearnedBuild());
    if (lent) return open(await build.strictest(plan));
    if (!hasHeadCode || request.overlay) return open(plan);
    const openBase = async (chosen: SetupPlan): Promise<ReusableSandbox> =>
      this.#openConfirmed({ ...ofBase, name: 'base', plan: chosen, warm: await sandboxes.warm(ofBase) });
    return build.openHead({ plan, open }, { plan: ofBase.plan, open: openBase });
  }

  /** Installs and compiles the base for later jobs. Without `isNeeded`, an install that the cache has is not restored. */
  async prepareBase(suite: Suite, { isNeeded }: { isNeeded: boolean }): Promise<void> {
    const { sandboxes, base } = this.#options;
    const request = await this.warmRequest(suite, base);
    if (isNeeded || !(await sandboxes.isCached(request))) await sandboxes.warm(request);
    const install = async (): Promise<Omit<SandboxRequest, 'name'>> => ({
      ...request,
      warm: await sandboxes.warm(request),
    });
    await this.#compilerCaches?.prepare(suite, await sandboxes.warmKey(request), install);
  }

  /** Starts to get what a tree's sandboxes will need. Opening one reports any failure. */
  warmAhead(suite: Suite, tree: Tree): void {
    void this.#compilerCaches?.download(suite);
    this.warmRequest(suite, tree)
      .then((request) => this.sandboxes.warm(request))
      .catch(() => {});
  }

  async warmRequest(suite: Suite, tree: Tree): Promise<WarmRequest> {
    const spec = await this.#specOf(suite);
    const { base, changeName } = this.#options;
    const [ofBase, own] = await Promise.all([this.#request(spec, base), this.#request(spec, tree)]);
    if (installInputsOf(own) === installInputsOf(ofBase)) return own;
    return { ...own, scope: changeName, withSetupEnv: own.plan.trustDigest === ofBase.plan.trustDigest };
  }

  /** Swaps a devcontainer for the detected environment, unless that has happened. Only a failure at the base may cause this. */
  async giveWay(suite: Suite, cause: string): Promise<boolean> {
    if (!suite.fallback || (await this.#specOf(suite)) === suite.fallback) return false;
    this.#specs.set(suite, Promise.resolve(suite.fallback));
    this.#noteFallback(cause);
    return true;
  }

  /** A step that fails in a slim image is repeated in the declared one. */
  async #openConfirmed(request: SandboxRequest): Promise<ReusableSandbox> {
    const { sandboxes, slimImages } = this.#options;
    return sandboxes.open(request).catch((error: unknown) => {
      if (!(error instanceof StepFailed && slimImages?.offerOf(error.recorded.manifest.environment.image))) throw error;
      slimImages.end();
      return sandboxes.open(request);
    });
  }

  async #request(spec: EnvironmentSpec, tree: Tree): Promise<WarmRequest> {
    const byTree = remember(this.#plans, spec, () => new Map<Tree, Promise<SetupPlan>>());
    const plan = remember(byTree, tree, () => planSetup(spec, tree));
    return { spec, plan: await plan, tree, withSetupEnv: true, signal: this.#options.signal };
  }

  #specOf(suite: Suite): Promise<EnvironmentSpec> {
    return remember(this.#specs, suite, () => this.#chooseSpec(suite));
  }

  async #chooseSpec(suite: Suite): Promise<EnvironmentSpec> {
    const { environment, fallback } = suite;
    if (!fallback) return environment;
    const { sandboxes, base, signal } = this.#options;
    let request: WarmRequest | undefined;
    try {
      request = await this.#request(environment, base);
      const known = await this.#knownFailures?.causeOf(request);
      if (known !== undefined) {
        this.#noteFallback(`${known} (seen by an earlier run in the last day, and not tried again)`);
        return fallback;
      }
      if (environment.image !== fallback.image) await this.#awaitImage(request);
      const warm = await sandboxes.warm(request);
      // A service shows only on being started whether it works.
      if (Object.keys(environment.services).length > Object.keys(fallback.services).length) {
        await (await sandboxes.open({ ...request, name: 'base', warm })).close();
      }
      return environment;
    } catch (error) {
      if (signal.aborted || !(error instanceof StepFailed || error instanceof UserError)) throw error;
      const [cause = ''] = messageOf(error).split('\n');
      // A pull fails quickly, and a login or a second try may mend it.
      if (request && !(error instanceof PullFailed))
        await this.#knownFailures?.add(request, cause, error instanceof ImageTooSlow);
      this.#noteFallback(cause);
      return fallback;
    }
  }

  /** Gives up at half of the budget, which leaves the other half to the detected environment. */
  async #awaitImage(request: WarmRequest): Promise<void> {
    const { sandboxes, signal, budgetSeconds } = this.#options;
    const patience = AbortSignal.timeout(delayOf(budgetSeconds / 2));
    // Working out the key pulls or builds the image.
    await sandboxes.warmKey({ ...request, signal: AbortSignal.any([signal, patience]) }).catch((error: unknown) => {
      throw patience.aborted ? new ImageTooSlow('Its image was not ready after half of the time budget.') : error;
    });
  }

  #noteFallback(cause: string): void {
    this.#options.note(
      `The environment that the devcontainer or the workflow describes does not work at the base, so the detected one was used: ${cause.split('\n')[0]}`,
    );
  }
}
