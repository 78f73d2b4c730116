import pLimit from 'p-limit';
import { Environments } from '../runs/environments.ts';
import { movedTools } from '../behavior/plan.ts';
import { startTimer } from '../runs/time-limit.ts';
import { combine, notRun, type Observation, stopped } from '../cleanroom/observation.ts';
import { findingsOf, whyNotVerified } from '../cleanroom/rules.ts';
import { addedSkipMarkers } from '../cleanroom/skip-markers.ts';
import { type Job, type JobResult, SuiteRun } from '../cleanroom/suite-run.ts';
import { testScriptOf } from '../cleanroom/test-script.ts';
import type { Project } from '../config/project.ts';
import { UserError } from '../core/errors.ts';
import { unique } from '../core/lists.ts';
import type { Sandboxes } from '../environment/sandbox.ts';
import type { EvidenceStore } from '../evidence/store.ts';
import type { Tree } from '../git/tree.ts';
import { isInTestFolder } from '../map/file-kinds.ts';
import type { ProjectLayout } from '../runners/layout.ts';
import type { CoverageBlock, RunSummary, SandboxFinding } from '../verdict/model.ts';
import { type Change, declaredByHead } from './change.ts';
import { coverageBlock, type LoadedCoverage, loadCoverage } from './coverage.ts';
import type { LineCoverage } from './outcome.ts';
import type { Context } from './request.ts';

export interface CleanRoomRequest {
  context: Context;
  change: Change;
  layout: ProjectLayout;
  /** Or why there are none. */
  sandboxes: Sandboxes | UserError;
  store: EvidenceStore;
  compareBase: boolean;
  /** For everything, setup included. */
  timeoutSeconds?: number;
  changeName: string;
}

export interface CleanRoomResult {
  findings: SandboxFinding[];
  runs: RunSummary[];
  coverage: { block: CoverageBlock; before?: LineCoverage; after?: LineCoverage };
  /** Set when the head's suite did not run to its end. */
  skippedReason?: string;
  notVerified: string[];
}

type Finished = JobResult & Job;

const DEFAULT_TIMEOUT_SECONDS = 600;
const NO_TOOLING =
  'No coverage was written. It needs Go, Jest, Vitest with a coverage provider, or pytest with pytest-cov, in the project itself.';

/** The whole suite at the head, and at the base if asked. What keeps it from running is a finding, not an error. */
export async function runCleanRoom(request: CleanRoomRequest): Promise<CleanRoomResult> {
  const { context, change, sandboxes, compareBase } = request;
  if (context.sandbox === 'none')
    return { ...unverified('The clean room was skipped: the sandbox is none.'), findings: [] };
  if (sandboxes instanceof UserError) return unverified(sandboxes.message);
  const declaring = await context.repository.tree(change.baseTip);
  const jobs = await jobsOf(change.project, declaring, compareBase ? ['head', 'base'] : ['head']);
  if (jobs.length === 0) return unverified(['No test suite was recognised.', ...change.project.notes].join(' '));

  const notes =
    sandboxes.kind === 'local'
      ? ["Tests ran in the local sandbox, which is no clean room: it has this machine's network and files."]
      : [];
  const results = await runJobs(request, jobs, { sandboxes, declaring, note: (text) => notes.push(text) });
  const finished = await Promise.all(results.map((job) => excusingMove(request, job)));
  const observed = (side: Job['side']): Observation =>
    combine(finished.filter((job) => job.side === side).map((job) => job.observation));
  const head = observed('head');
  const base = compareBase ? observed('base') : undefined;
  const [coverage, markers] = await Promise.all([
    coverageOf(request, finished, head.gaps.length === 0 && base?.gaps.length === 0),
    addedSkipMarkers(change.base, change.head, isTestCodeOf(request.layout)),
  ]);
  const stepsNotRun = jobs.flatMap(({ suite, tests }) => ('runner' in tests ? suite.stepsNotRun : []));
  return {
    findings: findingsOf({ head, base, markers, coverage: coverage.block }),
    runs: finished.flatMap(({ runs }) => runs),
    coverage,
    skippedReason: whyNotVerified(head),
    notVerified: unique([
      ...notes,
      ...finished.flatMap(({ notVerified }) => notVerified ?? []),
      ...(base?.gaps ?? []).map((gap) => `The base was not fully compared. ${gap}`),
      ...stepsNotRun.map((step) => `The clean room did not run this step of the test script: ${step}`),
    ]),
  };
}

function unverified(reason: string): CleanRoomResult {
  const block = { available: false, reason: 'No tests were run.' };
  const findings = findingsOf({ head: notRun(reason), markers: [], coverage: block });
  return { findings, runs: [], coverage: { block }, skippedReason: reason, notVerified: [] };
}

async function jobsOf({ suites }: Project, declaring: Tree, sides: Job['side'][]): Promise<Job[]> {
  const commands: Omit<Job, 'side'>[] = [];
  for (const suite of suites) {
    const script = suite.invocations.length === 0 ? await testScriptOf(suite, declaring) : undefined;
    commands.push(...(script ? [script] : suite.invocations).map((tests) => ({ suite, tests })));
  }
  return sides.flatMap((side) => commands.map((command) => ({ ...command, side })));
}

async function runJobs(
  { context, change, layout, changeName, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }: CleanRoomRequest,
  jobs: Job[],
  { sandboxes, declaring, note }: { sandboxes: Sandboxes; declaring: Tree; note(text: string): void },
): Promise<Finished[]> {
  const timer = startTimer(Promise.resolve(timeoutSeconds));
  const signal = AbortSignal.any([context.signal, timer.signal]);
  const environments = new Environments({ sandboxes, base: change.base, changeName, signal, note });
  const suiteRun = new SuiteRun({ environments, layout, trees: change, declaring, log: context.log, signal });
  const gapFrom = (error: unknown): JobResult => {
    context.signal.throwIfAborted();
    if (timer.signal.aborted) return { observation: notRun(stopped('the clean room')), runs: [] };
    if (error instanceof UserError) return { observation: notRun(error.message), runs: [] };
    throw error;
  };
  try {
    return await pLimit(sandboxes.capacity).map(jobs, async (job) => ({
      ...job,
      ...(await suiteRun.run(job).catch(gapFrom)),
    }));
  } finally {
    timer.cancel();
  }
}

/** The base's commands cannot be expected to install or load a head that has moved to other tools. */
async function excusingMove({ context, change }: CleanRoomRequest, job: Finished): Promise<Finished> {
  const { failures, executed } = job.observation;
  if (job.side === 'base' || failures.length === 0 || executed) return job;
  const moved = movedTools(job.suite, await declaredByHead(context, change));
  return moved ? { ...job, observation: notRun(moved) } : job;
}

function isTestCodeOf(layout: ProjectLayout): (path: string) => boolean {
  const preloaded = new Set(layout.preloaded.map(({ path }) => path));
  return (path) =>
    layout.isTest(path) || preloaded.has(path) || isInTestFolder(path) || /(^|[/._-])(test|spec)s?\.\w+$/.test(path);
}

async function coverageOf(
  { change, layout, store }: CleanRoomRequest,
  finished: Finished[],
  bothSidesRanAll: boolean,
): Promise<CleanRoomResult['coverage']> {
  const load = (side: Job['side']): Promise<LoadedCoverage> => {
    const manifests = finished.flatMap(({ runs }) =>
      runs.filter((run) => run.side === side).map((run) => run.manifest),
    );
    return loadCoverage({ tree: change[side], store, manifests, isTest: layout.isTest });
  };
  const [before, after] = await Promise.all([load('base'), load('head')]);
  if (after.sources.length === 0) return { block: { available: false, reason: after.notes[0] ?? NO_TOOLING } };
  return {
    block: await coverageBlock({ base: change.base, head: change.head, before, after, sameTests: bothSidesRanAll }),
    before: before.sources.length > 0 ? before.lines : undefined,
    after: after.lines,
  };
}
