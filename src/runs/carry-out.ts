import { type Event, invocationOf, type Run } from '../model/events.ts';
import { type Execution, execute } from './execute.ts';
import type { HeadWatch } from './head-watch.ts';
import { retryOrder } from './retry-order.ts';
import { countsDespiteShortcuts, type Shortcuts } from './shortcuts.ts';

export interface Means {
  /** Puts probes into the head's runs, but not into their retries. */
  watch?: HeadWatch;
  shortcuts?: Shortcuts;
  /** The lane's runs so far. */
  runs(): Run[];
}

/** The events of one order: a run with shortcuts or with probes where it may have them, and a plain one otherwise. */
export async function carryOut(execution: Execution, means: Means): Promise<Event[]> {
  const { side, retry, files } = execution.order;
  const quick = await withShortcuts(execution, means.shortcuts);
  if (quick) return [quick];
  if (means.watch && side === 'head' && !retry && files.length > 0) return watched(execution, means.watch, means.runs);
  return [(await execute(execution)).run];
}

async function watched({ shared, ...execution }: Execution, watch: HeadWatch, runs: Means['runs']): Promise<Event[]> {
  const { environments, suite, planner, lane, order, limit } = execution;
  const { plan } = await environments.warmRequest(suite, planner.treeOf('head', lane).tree);
  let attempts = 0;
  return watch.run({
    target: {
      suite,
      invocation: invocationOf(lane, 'head'),
      loadsAll: order.loadsAll,
      builtInSetup: plan.buildsSources,
    },
    compile: (changed) => execute({ ...execution, lane: { ...lane, changed }, order: retryOrder(lane, 'head', []) }),
    execute: (written) => execute({ ...execution, written, shared: attempts++ === 0 ? shared : undefined }),
    retry: (failures, written) =>
      execute({ ...execution, written, order: { ...order, ...retryOrder(lane, 'head', failures) } }),
    // The limit is known once the base's run has ended.
    atBase: () => Promise.resolve(limit).then(() => runs().filter(({ side }) => side === 'base')),
  });
}

async function withShortcuts(execution: Execution, shortcuts: Shortcuts | undefined): Promise<Event | undefined> {
  const { suite, lane, order, signal } = execution;
  const { side, retry, files, loadsAll } = order;
  if ((side !== 'cross' && side !== 'reverse') || retry) return undefined;
  if (!shortcuts?.standAlone({ suite, invocation: lane.invocation }, files)) return undefined;
  const lent = await shortcuts.lentBuild(suite);
  if (!lent && !loadsAll) return undefined;
  const { run, output } = await execute({ ...execution, lent, order: { ...order, loadsAll: undefined } });
  return signal.aborted || countsDespiteShortcuts(run, output) ? { ...run, loadsAll } : undefined;
}
