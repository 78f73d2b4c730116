import { unique } from '../../core/lists.ts';
import type { Lane, PlanEvent, RunOrder } from '../../model/events.ts';
import type { CaseRef } from '../../model/report.ts';
import { askedOf, retryOrder } from '../../runs/retry-order.ts';
import { steadyMessage } from '../comparing/compare.ts';
import { Edits } from '../comparing/edits.ts';
import type { History, Sighting, Subject } from '../history.ts';
import { knownFailingMatcher } from '../known-failing.ts';
import {
  failed,
  failsSteadily,
  isCrowdedOut,
  isHiddenFailure,
  isNew,
  isNewlyFailing,
  isNewlyPassing,
  mustFailAlone,
  needsOthersAtBase,
  passed,
  vanishesUnedited,
} from '../rules.ts';

type RetriedSide = keyof Lane['files'];

/** The repeats that a lane's results still need before they can be believed. */
export function retries(plan: PlanEvent, history: History): RunOrder[] {
  const subjects = history.subjects();
  const orders = new RetryOrders(history);
  const isOwn = (side: RetriedSide, { kind, file }: Subject): boolean => kind === 'run' || history.runsOn(side, file);

  const failingAtBase = subjects.filter((subject) => failsSteadily(subject.seen.base) && isOwn('base', subject));
  orders.repeat('base', failingAtBase, plan.retries);

  // A second run of the base shows whether cases that seem to be gone only have other names every time.
  const withNewCases = new Set(subjects.filter((subject) => isNew(history, subject)).map(({ file }) => file));
  const vanished = subjects.filter(
    (subject) => withNewCases.has(subject.file) && vanishesUnedited(plan, history, subject),
  );
  orders.repeatFiles('base', vanished);

  const regressions = subjects.filter((subject) => isNewlyFailing(history, subject));
  const mended = orders.all.length === 0 ? subjects.filter(isNewlyPassing) : [];
  orders.repeatAlone('head', [...regressions.filter(mustFailAlone), ...mended], plan.retries);
  orders.confirm(
    'head',
    regressions.filter((subject) => !mustFailAlone(subject)),
    plan.retries,
  );
  if (regressions.some(isCrowdedOut)) {
    // These runs are ordered one at a time, since the next is likely to show that the timeout was chance.
    const side = orders.wholeRepeats('base') < orders.wholeRepeats('head') ? 'base' : 'head';
    orders.repeatWhole(side, Math.min(plan.retries, orders.wholeRepeats(side) + 1));
  }

  const hidden = plan.codeChanged ? subjects.filter((subject) => isHiddenFailure(plan, history, subject)) : [];
  if (hidden.length > 0) {
    // A cross failure that no edit explains is more likely a flake, so the case must fail one more time.
    const edits = new Edits(plan, [history]);
    const unexplained = plan.retries > 0 && !hidden.some((subject) => edits.explains(subject));
    orders.confirm('cross', hidden, plan.retries + (unexplained ? 1 : 0));
    orders.repeatFiles('base', hidden.filter(passedOnlyAmongMoreFiles(history)));
  }

  if (history.lane.siblings === 'on-failure' && !history.loadsAll) {
    // A failure may come only from the absence of a test file that was not selected, and every retry loads them all.
    const isKnown = knownFailingMatcher(plan.knownFailing ?? []);
    for (const side of ['head', 'cross'] as const) {
      const failing = subjects.filter((subject) => !isKnown(subject) && subject.seen[side].some(failsInTest));
      orders.repeat(side, failing, 1);
    }
  }
  return orders.all;
}

export function failsInTest(sighting: Sighting): boolean {
  return failed(sighting) && !sighting.run.failedStep && !sighting.run.stoppedBy;
}

/** Whether a run of fewer tests did not show a subject's first failure, so that other tests may have a part in it. */
export function needsOtherTests(history: History, side: RetriedSide): (subject: Subject) => boolean {
  const narrow = history.runs
    .filter((run) => run.side === side && run.retry === 'narrow')
    .map((run) => ({ run, asked: askedOf(run) }));
  return (subject) => {
    const failures = subject.seen[side].filter(failed);
    const first = failures.find(({ run }) => !run.retry);
    if (!first) return false;
    const again = narrow
      .filter(({ asked }) => asked(subject))
      .map(({ run }) => failures.find((each) => each.run === run));
    return !again.every((each) => each !== undefined) || !failsAlike(first, again);
  };
}

/** The cross run has fewer files than the base had, so a case may fail there only for want of the others. */
function passedOnlyAmongMoreFiles(history: History): (subject: Subject) => boolean {
  const isAlike = ({ run }: Sighting): boolean => run.files.every((file) => history.runsOn('cross', file));
  return ({ file, seen }) =>
    file !== '' && !history.isReused(file) && seen.base.some(passed) && !seen.base.some(isAlike);
}

/** Where the repeats differ among themselves, as by a random name, only the words that they share must be the first failure's. */
function failsAlike(first: Sighting, repeats: readonly Sighting[]): boolean {
  const gists = unique(repeats.map(gistOf));
  if (gists.length < 2) return gists.every((gist) => gist === gistOf(first));
  const wordsOf = (gist: string): string[] => gist.match(/\p{L}+/gu) ?? [];
  const shared = gists.map(wordsOf).reduce((common, words) => common.filter((word) => words.includes(word)));
  return shared.every((word) => wordsOf(gistOf(first)).includes(word));
}

function gistOf(sighting: Sighting): string {
  return (steadyMessage(sighting).split('\n')[0] ?? '').replace(/\d+/g, '');
}

/** Orders only what neither a past retry nor an earlier order covers. */
class RetryOrders {
  readonly all: RunOrder[] = [];
  readonly #history: History;

  constructor(history: History) {
    this.#history = history;
  }

  /** Repeats failures on their own cases, and with all of the side's files only if they do not recur there. */
  confirm(side: RetriedSide, failures: readonly Subject[], times: number): void {
    if (times === 0) return;
    const needsOthers = failures.some(needsOtherTests(this.#history, side)) || failures.some(needsOthersAtBase);
    if (!needsOthers) this.repeat(side, failures, times);
    // The failure is probably a flake, so one run is tried first. Having passed once, it must fail one more time.
    else this.repeatWhole(side, this.wholeRepeats(side) === 0 ? 1 : times + 1);
  }

  repeat(side: RetriedSide, wanted: readonly CaseRef[], times: number, counts = (_: RunOrder): boolean => true): void {
    for (let time = 1; time <= times; time++) {
      const earlier = this.#retriesOf(side).filter(counts).map(askedOf);
      const missing = wanted.filter((ref) => earlier.filter((has) => has(ref)).length < time);
      if (missing.length > 0) this.all.push(retryOrder(this.#history.lane, side, missing));
    }
  }

  /** Retries that also ran other files do not count. */
  repeatAlone(side: RetriedSide, wanted: readonly Subject[], times: number): void {
    const least = retryOrder(this.#history.lane, side, wanted).files.length;
    this.repeat(side, wanted, times, ({ retry, files }) => retry === 'narrow' || files.length === least);
  }

  repeatFiles(side: RetriedSide, wanted: readonly Subject[]): void {
    const files = wanted.map(({ file }) => ({ file, name: '' }));
    this.repeat(side, files, 1, ({ cases }) => !cases);
  }

  repeatWhole(side: RetriedSide, times: number): void {
    this.repeat(side, [{ file: '', name: '' }], times);
  }

  wholeRepeats(side: RetriedSide): number {
    return this.#history.runs.filter((run) => run.side === side && run.retry === 'same').length;
  }

  #retriesOf(side: RetriedSide): RunOrder[] {
    return [...this.#history.runs, ...this.all].filter((run) => run.side === side && run.retry);
  }
}
