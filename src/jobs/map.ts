import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { type LoadOptions, loadProject } from '../config/load.ts';
import { once } from '../core/collections.ts';
import type { Logger } from '../core/logger.ts';
import { loadCoverage } from '../coverage/load.ts';
import { testsThatRan } from '../footprints/tests-for.ts';
import { FileIndex } from '../git/file-index.ts';
import { treeOfFolder } from '../git/folder.ts';
import type { Repository } from '../git/repository.ts';
import type { Tree } from '../git/tree.ts';
import { languageOf } from '../languages/sources.ts';
import type { CodeMap, MapOutline } from '../map/export/code-map.ts';
import { connectionsOf, mapOfTree, outlineOf, type TestsFor, testsFor } from '../map/export/tree-map.ts';
import { FactsCache, typesIn } from '../map/graph/facts-cache.ts';
import { Modules } from '../map/graph/modules.ts';
import { readPackages } from '../map/graph/packages.ts';
import { layoutOf } from '../map/selection/project-layout.ts';
import type { Project } from '../model/project.ts';
import { readCalls } from './signals.ts';
import { footprintsAt } from './steps/footprints.ts';

export interface FolderMapOptions {
  log?: Logger;
  repository?: Repository;
  cacheDir?: string;
  config?: LoadOptions['config'];
  /** Files on disk. */
  traces?: string[];
  coverage?: string[];
}

export interface FolderMap {
  outline(): MapOutline;
  map(): CodeMap;
  /** What was left out of the coverage, and why. */
  notes: string[];
  testsFor(symbol: string): TestsFor;
  /** The same, corrected by the footprints that hold for the folder, if it is a repository's root and has any. */
  testsThatRun(symbol: string): Promise<TestsFor>;
}

/** The map of a folder as it is on disk, with the coverage files that its `tests.coverage` lists. */
export async function mapOfFolder(folder: string, options: FolderMapOptions = {}): Promise<FolderMap> {
  const tree = await treeOfFolder(folder);
  const project = await loadProject(tree, { config: options.config, explain: options.log?.debug });
  const layout = await layoutOf(project, [tree]);
  const worktreeFiles = project.tests.coverage.map((path) => join(folder, path));
  const { isTest } = layout;
  const coverage = await loadCoverage({ tree, root: folder, files: options.coverage, worktreeFiles, isTest });
  const cache = new FactsCache(options.cacheDir);
  const calls = options.traces?.length ? await readCalls(options.traces) : undefined;
  const built = await mapOfTree({ tree, layout, declaredComponents: project.components, calls, coverage, cache });
  await cache.save();
  const outline = once(() => outlineOf(built));
  const map = once(() => ({ ...outline(), ...connectionsOf(built) }));
  const footprints = once(async () => {
    const { repository, cacheDir } = options;
    if (!repository || !cacheDir || realpathSync(folder) !== realpathSync(repository.root)) return [];
    return [
      ...(await footprintsAt({ repository, cacheDir }, { project, layout, base: tree, commit: 'HEAD' })).values(),
    ];
  });
  return {
    outline,
    map,
    notes: coverage.notes,
    testsFor: (symbol) => testsFor(built, symbol),
    testsThatRun: async (symbol) => testsThatRan(testsFor(built, symbol), tree, await footprints()),
  };
}

/** Fills the cache with the facts of every source file in a tree. */
export async function warmMap(project: Project, tree: Tree, cacheDir: string): Promise<void> {
  const cache = new FactsCache(cacheDir);
  const packages = await readPackages(tree);
  const { typeChecks } = await layoutOf(project, [tree]);
  for (const source of typeChecks.length > 0 ? [cache, typesIn(cache)] : [cache]) {
    await new Modules(new FileIndex(tree), packages, source).load(tree.paths().filter(languageOf));
  }
  await cache.save();
}
