import { groupBy, nameSome, unique } from '../core/lists.ts';
import { carryLine } from '../git/diff.ts';
import { comparedRuns, type Event, eventsOfType, runsInLane } from '../model/events.ts';
import type { Report } from '../model/report.ts';
import { withoutParents } from '../model/subtests.ts';
import { foldTestLists } from '../model/test-lists.ts';
import { verdictOf, withAcceptances } from './acceptance.ts';
import { compare, type Finding } from './comparing/compare.ts';
import { completenessOf, filesNotRun } from './comparing/completeness.ts';
import { Edits } from './comparing/edits.ts';
import { caseRefOf, componentOf, entryOf, type RowEntry, rowsOf, sortedCases } from './comparing/rows.ts';
import { strengthOf } from './comparing/strength-rows.ts';
import { unseenTests } from './comparing/unseen.ts';
import { untestedCode } from './comparing/untested.ts';
import { withFindingIds } from './finding-ids.ts';
import { History } from './history.ts';
import { summaryOf } from './run-summary.ts';
import { type Segment, segmentsOf } from './shards.ts';

type Findings = Pick<Report, 'changes' | 'behavior' | 'strength'>;

/** The report, from recorded events alone: the same for a live run, merged shards and a stored bundle. */
export function reportOf(events: readonly Event[]): Report {
  const segments = segmentsOf(events);
  const [{ start, plan }] = segments;
  const { changes, behavior, strength } = start.request.behavior ? behaviorDiff(segments) : withoutRuns(segments[0]);
  const [cleanRoom] = eventsOfType(events, 'clean-room');
  if (cleanRoom) {
    behavior.runs.push(...cleanRoom.runs.map((run) => ({ ...run, cleanRoom: true as const })));
    behavior.notVerified = unique([...behavior.notVerified, ...cleanRoom.notVerified]);
    const { skippedReason } = cleanRoom;
    if (!start.request.behavior)
      Object.assign(behavior, { status: skippedReason ? 'skipped' : 'complete', reason: skippedReason });
    else if (skippedReason && behavior.status === 'complete')
      Object.assign(behavior, { status: 'partial', reason: skippedReason });
  }
  const findings = {
    ...onHeadLines({ changes, strength }, events),
    behavior,
    sandbox: cleanRoom && { findings: cleanRoom.findings },
  };
  const report: Report = {
    schemaVersion: 1,
    base: start.baseCommit,
    head: start.headCommit,
    verdict: verdictOf(findings),
    ...findings,
    files: foldTestLists(plan.selection.changes, ({ path }) => path),
    coverage: eventsOfType(events, 'coverage').at(-1)?.block ?? {
      available: false,
      reason: 'No coverage was recorded or supplied.',
    },
    notes: unique([...eventsOfType(events, 'note').map(({ text }) => text), ...plan.selection.notes]),
  };
  const acceptances = eventsOfType(events, 'accepted').flatMap((event) => event.acceptances);
  return withAcceptances(withFindingIds(report, events), acceptances);
}

/** Tests ran on the merge, and findings are shown on the head commit's own lines. */
function onHeadLines(found: Omit<Findings, 'behavior'>, events: readonly Event[]): Omit<Findings, 'behavior'> {
  const [moved] = eventsOfType(events, 'moved-lines');
  if (!moved) return found;
  const { changes, strength } = found;
  const hunks = new Map(moved.hunks);
  const carried = <Place extends { file: string; line?: number }>(place: Place): Place => ({
    ...place,
    line: place.line && carryLine(hunks.get(place.file) ?? [], place.line),
  });
  return {
    changes: changes.map((row) => ({ ...row, cases: row.cases.map(carried) })),
    strength: strength && { ...strength, breaks: strength.breaks.map(carried) },
  };
}

function withoutRuns({ plan }: Segment): Findings {
  const { selected, truncated, widened } = plan.selection;
  const reason = 'No tests were run. Ask for them with `onus report --behavior`.';
  return {
    changes: [],
    behavior: {
      status: 'skipped',
      reason,
      selected,
      selectedBy: plan.selection.footprints ? 'footprints' : 'map',
      truncated,
      widened,
      runs: [],
      flaky: [],
      alreadyFailing: [],
      newTests: [],
      notVerified: [],
    },
  };
}

function behaviorDiff(segments: [Segment, ...Segment[]]): Findings {
  const [{ start, plan }] = segments;
  const { selection } = plan;
  const histories = segments.flatMap((segment) =>
    segment.plan.lanes.map((lane) => History.of(lane, runsInLane(segment.events, lane))),
  );
  const edits = new Edits(plan, histories);
  const comparison = compare(plan, histories, edits);

  const excused = ({ history, subject, subkind }: Finding): boolean =>
    Boolean(history.lane.mayNotStart) &&
    subject.kind !== 'case' &&
    (subkind === 'behavior-newly-failing' || subkind === 'behavior-changed');
  const excuses = comparison.findings.filter(excused).flatMap(({ history }) => history.lane.mayNotStart ?? []);
  const unseen = unseenTests(histories);
  const { status, reason, unusable, cut } = completenessOf(segments, plan, histories, [...excuses, ...unseen.gaps]);
  const findings = unusable ? [] : comparison.findings.filter((finding) => !excused(finding));
  const complete = status === 'complete';
  const failuresReported =
    comparison.flaky.length > 0 || findings.some(({ subkind }) => subkind === 'behavior-newly-failing');
  const removed = findings.flatMap(({ subkind, subject }) => (subkind === 'behavior-test-removed' ? subject : []));
  const watched = strengthOf(segments, histories, { complete, failuresReported, removed });
  const untested = complete ? untestedCode(plan, histories, watched) : { entries: [], notes: [] };
  const irreversible = plan.irreversible.map(
    ({ path, reason }): RowEntry => ({
      subkind: 'behavior-changed',
      component: componentOf(selection, path),
      confirmed: false,
      case: { file: path, name: '(cannot be undone for the cross run)', about: 'install', message: reason },
    }),
  );

  const counted = new Set(histories.flatMap(({ runs }) => runs));
  const notRun = filesNotRun(plan, histories);
  const flakes = new Map(plan.flakedBefore.map(({ file, name, times }) => [`${file}\0${name}`, times]));
  return {
    changes: rowsOf([
      ...findings.map((finding) => entryOf(finding, plan, edits, start)),
      ...irreversible,
      ...untested.entries,
      ...watched.entries,
    ]),
    strength: watched.strength,
    behavior: {
      status,
      reason,
      selected: selection.selected,
      selectedBy: selection.footprints ? 'footprints' : 'map',
      truncated: selection.truncated + cut,
      widened: selection.widened,
      runs: segments
        .flatMap(({ events }) => comparedRuns(events))
        .map((run) => ({ ...summaryOf(run), replaced: counted.has(run) ? undefined : true })),
      flaky: sortedCases(withoutParents(comparison.flaky.map(caseRefOf))).map((ref) => ({
        ...ref,
        flakedBefore: flakes.get(`${ref.file}\0${ref.name}`),
      })),
      alreadyFailing: sortedCases(withoutParents(comparison.alreadyFailing.map(caseRefOf))),
      newTests: sortedCases([...groupBy(comparison.newTests, ({ atBase }) => atBase).values()].flatMap(withoutParents)),
      notVerified: unique([
        ...segments.flatMap((segment) => segment.plan.notVerified),
        ...(notRun.length > 0 ? [`Not run, as the test command does not collect them: ${nameSome(notRun)}.`] : []),
        ...unseen.notes,
        ...histories.flatMap(({ runs }) =>
          runs.flatMap(({ side, result }) => (side === 'head' && result.notVerified) || []),
        ),
        ...untested.notes,
        ...watched.notVerified,
      ]),
    },
  };
}
