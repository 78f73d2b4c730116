import type { Tree } from '../git/tree.ts';
import { runnerFor } from '../languages/runners.ts';
import type { Target } from '../map/selection/project-layout.ts';
import type { Run } from '../model/events.ts';
import type { Recorder } from '../model/footprint.ts';
import type { RunnerOutput, RunRequest, RunResult } from '../model/runner.ts';
import { BLIND_MARK } from '../model/strength.ts';
import type { Environments } from '../runs/environments.ts';
import { runTests, toolsFor } from '../runs/run-tests.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { Hits } from '../strength/probes.ts';
import type { Mark } from './footprints.ts';
import { footprintOf, type ProbedTree } from './probed-tree.ts';

/** Opening a further sandbox is not worth it for fewer files than this. */
const FILES_PER_SANDBOX = 8;

export interface RecordingJob {
  environments: Environments;
  signal: AbortSignal;
  tree: Tree;
  probed: ProbedTree;
  target: Target;
  recorder: Recorder;
  files: readonly string[];
  secondsPerFile: number;
  onFootprint(file: string, marks: Mark[], run: Run): void;
  onNone(file: string, reason: string): void;
}

/** Runs each file in a process of its own. Files share sandboxes. Rejects with `StepFailed` if one cannot be opened. */
export async function recordFiles(job: RecordingJob): Promise<void> {
  const { environments, tree, probed, target, files } = job;
  const requestOf = (file: string): RunRequest => ({
    invocation: target.invocation,
    files: [file],
    tree,
    watched: true,
    recording: true,
  });
  const tools = await toolsFor(files.map(requestOf));
  const waiting = files.toReversed();
  const work = async (): Promise<void> => {
    while (waiting.length > 0) {
      const sandbox = await environments.open(target.suite, tree, { name: 'footprints', tools, written: probed.tree });
      try {
        for (let file = waiting.pop(); file !== undefined; file = waiting.pop()) {
          if ((await recordFile(job, sandbox, file, requestOf(file))) === 'stopped') break;
        }
      } finally {
        await sandbox.close();
      }
    }
  };
  const length = Math.min(environments.sandboxes.capacity, Math.ceil(files.length / FILES_PER_SANDBOX));
  const workers = Array.from({ length }, work);
  await Promise.allSettled(workers);
  await Promise.all(workers);
}

/** A run that was stopped may have left processes behind, whose hits would count for the next file. */
async function recordFile(
  job: RecordingJob,
  sandbox: Sandbox,
  file: string,
  request: RunRequest,
): Promise<'stopped' | 'ended'> {
  const { suite, invocation } = job.target;
  const started = Date.now();
  const limit = AbortSignal.timeout(Math.min(job.secondsPerFile * 1000, 2 ** 31 - 1));
  const { recorded, result } = await runTests(sandbox, request, AbortSignal.any([job.signal, limit]));
  job.signal.throwIfAborted();
  const { manifest, output } = recorded;
  const footprint = limit.aborted ? 'it ran out of time' : await readFootprint(job, request, output, result);
  if (typeof footprint === 'string') job.onNone(file, footprint);
  else
    job.onFootprint(file, footprint, {
      side: 'base',
      files: [file],
      suite: suite.name,
      variant: invocation.variant,
      commit: job.tree.origin?.commit ?? manifest.commit,
      manifest: recorded.id,
      exitCode: manifest.exitCode,
      reused: false,
      startedAt: started / 1000,
      seconds: (Date.now() - started) / 1000,
      result,
    });
  return output.timedOut ? 'stopped' : 'ended';
}

async function readFootprint(
  { recorder, probed }: RecordingJob,
  request: RunRequest,
  output: RunnerOutput,
  result: RunResult,
): Promise<Mark[] | string> {
  const { cases, files, errors } = result;
  // A test that fails stops early, so its footprint would lack what it runs once it is mended.
  if (cases.some(({ status, flaky }) => status === 'failed' || flaky)) return 'a test in it fails';
  const finished = files.length > 0 && files.every(({ state }) => state === 'ran');
  if (!finished || errors.length > 0 || output.exitCode !== 0) return 'it does not run cleanly on its own';
  if (output.files.has(BLIND_MARK)) return 'its tests run where they cannot be watched';
  const touches = await recorder.read(request, output);
  if ('blind' in touches) return touches.blind;
  const installed = runnerFor(request.invocation.runner).conventions?.installed;
  return footprintOf(probed, new Hits(output, result).fired(), touches, installed);
}
