import { isDeepStrictEqual } from 'node:util';
import { type Logger, withProgress } from '../core/logger.ts';
import { plural } from '../core/text.ts';
import type { Tree } from '../git/tree.ts';
import { runnerFor } from '../languages/runners.ts';
import { invocationOf, type Lane, type RunEvent, type RunOrder, type SuiteRunEvent } from '../model/events.ts';
import type { Planner } from '../model/planner.ts';
import type { Suite } from '../model/project.ts';
import type { RunnerOutput, RunRequest, RunResult } from '../model/runner.ts';
import { type RecordedCommand, type ReusableSandbox, StepFailed } from '../sandbox/sandbox.ts';
import type { Environments } from './environments.ts';
import { runTests, toolsFor } from './run-tests.ts';
import type { Loan, SharedSandboxes } from './shared-sandboxes.ts';
import type { LentBuild } from './shortcuts.ts';
import { needsFullImage } from './slim-runs.ts';
import { errorOfStep } from './step-error.ts';
import { startTimer } from './time-limit.ts';

export interface Execution {
  environments: Environments;
  log: Logger;
  /** Aborts at the deadline. */
  signal: AbortSignal;
  suite: Suite;
  planner: Planner;
  lane: Lane;
  order: RunOrder;
  /** The run's own time limit in seconds, once that is known. */
  limit?: Promise<number | undefined>;
  freshInstall: boolean;
  isShard: boolean;
  triesBreaks: boolean;
  /** The side's tree with probes in it. */
  written?: Tree;
  lent?: LentBuild;
  /** Set when the run may follow another package's in its sandbox. */
  shared?: SharedSandboxes;
}

interface Ended {
  recorded: RecordedCommand;
  result: RunResult;
  startedAt: number;
  seconds: number;
  failedStep?: StepFailed['step'];
}

/** One run. A step that fails is a result like any other. */
export async function execute(execution: Execution): Promise<{ run: RunEvent | SuiteRunEvent; output: RunnerOutput }> {
  const { suite, planner, lane, order, signal } = execution;
  const { tree } = planner.treeOf(order.side, lane);
  const request: RunRequest = {
    ...order,
    invocation: invocationOf(lane, order.side),
    tree,
    adoptable: planner.adoptable?.(lane, order),
    changed: lane.changed,
    watched: (execution.written ?? execution.lent) !== undefined,
    coverage: order.coverage ?? suite.environment.coverage.length > 0,
    narrowsTypeCheck: !execution.isShard && !order.all,
  };
  const { recorded, ...ended } = await inTrustedImage(execution, request).catch((error: unknown) =>
    error instanceof StepFailed ? failedStep(error, order) : Promise.reject(error),
  );
  const { manifest, output } = recorded;
  const adoptable = new Set(request.adoptable);
  const run = {
    ...order,
    ...ended,
    files: [...order.files, ...ended.result.files.flatMap(({ file }) => (adoptable.has(file) ? file : []))],
    suite: lane.suite,
    variant: lane.invocation.variant,
    commit: tree.origin?.commit ?? manifest.commit,
    manifest: recorded.id,
    exitCode: manifest.exitCode,
    stoppedBy: manifest.timedOut ? (signal.aborted ? ('budget' as const) : ('limit' as const)) : undefined,
    reused: false,
  };
  if (planner.recordsAs === 'run') return { run: { type: 'run', ...run }, output };
  const wrote = manifest.artifacts.some(({ kind }) => kind === 'coverage');
  const measured = (await asksForCoverage(request)) ? (wrote ? 'written' : 'asked') : undefined;
  return {
    run: { type: 'suite-run', ...run, outputTail: output.outputTail, counts: manifest.tests, measured },
    output,
  };
}

async function inTrustedImage(execution: Execution, request: RunRequest): Promise<Ended> {
  const { environments, order, signal, log } = execution;
  const { slimImages } = environments;
  const ended = await inSandbox(execution, request);
  if (!slimImages || signal.aborted || !needsFullImage(slimImages, order.side, ended)) return ended;
  log.info(`a test did not pass in ${ended.recorded.manifest.environment.image}, so the declared image takes over`);
  slimImages.end();
  return inSandbox({ ...execution, shared: undefined }, request);
}

async function inSandbox(execution: Execution, request: RunRequest): Promise<Ended> {
  const { log, signal, suite, planner, order, limit } = execution;
  const name = [planner.name, order.side, order.retry && 'retry'].filter(Boolean).join('-');
  const { sandbox, end } = await sandboxFor(execution, request, name);
  let reusable = false;
  const timer = limit && startTimer(limit);
  const started = Date.now();
  try {
    const { step, variant } = request.invocation;
    const files = order.files.length > 0 ? plural(order.files.length, 'test file') : 'compiling only';
    const what = order.all ? suite.name : files;
    const progress = `${name}: ${step?.command ?? `${what}${variant && ` (${variant})`}`}`;
    const stop = timer ? AbortSignal.any([signal, timer.signal]) : signal;
    const ran = await withProgress(log, progress, () => runTests(sandbox, request, stop));
    reusable = ran.recorded.manifest.exitCode === 0 && !ran.recorded.manifest.timedOut;
    return { ...ran, startedAt: started / 1000, seconds: (Date.now() - started) / 1000 };
  } finally {
    timer?.cancel();
    await end({ reusable });
  }
}

async function sandboxFor(execution: Execution, request: RunRequest, name: string): Promise<Loan> {
  const { environments, suite, planner, lane, order, freshInstall, written, lent, shared } = execution;
  const { tree, overlay } = planner.treeOf(order.side, lane);
  const hasHeadCode = order.side === 'head' || order.side === 'cross';
  const tools = await toolsFor([request]);
  const isFollowed = execution.triesBreaks || (order.side === 'head' && !order.retry && lane.files.cross.length > 0);
  const open = (): Promise<ReusableSandbox> =>
    environments.open(suite, tree, { name, overlay, tools, freshInstall, hasHeadCode, written, lent, isFollowed });
  if (shared) {
    const place = {
      tree: written ?? tree,
      key: JSON.stringify([suite.name, name, lent !== undefined]),
      folder: lane.invocation.cwd,
    };
    const loan = await shared.borrow(place, open);
    if (loan.isReused) await loan.sandbox.addTools(tools, execution.signal);
    return loan;
  }
  const sandbox = await open();
  return { sandbox, end: () => sandbox.close() };
}

function failedStep({ recorded, step, message }: StepFailed, order: RunOrder): Ended {
  const { startedAt, finishedAt } = recorded.manifest;
  const files = order.files.map((file) => ({ file, state: 'unanswered' as const }));
  const result = { cases: [], files, errors: [`${message}:\n${errorOfStep(recorded.output)}`] };
  return { recorded, result, startedAt, seconds: finishedAt - startedAt, failedStep: step };
}

async function asksForCoverage(request: RunRequest): Promise<boolean> {
  const { command } = runnerFor(request.invocation.runner);
  return !isDeepStrictEqual(await command(request), await command({ ...request, coverage: false }));
}
