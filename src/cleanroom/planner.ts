import { isDeepStrictEqual } from 'node:util';
import type { Lane, Run, RunOrder } from '../model/events.ts';
import { observeRun } from './observation.ts';

export type CleanRoomSide = 'head' | 'base';

/** One run of the whole suite on each side, and more only to find out what a failure is due to. */
export function nextCleanRoomRuns(lane: Lane, sides: readonly CleanRoomSide[], runs: readonly Run[]): RunOrder[] {
  const orders = sides.flatMap((side): RunOrder[] => {
    const whole = { side, files: lane.files[side], all: lane.files[side].length === 0 };
    const [first, second, third] = runs.filter((run) => run.side === side);
    if (!first) return [{ ...whole, coverage: true }];
    // Measuring coverage must not change the outcome, so a failure has to stand without it.
    if (!second) return mayFailForCoverage(lane, first) ? [{ ...whole, retry: 'same', coverage: false }] : [];
    return !third && isClean(lane, second) ? [{ ...whole, retry: 'same', coverage: true }] : [];
  });
  // A failed install or build is the change's fault only where the base gets through it.
  const needsBase = runs.some(({ failedStep, stoppedBy }) => failedStep && !stoppedBy) && !sides.includes('base');
  return needsBase && !runs.some(({ side }) => side === 'base') ? [{ side: 'base', files: [] }] : orders;
}

/** The run of a side that counts. Coverage is the cause of a failure only if it breaks the same tests twice. */
export function decidingRun(lane: Lane, [first, second, third]: readonly Run[]): Run | undefined {
  if (!first || !second || observeRun(lane, second).gaps.length > 0) return first;
  if (!isClean(lane, second)) return second;
  return third && !isClean(lane, third) && isDeepStrictEqual(brokenIn(third), brokenIn(first)) ? second : first;
}

function isClean(lane: Lane, run: Run): boolean {
  const { failures, gaps } = observeRun(lane, run);
  return failures.length + gaps.length === 0;
}

function mayFailForCoverage(lane: Lane, run: Run): boolean {
  const { failures, gaps } = observeRun(lane, run);
  const { cases, errors, files } = run.result;
  // A run that finished and wrote no coverage had no tooling for it. One that broke off may have had.
  const finished = cases.length > 0 && errors.length === 0 && files.every(({ state }) => state !== 'unanswered');
  const measured = run.measured === 'written' || (run.measured === 'asked' && !finished);
  return failures.length > 0 && gaps.length === 0 && measured;
}

function brokenIn({ result }: Run): Set<string> {
  return new Set([
    ...result.cases.flatMap(({ status, file, name }) => (status === 'failed' ? `${file} ${name}` : [])),
    ...result.files.flatMap(({ state, file }) => (state === 'load-failed' || state === 'unanswered' ? file : [])),
  ]);
}
