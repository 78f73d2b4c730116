import { type CoverageRequest, coverageBlock, type LoadedCoverage, loadCoverage } from '../../coverage/load.ts';
import { type CoverageEvent, comparedRuns, type Event, eventsOfType, noteOf } from '../../model/events.ts';
import type { Change } from './change.ts';

/** Supplied coverage and, where the environment declares it, what the base and head runs recorded. */
export async function coverageEvents(
  { project, base, head }: Change,
  supplied: { request: CoverageRequest; coverage: LoadedCoverage },
  events: readonly Event[],
): Promise<Event[]> {
  const recording = new Set(
    project.suites.filter(({ environment }) => environment.coverage.length > 0).map(({ name }) => name),
  );
  const runs = comparedRuns(events).filter(({ suite, retry }) => recording.has(suite) && !retry);
  const manifestsOf = (side: string): string[] =>
    runs.filter((run) => run.side === side).map(({ manifest }) => manifest);
  const { store, isTest } = supplied.request;
  const [before, after] =
    runs.length === 0
      ? [undefined, supplied.coverage]
      : await Promise.all([
          loadCoverage({ tree: base, store, isTest, manifests: manifestsOf('base') }),
          loadCoverage({ ...supplied.request, manifests: manifestsOf('head') }),
        ]);
  const lanes = eventsOfType(events, 'plan').at(-1)?.lanes ?? [];
  const sameTests =
    supplied.coverage.sources.length === 0 &&
    lanes.every(({ files }) => files.base.join('\0') === files.head.join('\0'));
  const finished = runs.filter(({ side, stoppedBy, failedStep }) => side === 'head' && !stoppedBy && !failedStep);
  const ran = new Set(finished.flatMap(({ files }) => files));
  const ranWholeSuite = head.paths().every((path) => ran.has(path) || !isTest?.(path));
  const compared = await coverageBlock({ base, head, before, after, sameTests });
  // A share of the whole project says nothing when only a selection of its tests ran.
  const { head_percent, base_percent, delta_percent, ...withoutTotals } = compared;
  const block = supplied.coverage.sources.length > 0 || ranWholeSuite ? compared : withoutTotals;
  const measured = (loaded?: LoadedCoverage): CoverageEvent['after'] =>
    loaded?.sources.length ? loaded.lines : undefined;
  return [
    { type: 'coverage', block, before: measured(before), after: measured(after), manifests: after.manifests },
    ...after.notes.map(noteOf),
  ];
}
