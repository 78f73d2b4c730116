import { isDeepStrictEqual } from 'node:util';
import { groupBy, unique } from '../core/lists.ts';
import { withProgress } from '../core/logger.ts';
import { delayOf, unixSeconds } from '../core/time.ts';
import type { Tree } from '../git/tree.ts';
import { slimNameOf } from '../languages/slim-names.ts';
import { layoutOf, type Target } from '../map/selection/project-layout.ts';
import type { Suite } from '../model/project.ts';
import type { RunRequest, RunResult } from '../model/runner.ts';
import type { Engine } from '../runs/engine.ts';
import { runTests, toolsFor } from '../runs/run-tests.ts';
import { casesThatEnded, endedCleanly } from '../runs/slim-runs.ts';
import { imageNameOf } from '../sandbox/container/images.ts';
import { StepFailed } from '../sandbox/sandbox.ts';
import { SlimImages, type SlimOffer } from '../sandbox/slim-images.ts';
import type { Context } from './request.ts';
import { projectOf } from './steps/change.ts';
import { engineFor } from './steps/engine.ts';
import { footprintsDirOf } from './steps/footprints.ts';
import { loadSlimTrials, type SlimTrial, saveSlimTrials } from './steps/slim-trials.ts';

/** Tests that come to need the full image cost each of their pull requests two pulls, until the next trial. */
const TRIAL_LASTS_SECONDS = 7 * 24 * 3600;

interface TrialJob {
  tree: Tree;
  /** Those that run in one image. */
  targets: Target[];
  signal: AbortSignal;
  secondsPerRun: number;
  engineWith(slimImages: SlimImages): Engine;
}

/** Runs a trusted commit's tests in each declared image and in its slim variant, unless a trial of both still holds. */
export async function trySlimImages(context: Context, commit: string): Promise<void> {
  const { repository, log, signal } = context;
  const tree = await repository.tree(commit);
  const project = await projectOf(context, tree);
  const { targets } = await layoutOf(project, [tree]);
  const dir = footprintsDirOf(context);
  const earlier = await loadSlimTrials(dir);
  const engines: Engine[] = [];
  const engineWith = (slimImages?: SlimImages): Engine => {
    const engine = engineFor({ ...context, slimImages }, { suites: project.suites, base: tree, changeName: commit });
    engines.push(engine);
    return engine;
  };
  const engine = engineWith();
  const trials: SlimTrial[] = [];
  try {
    for (const [name, own] of groupBy(targets, ({ suite }) => imageNameOf(suite.environment.image))) {
      const job = { tree, targets: own, signal, secondsPerRun: project.behavior.budget, engineWith };
      const offer = await offerFor(name, engine, job);
      if (!offer) continue;
      const trial =
        earlier.find((each) => stillHolds(each, offer)) ??
        (await withProgress(log, `trying ${offer.slim}`, () => runTrial(offer, engine, job)));
      log.info(`Pull requests ${trial.refusal ? `cannot use ${trial.slim}: ${trial.refusal}` : `use ${trial.slim}`}.`);
      trials.push(trial);
    }
  } finally {
    await Promise.all(engines.map((each) => each.close()));
  }
  if (trials.length + earlier.length > 0) await saveSlimTrials(dir, trials);
}

/** Undefined where there is no slim variant, or where a pull request would need the full image for its install. */
async function offerFor(name: string, engine: Engine, { tree, targets }: TrialJob): Promise<SlimOffer | undefined> {
  const slim = slimNameOf(name);
  if (!slim) return undefined;
  const environments = await engine.environments();
  const { sandboxes } = environments;
  const requests = await Promise.all(
    unique(targets.map(({ suite }) => suite)).map((suite) => environments.warmRequest(suite, tree)),
  );
  const [first] = requests;
  if (!first || requests.some(({ spec }) => spec.image !== name)) return undefined;
  for (const request of requests) if (request.plan.command && !(await sandboxes.isCached(request))) return undefined;
  const { fingerprint, platform, toolchain } = await sandboxes.image(first);
  const warmKeys = unique(await Promise.all(requests.map((request) => sandboxes.warmKey(request))));
  return toolchain ? { full: { name, fingerprint, platform, toolchain }, slim, warmKeys, skipped: [] } : undefined;
}

function stillHolds({ full, warmKeys, triedAt }: SlimTrial, offer: SlimOffer): boolean {
  const isSame = isDeepStrictEqual([full, warmKeys], [offer.full, offer.warmKeys]);
  return isSame && unixSeconds() - triedAt < TRIAL_LASTS_SECONDS;
}

async function runTrial(offer: SlimOffer, engine: Engine, job: TrialJob): Promise<SlimTrial> {
  const trial = { ...offer, triedAt: unixSeconds() };
  const slimImages = new SlimImages([offer], { isTrial: true });
  const slimEngine = job.engineWith(slimImages);
  const skipped: string[] = [];
  for (const target of job.targets) {
    if (await changesSystem(engine, target.suite, job.tree))
      return { ...trial, refusal: 'setup changes files outside the repository' };
    const [full, slim] = await Promise.all([engine, slimEngine].map((each) => cleanResultOf(each, target, job)));
    if (!full)
      return {
        ...trial,
        refusal: `some tests of ${target.suite.name} fail in ${offer.full.name}, or outlast the budget`,
      };
    if (slimImages.hasEnded)
      return { ...trial, refusal: 'it cannot be pulled, has another toolchain or fails the build' };
    const passedIn = (result: RunResult): string[] => casesThatEnded('passed', result).sort();
    if (!slim || !isDeepStrictEqual(passedIn(full), passedIn(slim)))
      return { ...trial, refusal: `the tests of ${target.suite.name} give other results there` };
    skipped.push(...casesThatEnded('skipped', full));
  }
  return { ...trial, skipped };
}

async function changesSystem(engine: Engine, suite: Suite, tree: Tree): Promise<boolean> {
  const environments = await engine.environments();
  return (await environments.sandboxes.warm(await environments.warmRequest(suite, tree))).changedSystem === true;
}

/** The whole suite, built and run as a head's is. Undefined if anything fails. */
async function cleanResultOf(
  engine: Engine,
  target: Target,
  { tree, signal, secondsPerRun }: TrialJob,
): Promise<RunResult | undefined> {
  const { suite, invocation } = target;
  const request: RunRequest = { invocation, files: invocation.step ? [invocation.step.file] : [], all: true, tree };
  const environments = await engine.environments();
  const sandbox = await environments
    .open(suite, tree, { name: 'slim-trial', hasHeadCode: true, tools: await toolsFor([request]) })
    .catch((error: unknown) => (error instanceof StepFailed ? undefined : Promise.reject(error)));
  const stop = AbortSignal.any([signal, AbortSignal.timeout(delayOf(secondsPerRun))]);
  const run = sandbox && (await runTests(sandbox, request, stop).finally(() => sandbox.close()));
  signal.throwIfAborted();
  return run && endedCleanly(run) ? run.result : undefined;
}
