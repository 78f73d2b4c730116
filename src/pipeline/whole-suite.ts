import { type Event, eventsOfType, type Lane, type RunEvent, runsInLane } from '../behavior/events.ts';
import { History, type Subject } from '../behavior/history.ts';
import { planWithoutRuns } from '../behavior/plan.ts';
import { reportOf } from '../behavior/report.ts';
import { always, failed } from '../behavior/rules.ts';
import { allFinished, Scheduler, type SchedulerOptions } from '../behavior/scheduler.ts';
import { listed } from '../cleanroom/rules.ts';
import type { Project } from '../config/project.ts';
import type { Tree } from '../git/tree.ts';
import { layoutOf, type ProjectLayout } from '../runners/layout.ts';
import type { CaseRef, SandboxFinding } from '../verdict/model.ts';
import { conclude, type Outcome } from './outcome.ts';

export interface SuiteRun {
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
  { commit, tree, project }: { commit: string; tree: Tree; project: Project },
  options: Omit<SchedulerOptions, 'sides' | 'events'>,
): Promise<SuiteRun> {
  const { store, budgetSeconds, signal } = options;
  const lanes = lanesOf(project, await layoutOf(project, [tree]), tree);
  const emptyPlan = planWithoutRuns(NO_CHANGE);
  const plan = { ...emptyPlan, lanes, retries: project.behavior.retries };
  const events: Event[] = [];
  const side = { tree };
  const scheduler = new Scheduler({
    ...options,
    events,
    sides: { base: side, head: side, cross: side, reverse: side },
  });
  await allFinished(lanes.map((lane) => scheduler.finish(plan, lane))).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });

  const runs = eventsOfType(events, 'run');
  const firstRuns = runs.filter(({ retry }) => !retry);
  const subjects = lanes.flatMap((lane) => new History(lane, runsInLane(events, lane)).subjects());
  const commits = { baseTip: commit, baseCommit: commit, headCommit: commit };
  const start = { type: 'start', schemaVersion: 1, ...commits, request: { behavior: true, budgetSeconds } } as const;
  const { behavior } = reportOf([start, plan, ...runs]);
  const concluded = conclude([
    { ...start, request: { behavior: false, budgetSeconds, cleanRoom: { compareBase: false } } },
    emptyPlan,
    {
      type: 'clean-room',
      findings: findingsOf(subjects),
      runs: behavior.runs.map((run) => (run.retries ? { ...run, retries: 'head' } : { ...run, side: 'head' })),
      skippedReason: whyUnfinished(runs, options),
      notVerified: [],
    },
  ]);
  const times = firstRuns
    .flatMap(({ result }) => result.files)
    .flatMap(({ file, seconds }) => (seconds === undefined ? [] : [[file, seconds]]));
  const artifacts = (await Promise.all(firstRuns.map(({ manifest }) => store.readRun(manifest)))).flatMap(
    ({ manifest }) => manifest.artifacts,
  );
  const traces = artifacts.filter(({ kind }) => kind === 'trace');
  return {
    outcome: {
      ...concluded,
      secondsByFile: Object.fromEntries(times),
      store,
      base: tree,
      head: tree,
      async saveWarm() {},
    },
    flaky: behavior.flaky.map(({ file, name }) => ({ file, name })),
    traces: await Promise.all(
      traces.map(async ({ path, sha256 }) => ({ name: path, bytes: await store.readObject(sha256) })),
    ),
  };
}

function lanesOf({ suites }: Project, layout: ProjectLayout, tree: Tree): Lane[] {
  const tests = tree.paths().filter((path) => layout.isTest(path));
  return suites.flatMap(({ name, invocations }) =>
    invocations.flatMap((invocation) => {
      const base = tests.filter((file) => layout.targetsFor(file).some((target) => target.invocation === invocation));
      return base.length > 0 ? [{ suite: name, invocation, files: { base, head: [], cross: [] } }] : [];
    }),
  );
}

function findingsOf(subjects: readonly Subject[]): SandboxFinding[] {
  const failing = subjects
    .filter(({ seen }) => always(seen.base, failed))
    .map(({ file, name, seen }) => [file, name].filter(Boolean).join(' > ') || (seen.base[0]?.message ?? ''));
  if (failing.length === 0) return [];
  return [{ rule: 'SBX001', severity: 'critical', evidence: `These fail every time:\n${listed(failing)}` }];
}

function whyUnfinished(
  runs: readonly RunEvent[],
  { signal, budgetSeconds }: Pick<SchedulerOptions, 'signal' | 'budgetSeconds'>,
): string | undefined {
  if (signal.aborted)
    return `The budget of ${budgetSeconds} s ended before the suite did. Raise it with \`behavior-budget\`.`;
  return runs.some(({ result }) => result.cases.some(({ status }) => status === 'passed'))
    ? undefined
    : 'No test passed.';
}
