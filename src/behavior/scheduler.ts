import pLimit, { type LimitFunction } from 'p-limit';
import type { Suite } from '../config/project.ts';
import { messageOf } from '../core/errors.ts';
import { sha256 } from '../core/hash.ts';
import type { Logger } from '../core/logger.ts';
import { VERSION } from '../core/version.ts';
import type { Sandboxes } from '../environment/sandbox.ts';
import type { EvidenceStore } from '../evidence/store.ts';
import { toolsFor } from '../runs/run-tests.ts';
import type { Side } from '../verdict/model.ts';
import { BaseResults } from '../runs/base-results.ts';
import type { Environments } from '../runs/environments.ts';
import { type Event, type Lane, type PlanEvent, type RunEvent, type RunOrder, runsInLane } from './events.ts';
import { type Execution, execute } from '../runs/execute.ts';
import { currentRuns, History } from './history.ts';
import { nextRuns } from './planner.ts';
import { timeLimit } from '../runs/time-limit.ts';

export interface SchedulerOptions {
  sandboxes: Sandboxes;
  environments: Environments;
  suites: readonly Suite[];
  sides: Record<Side, Execution['side']>;
  store: EvidenceStore;
  /** Where base results are kept for reuse; without it, none are. */
  cacheDir: string | undefined;
  budgetSeconds: number;
  isShard?: boolean;
  signal: AbortSignal;
  log: Logger;
  /** The stream that runs are added to. */
  events: Event[];
}

/** Carries out what the planner orders, as many runs at once as the sandboxes allow. */
export class Scheduler {
  readonly #options: SchedulerOptions;
  readonly #queue: LimitFunction;

  constructor(options: SchedulerOptions) {
    this.#options = options;
    this.#queue = pLimit(options.sandboxes.capacity);
  }

  /** The lane's base and head runs. */
  async start(plan: PlanEvent, lane: Lane): Promise<void> {
    if (this.#runs(lane).length === 0 && lane.files.base.length > 0) {
      this.#options.events.push(...((await (await this.#baseResults(lane))?.load(lane.files.base)) ?? []));
    }
    await this.#round(lane, nextRuns(plan, this.#history(lane)));
  }

  /** Every further run that the lane turns out to need. */
  async finish(plan: PlanEvent, lane: Lane): Promise<void> {
    const { signal, log } = this.#options;
    const history = this.#history(lane);
    const orders = nextRuns(plan, history);
    if (orders.length > 0) return this.#round(lane, orders).then(() => this.finish(plan, lane));
    // Results that needed the other test files loaded cannot stand in for a run without them.
    if (signal.aborted || (history.loadsAll && lane.siblings !== 'loaded')) return;
    const kept = (await this.#baseResults(lane))?.save(history);
    await kept?.catch((error: unknown) => log.warn(`The base's results were not kept for reuse: ${messageOf(error)}`));
  }

  /** Has the head's runner say what it would collect, and run nothing. */
  async list(lane: Lane): Promise<void> {
    await this.#run(lane, { side: 'head', files: [] }, undefined);
  }

  async #round(lane: Lane, orders: RunOrder[]): Promise<void> {
    const isFirstBase = ({ side, retry }: RunOrder): boolean => side === 'base' && !retry;
    const base = orders.filter(isFirstBase).map((order) => this.#run(lane, order, undefined));
    const baseDone = Promise.allSettled(base);
    const others = orders
      .filter((order) => !isFirstBase(order))
      .map((order) =>
        this.#run(
          lane,
          order,
          baseDone.then(() => this.#limitOf(lane, order)),
        ),
      );
    await allFinished([...base, ...others]);
  }

  #limitOf(lane: Lane, order: RunOrder): number {
    const timed = currentRuns(lane, this.#runs(lane)).filter(
      ({ side, retry, failedStep, files }) => side === 'base' && !retry && !failedStep && files.length > 0,
    );
    const total = (measure: (run: RunEvent) => number): number => timed.reduce((sum, run) => sum + measure(run), 0);
    const base = { seconds: total(({ seconds }) => seconds), files: total(({ files }) => files.length) };
    return timeLimit(this.#options.budgetSeconds, order.files.length, timed.length > 0 ? base : undefined);
  }

  #run(lane: Lane, order: RunOrder, limitSeconds: Promise<number> | undefined): Promise<void> {
    const { environments, log, signal, sides, events, isShard = false } = this.#options;
    // A download that failed may work the next time.
    const freshInstall = this.#runs(lane).some(({ side, failedStep }) => side === order.side && failedStep === 'setup');
    return this.#queue(async () => {
      signal.throwIfAborted();
      const suite = this.#suiteOf(lane);
      events.push(
        await execute({
          environments,
          log,
          signal,
          suite,
          lane,
          order,
          side: sides[order.side],
          limitSeconds,
          freshInstall,
          isShard,
        }),
      );
    });
  }

  async #baseResults(lane: Lane): Promise<BaseResults | undefined> {
    const { cacheDir, sandboxes, environments, sides, store } = this.#options;
    const suite = this.#suiteOf(lane);
    // This machine's toolchain has no id, and coverage compares only between runs of the same files.
    if (cacheDir === undefined || sandboxes.kind === 'local' || suite.environment.coverage.length > 0) return undefined;
    const { tree } = sides.base;
    const request = await environments.warmRequest(suite, tree);
    const { seed, env, services } = request.spec;
    const tools = await toolsFor([{ invocation: lane.invocation, files: [], tree }]);
    const inputs = [
      VERSION,
      tools,
      tree.digest(),
      await sandboxes.warmKey(request),
      lane.suite,
      lane.invocation,
      lane.siblings === 'loaded',
      request.plan.build,
      seed,
      env,
      services,
    ];
    return new BaseResults(cacheDir, sha256(JSON.stringify(inputs)), store);
  }

  #history(lane: Lane): History {
    return new History(lane, this.#runs(lane));
  }

  #runs(lane: Lane): RunEvent[] {
    return runsInLane(this.#options.events, lane);
  }

  #suiteOf(lane: Lane): Suite {
    const suite = this.#options.suites.find(({ name }) => name === lane.suite);
    if (!suite) throw new Error(`The plan names a suite that the project lacks: ${lane.suite}`);
    return suite;
  }
}

/** Like `Promise.all`, but work under way gets to record itself before the first failure is thrown. */
export async function allFinished(work: readonly Promise<void>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
