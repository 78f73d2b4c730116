import { folderOf, isInside, joinPath, selfAndParents } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import { globsBelow } from '../../shared/runners/script-paths.ts';
import { TSCONFIG } from '../source/settings.ts';
import { isOwnFile } from './javascript.ts';

/** By source file, the places where the build may write it. A hook uses the first that exists. */
export type BuiltFiles = Map<string, string[]>;

const TYPESCRIPT = /(?<!\.d)\.([cm]?)tsx?$/;

/** What `tsc` writes under the configs of `cwd` and its parents, for a script that runs the output and not the sources. */
export async function builtFiles(tree: Tree, cwd: string): Promise<BuiltFiles> {
  const configs = tree.paths().filter((path) => TSCONFIG.test(path) && isInside(cwd, folderOf(path)));
  const built: BuiltFiles = new Map();
  for (const entries of await Promise.all(configs.map((path) => outputsOf(tree, path)))) {
    for (const [source, outputs] of entries) built.set(source, [...(built.get(source) ?? []), ...outputs]);
  }
  return built;
}

/** The sources with an output that `isWanted` accepts, each with only those outputs. */
export function builtAs(built: BuiltFiles, isWanted: (output: string) => boolean): BuiltFiles {
  const entries = [...built].map(([source, outputs]) => [source, outputs.filter(isWanted)] as const);
  return new Map(entries.filter(([, outputs]) => outputs.length > 0));
}

/** The sources of the built modules that `specifiers` name from `folder`. */
export function sourcesOf(built: BuiltFiles, folder: string, specifiers: readonly string[]): string[] {
  const named = specifiers.map((specifier) => joinPath(folder, specifier));
  return [...builtAs(built, (output) => named.includes(output) || named.includes(output.slice(0, -3))).keys()];
}

async function outputsOf(tree: Tree, config: string): Promise<[string, string[]][]> {
  const { readTsconfig } = await import('../source/tsconfig.ts');
  const { outDir, rootDir, include = [], files = [], exclude = [] } = await readTsconfig(tree, config);
  if (outDir === undefined) return [];
  const listed = [...include, ...files];
  const isIncluded = globsBelow('', listed.length > 0 ? listed : [folderOf(config)]);
  const isExcluded = globsBelow('', exclude);
  const sources = tree
    .paths()
    .filter((path) => TYPESCRIPT.test(path) && isOwnFile(path, '') && isIncluded(path) && !isExcluded(path));
  // Without `rootDir`, the compiler takes the folder that all its inputs share, and those include what they import.
  const roots =
    rootDir === undefined
      ? selfAndParents(folderOf(sources[0] ?? '')).filter((root) => sources.every((path) => isInside(path, root)))
      : [rootDir];
  return sources.map((source) => [
    source,
    roots
      .toReversed()
      .filter((root) => isInside(source, root))
      .map((root) => joinPath(outDir, source.slice(root.length).replace(TYPESCRIPT, '.$1js')))
      .filter((output) => !tree.has(output)),
  ]);
}
