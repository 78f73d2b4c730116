import type { Suite } from '../config/project.ts';
import { type Logger, withProgress } from '../core/logger.ts';
import { plural } from '../core/text.ts';
import { type RecordedCommand, StepFailed } from '../environment/sandbox.ts';
import type { Overlay } from '../evidence/manifest.ts';
import type { Tree } from '../git/tree.ts';
import { runTests, toolsFor } from './run-tests.ts';
import type { RunRequest, RunResult } from '../runners/runner.ts';
import type { Environments } from './environments.ts';
import { invocationOf, type Lane, type RunEvent, type RunOrder } from '../behavior/events.ts';
import { startTimer } from './time-limit.ts';

const GIST_LINES = 10;

export interface Execution {
  environments: Environments;
  log: Logger;
  /** Aborts when the budget ends. */
  signal: AbortSignal;
  suite: Suite;
  lane: Lane;
  order: RunOrder;
  side: { tree: Tree; overlay?: Overlay };
  limitSeconds?: Promise<number>;
  freshInstall: boolean;
  /** Other shards have some of the tests that the change reaches. */
  isShard: boolean;
  cases?: RunRequest['cases'];
}

/** One run, from a clean state. A step that fails is a result like any other. */
export async function execute(execution: Execution): Promise<RunEvent> {
  const { environments, log, signal, suite, lane, order, side, limitSeconds, freshInstall } = execution;
  const invocation = invocationOf(lane, order.side);
  const name = order.retry ? `${order.side}-retry` : order.side;
  const request = {
    invocation,
    files: order.files,
    loadsAll: order.loadsAll,
    cases: execution.cases,
    tree: side.tree,
    coverage: suite.environment.coverage.length > 0,
    narrowsTypeCheck: !execution.isShard,
  };
  const eventOf = ({ id, manifest }: RecordedCommand, seconds: number, result: RunResult): RunEvent => ({
    type: 'run',
    ...order,
    suite: lane.suite,
    variant: invocation.variant,
    commit: side.tree.origin?.commit ?? manifest.commit,
    manifest: id,
    exitCode: manifest.exitCode,
    stoppedBy: manifest.timedOut ? (signal.aborted ? 'budget' : 'limit') : undefined,
    reused: false,
    startedAt: manifest.startedAt,
    seconds,
    result,
  });

  try {
    const tools = await toolsFor([request]);
    const hasHeadCode = order.side === 'head' || order.side === 'cross';
    const options = { name, overlay: side.overlay, tools, freshInstall, hasHeadCode };
    const sandbox = await environments.open(suite, side.tree, options);
    const timer = limitSeconds && startTimer(limitSeconds);
    const started = Date.now();
    try {
      const step = `${name}: ${plural(order.files.length, 'test file')}${invocation.variant && ` (${invocation.variant})`}`;
      const stop = timer ? AbortSignal.any([signal, timer.signal]) : signal;
      const { recorded, result } = await withProgress(log, step, () => runTests(sandbox, request, stop));
      return { ...eventOf(recorded, (Date.now() - started) / 1000, result), startedAt: started / 1000 };
    } finally {
      timer?.cancel();
      await sandbox.close();
    }
  } catch (error) {
    if (!(error instanceof StepFailed)) throw error;
    const { manifest, output } = error.recorded;
    const files = order.files.map((file) => ({ file, state: 'unanswered' as const }));
    const result = { cases: [], files, errors: [`${error.message}:\n${gist(output.outputTail)}`] };
    return { ...eventOf(error.recorded, manifest.finishedAt - manifest.startedAt, result), failedStep: error.step };
  }
}

/** The first error and the end: some tools bury their error under their usage text. */
function gist(output: string): string {
  const lines = output.trimEnd().split('\n');
  const fromError = lines.slice(
    Math.max(
      0,
      lines.findIndex((line) => /\berr(or)?\b/i.test(line)),
    ),
  );
  if (fromError.length <= 2 * GIST_LINES) return lines.slice(-2 * GIST_LINES).join('\n');
  return [...fromError.slice(0, GIST_LINES), '…', ...fromError.slice(-GIST_LINES)].join('\n');
}
