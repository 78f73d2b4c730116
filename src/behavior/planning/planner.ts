import type { PlanEvent, RunOrder } from '../../model/events.ts';
import type { Side } from '../../model/report.ts';
import { type History, isFullRun, type Subject } from '../history.ts';
import { knownFailingMatcher } from '../known-failing.ts';
import { always, failed, failsSteadily, isNew, needsOthersAtBase, passed } from '../rules.ts';
import { failsInTest, needsOtherTests, retries } from './retries.ts';

/** The runs that a lane needs next, given those it has had. They may run at once; none means that it is done. */
export function nextRuns(plan: PlanEvent, history: History): RunOrder[] {
  const orders = needsSiblings(plan, history) ? undefined : ordersFor(plan, history);
  if (orders) return history.loadsAll ? orders.map((order) => ({ ...order, loadsAll: true })) : orders;
  const sides = (['base', 'head'] as const).filter((side) => history.lane.files[side].length > 0);
  return sides.map((side) => ({ side, files: history.lane.files[side], loadsAll: true }));
}

/** Retries load the test files that were not selected. If that changes a result, both sides start over with all loaded. */
function needsSiblings(plan: PlanEvent, history: History): boolean {
  if (history.lane.siblings !== 'on-failure' || history.loadsAll) return false;
  const isKnown = knownFailingMatcher(plan.knownFailing ?? []);
  const differsWhenLoaded = ({ seen }: Subject): boolean =>
    [seen.base, seen.head, seen.cross].some((sightings) => {
      const failedAtFirst = sightings.some((each) => !each.run.loadsAll && failed(each));
      return sightings.some((each) => each.run.loadsAll && (failedAtFirst ? !failed(each) : failsInTest(each)));
    });
  return history.subjects().some((subject) => !isKnown(subject) && differsWhenLoaded(subject));
}

function ordersFor(plan: PlanEvent, history: History): RunOrder[] {
  const base = firstBaseRun(history);
  const head = firstRun(history, 'head', history.lane.files.head, history.lane.compiles);
  if (base.length > 0) return [...base, ...head];
  if (head.length > 0) return [...head, ...crossRun(plan, history), ...reverseRunOfNewFiles(plan, history)];
  const confirming = confirmBase(plan, history);
  if (confirming.length > 0 && !history.whole.seen.head.every(passed)) return confirming;
  const neverStarted = (side: Side): boolean => always(history.whole.seen[side], ({ run }) => Boolean(run.failedStep));
  if (neverStarted('head') && neverStarted('base')) return [];
  const comparing = neverStarted('head') ? [] : [...crossRun(plan, history), ...reverseRun(plan, history)];
  const widened = widenedCrossRun(history);
  return [...confirming, ...comparing, ...(widened.length > 0 ? widened : retries(plan, history))];
}

/** A cross failure shows nothing if the base also fails without the other files, so then the cross run takes them too. */
function widenedCrossRun(history: History): RunOrder[] {
  const { base, cross } = history.lane.files;
  const lacksOthers = (subject: Subject): boolean => failsSteadily(subject.seen.cross) && needsOthersAtBase(subject);
  return cross.length < base.length && history.subjects().some(lacksOthers) ? [{ side: 'cross', files: base }] : [];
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

/** Where no other test is edited, new files need not wait for the head's run to tell which cases are new. */
function reverseRunOfNewFiles(plan: PlanEvent, history: History): RunOrder[] {
  const edited = new Set(plan.harness.flatMap(({ tests }) => tests));
  const files = history.lane.files.head.filter((file) => edited.has(file));
  const areAllNew = files.length > 0 && !files.some((file) => history.runsOn('base', file));
  return plan.codeChanged && areAllNew && !history.runs.some(({ side }) => side === 'reverse')
    ? [{ side: 'reverse', files }]
    : [];
}

function reverseRun(plan: PlanEvent, history: History): RunOrder[] {
  if (!plan.codeChanged) return [];
  const edited = new Set(plan.harness.flatMap(({ tests }) => tests));
  const added = history.subjects().filter((subject) => subject.kind === 'case' && isNew(history, subject));
  const files = filesOf(added, history.lane.files.head).filter((file) => edited.has(file));
  const tried = new Set(history.runs.flatMap((run) => (run.side === 'reverse' ? run.files : [])));
  const untried = files.filter((file) => !tried.has(file));
  if (untried.length === 0) return [];
  // A file that is new at the head has only new cases, so it needs no filter.
  const filtered = new Set(untried.filter((file) => history.runsOn('base', file)));
  const cases = added.filter(({ file }) => filtered.has(file)).map(({ file, name }) => ({ file, name }));
  return [{ side: 'reverse', files: untried, ...(cases.length > 0 && { cases }) }];
}

/**
 * Runs afresh the base's files whose reused results the head differs from. All of them run when other tests may have a
 * part in a difference, or when the head fails outside its tests.
 */
function confirmBase(plan: PlanEvent, history: History): RunOrder[] {
  const { lane, runs } = history;
  const subjects = history.subjects();
  const baseRuns = runs.filter(({ side }) => side === 'base');
  const failsBeyondItsTests = ({ kind, file, seen }: Subject): boolean =>
    (kind === 'run' || !history.runsOn('head', file)) && seen.head.some(failed);
  const all: RunOrder[] = [{ side: 'base', files: lane.files.base }];
  if (baseRuns.length === 0) return subjects.some(failsBeyondItsTests) ? all : [];
  if (baseRuns.some((run) => !run.retry && isFullRun(lane, run))) return [];

  const isKnown = knownFailingMatcher(plan.knownFailing ?? []);
  const failsAtBase = (subject: Subject): boolean => subject.seen.base.some(failed) && !isKnown(subject);
  const reasons = [
    failsBeyondItsTests,
    failsAtBase,
    needsOtherTests(history, 'head'),
    needsOtherTests(history, 'cross'),
  ];
  if (reasons.some((holds) => subjects.some(holds))) return all;
  const differs = ({ file, seen }: Subject): boolean =>
    history.isReused(file) &&
    (seen.head.some(failed) ||
      seen.cross.some(failed) ||
      (seen.base.length > 0 && seen.base[0]?.status !== seen.head[0]?.status));
  const files = filesOf(subjects.filter(differs), lane.files.base);
  return files.length > 0 ? [{ side: 'base', files }] : [];
}

/** A subject that names no file could be in any of them. */
function filesOf(subjects: readonly Subject[], all: string[]): string[] {
  const files = new Set(subjects.map(({ file }) => file));
  return files.has('') ? all : all.filter((file) => files.has(file));
}
