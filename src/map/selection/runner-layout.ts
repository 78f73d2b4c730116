import { basename, extname } from 'node:path/posix';
import { groupBy } from '../../core/lists.ts';
import { folderOf, selfAndParents } from '../../core/paths.ts';
import type { FileIndex } from '../../git/file-index.ts';
import type { Tree } from '../../git/tree.ts';
import { languageOf, SOURCES, sourceOf } from '../../languages/sources.ts';
import { isRunnerConfig } from '../graph/file-kinds.ts';
import { type Link, WHOLE } from '../graph/symbol-graph.ts';
import type { ProjectLayout } from './project-layout.ts';

/** The layout's preloaded files, and those that a runner finds by name, which a custom command's layout cannot know. */
export function preloadsOf(layout: ProjectLayout, tree: Tree): ProjectLayout['preloaded'] {
  const known = new Set(layout.preloaded.map(({ path }) => path));
  const byName = tree.paths().filter((path) => !known.has(path) && languageOf(path) && isRunnerConfig(path));
  return [
    ...layout.preloaded.filter(({ path }) => tree.has(path)),
    ...byName.map((path) => ({ path, folder: folderOf(path) })),
  ];
}

export function preloadLinks(tests: Iterable<string>, preloads: ProjectLayout['preloaded']): Link[] {
  const byFolder = groupBy(preloads, ({ folder }) => folder);
  return [...tests].flatMap((test) =>
    selfAndParents(folderOf(test))
      .flatMap((folder) => byFolder.get(folder) ?? [])
      .filter(({ path }) => languageOf(path) && languageOf(path) === languageOf(test))
      .map(({ path }) => ({ from: { file: test, name: WHOLE }, to: { file: path, name: WHOLE } })),
  );
}

/** No import shows which tests load a native library, so every test in another language counts as doing so. */
export async function nativeLinks(tests: Iterable<string>, files: FileIndex, changed: string[]): Promise<Link[]> {
  const perLanguage = SOURCES.map(async (source) => {
    const libraries = (await source.packages?.nativeLibraries?.(files, changed)) ?? [];
    return libraries.flatMap((library) =>
      [...tests]
        .filter((test) => sourceOf(test) !== source)
        .map((test) => ({ from: { file: test, name: WHOLE }, to: { file: library, name: WHOLE } })),
    );
  });
  return (await Promise.all(perLanguage)).flat();
}

/** The tests that a snapshot may belong to. */
export function snapshotOwners(path: string, tests: ReadonlySet<string>, files: FileIndex): string[] {
  const stem = basename(path, extname(path));
  const isNamesake = (test: string): boolean =>
    basename(test) === stem ||
    (basename(test, extname(test)) === stem && !!sourceOf(test)?.testSupport.snapshotsDropExtension);
  return [folderOf(path), folderOf(folderOf(path))]
    .flatMap((folder) => files.filesIn(folder))
    .filter((file) => tests.has(file) && isNamesake(file));
}
