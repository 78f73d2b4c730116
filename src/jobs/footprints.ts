import { UserError } from '../core/errors.ts';
import { withProgress } from '../core/logger.ts';
import { plural } from '../core/text.ts';
import { Footprints } from '../footprints/footprints.ts';
import { type ProbedTree, probeTree } from '../footprints/probed-tree.ts';
import { recordFiles } from '../footprints/record.ts';
import { saveFootprints } from '../footprints/store.ts';
import type { Tree } from '../git/tree.ts';
import { LANGUAGES } from '../languages/index.ts';
import { recorderFor } from '../languages/recorders.ts';
import { isInFixtureFolder } from '../languages/shared/test-names.ts';
import { languageOf } from '../languages/sources.ts';
import { layoutOf, type ProjectLayout, type Target } from '../map/selection/project-layout.ts';
import type { Run } from '../model/events.ts';
import { BaseResults } from '../runs/base-results.ts';
import { StepFailed } from '../sandbox/sandbox.ts';
import type { Context } from './request.ts';
import { cacheDirOf, projectOf } from './steps/change.ts';
import { engineFor } from './steps/engine.ts';
import { footprintsAt } from './steps/footprints.ts';

export interface RecordedFootprints {
  commit: string;
  /** These two count test files, once for each command that runs them. */
  recorded: number;
  kept: number;
  /** The test files that are left to the map. */
  without: { file: string; reason: string }[];
}

/** Records the footprints of a trusted commit's test files. Unless `all` is set, those that still hold are kept. */
export async function recordFootprints(
  context: Context,
  { ref, all }: { ref: string; all?: boolean },
): Promise<RecordedFootprints> {
  const { repository, log, signal } = context;
  if (context.sandbox === 'local')
    throw new UserError('Footprints need a container, because Onus cannot tell when the local toolchain changes.');
  const commit = await repository.resolveCommit(ref);
  const tree = await repository.tree(commit);
  const project = await projectOf(context, tree);
  const layout = await layoutOf(project, [tree]);
  const cacheDir = cacheDirOf(context);
  const engine = engineFor(context, { suites: project.suites, base: tree, changeName: commit });
  const summary: RecordedFootprints = { commit, recorded: 0, kept: 0, without: [] };
  const onNone = (file: string, reason: string): void => void summary.without.push({ file, reason });
  let probed: ProbedTree | undefined;

  const renew = async (target: Target, holding: Footprints | undefined): Promise<void> => {
    const { suite, invocation } = target;
    const tests = tree.paths().filter((path) => layout.isTest(path) && layout.targetsFor(path).includes(target));
    const recorder = await recorderFor(invocation.runner);
    if (!recorder || suite.environment.build || suite.environment.seed) {
      const reason = recorder
        ? "its suite's build or seed step may run code on its behalf"
        : `Onus cannot record tests that ${invocation.runner} runs`;
      for (const file of tests) onNone(file, reason);
      return;
    }
    if (tests.length === 0) return;
    const environments = await engine.environments();
    const warmKey = await environments.sandboxes.warmKey(await environments.warmRequest(suite, tree));
    const footprints = holding ?? new Footprints(commit, warmKey);
    const files = tests.filter((file) => !footprints.has(file));
    const runs: Run[] = [];
    if (files.length > 0) {
      probed ??= await probeSources(tree, layout);
      const job = { environments, signal, tree, probed, target, recorder, files, onNone };
      await withProgress(log, `footprints: ${plural(files.length, 'test file')} of ${suite.name}`, () =>
        recordFiles({
          ...job,
          secondsPerFile: project.behavior.budget,
          onFootprint(file, marks, run) {
            footprints.set(file, marks);
            runs.push(run);
          },
        }),
      ).catch((error: unknown) => {
        if (!(error instanceof StepFailed)) throw error;
        log.warn(`${suite.name}: ${error.message}:\n${error.recorded.output.outputTail}`);
        for (const file of files.filter((each) => !footprints.has(each))) onNone(file, error.message);
      });
    }
    await saveFootprints(cacheDir, target, footprints);
    const lane = { suite: suite.name, invocation, files: { base: files, head: [], cross: [] } };
    const results = await BaseResults.open({ cacheDir, store: engine.store, environments, suite, lane, tree });
    if (runs.length > 0) await results?.saveWhole(runs);
    summary.recorded += runs.length;
    summary.kept += tests.length - files.length;
  };

  try {
    await engine.store.checkWritable();
    const stored = all
      ? undefined
      : await footprintsAt({ repository, cacheDir, project, layout, base: tree, commit, engine });
    for (const target of layout.targets) await renew(target, stored?.get(target));
    return summary;
  } finally {
    await engine.close();
  }
}

/** Tests and their harness get no probes: any change to them is the map's to place. */
async function probeSources(tree: Tree, layout: ProjectLayout): Promise<ProbedTree> {
  const preloaded = new Set(layout.preloaded.map(({ path }) => path));
  const paths = tree
    .paths()
    .filter((path) => languageOf(path) && !layout.isTest(path) && !preloaded.has(path) && !isInFixtureFolder(path));
  return probeTree(tree, paths, await Promise.all(LANGUAGES.flatMap(({ record }) => record?.() ?? [])));
}
