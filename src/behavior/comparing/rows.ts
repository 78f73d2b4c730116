import { compareText, groupBy, uniqueBy } from '../../core/lists.ts';
import { isInside } from '../../core/paths.ts';
import type { PlanEvent, StartEvent } from '../../model/events.ts';
import type { CaseRef, FindingCase, Row, Subkind } from '../../model/report.ts';
import { SUBKINDS, wordingOf } from '../../model/row-kinds.ts';
import type { Selection } from '../../model/selection.ts';
import { withoutParents } from '../../model/subtests.ts';
import type { Subject } from '../history.ts';
import type { Finding } from './compare.ts';
import type { Edits } from './edits.ts';
import { reproduceCommand } from './reproduce-command.ts';

/** One case of a row, before cases are grouped by kind and component. */
export interface RowEntry {
  subkind: Subkind;
  component: string;
  confirmed: boolean;
  case: FindingCase;
}

export function rowsOf(entries: readonly RowEntry[]): Row[] {
  const bySubkind = groupBy(entries, ({ subkind }) => subkind);
  return SUBKINDS.flatMap((subkind) =>
    [...groupBy(bySubkind.get(subkind) ?? [], ({ component }) => component)]
      .sort(([a], [b]) => compareText(a, b))
      .map(([component, group]) => {
        const cases = withoutParents(sortedCases(group.map((entry) => entry.case)));
        const confidence = group.some(({ confirmed }) => confirmed) ? 'traced' : 'inferred';
        const title = wordingOf(subkind, cases).title(cases.length);
        return { id: `${subkind}:${component}`, subkind, component, title, confidence, cases };
      }),
  );
}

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

export function entryOf(finding: Finding, plan: PlanEvent, edits: Edits, start: StartEvent): RowEntry {
  const { subkind, subject, history, shownBy } = finding;
  const oldTest = subkind === 'behavior-changed' || subkind === 'behavior-test-removed';
  const repeatable = subkind === 'behavior-newly-failing' || subkind === 'behavior-changed';
  const diffs = oldTest || subkind === 'behavior-newly-skipped' ? edits.diffs(subject) : [];
  return {
    subkind,
    component: componentOf(plan.selection, subject.file || history.lane.invocation.cwd),
    confirmed: !repeatable || shownBy.length > 1,
    case: {
      ...caseRefOf(subject),
      about: subject.kind === 'case' ? undefined : subject.kind,
      line: subject.seen.head[0]?.line,
      message: messageOf(finding),
      baseMessage: subkind === 'behavior-output-changed' ? subject.seen.base[0]?.message : undefined,
      reproduce: reproduceCommand(finding, plan, start),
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
