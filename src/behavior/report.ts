import { unique } from '../core/lists.ts';
import { plural } from '../core/text.ts';
import { failsOn } from '../report/fail-on.ts';
import type { Behavior, Report, RunSummary, Verdict } from '../report/model.ts';
import { compare, type Finding } from './compare.ts';
import { Edits } from './edits.ts';
import { type Event, eventsOfType, type RunEvent, runsInLane } from './events.ts';
import { filesNotRun, gapsOf, nameFiles, nothingPassed, untestedCode } from './gaps.ts';
import { History } from './history.ts';
import { CANNOT_BE_UNDONE, caseRefOf, componentOf, type Entry, entryOf, rowsOf, sortedCases } from './rows.ts';
import { missingShards, type Segment, segmentsOf } from './shards.ts';

/** The report, from recorded events alone: the same for a live run, merged shards and a stored bundle. */
export function reportOf(events: readonly Event[]): Report {
  const segments = segmentsOf(events);
  const [{ start, plan }] = segments;
  const { changes, behavior } = start.request.behavior ? behaviorDiff(segments) : withoutRuns(segments[0]);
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
  const findings = { changes, behavior, sandbox: cleanRoom && { findings: cleanRoom.findings } };
  return {
    schemaVersion: 1,
    base: start.baseCommit,
    head: start.headCommit,
    verdict: verdictOf(findings),
    ...findings,
    files: plan.selection.changes,
    coverage: eventsOfType(events, 'coverage').at(-1)?.block ?? {
      available: false,
      reason: 'No coverage was recorded or supplied.',
    },
    notes: unique([...eventsOfType(events, 'note').map(({ text }) => text), ...plan.selection.notes]),
  };
}

function verdictOf(findings: Pick<Report, 'changes' | 'behavior' | 'sandbox'>): Verdict {
  if (failsOn(findings, ['behavior', 'sandbox'])) return 'fail';
  if (failsOn(findings, ['partial'])) return 'inconclusive';
  const suspect = findings.sandbox?.findings.some(({ severity }) => severity !== 'info');
  return suspect || failsOn(findings, ['review']) ? 'review' : 'pass';
}

function withoutRuns({ plan }: Segment): Pick<Report, 'changes' | 'behavior'> {
  const { selected, truncated, widened } = plan.selection;
  const reason = 'No tests were run. Ask for them with `onus report --behavior`.';
  return {
    changes: [],
    behavior: {
      status: 'skipped',
      reason,
      selected,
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

function behaviorDiff(segments: [Segment, ...Segment[]]): Pick<Report, 'changes' | 'behavior'> {
  const [{ start, plan }] = segments;
  const { selection } = plan;
  const events = segments.flatMap((segment) => segment.events);
  const histories = segments.flatMap((segment) =>
    segment.plan.lanes.map((lane) => new History(lane, runsInLane(segment.events, lane))),
  );
  const edits = new Edits(plan, histories);
  const comparison = compare(plan, histories, edits);

  const excused = ({ history, subject, subkind }: Finding): boolean =>
    Boolean(history.lane.mayNotStart) && subject.kind !== 'case' && subkind === 'behavior-newly-failing';
  const problems = eventsOfType(events, 'problem').map(({ reason }) => reason);
  const gaps = unique([
    ...(problems.length > 0 ? problems : histories.flatMap((history) => gapsOf(plan, history))),
    ...missingShards(segments),
    ...comparison.findings.filter(excused).flatMap(({ history }) => history.lane.mayNotStart ?? []),
    ...(selection.truncated > 0 ? [`\`maxFiles\` or \`depth\` cut ${plural(selection.truncated, 'test file')}.`] : []),
  ]);

  const unusable = nothingPassed(histories);
  const brokenAtBaseToo = unusable !== undefined && histories.some(({ lane }) => lane.files.base.length > 0);
  const findings = brokenAtBaseToo ? [] : comparison.findings.filter((finding) => !excused(finding));
  const untested = gaps.length > 0 || unusable ? { entries: [], notes: [] } : untestedCode(plan, histories);
  const irreversible = plan.irreversible.map(
    ({ path, reason }): Entry => ({
      subkind: 'behavior-changed',
      component: componentOf(selection, path),
      confirmed: false,
      case: { file: path, name: CANNOT_BE_UNDONE, message: reason },
    }),
  );

  const runs = eventsOfType(events, 'run');
  const heardFrom = runs.some(({ reused, result }) => !reused && result.cases.length > 0);
  const stoppedByBudget = eventsOfType(events, 'problem').some(({ budgetEnded }) => budgetEnded);
  const nothingRan = problems.length > 0 && !heardFrom && !stoppedByBudget;
  const status: Behavior['status'] =
    nothingRan || (unusable && !stoppedByBudget) ? 'skipped' : gaps.length > 0 ? 'partial' : 'complete';
  const notRun = filesNotRun(plan, histories);
  const flakes = new Map(plan.flakedBefore.map(({ file, name, times }) => [`${file}\0${name}`, times]));
  const neverRan = histories.flatMap(({ lane, runs }) => {
    const finished = new Set(
      runs.flatMap(({ side, stoppedBy, result }) =>
        side === 'head'
          ? result.files.filter(({ state }) => state !== 'unanswered' || stoppedBy !== 'budget').map(({ file }) => file)
          : [],
      ),
    );
    return stoppedByBudget ? lane.files.head.filter((file) => !finished.has(file)) : [];
  });
  return {
    changes: rowsOf([
      ...findings.map((finding) => entryOf(finding, selection, edits, start.baseCommit)),
      ...irreversible,
      ...untested.entries,
    ]),
    behavior: {
      status,
      reason: gaps.join('\n') || unusable,
      selected: selection.selected,
      truncated: selection.truncated + unique(neverRan).length,
      widened: selection.widened,
      runs: runs.map(summaryOf),
      flaky: sortedCases(comparison.flaky.map(caseRefOf)).map((ref) => ({
        ...ref,
        flakedBefore: flakes.get(`${ref.file}\0${ref.name}`),
      })),
      alreadyFailing: sortedCases(comparison.alreadyFailing.map(caseRefOf)),
      newTests: sortedCases(comparison.newTests),
      notVerified: unique([
        ...segments.flatMap((segment) => segment.plan.notVerified),
        ...(notRun.length > 0 ? [`Not run, as the test command does not collect them: ${nameFiles(notRun)}.`] : []),
        ...untested.notes,
      ]),
    },
  };
}

function summaryOf(run: RunEvent): RunSummary {
  const { side, retry, commit, manifest, exitCode, reused, suite, variant, startedAt, seconds } = run;
  const count = (wanted: string): number => run.result.cases.filter(({ status }) => status === wanted).length;
  return {
    side: retry ? 'retry' : side,
    retries: retry && side,
    commit,
    manifest,
    exitCode,
    timedOut: run.stoppedBy !== undefined,
    reused,
    suite,
    variant,
    files: run.files.length,
    passed: count('passed'),
    failed: count('failed'),
    skipped: count('skipped'),
    startedAt,
    seconds,
  };
}
