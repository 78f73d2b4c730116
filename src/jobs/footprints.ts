import { once } from '../core/collections.ts';
import { UserError } from '../core/errors.ts';
import { groupBy, nameSome } from '../core/lists.ts';
import { withProgress } from '../core/logger.ts';
import { plural } from '../core/text.ts';
import { delayOf } from '../core/time.ts';
import { Footprints } from '../footprints/footprints.ts';
import { type ProbedTree, probeTree } from '../footprints/probed-tree.ts';
import { NOT_COLLECTED, type ResultsJob, recordFiles, recordResults } from '../footprints/record.ts';
import { FootprintStore } from '../footprints/store.ts';
import type { Tree } from '../git/tree.ts';
import { LANGUAGES } from '../languages/index.ts';
import { recorderFor } from '../languages/recorders.ts';
import { isInFixtureFolder } from '../languages/shared/test-names.ts';
import { layoutOf, type ProjectLayout, type Target } from '../map/selection/project-layout.ts';
import { StepFailed } from '../sandbox/sandbox.ts';
import type { Context } from './request.ts';
import { projectOf } from './steps/change.ts';
import { engineFor } from './steps/engine.ts';
import { footprintsAt, footprintsDirOf, inSameEnvironment } from './steps/footprints.ts';

export interface RecordingRequest {
  ref: string;
  /** Also records the footprints that still hold. */
  all?: boolean;
  /** What is recorded by then is kept, and a later run goes on from there. */
  budgetSeconds?: number;
}

export interface RecordedFootprints {
  commit: string;
  /** These two count test files, once for each command that runs them. */
  recorded: number;
  kept: number;
  /** The test files that are left to the map. */
  without: { file: string; reason: string }[];
}

/** Records the footprints and results of a trusted commit's test files. */
export async function recordFootprints(
  context: Context,
  { ref, all, budgetSeconds = Infinity }: RecordingRequest,
): Promise<RecordedFootprints> {
  const { repository, log } = context;
  if (context.sandbox === 'local')
    throw new UserError('Footprints need a container, because Onus cannot tell when the local toolchain changes.');
  const commit = await repository.resolveCommit(ref);
  const tree = await repository.tree(commit);
  const project = await projectOf(context, tree);
  const layout = await layoutOf(project, [tree]);
  const dir = footprintsDirOf(context);
  const deadline = AbortSignal.timeout(delayOf(budgetSeconds));
  const signal = AbortSignal.any([context.signal, deadline]);
  const engine = engineFor({ ...context, signal }, { suites: project.suites, base: tree, changeName: commit });
  const summary: RecordedFootprints = { commit, recorded: 0, kept: 0, without: [] };
  const probed = once(() => probeSources(tree, layout));

  const renew = async (target: Target, tests: string[], holding: Footprints | undefined): Promise<void> => {
    const { suite } = target;
    const store = new FootprintStore(dir, target);
    const failures = new Map<string, string>();
    let footprints = holding;
    let interruption = '';
    const kept = tests.filter((file) => holding?.has(file)).length;
    try {
      const environments = await engine.environments();
      const warmKey = await environments.sandboxes.warmKey(await environments.warmRequest(suite, tree));
      const renewed = holding ?? new Footprints(commit, warmKey);
      footprints = renewed;
      const files = tests.filter((file) => !renewed.resultsOf(file));
      if (files.length > 0) {
        await environments.prepareBase(suite, { isNeeded: true });
        await withProgress(log, `footprints: ${plural(files.length, 'test file')} of ${suite.name}`, () =>
          record(probed, layout, {
            ...{ environments, signal, tree, target, files },
            secondsPerFile: project.behavior.budget,
            onFailed: (file, reason) => void failures.set(file, reason),
            async onPassed(manifest, passed) {
              const runs = passed.map(({ run }) => run);
              const results = await store.saveResults(manifest, runs, engine.store);
              for (const { file, footprint } of passed) renewed.set(file, footprint, results);
            },
          }),
        );
      }
    } catch (error) {
      context.signal.throwIfAborted();
      if (deadline.aborted) interruption = `the budget of ${budgetSeconds} s ended first`;
      else if (error instanceof StepFailed) {
        log.warn(`${suite.name}: ${error.message}:\n${error.recorded.output.outputTail}`);
        interruption = error.message;
      } else throw error;
    }
    if (footprints) await store.save(footprints);
    const lacking = tests.filter((file) => !footprints?.has(file));
    summary.kept += kept;
    summary.recorded += tests.length - lacking.length - kept;
    for (const file of lacking)
      summary.without.push({ file, reason: failures.get(file) ?? footprints?.whyBlind(file) ?? interruption });
  };

  try {
    await engine.store.checkWritable();
    const request = { project, layout, base: tree, commit };
    const stored = all ? undefined : await inSameEnvironment(await footprintsAt(context, request), engine, tree);
    const tests = tree.paths().filter((path) => layout.isTest(path));
    for (const target of layout.targets) {
      const own = tests.filter((path) => layout.targetsFor(path).includes(target));
      if (own.length > 0) await renew(target, own, stored?.get(target));
    }
    const stores = layout.targets.map((target) => new FootprintStore(dir, target));
    await FootprintStore.keepOnly(dir, stores);
    return summary;
  } finally {
    await engine.close();
  }
}

async function record(probed: () => Promise<ProbedTree>, layout: ProjectLayout, job: ResultsJob): Promise<void> {
  const { suite, invocation } = job.target;
  const recorder = await recorderFor(invocation.runner);
  if (!recorder) return recordResults(job, `Onus cannot record tests that ${invocation.runner} runs`);
  if (suite.environment.seed) return recordResults(job, "its suite's seed step may run code on its behalf");
  const isTypeTest = (file: string): boolean => layout.checksTypes(file) && layout.typeChecks.some((has) => has(file));
  const [typeTests, files] = [job.files.filter(isTypeTest), job.files.filter((file) => !isTypeTest(file))];
  const failed: string[] = [];
  if (files.length > 0) {
    const onFailed = (file: string): number => failed.push(file);
    const unlisted = await recordFiles({ ...job, files, recorder, probed: await probed(), onFailed });
    if (unlisted.length > 0) await recordResults({ ...job, files: unlisted }, NOT_COLLECTED);
  }
  if (typeTests.length > 0)
    await recordResults({ ...job, files: typeTests }, 'a type checker reads it with all sources');
  if (failed.length > 0)
    await recordResults({ ...job, files: failed.sort() }, 'it fails when it is recorded on its own');
}

export function describeRecording({ commit, recorded, kept, without }: RecordedFootprints): string {
  return [
    `Recorded ${plural(recorded, 'footprint')} at ${commit.slice(0, 12)}, and kept ${kept}.`,
    ...[...groupBy(without, ({ reason }) => reason)].map(
      ([reason, group]) => `No footprint for ${nameSome(group.map(({ file }) => file))}: ${reason}`,
    ),
  ].join('\n');
}

/** Tests and their harness get no probes: any change to them is the map's to place. */
async function probeSources(tree: Tree, layout: ProjectLayout): Promise<ProbedTree> {
  const preloaded = new Set(layout.preloaded.map(({ path }) => path));
  const paths = tree.paths().filter((path) => !layout.isTest(path) && !preloaded.has(path) && !isInFixtureFolder(path));
  return probeTree(tree, paths, await Promise.all(LANGUAGES.flatMap(({ record }) => record?.() ?? [])));
}
