import type { PlanEvent, StartEvent } from '../../model/events.ts';
import type { CaseRef } from '../../model/report.ts';
import { judgeStrength, type StrengthFinding, type StrengthJudgement } from '../../strength/judge.ts';
import type { History } from '../history.ts';
import type { Segment } from '../shards.ts';
import { commandWith } from './reproduce-command.ts';
import { componentOf, type RowEntry } from './rows.ts';

/** What the probes and breaks showed, with its findings as lines of rows. */
export function strengthOf(
  segments: [Segment, ...Segment[]],
  histories: readonly History[],
  { removed, ...state }: { complete: boolean; failuresReported: boolean; removed: readonly CaseRef[] },
): StrengthJudgement & { entries: RowEntry[] } {
  const [{ start, plan }] = segments;
  const { changes, components } = plan.selection;
  const skipped = histories
    .flatMap((history) => history.subjects())
    .filter(({ seen }) => seen.base[0]?.status === 'skipped' && seen.head[0]?.status === 'skipped');
  const skippedTests = (path: string): CaseRef[] => {
    const tests = new Set(changes.find((change) => change.path === path)?.tests);
    return skipped.filter(({ file }) => tests.has(file));
  };
  const judged = judgeStrength({ shards: segments.map(({ events }) => events), ...state, skippedTests });
  // A component that has no tests at all gets a note instead.
  const withoutTests = new Set(components.filter(({ hasTests }) => !hasTests).map(({ name }) => name));
  // A test that is gone has a row for that.
  const isRemoved = (test: CaseRef): boolean =>
    removed.some(({ file, name }) => file === test.file && (name === '' || name === test.name));
  const entries = judged.findings
    .filter((finding) => finding.subkind !== 'behavior-test-weakened' || !isRemoved(finding))
    .map((finding) => entryOf(finding, plan, start))
    .filter(({ subkind, component }) => subkind !== 'behavior-untested' || !withoutTests.has(component));
  return { ...judged, entries };
}

function entryOf({ subkind, break: shown, ...found }: StrengthFinding, plan: PlanEvent, start: StartEvent): RowEntry {
  const entry = { subkind, component: componentOf(plan.selection, found.file), confirmed: true };
  if (!shown) return { ...entry, case: found };
  const oldTest = subkind === 'behavior-test-weakened' ? ['--side', 'cross', '--case', found.name] : undefined;
  const reproduce = commandWith(plan, start, ['--break', shown.id, ...(oldTest ?? [])], oldTest && found.file);
  return { ...entry, case: { ...found, reproduce, edits: [{ file: shown.file, diff: shown.diff }] } };
}
