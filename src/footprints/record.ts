import { allFinished } from '../core/promises.ts';
import { delayOf } from '../core/time.ts';
import type { Tree } from '../git/tree.ts';
import { runnerFor } from '../languages/runners.ts';
import type { Target } from '../map/selection/project-layout.ts';
import type { Run } from '../model/events.ts';
import type { Recorder } from '../model/footprint.ts';
import { isBroken, type RunnerOutput, type RunRequest, type RunResult } from '../model/runner.ts';
import { BLIND_MARK } from '../model/strength.ts';
import type { Environments } from '../runs/environments.ts';
import { narrowedTo } from '../runs/results-by-file.ts';
import { runTests, toolsFor } from '../runs/run-tests.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { Hits } from '../strength/probes.ts';
import type { Mark } from './footprints.ts';
import { footprintOf, type ProbedTree } from './probed-tree.ts';

/** Opening a further sandbox is not worth it for fewer files than this. */
const FILES_PER_SANDBOX = 8;

export const NOT_COLLECTED = 'its runner does not collect it';

export interface PassedFile {
  file: string;
  run: Run;
  /** A text says why the footprint may be incomplete. */
  footprint: Mark[] | string;
}

export interface ResultsJob {
  environments: Environments;
  signal: AbortSignal;
  tree: Tree;
  target: Target;
  files: readonly string[];
  secondsPerFile: number;
  /** Gets the files that passed in one command, with the id of its manifest. */
  onPassed(manifest: string, passed: PassedFile[]): Promise<void>;
  onFailed(file: string, reason: string): void;
}

interface RecordingJob extends ResultsJob {
  probed: ProbedTree;
  recorder: Recorder;
}

/** For tests that can have no footprint, for `reason`. They run as the project runs them, and only their results are kept. */
export async function recordResults(job: ResultsJob, reason: string): Promise<void> {
  const { environments, tree, target, files } = job;
  const { invocation } = target;
  const loadsAll = runnerFor(invocation.runner).sharesProcess?.(invocation);
  const request: RunRequest = { invocation, files: [...files], tree, loadsAll };
  const sandbox = await environments.open(target.suite, tree, { name: 'results', tools: await toolsFor([request]) });
  const { run, output } = await runAtBase(job, sandbox, request).finally(() => sandbox.close());
  const { cases, files: answers, errors } = run.result;
  const isExplained = answers.some(isBroken) || cases.some(({ status }) => status === 'failed');
  const isSeparable = errors.length === 0 && cases.every(({ file }) => file !== '');
  const ending = { ...output, exitCode: isSeparable && (output.exitCode === 0 || isExplained) ? 0 : 1 };
  const passed: PassedFile[] = [];
  for (const file of files) {
    const own = narrowedTo(run, new Set([file]));
    const failure = failureOf(ending, own.result);
    if (failure) job.onFailed(file, failure);
    else passed.push({ file, run: own, footprint: reason });
  }
  if (passed.length > 0) await job.onPassed(run.manifest, passed);
}

/**
 * Runs each file in a process of its own. Files share sandboxes. Gives the files that it passed over because the runner
 * does not list them. Rejects with `StepFailed` if a sandbox cannot be opened.
 */
export async function recordFiles(job: RecordingJob): Promise<string[]> {
  const { environments, tree, probed, target, recorder, files } = job;
  const { invocation } = target;
  const requestFor = (batch: string[]): RunRequest => ({
    invocation,
    files: batch,
    tree,
    watched: true,
    recording: true,
  });
  const sandboxes = Math.min(environments.sandboxes.capacity, Math.ceil(files.length / FILES_PER_SANDBOX));
  let listed: ReadonlySet<string> | undefined;
  const unlisted: string[] = [];
  const recordAll = async (batches: string[][]): Promise<string[]> => {
    const waiting = batches.map(requestFor).reverse();
    const tools = await toolsFor(waiting);
    const unparted: string[] = [];
    const work = async (): Promise<void> => {
      while (waiting.length > 0) {
        const sandbox = await environments.open(target.suite, tree, {
          name: 'footprints',
          tools,
          written: probed.tree,
        });
        try {
          for (let request = waiting.pop(); request; request = waiting.pop()) {
            if (listed && !request.files.some((file) => listed?.has(file))) {
              unlisted.push(...request.files);
              continue;
            }
            const { left, timedOut, collected } = await recordBatch(job, sandbox, request);
            if (collected?.length) listed ??= new Set(collected);
            unparted.push(...left);
            // A run that was stopped may have left processes behind, whose hits would count for the next file.
            if (timedOut) break;
          }
        } finally {
          await sandbox.close();
        }
      }
    };
    await allFinished(Array.from({ length: Math.min(sandboxes, waiting.length) }, work));
    return unparted.sort();
  };
  const alone = (each: readonly string[]): string[][] => each.map((file) => [file]);
  const unparted = await recordAll(
    recorder.batchesOf?.(files, { runner: invocation.runner, sandboxes }) ?? alone(files),
  );
  await recordAll(alone(unparted));
  return unlisted.sort();
}

/** `left` has the files that could not be told apart from the others. */
async function recordBatch(
  job: RecordingJob,
  sandbox: Sandbox,
  batch: RunRequest,
): Promise<{ left: string[]; timedOut: boolean; collected?: readonly string[] }> {
  const { run: whole, output: ofBatch } = await runAtBase(job, sandbox, batch);
  const parts = job.recorder.partsOf?.(batch, ofBatch) ?? [ofBatch];
  const passed: PassedFile[] = [];
  for (const [index, file] of batch.files.entries()) {
    const [request, output] = [{ ...batch, files: [file] }, parts[index]];
    if (!output) continue;
    const result = output === ofBatch ? whole.result : await runnerFor(batch.invocation.runner).read(request, output);
    const failure = failureOf(output, result);
    if (failure) job.onFailed(file, failure);
    else {
      const run = { ...whole, files: [file], result: { ...result, collected: undefined } };
      passed.push({ file, run, footprint: await readFootprint(job, request, output, result) });
    }
  }
  if (passed.length > 0) await job.onPassed(whole.manifest, passed);
  const left = batch.files.filter((_, index) => !parts[index]);
  return { left, timedOut: ofBatch.timedOut, collected: ofBatch.exitCode === 0 ? whole.result.collected : undefined };
}

/** Only the files that passed are kept from the returned run, so its exit code is given as 0. */
async function runAtBase(
  job: ResultsJob,
  sandbox: Sandbox,
  request: RunRequest,
): Promise<{ run: Run; output: RunnerOutput }> {
  const { suite, invocation } = job.target;
  const started = Date.now();
  const limit = AbortSignal.timeout(delayOf(job.secondsPerFile * request.files.length));
  const { recorded, result } = await runTests(sandbox, request, AbortSignal.any([job.signal, limit]));
  job.signal.throwIfAborted();
  const run = {
    side: 'base' as const,
    suite: suite.name,
    variant: invocation.variant,
    commit: job.tree.origin?.commit ?? recorded.manifest.commit,
    manifest: recorded.id,
    exitCode: 0,
    reused: false,
    startedAt: started / 1000,
    seconds: (Date.now() - started) / 1000,
    files: request.files,
    result,
  };
  return { run, output: recorded.output };
}

function failureOf({ exitCode, timedOut }: RunnerOutput, { cases, files, errors }: RunResult): string | undefined {
  if (timedOut) return 'it ran out of time';
  // A test that fails stops early, so its footprint would lack what it runs once it is mended.
  if (cases.some(({ status, flaky }) => status === 'failed' || flaky)) return 'a test in it fails';
  const finished = files.length > 0 && !files.some(isBroken);
  return finished && errors.length === 0 && exitCode === 0 ? undefined : 'it does not run cleanly on its own';
}

async function readFootprint(
  { recorder, probed }: RecordingJob,
  request: RunRequest,
  output: RunnerOutput,
  result: RunResult,
): Promise<Mark[] | string> {
  if (result.files.some(({ state }) => state === 'not-collected')) return NOT_COLLECTED;
  if (output.files.has(BLIND_MARK)) return 'its tests run where they cannot be watched';
  const touches = await recorder.read(request, output);
  if ('blind' in touches) return touches.blind;
  const installed = runnerFor(request.invocation.runner).conventions?.installed;
  return footprintOf(probed, new Hits(output, result).fired(), touches, installed);
}
