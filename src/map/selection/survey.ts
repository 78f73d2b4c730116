import { folderOf, selfAndParents } from '../../core/paths.ts';
import type { FileChange } from '../../git/diff.ts';
import { FileIndex } from '../../git/file-index.ts';
import type { Tree } from '../../git/tree.ts';
import { isInTestFolder, isNamedLikeTest } from '../../languages/shared/test-names.ts';
import { languageOf, sourceOf } from '../../languages/sources.ts';
import type { FactsCache } from '../graph/facts-cache.ts';
import { loadSequence, ownImports } from '../graph/load-order.ts';
import { importersIn, Modules } from '../graph/modules.ts';
import { isManifest, type MappedPackage, readPackages } from '../graph/packages.ts';
import { readEdits } from './changed-sources.ts';
import type { Exposure } from './exposure.ts';
import { Harness, type HarnessPaths } from './harness.ts';
import type { SurveyedChange } from './placement.ts';
import type { ProjectLayout } from './project-layout.ts';
import { changesOnlyMetadata } from './settings.ts';
import type { SourceEdit } from './source-edit.ts';

export interface SurveyInput {
  base: Tree;
  head: Tree;
  /** The head, with the deleted files put back. */
  files: FileIndex;
  changes: readonly FileChange[];
  packages: readonly MappedPackage[];
  tests: ReadonlySet<string>;
  preloads: ProjectLayout['preloaded'];
  harnessPaths: HarnessPaths;
  exposures: ReadonlyMap<string, Exposure>;
  cache: FactsCache;
}

/**
 * Loads what the tests reach and describes each changed file. One set of modules serves both sides: the head's, plus
 * the files and exports that were removed. The base's modules are read only to answer questions about the base.
 */
export async function survey(
  input: SurveyInput,
): Promise<{ modules: Modules; reached: Set<string>; subjects: SurveyedChange[] }> {
  const { base, head, files, changes, packages, tests, preloads, cache } = input;
  const edits = await readEdits(changes, base, head, cache);
  const removals = new Map([...edits].filter(([path]) => head.has(path)).map(([path, edit]) => [path, edit.removals]));
  const modules = new Modules(files, packages, cache, removals);
  const atBase = new Modules(
    new FileIndex(base),
    changes.some(({ path }) => isManifest(path)) ? await readPackages(base) : packages,
    cache,
  );
  const reached = await modules.load([...tests, ...preloads.map(({ path }) => path)]);
  const changed = new Set(changes.map(({ path }) => path));
  const importers = importersIn(modules.all());
  // In-source tests and doctests make a test of a file that is still the product's.
  const isOnlyTest = (path: string): boolean =>
    tests.has(path) && (isNamedLikeTest(path) || isInTestFolder(path) || !importers.has(path));

  const loadChanged = async ({ path, kind }: FileChange, edit: SourceEdit | undefined): Promise<boolean> => {
    const source = sourceOf(path);
    if (kind === 'deleted') return !source?.types?.declarations.test(path);
    // An unchanged import that leads to a new file used to lead elsewhere.
    if (kind === 'added')
      return importers.get(path)?.some((file) => !changed.has(file)) || !source?.modules.showLoadOrder;
    if (base.entries.get(path)?.mode !== head.entries.get(path)?.mode) return true;
    if (!edit?.importsChanged || !reached.has(path)) return false;
    const loadsOf = source?.modules.showLoadOrder ? loadSequence : ownImports;
    return (await loadsOf(atBase, path)) !== (await loadsOf(modules, path));
  };
  // A file that exists at the base is judged there, so that a change cannot make a helper pass for product code.
  const harnessAtBase = new Harness(atBase, input.harnessPaths, tests);
  const harnessAtHead = new Harness(modules, input.harnessPaths, tests);
  const codeFolders = new Set([...reached].filter((path) => languageOf(path)).map(folderOf));
  for (const folder of ['', ...packages.map((each) => each.folder)]) codeFolders.delete(folder);
  const subjects: SurveyedChange[] = [];
  for (const change of changes) {
    const { path, kind } = change;
    const edit = edits.get(path);
    const harness = kind === 'added' ? harnessAtHead : harnessAtBase;
    subjects.push({
      ...change,
      isTest: tests.has(path),
      kindOfFile: isOnlyTest(path) ? 'test' : (await harness.includes(path)) ? 'harness' : 'product',
      edit,
      imported: reached.has(path),
      amongCode: selfAndParents(folderOf(path)).some((folder) => codeFolders.has(folder)),
      loadChanged: await loadChanged(change, edit),
      preloadedIn: preloads.filter((preload) => preload.path === path).map(({ folder }) => folder),
      exposure: input.exposures.get(path),
      onlyMetadata: await changesOnlyMetadata(change, base, head),
    });
  }
  return { modules, reached, subjects };
}
