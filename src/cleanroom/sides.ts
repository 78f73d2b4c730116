import { type Event, type Lane, type Run, runsInLane } from '../model/events.ts';
import { combine, failing, notRun, type Observation, observeRun, withTail } from './observation.ts';
import { type CleanRoomSide, decidingRun } from './planner.ts';

/** What the clean room's runs show of one side. `whyNotRun` explains a lane that has no run. */
export function observeSide(
  events: readonly Event[],
  lanes: readonly Lane[],
  side: CleanRoomSide,
  whyNotRun: string,
): Observation {
  return combine(
    lanes.map((lane) => {
      const runs = runsInLane(events, lane, 'suite-run');
      const own = runs.filter((run) => run.side === side);
      const run = decidingRun(lane, own);
      if (!run) return notRun(whyNotRun);
      const seen = observeRun(lane, run);
      if (side === 'head' && lane.mayNotStart && seen.failures.length > 0 && !seen.executed)
        return notRun(lane.mayNotStart);
      if (run.failedStep && !run.stoppedBy) return blame(run, runs);
      const [first] = own;
      const [failure] = first && first !== run && seen.failures.length === 0 ? observeRun(lane, first).failures : [];
      const note = `At the ${side}, this failed while coverage was measured and passed without: ${failure?.split('\n')[0]}`;
      return { ...seen, notes: failure === undefined ? [] : [note] };
    }),
  );
}

function blame(run: Run, runs: readonly Run[]): Observation {
  const failure = `${run.failedStep} failed with exit code ${run.exitCode}`;
  const baseWorks = run.side === 'head' && runs.some(({ side, failedStep }) => side === 'base' && !failedStep);
  if (!baseWorks) return notRun(withTail(`The environment could not be prepared: ${failure}`, run));
  return { ...failing([withTail(`${failure}, though it works at the base`, run)]), executed: undefined };
}
