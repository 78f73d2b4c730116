import type { Tree } from '../git/tree.ts';
import type { Lane, Run, RunOrder } from './events.ts';
import type { Overlay } from './manifest.ts';
import type { Side } from './report.ts';

export interface SideTree {
  tree: Tree;
  overlay?: Overlay;
}

/** What a job gives the engine: the lanes to run, and a pure function that orders each lane's next runs. */
export interface Planner {
  /** A comparison's runs are `run` events. All others are `suite-run` events, which no comparison reads. */
  recordsAs: 'run' | 'suite-run';
  /** Leads the name of each sandbox, and so of each run's manifest. */
  name?: string;
  lanes: readonly Lane[];
  treeOf(side: Side, lane: Lane): SideTree;
  /** The orders may run at once. None means that the lane is done. */
  next(lane: Lane, runs: readonly Run[]): RunOrder[];
  /** The seconds after which a run counts as hanging. Asked once the base's first run has ended. */
  limitOf?(lane: Lane, order: RunOrder, runs: readonly Run[]): number;
  /** Files that Onus does not know for tests, and that a run takes on if a plugin of its runner collects them. */
  adoptable?(lane: Lane, order: RunOrder): string[];
  /** Results of the base that an earlier job kept may stand in for running it. */
  reusesBase?: boolean;
  /** The part of a finished lane's base run that later jobs may reuse. */
  reusableRun?(lane: Lane, runs: readonly Run[]): { run: Run; files: string[] } | undefined;
}
