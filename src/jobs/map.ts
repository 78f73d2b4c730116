import { join } from 'node:path';
import { type LoadOptions, loadProject } from '../config/load.ts';
import type { Logger } from '../core/logger.ts';
import { loadCoverage } from '../coverage/load.ts';
import { FileIndex } from '../git/file-index.ts';
import { treeOfFolder } from '../git/folder.ts';
import type { Tree } from '../git/tree.ts';
import { languageOf } from '../languages/sources.ts';
import type { CodeMap, MapOutline } from '../map/export/code-map.ts';
import { type TestsFor, TreeMap } from '../map/export/tree-map.ts';
import { FactsCache, typesIn } from '../map/graph/facts-cache.ts';
import { Modules } from '../map/graph/modules.ts';
import { readPackages } from '../map/graph/packages.ts';
import { layoutOf } from '../map/selection/project-layout.ts';
import type { Project } from '../model/project.ts';
import { readCalls } from './signals.ts';

export interface FolderMapOptions {
  log?: Logger;
  cacheDir?: string;
  config?: LoadOptions['config'];
  /** Files on disk. */
  traces?: string[];
  coverage?: string[];
}

export interface FolderMap {
  readonly outline: MapOutline;
  readonly map: CodeMap;
  /** What was left out of the coverage, and why. */
  notes: string[];
  testsFor(symbol: string): TestsFor;
}

/** The map of a folder as it is on disk, with the coverage files that its `tests.coverage` lists. */
export async function mapOfFolder(folder: string, options: FolderMapOptions = {}): Promise<FolderMap> {
  const tree = await treeOfFolder(folder);
  const project = await loadProject(tree, { config: options.config, explain: options.log?.debug });
  const layout = await layoutOf(project, [tree]);
  const listed = project.tests.coverage.map((path) => join(folder, path));
  const coverage = await loadCoverage({
    tree,
    root: folder,
    files: options.coverage,
    worktreeFiles: listed,
    isTest: layout.isTest,
  });
  const cache = new FactsCache(options.cacheDir);
  const calls = options.traces?.length ? await readCalls(options.traces) : undefined;
  const built = await TreeMap.build({ tree, layout, declaredComponents: project.components, calls, coverage, cache });
  await cache.save();
  let outline: MapOutline | undefined;
  let map: CodeMap | undefined;
  const outlined = (): MapOutline => {
    outline ??= built.outline();
    return outline;
  };
  return {
    get outline() {
      return outlined();
    },
    get map() {
      map ??= { ...outlined(), ...built.connections() };
      return map;
    },
    notes: coverage.notes,
    testsFor: (symbol) => built.testsFor(symbol),
  };
}

/** Fills the cache with the facts of every source file in a tree. */
export async function warmMap(project: Project, tree: Tree, cacheDir: string): Promise<void> {
  const cache = new FactsCache(cacheDir);
  const [files, packages, { typeChecks }] = [
    new FileIndex(tree),
    await readPackages(tree),
    await layoutOf(project, [tree]),
  ];
  for (const source of typeChecks.length > 0 ? [cache, typesIn(cache)] : [cache]) {
    await new Modules(files, packages, source).load(tree.paths().filter(languageOf));
  }
  await cache.save();
}
