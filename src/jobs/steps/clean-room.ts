import { whyHeadMayNotStart } from '../../behavior/planning/plan.ts';
import { summaryOf } from '../../behavior/run-summary.ts';
import { stopped } from '../../cleanroom/observation.ts';
import { type CleanRoomSide, nextCleanRoomRuns } from '../../cleanroom/planner.ts';
import { findingsOf, whyNotVerified } from '../../cleanroom/rules.ts';
import { observeSide } from '../../cleanroom/sides.ts';
import { addedSkipMarkers } from '../../cleanroom/skip-markers.ts';
import { manifestsWithHarness } from '../../config/harness.ts';
import { unique } from '../../core/lists.ts';
import { coverageBlock, type LoadedCoverage, loadCoverage } from '../../coverage/load.ts';
import { runnerFor } from '../../languages/runners.ts';
import { isInTestFolder, isNamedLikeTest } from '../../languages/shared/test-names.ts';
import type { ProjectLayout } from '../../map/selection/project-layout.ts';
import { type CleanRoomEvent, type CoverageEvent, eventsOfType, type Lane } from '../../model/events.ts';
import type { SideTree } from '../../model/planner.ts';
import type { ReportRequest } from '../request.ts';
import { declaredByHead } from './change.ts';
import type { PlanningInput } from './plan.ts';

const DEFAULT_TIMEOUT_SECONDS = 600;

/** Runs the whole suite at the head, and at the base if asked. What keeps it from running is a finding, not an error. */
export async function runCleanRoom(
  input: PlanningInput,
  { compareBase, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }: NonNullable<ReportRequest['cleanRoom']>,
): Promise<void> {
  const { context, engine, change, layout } = input;
  if (context.sandbox === 'none')
    return engine.record(withoutRuns('The clean room was skipped: the sandbox is none.', []));
  const lanes = await lanesOf(input);
  if (lanes.length === 0)
    return engine.record(withoutRuns(change.project.notes.join(' ') || 'No test suite was recognised.'));

  const sides: CleanRoomSide[] = compareBase ? ['head', 'base'] : ['head'];
  const withBaseScripts = await headWithBaseScripts(input);
  engine.setDeadline(timeoutSeconds);
  const interruption = await engine.drive({
    recordsAs: 'suite-run',
    name: 'clean-room',
    lanes,
    treeOf(side, { invocation, headInvocation }) {
      if (side === 'base') return { tree: change.base };
      return invocation.step && !headInvocation ? withBaseScripts : { tree: change.head };
    },
    next: (lane, runs) => nextCleanRoomRuns(lane, lane.headInvocation ? ['head'] : sides, runs),
  });

  const whyNotRun = interruption === 'deadline' ? stopped('the clean room') : (interruption?.message ?? '');
  const head = observeSide(engine.events, lanes, 'head', whyNotRun);
  const atBase = lanes.filter(({ headInvocation }) => !headInvocation);
  const base = compareBase ? observeSide(engine.events, atBase, 'base', whyNotRun) : undefined;
  const [coverage, markers] = await Promise.all([
    coverageOf(input, head.gaps.length === 0 && base?.gaps.length === 0),
    addedSkipMarkers(change.base, change.head, isTestCodeOf(layout)),
  ]);
  const runs = eventsOfType(engine.events, 'suite-run');
  const replaced = lanes.some(({ invocation }) => invocation.step) ? withBaseScripts.overlay?.paths : undefined;
  engine.record({
    type: 'clean-room',
    findings: findingsOf({ head, base, markers, coverage: coverage.block }),
    runs: runs.filter(({ side }) => side === 'head' || compareBase).map(summaryOf),
    skippedReason: whyNotVerified(head),
    notVerified: unique([
      ...(context.sandbox === 'local'
        ? ["Tests ran in the local sandbox, which is no clean room: it has this machine's network and files."]
        : []),
      ...runs.flatMap(({ result }) => result.notVerified ?? []),
      ...head.notes,
      ...(base?.notes ?? []),
      ...(replaced ? [`The base's test scripts were run in place of those in ${replaced.join(', ')}.`] : []),
      ...(runs.length > 0 ? (base?.gaps ?? []) : []).map((gap) => `The base was not fully compared. ${gap}`),
      ...lanes
        .flatMap((lane) => engine.suiteOf(lane).stepsNotRun)
        .map((step) => `The clean room did not run this step of the test script: ${step}`),
    ]),
  });
  const hasEarlier = eventsOfType(engine.events, 'coverage').at(-1)?.block.available;
  if (coverage.block.available || !hasEarlier) engine.record(coverage);
}

function withoutRuns(
  reason: string,
  findings: CleanRoomEvent['findings'] = [{ rule: 'SBX004', severity: 'info', evidence: reason }],
): CleanRoomEvent {
  return { type: 'clean-room', findings, runs: [], skippedReason: reason, notVerified: [] };
}

/** Both sides run the base's invocations. Only a suite that the change adds runs by the head's own. */
async function lanesOf({ context, change, layout }: PlanningInput): Promise<Lane[]> {
  const headProject = await declaredByHead(context, change);
  const targets = layout.targets.filter(
    ({ suite, rescripted }) => !rescripted || rescripted.base || suite.invocations.length === 0,
  );
  return Promise.all(
    targets.map(async (target) => {
      const { suite, invocation } = target;
      // A built-in runner collects its own tests. A custom command may run nothing unless `{files}` names them.
      const filesOn = (side: CleanRoomSide): string[] =>
        invocation.custom ? change[side].paths().filter((path) => layout.targetsFor(path).includes(target)) : [];
      return {
        suite: suite.name,
        invocation,
        headInvocation: suite.invocations.length === 0 ? invocation : undefined,
        files: { head: filesOn('head'), base: filesOn('base'), cross: [] },
        mayNotStart: await whyHeadMayNotStart(suite, { ...change, headProject }),
      };
    }),
  );
}

/** A change must not pass by rewriting the script that checks it. */
async function headWithBaseScripts({ context, change }: PlanningInput): Promise<SideTree> {
  const manifests = await manifestsWithHarness(change.head, await context.repository.tree(change.baseTip));
  if (manifests.length === 0) return { tree: change.head };
  return {
    tree: change.head.with(manifests),
    overlay: { fromCommit: change.baseTip, paths: manifests.map(([path]) => path) },
  };
}

function isTestCodeOf(layout: ProjectLayout): (path: string) => boolean {
  const preloaded = new Set(layout.preloaded.map(({ path }) => path));
  return (path) => layout.isTest(path) || preloaded.has(path) || isInTestFolder(path) || isNamedLikeTest(path);
}

async function coverageOf({ change, layout, engine }: PlanningInput, bothSidesRanAll: boolean): Promise<CoverageEvent> {
  const runs = eventsOfType(engine.events, 'suite-run');
  const load = (side: CleanRoomSide): Promise<LoadedCoverage> => {
    const manifests = runs.filter((run) => run.side === side && !run.retry && run.coverage).map((run) => run.manifest);
    const isTest = (path: string): boolean => layout.isTest(path) && !layout.isAlsoCode(path);
    return loadCoverage({ tree: change[side], store: engine.store, manifests, isTest });
  };
  const [before, after] = await Promise.all([load('base'), load('head')]);
  if (after.sources.length === 0) {
    const needs = unique(layout.targets.flatMap(({ invocation }) => runnerFor(invocation.runner).coverageNeeds ?? []));
    const remedy = needs.length > 0 ? ` The project itself needs ${needs.join(' and ')}.` : '';
    const reason = after.notes[0] ?? (runs.length > 0 ? `No coverage was written.${remedy}` : 'No tests were run.');
    return { type: 'coverage', block: { available: false, reason }, manifests: [] };
  }
  return {
    type: 'coverage',
    block: await coverageBlock({ base: change.base, head: change.head, before, after, sameTests: bothSidesRanAll }),
    before: before.sources.length > 0 ? before.lines : undefined,
    after: after.lines,
    manifests: [],
  };
}
