import type { LoadedCoverage } from '../../coverage/load.ts';
import type { Tree } from '../../git/tree.ts';
import { FactsCache } from '../../map/graph/facts-cache.ts';
import type { ProjectLayout } from '../../map/selection/project-layout.ts';
import { selectTests } from '../../map/selection/select.ts';
import type { Project } from '../../model/project.ts';
import type { Selection } from '../../model/selection.ts';
import { readCalls } from '../signals.ts';

export interface SelectionRequest {
  project: Project;
  layout: ProjectLayout;
  base: Tree;
  head: Tree;
  cacheDir?: string;
  /** OTLP exports and `signals.jsonl` files on disk. */
  traces?: string[];
  /** The head's coverage. */
  coverage?: LoadedCoverage;
  /** Files that the runner collects and the layout missed. */
  extraTests?: string[];
  explain?(decision: string): void;
}

export async function selectChange(request: SelectionRequest): Promise<Selection> {
  const { project, layout, base, head } = request;
  const extraTests = new Set(request.extraTests);
  const cache = new FactsCache(request.cacheDir);
  const selection = await selectTests({
    base,
    head,
    layout: {
      isTest: (path) => extraTests.has(path) || layout.isTest(path),
      isRun: (path) => extraTests.has(path) || layout.targetsFor(path).length > 0,
      checksTypes: (path) => layout.checksTypes(path),
      typeChecks: layout.typeChecks,
      preloaded: layout.preloaded,
    },
    declaredComponents: project.components,
    limits: project.behavior,
    commands: commandsOf(project),
    built: project.suites.filter(({ environment }) => environment.build).map(({ root }) => root),
    calls: await readCalls(request.traces ?? []),
    testLines: request.coverage?.testLines ?? {},
    cache,
    explain: request.explain,
  });
  await cache.save();
  return selection;
}

function commandsOf({ suites }: Project): string {
  return suites
    .flatMap(({ environment: { setup, build, seed }, invocations }) => [
      setup,
      build,
      seed,
      ...invocations.flatMap(({ custom, step, args, env }) => [
        custom?.command,
        step?.command,
        ...args,
        ...Object.values(env),
      ]),
    ])
    .join('\n');
}
