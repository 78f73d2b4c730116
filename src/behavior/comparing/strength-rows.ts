import { uniqueBy } from '../../core/lists.ts';
import { eventsOfType, type PlanEvent, type StartEvent } from '../../model/events.ts';
import type { CaseRef } from '../../model/report.ts';
import { type FileResult, isBroken } from '../../model/runner.ts';
import type { StrengthFinding } from '../../strength/findings.ts';
import { judgeStrength, type StrengthJudgement } from '../../strength/judge.ts';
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
    return uniqueBy(
      skipped.filter(({ file }) => tests.has(file)),
      ({ file, name }) => `${file}\0${name}`,
    );
  };
  const shards = segments.map(({ events }) => events);
  const watched = new Set(eventsOfType(shards.flat(), 'watched').map(({ manifest }) => manifest));
  const passedUnwatched = histories.some((history) => passesOnlyUnwatched(history, watched));
  const tools = changes.filter(({ mayBeTool }) => mayBeTool).map(({ path }) => path);
  const unreached = changes
    .filter(({ role, kind, tests }) => role === 'code' && kind !== 'deleted' && tests.length === 0)
    .map(({ path }) => path);
  const judged = judgeStrength({ shards, ...state, passedUnwatched, skippedTests, tools, unreached });
  // A component that has no tests, and whose code no test was seen to run, gets a note instead.
  const withoutTests = new Set(components.filter(({ hasTests }) => !hasTests).map(({ name }) => name));
  for (const file of judged.ranFiles) withoutTests.delete(componentOf(plan.selection, file));
  // A test that is gone has a row for that.
  const isRemoved = (test: CaseRef): boolean =>
    removed.some(({ file, name }) => file === test.file && (name === '' || name === test.name));
  const entries = judged.findings
    .filter((finding) => finding.subkind !== 'behavior-test-weakened' || !isRemoved(finding))
    .map((finding) => entryOf(finding, plan, start))
    .filter(({ subkind, component }) => subkind !== 'behavior-untested' || !withoutTests.has(component));
  return { ...judged, entries };
}

/** A file that timed out or crashed under probes shows nothing of what its cases run when they pass in a retry. */
function passesOnlyUnwatched({ runs }: History, watched: ReadonlySet<string>): boolean {
  const probed = runs.filter(({ manifest }) => watched.has(manifest));
  const answeredIn = (files: FileResult[]): string[] => files.filter((file) => !isBroken(file)).map(({ file }) => file);
  const seen = new Set(probed.flatMap(({ result }) => answeredIn(result.files)));
  const unseen = new Set(probed.flatMap(({ files }) => files).filter((file) => !seen.has(file)));
  return runs.some(({ side, result }) => side === 'head' && answeredIn(result.files).some((file) => unseen.has(file)));
}

function entryOf({ subkind, break: shown, ...found }: StrengthFinding, plan: PlanEvent, start: StartEvent): RowEntry {
  const entry = { subkind, component: componentOf(plan.selection, found.file), confirmed: true };
  if (!shown) return { ...entry, case: found };
  const oldTest = subkind === 'behavior-test-weakened' ? ['--side', 'cross', '--case', found.name] : undefined;
  const reproduce = commandWith(plan, start, ['--break', shown.id, ...(oldTest ?? [])], oldTest && found.file);
  return { ...entry, case: { ...found, reproduce, edits: [{ file: shown.file, diff: shown.diff }] } };
}
