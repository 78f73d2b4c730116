import pLimit, { type LimitFunction } from 'p-limit';
import { messageOf, UserError } from '../core/errors.ts';
import { groupBy } from '../core/lists.ts';
import type { Logger } from '../core/logger.ts';
import { allFinished } from '../core/promises.ts';
import type { EvidenceStore } from '../evidence/store.ts';
import type { Tree } from '../git/tree.ts';
import { type Event, type Lane, noteOf, type Run, type RunOrder, runsInLane } from '../model/events.ts';
import type { Planner } from '../model/planner.ts';
import type { Suite } from '../model/project.ts';
import type { SandboxChoice, Sandboxes, Variables, WarmCache } from '../sandbox/sandbox.ts';
import type { SlimImages } from '../sandbox/slim-images.ts';
import { BaseResults } from './base-results.ts';
import type { BreakHost } from './breaks/break-sandbox.ts';
import { carryOut } from './carry-out.ts';
import { Environments } from './environments.ts';
import type { HeadWatch } from './head-watch.ts';
import { SharedSandboxes } from './shared-sandboxes.ts';
import type { Shortcuts } from './shortcuts.ts';
import { startTimer, type Timer } from './time-limit.ts';

export interface EngineOptions {
  sandbox: SandboxChoice;
  log: Logger;
  /** Aborts when the user interrupts the job. */
  signal: AbortSignal;
  warmCache?: WarmCache;
  untrusted?: boolean;
  owner?: string;
  variables?: Variables;
  slimImages?: SlimImages;
  store: EvidenceStore;
  /** Where base results are kept for reuse. Without it, none are. */
  cacheDir?: string;
  /** Where compilers' caches are kept, if not below `cacheDir`. */
  compiledDir?: string;
  suites: readonly Suite[];
  /** The tree whose installs are trusted. */
  base: Tree;
  /** Names the change, for the warm state that only it may use. */
  changeName: string;
  /** Other shards run some of the tests that the change reaches. */
  isShard?: boolean;
  /** Breaks may follow the planners' runs. */
  triesBreaks?: boolean;
}

/** Why a planner's runs did not all happen: the deadline passed, or the user has something to mend. */
export type Interruption = 'deadline' | UserError;

/** Gives earlier results that are known to hold at the base, for those of a lane's files that have any. */
export type StandIns = (lane: Lane, files: readonly string[]) => Promise<Run[]>;

/** The one place where tests are run. Docker or Podman is not asked for anything until something has to run. */
export class Engine {
  readonly store: EvidenceStore;
  readonly #options: EngineOptions;
  readonly #events: Event[] = [];
  readonly #shared = new SharedSandboxes();
  #timer: Timer | undefined;
  #signal: AbortSignal;
  #budgetSeconds = Infinity;
  #sandboxes: Promise<Sandboxes> | undefined;
  #environments: Promise<Environments> | undefined;
  #queue: LimitFunction | undefined;
  #watch: HeadWatch | undefined;
  #standIns: StandIns | undefined;
  #shortcuts: Shortcuts | undefined;
  #closed: Promise<void> | undefined;

  constructor(options: EngineOptions) {
    this.#options = options;
    this.store = options.store;
    this.#signal = options.signal;
  }

  get events(): readonly Event[] {
    return this.#events;
  }

  record(...events: Event[]): void {
    this.#events.push(...events);
  }

  /** Bounds all that follows, setup included, in place of any earlier deadline. */
  setDeadline(seconds: number, from = Date.now()): void {
    this.#timer?.cancel();
    this.#budgetSeconds = seconds;
    this.#timer = startTimer(Promise.resolve(seconds), from);
    this.#signal = AbortSignal.any([this.#options.signal, this.#timer.signal]);
    this.#environments = undefined;
  }

  environments(): Promise<Environments> {
    const { base, changeName, cacheDir, compiledDir, warmCache, untrusted, slimImages } = this.#options;
    const note = (text: string): void => this.record(noteOf(text));
    this.#environments ??= this.#open().then(
      (sandboxes) =>
        new Environments({
          sandboxes,
          base,
          changeName,
          cacheDir,
          compiledDir,
          warmCache,
          untrusted,
          slimImages,
          signal: this.#signal,
          budgetSeconds: this.#budgetSeconds,
          note,
        }),
    );
    return this.#environments;
  }

  /** Puts probes into the head's runs of every comparison from here on, but not into their retries. */
  watchHead(watch: HeadWatch): void {
    this.#watch = watch;
  }

  standIn(results: StandIns): void {
    this.#standIns = results;
  }

  allow(shortcuts: Shortcuts): void {
    this.#shortcuts = shortcuts;
  }

  /** Breaks keep a sandbox open for many short runs, so no planner orders them. Use this within `attempt`. */
  async breakHost(): Promise<BreakHost> {
    const environments = await this.environments();
    return {
      signal: this.#signal,
      capacity: environments.sandboxes.capacity,
      lend: async (command, files) =>
        this.#shortcuts?.standAlone(command, files) ? this.#shortcuts.lentBuild(command.suite) : undefined,
      open: (suite, { tree, ...files }) =>
        environments.open(suite, tree, { name: 'breaks', hasHeadCode: true, ...files }),
      builds: async (suite, tree) =>
        Boolean(suite.atHead?.build ?? (await environments.warmRequest(suite, tree)).plan.build),
    };
  }

  /** Carries out a planner's orders until it has no more, as many at once as the sandboxes allow. */
  drive(planner: Planner): Promise<Interruption | undefined> {
    // The largest lane is likely to take longest, so it must not be the last to get a sandbox.
    const lanes = planner.lanes.toSorted((a, b) => b.files.head.length - a.files.head.length);
    const driveSuite = async (own: Lane[]): Promise<void> => {
      if (planner.reusesBase) await allFinished(own.map((lane) => this.#reuseBase(planner, lane)));
      await allFinished(own.map((lane) => this.#driveLane(planner, lane)));
    };
    const suites = [...groupBy(lanes, ({ suite }) => suite).values()];
    return this.attempt(() => allFinished(suites.map(driveSuite)).finally(() => this.#shared.close()));
  }

  /** Does work that uses the environments, and answers with what cut it short. An interrupt by the user is thrown. */
  async attempt(work: () => Promise<unknown>): Promise<Interruption | undefined> {
    const error = await work().then(
      () => undefined,
      (cause: unknown) => cause,
    );
    this.#options.signal.throwIfAborted();
    if (this.#signal.aborted) return 'deadline';
    if (error === undefined || error instanceof UserError) return error;
    throw error;
  }

  /** Removes the sandboxes. It never rejects, so callers need not wait for it. */
  close(): Promise<void> {
    this.#timer?.cancel();
    this.#closed ??= this.#ifOpen()
      .then((sandboxes) => sandboxes?.close())
      .catch((error: unknown) =>
        this.#options.log.warn(`${messageOf(error)} (\`onus env prune\` removes what is left)`),
      );
    return this.#closed;
  }

  async saveWarm(options: { scoped: boolean }): Promise<void> {
    await this.close();
    await (await this.#ifOpen())?.saveWarm(options);
  }

  async #driveLane(planner: Planner, lane: Lane): Promise<void> {
    const runs = (): Run[] => runsInLane(this.#events, lane, planner.recordsAs);
    for (let orders = planner.next(lane, runs()); orders.length > 0; orders = planner.next(lane, runs())) {
      const isFirstBase = ({ side, retry }: RunOrder): boolean => side === 'base' && !retry;
      const base = orders.filter(isFirstBase).map((order) => this.#run(planner, lane, order, undefined));
      const limitOf = (order: RunOrder): Promise<number | undefined> =>
        Promise.allSettled(base).then(() => planner.limitOf?.(lane, order, runs()));
      const others = orders.filter((order) => !isFirstBase(order));
      await allFinished([...base, ...others.map((order) => this.#run(planner, lane, order, limitOf(order)))]);
    }
    const reusable = this.#signal.aborted ? undefined : planner.reusableRun?.(lane, runs());
    if (!reusable) return;
    await (await this.#baseResults(planner, lane))
      ?.save(reusable.run, reusable.files)
      .catch((error: unknown) =>
        this.#options.log.warn(`The base's results were not kept for reuse: ${messageOf(error)}`),
      );
  }

  /** Once the base has run, it runs with all of its files, so nothing stands in for those that a later plan adds. */
  async #reuseBase(planner: Planner, lane: Lane): Promise<void> {
    const atBase = runsInLane(this.#events, lane, planner.recordsAs).filter(({ side }) => side === 'base');
    const notIn = (others: readonly Run[]): string[] => {
      const covered = new Set(others.flatMap(({ files }) => files));
      return lane.files.base.filter((file) => !covered.has(file));
    };
    if (atBase.some(({ reused }) => !reused) || notIn(atBase).length === 0) return;
    const kept = (await (await this.#baseResults(planner, lane))?.load(notIn(atBase))) ?? [];
    const recorded = (await this.#standIns?.(lane, notIn([...atBase, ...kept]))) ?? [];
    this.record(...[...kept, ...recorded].map((run) => ({ ...run, type: planner.recordsAs })));
  }

  async #run(
    planner: Planner,
    lane: Lane,
    order: RunOrder,
    limit: Promise<number | undefined> | undefined,
  ): Promise<void> {
    const { log, isShard = false, triesBreaks = false } = this.#options;
    const environments = await this.environments();
    const runs = (): Run[] => runsInLane(this.#events, lane, planner.recordsAs);
    // A download that failed may work the next time.
    const freshInstall = runs().some(({ side, failedStep }) => side === order.side && failedStep === 'setup');
    const shared = sharesSandbox(planner, lane, order) && !freshInstall ? this.#shared : undefined;
    this.#queue ??= pLimit(environments.sandboxes.capacity);
    await this.#queue(async () => {
      const signal = this.#signal;
      signal.throwIfAborted();
      const job = { environments, log, signal, planner, isShard, triesBreaks };
      const execution = { ...job, suite: this.suiteOf(lane), lane, order, limit, freshInstall, shared };
      const watch = planner.recordsAs === 'run' ? this.#watch : undefined;
      this.record(...(await carryOut(execution, { watch, shortcuts: this.#shortcuts, runs })));
    });
  }

  suiteOf(lane: Lane): Suite {
    const suite = this.#options.suites.find(({ name }) => name === lane.suite);
    if (!suite) throw new Error(`The plan names a suite that the project lacks: ${lane.suite}`);
    return suite;
  }

  async #baseResults(planner: Planner, lane: Lane): Promise<BaseResults | undefined> {
    const { cacheDir, untrusted, store } = this.#options;
    if (cacheDir === undefined || untrusted) return undefined;
    const { tree } = planner.treeOf('base', lane);
    return BaseResults.open({
      cacheDir,
      store,
      environments: await this.environments(),
      suite: this.suiteOf(lane),
      lane,
      tree,
    });
  }

  #open(): Promise<Sandboxes> {
    const { sandbox: choice, store, log, warmCache, untrusted, owner, variables, slimImages } = this.#options;
    this.#sandboxes ??= import('../sandbox/open.ts').then(({ openSandboxes }) =>
      openSandboxes({ choice, store, log, warmCache, untrusted, owner, variables, slimImages }),
    );
    return this.#sandboxes;
  }

  async #ifOpen(): Promise<Sandboxes | undefined> {
    return this.#sandboxes?.catch(() => undefined);
  }
}

/** The first runs of a workspace's packages share sandboxes. A retry never does, since it must start clean. */
function sharesSandbox({ recordsAs, lanes }: Planner, lane: Lane, { retry }: RunOrder): boolean {
  const isNeighbour = ({ suite, invocation }: Lane): boolean =>
    suite === lane.suite && invocation.cwd !== lane.invocation.cwd;
  return recordsAs === 'run' && !retry && lanes.some(isNeighbour);
}
