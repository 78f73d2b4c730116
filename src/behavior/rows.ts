import { compareText, groupBy, uniqueBy } from '../core/lists.ts';
import { isInside } from '../core/paths.ts';
import { shellJoin } from '../core/shell.ts';
import type { Selection } from '../map/selection.ts';
import { runnerFor } from '../runners/registry.ts';
import type { CaseRef, FindingCase, Row, Subkind } from '../verdict/model.ts';
import { ROW_TITLES } from '../verdict/row-titles.ts';
import type { Finding } from './compare.ts';
import type { Edits } from './edits.ts';
import type { Subject } from './history.ts';

/** One line of a row, before it is grouped with its like. */
export interface Entry {
  subkind: Subkind;
  component: string;
  confirmed: boolean;
  case: FindingCase;
}

export function rowsOf(entries: readonly Entry[]): Row[] {
  const bySubkind = groupBy(entries, ({ subkind }) => subkind);
  return (Object.keys(ROW_TITLES) as Subkind[]).flatMap((subkind) =>
    [...groupBy(bySubkind.get(subkind) ?? [], ({ component }) => component)]
      .sort(([a], [b]) => compareText(a, b))
      .map(([component, group]) => {
        const cases = sortedCases(group.map((entry) => entry.case));
        const confidence = group.some(({ confirmed }) => confirmed) ? 'traced' : 'inferred';
        return { id: `${subkind}:${component}`, subkind, component, title: titleOf(subkind, cases), confidence, cases };
      }),
  );
}

function titleOf(subkind: Subkind, cases: FindingCase[]): string {
  const wholeRun = cases.every(({ file, name }) => file === '' && name.startsWith('('));
  if (wholeRun && subkind === 'behavior-newly-failing') return 'The test run newly fails';
  if (cases.every(({ name }) => name === CANNOT_BE_UNDONE)) return 'The way tests are installed changed';
  return ROW_TITLES[subkind](cases.length);
}

export const CANNOT_BE_UNDONE = '(cannot be undone for the cross run)';

/** Variants and projects that agree are listed once. The order does not depend on how the runs were spread. */
export function sortedCases<T extends CaseRef & { line?: number }>(cases: readonly T[]): T[] {
  return uniqueBy(cases, ({ file, name }) => `${file}\0${name}`).sort(
    (a, b) => compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0) || compareText(a.name, b.name),
  );
}

export function componentOf({ components }: Selection, path: string): string {
  const containing = components.filter((component) => isInside(path, component.path));
  return containing.sort((a, b) => b.path.length - a.path.length)[0]?.name ?? 'root';
}

export function caseRefOf({ kind, file, name, seen }: Subject): CaseRef {
  if (kind === 'case') return { file, name };
  const failure = [...seen.head, ...seen.cross, ...seen.base].find(({ status }) => status === 'failed');
  if (kind === 'run') return { file, name: `(${failure?.run.failedStep ?? 'test run'})` };
  return { file, name: failure?.state === 'unanswered' ? '(finishing the file)' : '(loading the file)' };
}

export function entryOf(finding: Finding, selection: Selection, edits: Edits, baseCommit: string): Entry {
  const { subkind, subject, history, shownBy } = finding;
  const oldTest = subkind === 'behavior-changed' || subkind === 'behavior-test-removed';
  const restored = oldTest ? edits.filesAround(subject) : [];
  const restore =
    restored.length > 0
      ? `${shellJoin(['git', '--literal-pathspecs', 'restore', `--source=${baseCommit.slice(0, 12)}`, '--', ...restored])} && `
      : '';
  const repeatable = subkind === 'behavior-newly-failing' || subkind === 'behavior-changed';
  const diffs = oldTest || subkind === 'behavior-newly-skipped' ? edits.diffs(subject) : [];
  return {
    subkind,
    component: componentOf(selection, subject.file || history.lane.invocation.cwd),
    confirmed: !repeatable || shownBy.length > 1,
    case: {
      ...caseRefOf(subject),
      line: subject.seen.head[0]?.line,
      message: messageOf(finding),
      reproduce: reproduceCommand(finding)?.replace(/^/, () => restore),
      edits: diffs.length > 0 ? diffs : undefined,
    },
  };
}

function messageOf({ subkind, subject, shownBy: [first] }: Finding): string | undefined {
  if (!first || subkind === 'behavior-newly-passing' || subkind === 'behavior-test-removed') return undefined;
  if (subject.seen.head.length === 0 && subkind === 'behavior-newly-failing')
    return 'It ran at the base, and gave no result at the head.';
  if (first.state !== 'unanswered') return first.message;
  const { stoppedBy, seconds, exitCode } = first.run;
  if (stoppedBy) return `It had not finished when the run was stopped as hanging, after ${Math.round(seconds)} s.`;
  return first.message ?? `The runner exited with code ${exitCode} before this file had finished.`;
}

function reproduceCommand({ subject, history: { lane }, shownBy: [first] }: Finding): string | undefined {
  const file = subject.file || first?.run.files[0];
  if (!file || first?.run.failedStep) return undefined;
  return runnerFor(lane.invocation.runner).reproduce(lane.invocation, file, subject.name || undefined);
}
