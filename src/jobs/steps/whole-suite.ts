import { caseRefOf } from '../../behavior/comparing/rows.ts';
import { History, type Subject } from '../../behavior/history.ts';
import { comparisonPlanner } from '../../behavior/planning/comparison-planner.ts';
import { planWithoutRuns } from '../../behavior/planning/plan.ts';
import { always, failed, isFlaky, passed } from '../../behavior/rules.ts';
import { summaryOf } from '../../behavior/run-summary.ts';
import { conclude, type Outcome } from '../../bundle/outcome.ts';
import { listed } from '../../cleanroom/rules.ts';
import type { Tree } from '../../git/tree.ts';
import { layoutOf, type ProjectLayout } from '../../map/selection/project-layout.ts';
import { eventsOfType, type Lane, runsInLane } from '../../model/events.ts';
import type { Project } from '../../model/project.ts';
import type { CaseRef, SandboxFinding } from '../../model/report.ts';
import type { Engine } from '../../runs/engine.ts';

export interface WholeSuite {
  outcome: Outcome;
  flaky: CaseRef[];
  /** The trace files that the runs wrote. */
  traces: { name: string; bytes: Uint8Array }[];
}

const NO_CHANGE = { selected: [], truncated: 0, widened: [], changes: [], components: [], notes: [] };

/**
 * Runs every test of one commit. They run as a base's, so that changes made from the commit reuse the results, and are
 * reported as the clean room reports a whole suite.
 */
export async function runWholeSuite(
  engine: Engine,
  { tree, project, budgetSeconds }: { tree: Tree; project: Project; budgetSeconds: number },
): Promise<WholeSuite> {
  const lanes = lanesOf(await layoutOf(project, [tree]), tree);
  const plan = { ...planWithoutRuns(NO_CHANGE), lanes, retries: project.behavior.retries };
  const trees = { base: { tree }, head: { tree }, cross: { tree }, reverse: { tree } };
  engine.record(plan);
  const planner = comparisonPlanner(plan, trees, budgetSeconds);
  const interruption = await engine.drive({ ...planner, recordsAs: 'suite-run', reusesBase: false });
  if (interruption instanceof Error) throw interruption;

  const { events, store } = engine;
  const runs = eventsOfType(events, 'suite-run');
  const subjects = lanes.flatMap((lane) => History.of(lane, runsInLane(events, lane, 'suite-run')).subjects());
  const anyPassed = subjects.some(({ kind, seen }) => kind === 'case' && seen.base.some(passed));
  const outOfTime = `The budget of ${budgetSeconds} s ended before the suite did. Raise it with \`behavior-budget\`.`;
  engine.record({
    type: 'clean-room',
    findings: findingsOf(subjects),
    runs: runs.map((run) => summaryOf({ ...run, side: 'head' })),
    skippedReason: interruption ? outOfTime : anyPassed ? undefined : 'No test passed.',
    notVerified: [],
  });
  const manifests = await Promise.all(
    runs.filter(({ retry }) => !retry).map(({ manifest }) => store.readRun(manifest)),
  );
  const traces = manifests.flatMap(({ manifest }) => manifest.artifacts).filter(({ kind }) => kind === 'trace');
  return {
    outcome: { ...conclude(events), store, base: tree, head: tree, async saveWarm() {} },
    flaky: subjects.filter(isFlaky).map(caseRefOf),
    traces: await Promise.all(
      traces.map(async ({ path, sha256 }) => ({ name: path, bytes: await store.readObject(sha256) })),
    ),
  };
}

function lanesOf(layout: ProjectLayout, tree: Tree): Lane[] {
  const tests = tree.paths().filter((path) => layout.isTest(path));
  return layout.targets.flatMap((target) => {
    const { suite, invocation } = target;
    const base = invocation.step
      ? [invocation.step.file]
      : tests.filter((file) => layout.targetsFor(file).includes(target));
    return base.length > 0 ? [{ suite: suite.name, invocation, files: { base, head: [], cross: [] } }] : [];
  });
}

function findingsOf(subjects: readonly Subject[]): SandboxFinding[] {
  const failing = subjects
    .filter(({ seen }) => always(seen.base, failed))
    .map(({ file, name, seen }) => [file, name].filter(Boolean).join(' > ') || (seen.base[0]?.message ?? ''));
  if (failing.length === 0) return [];
  return [{ rule: 'SBX001', severity: 'critical', evidence: `These fail every time:\n${listed(failing)}` }];
}
