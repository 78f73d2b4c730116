import type { Lane, PlanEvent, Run } from '../../model/events.ts';
import type { Planner, SideTree } from '../../model/planner.ts';
import type { Side } from '../../model/report.ts';
import { limitOfExpectedHang, timeLimit } from '../../runs/time-limit.ts';
import { currentRuns, History } from '../history.ts';
import { failed, isFlaky } from '../rules.ts';
import { nextRuns } from './planner.ts';

/** Runs a plan's lanes on every side that comparing them needs. */
export function comparisonPlanner(plan: PlanEvent, trees: Record<Side, SideTree>, budgetSeconds: number): Planner {
  return {
    recordsAs: 'run',
    lanes: plan.lanes,
    treeOf: (side) => trees[side],
    next: (lane, runs) => nextRuns(plan, History.of(lane, runs)),
    limitOf(lane, { side, files }, runs) {
      const usual = timeLimit(budgetSeconds, files.length, baseTimeOf(lane, runs));
      // The test of a fix for a hang does hang on the old code, so the reverse run gets no more time than a break.
      const head = side === 'reverse' && runs.find((run) => run.side === 'head');
      return head ? Math.min(usual, limitOfExpectedHang(head.seconds)) : usual;
    },
    reusesBase: true,
    reusableRun,
  };
}

/** Only each lane's first runs, which show whether the environment works and which test files the runner collects. */
export function firstRoundOf(planner: Planner, listed: Lane[]): Planner {
  return {
    ...planner,
    lanes: [...planner.lanes, ...listed],
    next(lane, runs) {
      if (runs.some(({ reused }) => !reused)) return [];
      return listed.includes(lane) ? [{ side: 'head', files: [] }] : planner.next(lane, runs);
    },
    reusableRun: undefined,
  };
}

/** Leaves out reverse runs once nothing else is left, since no other run waits for their results. */
export function withoutLastReverseRuns(planner: Planner): Planner {
  return {
    ...planner,
    next(lane, runs) {
      const orders = planner.next(lane, runs);
      return orders.every(({ side }) => side === 'reverse') ? [] : orders;
    },
  };
}

function baseTimeOf(lane: Lane, runs: readonly Run[]): { seconds: number; files: number } | undefined {
  const timed = currentRuns(lane, runs).filter(
    ({ side, retry, failedStep, files }) => side === 'base' && !retry && !failedStep && files.length > 0,
  );
  const total = (measure: (run: Run) => number): number => timed.reduce((sum, run) => sum + measure(run), 0);
  return timed.length > 0
    ? { seconds: total(({ seconds }) => seconds), files: total(({ files }) => files.length) }
    : undefined;
}

/** The files of the base's fresh run in which nothing failed or flaked. */
function reusableRun(lane: Lane, runs: readonly Run[]): { run: Run; files: string[] } | undefined {
  const history = History.of(lane, runs);
  const run = history.runs.find(({ side, retry, reused }) => side === 'base' && !retry && !reused);
  // Results that needed the other test files loaded cannot stand in for a run without them.
  if (!run || run.stoppedBy || (history.loadsAll && lane.siblings !== 'loaded')) return undefined;
  const subjects = history.subjects();
  const doubtful = new Set(
    subjects.filter((subject) => subject.seen.base.some(failed) || isFlaky(subject)).map(({ file }) => file),
  );
  // Results that name no file, or a run that went wrong as a whole, cannot be taken apart by file.
  if (doubtful.has('') || subjects.some(({ kind, file }) => kind === 'case' && file === '')) return undefined;
  return { run, files: run.files.filter((file) => !doubtful.has(file)) };
}
