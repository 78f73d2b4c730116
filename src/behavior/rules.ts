// The planner retries whatever these rules find, and the comparison reports what they still find after the retries.

import type { PlanEvent, Run } from '../model/events.ts';
import type { Side } from '../model/report.ts';
import type { History, Sighting, Subject } from './history.ts';

/** How runners say that a case exceeded its own time limit. */
const TIMEOUT =
  /(test|hook|\)) timed out|timeout of \d+ ?ms|within the (\d+ ?ms timeout|time-out)|did not complete within \d|timeout ?\(?>/i;

export const passed = ({ status }: Sighting): boolean => status === 'passed';
export const failed = ({ status }: Sighting): boolean => status === 'failed';
export const skipped = ({ status }: Sighting): boolean => status === 'skipped';
const narrowed = ({ run }: Sighting): boolean => run.retry === 'narrow';
const unnarrowed = (sighting: Sighting): boolean => !narrowed(sighting);

export function always(sightings: readonly Sighting[], test: (sighting: Sighting) => boolean): boolean {
  return sightings.length > 0 && sightings.every(test);
}

/** Fails in every run of all the side's files. Narrower runs do not count, since they may leave out the file that disturbs it. */
export function failsSteadily(sightings: readonly Sighting[]): boolean {
  return sightings.some(failed) && always(sightings.filter(unnarrowed), failed);
}

/** The side whose runs show the base's tests on the head's code. */
export function crossSide(plan: PlanEvent): Side {
  return plan.codeChanged ? 'cross' : 'base';
}

export function reverseSide(plan: PlanEvent): Side {
  return plan.codeChanged ? 'reverse' : 'head';
}

export function isNew(history: History, { kind, file, seen }: Subject): boolean {
  return seen.base.length === 0 && seen.head.length > 0 && kind !== 'run' && history.knowsCases('base', file);
}

export function isGone(history: History, { kind, file, seen }: Subject): boolean {
  return seen.base.length > 0 && seen.head.length === 0 && kind === 'case' && history.knowsCases('head', file);
}

function timedOut({ kind, seen }: Subject): boolean {
  return kind === 'case' && TIMEOUT.test(seen.head[0]?.message?.split('\n')[0] ?? '');
}

/**
 * Whether the case must also fail with its file alone: it passed at the base only that way, or it merely timed out,
 * as any test can on a busy machine.
 */
export function mustFailAlone(subject: Subject): boolean {
  const { base } = subject.seen;
  return timedOut(subject) || (failsSteadily(base) && base.some(passed));
}

/** The case times out only when it runs with the head's other files. A single run that disagrees makes it flaky instead. */
export function isCrowdedOut(subject: Subject): boolean {
  const { base, head } = subject.seen;
  return timedOut(subject) && always(base, passed) && failsSteadily(head) && always(head.filter(narrowed), passed);
}

export function isNewlyFailing(history: History, subject: Subject): boolean {
  const { base, head } = subject.seen;
  if (!failsSteadily(head)) return false;
  if (mustFailAlone(subject) && !head.every(failed)) return isCrowdedOut(subject);
  if (base.length > 0) return !base.every(failed);
  // If the base's run also ends early, a new file that gave no answer is not the change's fault.
  const cutOff = head[0]?.state === 'unanswered' && history.runs.some(isUnfinishedBase);
  return isNew(history, subject) && !cutOff;
}

function isUnfinishedBase({ side, files, result }: Run): boolean {
  if (side !== 'base') return false;
  return files.length === 0 ? result.errors.length > 0 : result.files.some(({ state }) => state === 'unanswered');
}

/** A base that could not be installed or built has no failing tests for the head to mend. */
export function isNewlyPassing({ seen }: Subject): boolean {
  return always(seen.base, (sighting) => failed(sighting) && !sighting.run.failedStep) && always(seen.head, passed);
}

/** The subject failed in every run of both sides, so it cannot show what the change does. */
export function isUnverified(history: History, { kind, file, seen }: Subject): boolean {
  if (kind !== 'run' && !history.runsOn('head', file)) return false;
  // A file that never finishes makes the answer incomplete instead.
  return always(seen.base, failed) && always(seen.head, (each) => failed(each) && each.state !== 'unanswered');
}

/** The base's version fails on the head's code, and the head's own tests do not show it. */
export function isHiddenFailure(plan: PlanEvent, history: History, subject: Subject): boolean {
  const { base, head } = subject.seen;
  if (!failsSteadily(subject.seen[crossSide(plan)]) || failsSteadily(head)) return false;
  const unknownAtHead = head.length === 0 && !history.knowsCases('head', subject.file);
  if (unknownAtHead || !history.runsOn('cross', subject.file)) return false;
  return base.some(passed) ? plan.codeChanged : isNewlyPassing(subject);
}

/** The case passes at the base among the other files, and fails there without them. */
export function needsOthersAtBase({ seen }: Subject): boolean {
  return always(seen.base.filter(unnarrowed), passed) && always(seen.base.filter(narrowed), failed);
}

export function isFlaky({ seen }: Subject): boolean {
  const disagree = (sightings: Sighting[]): boolean => sightings.some(failed) && !sightings.every(failed);
  const failsOnBothSides = failsSteadily(seen.base) && failsSteadily(seen.head);
  return [seen.base, seen.head, seen.cross].some((sightings) => {
    const alone = sightings.filter(narrowed);
    if (sightings.some(({ flaky }) => flaky) || disagree(alone) || disagree(sightings.filter(unnarrowed))) return true;
    // Needing another file to pass, or failing after one on both sides, is a dependence on order and not chance.
    return !failsOnBothSides && failsSteadily(sightings) && alone.some(passed);
  });
}

/** The case is gone at the head, and no edit to its file or harness took it out. */
export function vanishesUnedited(plan: PlanEvent, history: History, subject: Subject): boolean {
  if (!isGone(history, subject)) return false;
  if (!history.runsOn('cross', subject.file)) return true;
  const side = crossSide(plan);
  return subject.seen[side].length === 0 && history.knowsCases(side, subject.file);
}
