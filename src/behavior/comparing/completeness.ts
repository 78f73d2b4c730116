import { nameSome, unique } from '../../core/lists.ts';
import { plural } from '../../core/text.ts';
import { comparedRuns, eventsOfType, type PlanEvent } from '../../model/events.ts';
import type { Behavior } from '../../model/report.ts';
import type { History } from '../history.ts';
import { nextRuns } from '../planning/planner.ts';
import { always, failed, failsSteadily, isNewlyFailing, passed } from '../rules.ts';
import { missingShards, type Segment } from '../shards.ts';
import { caseRefOf } from './rows.ts';

export interface Completeness extends Pick<Behavior, 'status' | 'reason'> {
  /** No test passed on either side, and the base's fail: the environment is at fault, and no finding can be trusted. */
  unusable: boolean;
  /** Test files of the head that the budget left without a result. */
  cut: number;
}

/** `otherGaps` are reasons, known to the caller, why the answer is not whole. */
export function completenessOf(
  segments: readonly Segment[],
  plan: PlanEvent,
  histories: readonly History[],
  otherGaps: string[],
): Completeness {
  const events = segments.flatMap((segment) => segment.events);
  const problems = eventsOfType(events, 'problem');
  const budgetEnded = problems.some((problem) => problem.budgetEnded);
  const { truncated } = plan.selection;
  const gaps = unique([
    ...(problems.length > 0
      ? problems.map(({ reason }) => reason)
      : histories.flatMap((history) => gapsOf(plan, history))),
    ...missingShards(segments),
    ...otherGaps,
    ...(plan.gaps ?? []).filter((gap) => !problems.some(({ reason }) => reason.includes(gap))),
    ...(truncated > 0 ? [`\`maxFiles\` or \`depth\` cut ${plural(truncated, 'test file')}.`] : []),
  ]);
  const noPass = nothingPassed(histories);
  const heardFrom = comparedRuns(events).some(({ reused, result }) => !reused && result.cases.length > 0);
  const skipped = !budgetEnded && (noPass !== undefined || (problems.length > 0 && !heardFrom));
  const unheard = histories.flatMap((history) =>
    history.lane.files.head.filter(
      (file) => !history.knowsCases('head', file) && history.fileSubject(file).seen.head.length === 0,
    ),
  );
  return {
    status: skipped ? 'skipped' : gaps.length > 0 ? 'partial' : 'complete',
    reason: gaps.join('\n') || noPass,
    unusable: noPass !== undefined && histories.some(failsAtBase),
    cut: budgetEnded ? unique(unheard).length : 0,
  };
}

function failsAtBase(history: History): boolean {
  return history.lane.files.base.length > 0 && history.subjects().some(({ seen }) => seen.base.some(failed));
}

/** Why a lane's answer is incomplete, if it is. */
function gapsOf(plan: PlanEvent, history: History): string[] {
  const { lane, runs, whole } = history;
  if (runs.some(({ stoppedBy }) => stoppedBy === 'budget') || nextRuns(plan, history).length > 0) {
    return ['Some runs did not happen or finish.'];
  }
  const [stopped] = whole.seen.base.filter(({ run }) => run.failedStep);
  if (stopped && failsSteadily(whole.seen.base)) {
    const where = failsSteadily(whole.seen.head) ? 'at the base and the head' : 'at the base';
    const { failedStep } = stopped.run;
    const offline = failedStep === 'build' ? ', which runs without the network,' : '';
    return [`The ${failedStep} step of suite ${lane.suite}${offline} fails ${where}:\n${stopped.message}`];
  }
  const silent = (side: 'base' | 'head'): string[] =>
    lane.files[side].filter((file) => {
      const subject = history.fileSubject(file);
      return always(subject.seen[side], ({ state }) => state === 'unanswered') && !isNewlyFailing(history, subject);
    });
  const files = unique([...silent('base'), ...silent('head')]);
  if (files.length === 0) return [];
  const cause =
    [...whole.seen.base, ...whole.seen.head].find(failed)?.message ??
    history.fileSubject(files[0] ?? '').seen.base[0]?.message;
  return [
    `${plural(files.length, 'test file')} gave no result, and not because of this change: ${nameSome(files)}.${cause ? `\n${cause}` : ''}`,
  ];
}

/** Set when tests were tried, and not one passed at the base or the head. */
function nothingPassed(histories: readonly History[]): string | undefined {
  const tried = histories.flatMap((history) =>
    history
      .subjects()
      .filter(({ kind, seen }) => kind !== 'run' && seen.base.length + seen.head.length > 0)
      .filter(({ kind, file }) => kind === 'case' || history.runsOn('base', file) || history.runsOn('head', file)),
  );
  if (
    tried.length === 0 ||
    tried.some(({ kind, seen }) => kind === 'case' && (seen.base.some(passed) || seen.head.some(passed)))
  )
    return undefined;
  const example = tried.find(({ seen }) => seen.head.some(({ status, message }) => status === 'failed' && message));
  const cause = example && `${example.file} ${caseRefOf(example).name}: ${example.seen.head.find(failed)?.message}`;
  return `No test passed at the base or the head.${cause ? ` For example, ${cause}` : ''}`;
}

/** Selected files that no runner collects, such as tests for another runtime. */
export function filesNotRun(plan: PlanEvent, histories: readonly History[]): string[] {
  const results = histories
    .flatMap(({ runs }) => runs)
    .flatMap(({ side, result }) => (side === 'head' ? result.files : []));
  const collected = new Set(results.filter(({ state }) => state !== 'not-collected').map(({ file }) => file));
  return unique([
    ...plan.withoutRunner,
    ...results.map(({ file }) => file).filter((file) => !collected.has(file)),
  ]).sort();
}
