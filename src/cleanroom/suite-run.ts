import { isDeepStrictEqual } from 'node:util';
import type { Environments, OpenOptions } from '../runs/environments.ts';
import type { Invocation, Suite } from '../config/project.ts';
import { type Logger, withProgress } from '../core/logger.ts';
import { type RecordedCommand, type Sandbox, StepFailed } from '../environment/sandbox.ts';
import type { Tree } from '../git/tree.ts';
import type { ProjectLayout } from '../runners/layout.ts';
import { runnerFor } from '../runners/registry.ts';
import { runTests, toolsFor } from '../runs/run-tests.ts';
import type { RunRequest, RunResult } from '../runners/runner.ts';
import type { RunSummary } from '../verdict/model.ts';
import {
  failedStep,
  notRun,
  type Observation,
  observeRunner,
  observeScript,
  stopped,
  withTail,
} from './observation.ts';
import { type TestScript, withDeclaredScripts } from './test-script.ts';

export interface Job {
  side: 'head' | 'base';
  suite: Suite;
  tests: Invocation | TestScript;
}

export interface JobResult {
  observation: Observation;
  runs: RunSummary[];
  notVerified?: string;
}

interface RunnerResult extends JobResult {
  mayOweToCoverage: boolean;
  /** The cases that failed, and the files that did not run. */
  broken: Set<string>;
}

export interface SuiteRunOptions {
  environments: Environments;
  layout: ProjectLayout;
  trees: Record<Job['side'], Tree>;
  /** The tip of the base branch, whose test scripts both sides run. */
  declaring: Tree;
  log: Logger;
  signal: AbortSignal;
}

/** Runs whole suites, each command from a clean state. */
export class SuiteRun {
  readonly #options: SuiteRunOptions;

  constructor(options: SuiteRunOptions) {
    this.#options = options;
  }

  async run(job: Job): Promise<JobResult> {
    try {
      return await ('runner' in job.tests ? this.#withRunner(job, job.tests) : this.#withScript(job, job.tests));
    } catch (error) {
      if (!(error instanceof StepFailed)) throw error;
      return { observation: await this.#blame(job, error), runs: [summaryOf(job, error.recorded)] };
    }
  }

  async #withRunner(job: Job, invocation: Invocation): Promise<JobResult> {
    const { trees, layout } = this.#options;
    const tree = trees[job.side];
    // A built-in runner collects its own tests. A custom command may run nothing unless `{files}` names them.
    const isOwn = (path: string): boolean => layout.targetsFor(path).some((target) => target.invocation === invocation);
    const files = invocation.custom ? tree.paths().filter(isOwn) : [];
    const plain = { invocation, tree, files, all: files.length === 0 };
    const { mayOweToCoverage, broken, ...first } = await this.#runTests(job, { ...plain, coverage: true });
    const { failures, gaps } = first.observation;
    if (failures.length === 0 || gaps.length > 0 || !mayOweToCoverage) return first;
    // Measuring coverage must not change the outcome, so a failure has to stand without it.
    const second = await this.#runTests(job, plain);
    const runs = [...first.runs, ...asRetries(job, second)];
    if (second.observation.gaps.length > 0) return { ...first, runs };
    if (second.observation.failures.length > 0) return { observation: second.observation, runs };
    // Coverage is the cause only if it breaks the same tests again. Otherwise the suite fails by chance.
    const third = await this.#runTests(job, { ...plain, coverage: true });
    runs.push(...asRetries(job, third));
    if (third.observation.failures.length === 0 || !isDeepStrictEqual(third.broken, broken)) {
      return { ...first, runs };
    }
    const notVerified = `At the ${job.side}, this failed while coverage was measured and passed without: ${failures[0]?.split('\n')[0]}`;
    return { observation: second.observation, runs, notVerified };
  }

  async #runTests(job: Job, request: RunRequest): Promise<RunnerResult> {
    const { runner } = request.invocation;
    const { recorded, result } = await this.#inSandbox(job, request.tree, { tools: await toolsFor([request]) }, (box) =>
      runTests(box, request, this.#options.signal),
    );
    const { command } = runnerFor(runner);
    const askedFor = !isDeepStrictEqual(await command(request), await command({ ...request, coverage: false }));
    // A run that finished and wrote no coverage had no tooling for it. One that broke off may have had.
    const finished =
      result.cases.length > 0 &&
      result.errors.length === 0 &&
      result.files.every(({ state }) => state !== 'unanswered');
    const wrote = recorded.manifest.artifacts.some(({ kind }) => kind === 'coverage');
    return {
      observation: observeRunner(runner, recorded, result),
      runs: [summaryOf(job, recorded, result)],
      mayOweToCoverage: askedFor && (wrote || !finished),
      broken: new Set([
        ...result.cases.flatMap(({ status, file, name }) => (status === 'failed' ? `${file} ${name}` : [])),
        ...result.files.flatMap(({ state, file }) => (state === 'load-failed' || state === 'unanswered' ? file : [])),
      ]),
    };
  }

  async #withScript(job: Job, { command, cwd }: TestScript): Promise<JobResult> {
    const { trees, declaring, signal } = this.#options;
    const { tree, overlay } = await withDeclaredScripts(trees[job.side], declaring);
    const recorded = await this.#inSandbox(job, tree, { overlay }, (box) => box.run({ command, cwd, signal }));
    return {
      observation: observeScript(command, recorded),
      runs: [summaryOf(job, recorded)],
      notVerified: overlay && `The base's test scripts were run in place of those in ${overlay.paths.join(', ')}.`,
    };
  }

  /** A step that fails is the change's fault only where the base gets through it. */
  async #blame(job: Job, failure: StepFailed): Promise<Observation> {
    if (failure.recorded.output.timedOut) return notRun(stopped(`the ${failure.step}`));
    const { spec, withSetupEnv } = await this.#options.environments.warmRequest(
      job.suite,
      this.#options.trees[job.side],
    );
    if (failure.step === 'setup' && !withSetupEnv && spec.setupEnv.length > 0) {
      return notRun(
        withTail('Setup failed without `setupEnv`, which a change to install settings does not get.', failure.recorded),
      );
    }
    const baseWorks =
      job.side === 'head' &&
      (await this.#inSandbox({ ...job, side: 'base' }, this.#options.trees.base, {}, async () => true).catch(
        (error: unknown) => {
          if (error instanceof StepFailed) return false;
          throw error;
        },
      ));
    if (baseWorks) return failedStep(`${failure.message}, though it works at the base`, failure.recorded);
    return notRun(withTail(`The environment could not be prepared: ${failure.message}`, failure.recorded));
  }

  async #inSandbox<T>(
    { side, suite, tests }: Job,
    tree: Tree,
    options: Omit<OpenOptions, 'name'>,
    work: (sandbox: Sandbox) => Promise<T>,
  ): Promise<T> {
    const { environments, log } = this.#options;
    const sandbox = await environments.open(suite, tree, { ...options, name: `clean-room-${side}` });
    try {
      const step = `clean room, ${side}: ${suite.name}${variantOf(tests) && ` (${variantOf(tests)})`}`;
      return await withProgress(log, step, () => work(sandbox));
    } finally {
      await sandbox.close();
    }
  }
}

function asRetries({ side }: Job, { runs }: JobResult): RunSummary[] {
  return runs.map((run) => ({ ...run, side: 'retry', retries: side }));
}

function variantOf(tests: Job['tests']): string {
  return 'variant' in tests ? tests.variant : '';
}

function summaryOf({ side, suite, tests }: Job, { id, manifest }: RecordedCommand, result?: RunResult): RunSummary {
  const { commit, exitCode, timedOut = false, startedAt, finishedAt } = manifest;
  const { tests: total = 0, failures = 0, errors = 0, skipped = 0 } = manifest.tests ?? {};
  return {
    side,
    commit,
    manifest: id,
    exitCode,
    timedOut,
    reused: false,
    suite: suite.name,
    variant: variantOf(tests),
    files: result?.files.length ?? 0,
    passed: Math.max(0, total - failures - errors - skipped),
    failed: failures + errors,
    skipped,
    startedAt,
    seconds: finishedAt - startedAt,
  };
}
