import { relative } from 'node:path/posix';
import { createPathsMatcher } from 'get-tsconfig';
import { groupBy } from '../../../core/lists.ts';
import { folderOf, isInside, joinPath, relativePath, selfAndParents } from '../../../core/paths.ts';
import { leaves, type Table, table } from '../../../formats/loose.ts';
import { readJsonc } from '../../../formats/manifests.ts';
import type { FileIndex } from '../../../git/file-index.ts';
import type { Tree } from '../../../git/tree.ts';
import type { LocalPackage } from '../../../model/detection.ts';
import { TSCONFIG } from './settings.ts';

/** A config merged with those that it extends. Its paths start at the repository root. */
export interface Tsconfig {
  /** As written, so that paths in here are relative to the file that set them. */
  compilerOptions: Table;
  /** Some config in the chain extends one that is not in the repository. */
  extendsUnknown?: boolean;
  include?: string[];
  files?: string[];
  exclude?: string[];
  baseUrl?: string;
  paths?: { folder: string; patterns: Record<string, string[]> };
  outDir?: string;
  rootDir?: string;
}

type Matcher = (specifier: string) => string[];

export interface Tsconfigs {
  /** Where `paths` and `baseUrl` would look for a specifier. */
  candidates(specifier: string, folder: string): string[];
  /** Where the sources of a compiled file would be. */
  sourcesOf(output: string): string[];
}

export async function readTsconfigs(files: FileIndex, packages: readonly LocalPackage[]): Promise<Tsconfigs> {
  const paths = files.tree.paths().filter((path) => TSCONFIG.test(path));
  const configs = await Promise.all(
    paths.map(async (path) => {
      const options = await readTsconfig(files.tree, path, packages);
      return { folder: folderOf(path), options, matcher: matcherOf(options) };
    }),
  );
  const byFolder = groupBy(configs, ({ folder }) => folder);
  return {
    // Which of a folder's configs applies is the build tool's choice, so all of them do, nearest first.
    candidates: (specifier, folder) =>
      selfAndParents(folder).flatMap(
        (each) => byFolder.get(each)?.flatMap(({ matcher }) => matcher?.(specifier) ?? []) ?? [],
      ),
    sourcesOf: (output) =>
      configs.flatMap(({ folder, options: { outDir, rootDir } }) => {
        if (!outDir || !isInside(output, outDir)) return [];
        const roots = rootDir === undefined ? [joinPath(folder, 'src'), folder] : [rootDir];
        return roots.map((root) => joinPath(root, relativePath(outDir, output)));
      }),
  };
}

export async function readTsconfig(
  tree: Tree,
  path: string,
  packages: readonly LocalPackage[] = [],
  chain: string[] = [],
): Promise<Tsconfig> {
  const config = (await readJsonc(tree, path)) ?? {};
  const folder = folderOf(path);
  const options: Tsconfig = { compilerOptions: {} };
  const inherit = ({ compilerOptions, ...rest }: Tsconfig): void => {
    Object.assign(options, rest);
    Object.assign(options.compilerOptions, compilerOptions);
  };
  for (const parent of leaves(config.extends)) {
    const file = parentCandidates(parent, folder, packages).find((each) => tree.has(each));
    if (!file) options.extendsUnknown = true;
    else if (!chain.includes(file)) inherit(await readTsconfig(tree, file, packages, [...chain, path]));
  }
  const own = table(config.compilerOptions);
  inherit({ compilerOptions: own });
  for (const key of ['include', 'files', 'exclude'] as const) {
    if (config[key]) options[key] = leaves(config[key]).map((each) => joinPath(folder, each));
  }
  for (const key of ['baseUrl', 'outDir', 'rootDir'] as const) {
    const value = own[key];
    if (typeof value === 'string') options[key] = joinPath(folder, value);
  }
  if (own.paths) {
    const patterns = Object.entries(table(own.paths)).map(([pattern, targets]) => [pattern, leaves(targets)]);
    options.paths = { folder, patterns: Object.fromEntries(patterns) };
  }
  return options;
}

/** A parent in a package that is not in the repository cannot be read, and is left out. */
function parentCandidates(parent: string, folder: string, packages: readonly LocalPackage[]): string[] {
  const owner = packages.find(({ name }) => name && isInside(parent, name));
  const path = owner ? joinPath(owner.folder, `.${parent.slice(owner.name?.length)}`) : joinPath(folder, parent);
  return [path, `${path}.json`, joinPath(path, 'tsconfig.json')];
}

function matcherOf({ baseUrl, paths }: Tsconfig): Matcher | undefined {
  const base = baseUrl ?? paths?.folder;
  if (base === undefined) return undefined;
  try {
    const compilerOptions = { baseUrl: '.', paths: paths?.patterns };
    const match = createPathsMatcher({ path: `/repo/${base}/tsconfig.json`, config: { compilerOptions } });
    return (specifier) =>
      (match?.(specifier) ?? [])
        .map((found) => relative('/repo', found))
        .filter((found) => baseUrl !== undefined || found !== joinPath(base, specifier));
  } catch {
    // The compiler rejects such patterns too. Imports that needed them stay unresolved, which widens.
    return undefined;
  }
}
