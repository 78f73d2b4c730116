import { unique } from '../core/lists.ts';
import { plural } from '../core/text.ts';
import type { Side } from '../report/model.ts';
import type { PlanEvent } from './events.ts';
import type { History } from './history.ts';
import { nextRuns } from './planner.ts';
import { caseRefOf, type Entry } from './rows.ts';
import { always, failed, failsSteadily, isNewlyFailing, passed } from './rules.ts';

const NAMED_FILES = 5;

export function nameFiles(files: readonly string[]): string {
  const more = files.length - NAMED_FILES;
  return files.slice(0, NAMED_FILES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Why a lane's answer is incomplete, if it is. */
export function gapsOf(plan: PlanEvent, history: History): string[] {
  const { lane, runs, whole } = history;
  if (runs.some(({ stoppedBy }) => stoppedBy === 'budget') || nextRuns(plan, lane, runs).length > 0) {
    return ['Some runs did not happen or finish.'];
  }
  const [stopped] = whole.seen.base.filter(({ run }) => run.failedStep);
  if (stopped && failsSteadily(whole.seen.base)) {
    const where = failsSteadily(whole.seen.head) ? 'at the base and the head' : 'at the base';
    return [`The ${stopped.run.failedStep} step of suite ${lane.suite} fails ${where}:\n${stopped.message}`];
  }
  const silent = (side: Side & keyof typeof lane.files): string[] =>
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
    `${plural(files.length, 'test file')} gave no result, and not because of this change: ${nameFiles(files)}.${cause ? `\n${cause}` : ''}`,
  ];
}

/** Set when tests were tried, and not one passed at the base or the head. */
export function nothingPassed(histories: readonly History[]): string | undefined {
  const subjects = histories
    .flatMap((history) => history.subjects())
    .filter(({ seen }) => seen.base.length + seen.head.length > 0);
  const tried = subjects.filter(({ kind }) => kind !== 'run');
  if (
    tried.length === 0 ||
    tried.some(({ kind, seen }) => kind === 'case' && (seen.base.some(passed) || seen.head.some(passed)))
  )
    return undefined;
  const example = tried.find(({ seen }) => seen.head.some(({ status, message }) => status === 'failed' && message));
  const cause = example && `${example.file} ${caseRefOf(example).name}: ${example.seen.head.find(failed)?.message}`;
  return `No test passed at the base or the head.${cause ? ` For example, ${cause}` : ''}`;
}

/** Selected files that the runners do not take for their own, such as tests for another runtime. */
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

/** Changed code that no passing test reaches. Files with a new failure have already been heard from. */
export function untestedCode(plan: PlanEvent, histories: readonly History[]): { entries: Entry[]; notes: string[] } {
  const vouching = new Set<string>();
  for (const history of histories) {
    for (const subject of history.subjects()) {
      if (!(subject.kind === 'case' && subject.seen.head.some(passed)) && !isNewlyFailing(history, subject)) continue;
      for (const file of subject.file === '' ? history.lane.files.head : [subject.file]) vouching.add(file);
    }
  }
  const { changes, components } = plan.selection;
  const untested = changes.filter(
    ({ role, kind, tests }) => role === 'code' && kind !== 'deleted' && !tests.some((test) => vouching.has(test)),
  );
  const withoutTests = new Set(components.filter(({ hasTests }) => !hasTests).map(({ name }) => name));
  return {
    entries: untested
      .filter(({ component }) => !withoutTests.has(component))
      .map(({ path, component, symbols, tests }) => ({
        subkind: 'behavior-untested',
        component,
        confirmed: false,
        case: {
          file: path,
          name: nameFiles(symbols.map(({ name }) => name)) || '(top-level code)',
          line: symbols.find(({ kind }) => kind !== 'deleted')?.line,
          message: tests.length > 0 ? `No test passed in ${nameFiles(tests)}.` : undefined,
        },
      })),
    notes: [...withoutTests].flatMap((name) => {
      const files = untested.filter(({ component }) => component === name).map(({ path }) => path);
      return files.length > 0 ? [`Component ${name} has no tests, so nothing checked ${nameFiles(files)}.`] : [];
    }),
  };
}
