import type { Lane, PlanEvent, RunOrder } from '../../model/events.ts';
import type { Side } from '../../model/report.ts';
import { Edits } from '../comparing/edits.ts';
import type { History, Sighting, Subject } from '../history.ts';
import { knownFailingMatcher } from '../known-failing.ts';
import {
  always,
  failed,
  failsSteadily,
  isCrowdedOut,
  isHiddenFailure,
  isNew,
  isNewlyFailing,
  isNewlyPassing,
  mustFailAlone,
  vanishesUnedited,
} from '../rules.ts';

/** The runs that a lane needs next, given those it has had. They may run at once; none means that it is done. */
export function nextRuns(plan: PlanEvent, history: History): RunOrder[] {
  const orders = needsSiblings(plan, history) ? undefined : ordersFor(plan, history);
  if (orders) return history.loadsAll ? orders.map((order) => ({ ...order, loadsAll: true })) : orders;
  const sides = (['base', 'head'] as const).filter((side) => history.lane.files[side].length > 0);
  return sides.map((side) => ({ side, files: history.lane.files[side], loadsAll: true }));
}

/** A failure may come only from the absence of a test file that was not selected, so both sides start over with all loaded. */
function needsSiblings(plan: PlanEvent, history: History): boolean {
  if (history.lane.siblings !== 'on-failure' || history.loadsAll) return false;
  const isKnown = knownFailingMatcher(plan.knownFailing ?? []);
  const failsInTest = (sighting: Sighting): boolean =>
    failed(sighting) && !sighting.run.failedStep && !sighting.run.stoppedBy;
  return history
    .subjects()
    .some((subject) => !isKnown(subject) && [subject.seen.head, subject.seen.cross].flat().some(failsInTest));
}

function ordersFor(plan: PlanEvent, history: History): RunOrder[] {
  const base = firstBaseRun(history);
  const head = firstRun(history, 'head', history.lane.files.head, history.lane.compiles);
  if (base.length > 0) return [...base, ...head];
  if (head.length > 0) return [...head, ...crossRun(plan, history)];
  const confirming = confirmBase(history);
  if (confirming.length > 0) return confirming;
  const neverStarted = (side: Side): boolean => always(history.whole.seen[side], ({ run }) => Boolean(run.failedStep));
  if (neverStarted('head') && neverStarted('base')) return [];
  const comparing = neverStarted('head') ? [] : [...crossRun(plan, history), ...reverseRun(plan, history)];
  return [...comparing, ...retries(plan, history)];
}

function firstRun(history: History, side: Side, files: string[], evenWithNone = false): RunOrder[] {
  return (files.length > 0 || evenWithNone) && !history.runs.some((run) => run.side === side && !run.retry)
    ? [{ side, files }]
    : [];
}

function firstBaseRun({ lane, runs }: History): RunOrder[] {
  const baseRuns = runs.filter(({ side }) => side === 'base');
  const covered = new Set(baseRuns.flatMap(({ files }) => files));
  const missing = lane.files.base.filter((file) => !covered.has(file));
  if (missing.length === 0) return [];
  return [{ side: 'base', files: baseRuns.every(({ reused }) => reused) ? missing : lane.files.base }];
}

function crossRun(plan: PlanEvent, history: History): RunOrder[] {
  return plan.codeChanged ? firstRun(history, 'cross', history.lane.files.cross) : [];
}

function reverseRun(plan: PlanEvent, history: History): RunOrder[] {
  if (!plan.codeChanged) return [];
  const edited = new Set(plan.harness.flatMap(({ tests }) => tests));
  const added = history.subjects().filter((subject) => subject.kind === 'case' && isNew(history, subject));
  const files = filesOf(added, history.lane.files.head).filter((file) => edited.has(file));
  const tried = new Set(history.runs.flatMap((run) => (run.side === 'reverse' ? run.files : [])));
  const untried = files.filter((file) => !tried.has(file));
  return untried.length > 0 ? [{ side: 'reverse', files: untried }] : [];
}

/** Runs the base afresh when the head differs from a reused result, or fails to start while the base was never tried. */
function confirmBase(history: History): RunOrder[] {
  const { lane, runs } = history;
  const differs = ({ seen }: Subject): boolean => {
    if (seen.head.some(failed) || seen.cross.some(failed)) return true;
    const [before] = seen.base;
    return Boolean(before?.run.reused) && before?.status !== seen.head[0]?.status;
  };
  const failsBeyondItsTests = ({ kind, file, seen }: Subject): boolean =>
    seen.head.some(failed) && (kind === 'run' || !history.runsOn('head', file));
  const needed = runs.some(({ reused }) => reused)
    ? history.subjects().some(differs)
    : history.subjects().some(failsBeyondItsTests) && !runs.some(({ side }) => side === 'base');
  return needed ? [{ side: 'base', files: lane.files.base }] : [];
}

function retries(plan: PlanEvent, history: History): RunOrder[] {
  const { lane, runs } = history;
  const subjects = history.subjects();
  const orders: RunOrder[] = [];
  const repeat = (side: keyof Lane['files'], files: string[], times = plan.retries): void => {
    const retry = files.length < lane.files[side].length ? 'narrow' : 'same';
    const hasThem = (run: RunOrder): boolean => {
      const own = new Set(run.files);
      return files.every((file) => own.has(file));
    };
    const done = [...runs, ...orders].filter((run) => run.side === side && run.retry === retry && hasThem(run)).length;
    for (let count = done; count < times; count++) orders.push({ side, retry, files });
  };

  // Old failures are retried apart from the rest, or a suite with one would cost three times as much on every change.
  const failingAtBase = subjects.filter(({ seen }) => failsSteadily(seen.base));
  const ownFailures = failingAtBase.filter(({ kind, file }) => kind === 'run' || history.runsOn('base', file));
  if (ownFailures.length > 0) repeat('base', filesOf(ownFailures, lane.files.base));

  // A second run of the base shows whether cases that seem to be gone only have other names every time.
  const withNewCases = new Set(subjects.filter((subject) => isNew(history, subject)).map(({ file }) => file));
  const vanished = subjects.filter(
    (subject) => withNewCases.has(subject.file) && vanishesUnedited(plan, history, subject),
  );
  if (vanished.length > 0) repeat('base', filesOf(vanished, lane.files.base), 1);

  const regressions = subjects.filter((subject) => isNewlyFailing(history, subject));
  const alone = [...regressions.filter(mustFailAlone), ...(orders.length === 0 ? subjects.filter(isNewlyPassing) : [])];
  if (!regressions.every(mustFailAlone)) repeat('head', lane.files.head);
  if (alone.length > 0) repeat('head', filesOf(alone, lane.files.head));
  if (regressions.some(isCrowdedOut)) {
    // These runs are ordered one at a time, since the next is likely to show that the timeout was chance.
    const wholeRuns = (side: Side): number => runs.filter((run) => run.side === side && run.retry === 'same').length;
    const side = wholeRuns('base') < wholeRuns('head') ? 'base' : 'head';
    repeat(side, lane.files[side], Math.min(plan.retries, wholeRuns(side) + 1));
  }

  const hidden = plan.codeChanged ? subjects.filter((subject) => isHiddenFailure(plan, history, subject)) : [];
  if (hidden.length > 0) {
    // A cross failure that no edit explains is more likely a flake, so the case must fail one more time.
    const edits = new Edits(plan, [history]);
    const unexplained = plan.retries > 0 && !hidden.some((subject) => edits.explains(subject));
    repeat('cross', lane.files.cross, plan.retries + (unexplained ? 1 : 0));
  }
  return orders;
}

/** A subject that names no file could be in any of them. */
function filesOf(subjects: readonly Subject[], all: string[]): string[] {
  const files = new Set(subjects.map(({ file }) => file));
  return files.has('') ? all : all.filter((file) => files.has(file));
}
