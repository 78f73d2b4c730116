import { relative } from 'node:path/posix';
import { createPathsMatcher } from 'get-tsconfig';
import { groupBy } from '../../../core/lists.ts';
import { folderOf, isInside, selfAndParents } from '../../../core/paths.ts';
import { leaves, type Table, table } from '../../../formats/loose.ts';
import type { FileIndex } from '../../shared/source/file-index.ts';
import { type Package, readSettings } from '../../shared/source/packages.ts';
import { joinPath } from '../../shared/source/repo-path.ts';

/** The options that move modules, with folders from the repository root. */
interface Options {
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

export async function readTsconfigs(files: FileIndex, packages: readonly Package[]): Promise<Tsconfigs> {
  const paths = files.tree.paths().filter((path) => /(^|\/)[jt]sconfig([.-][^/]*)?\.json$/.test(path));
  const configs = await Promise.all(
    paths.map(async (path) => {
      const options = await readOptions(files, packages, path, []);
      return { folder: folderOf(path), options, matcher: matcherOf(options) };
    }),
  );
  const byFolder = groupBy(
    configs.filter(({ matcher }) => matcher),
    ({ folder }) => folder,
  );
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
        return roots.map((root) => joinPath(root, relative(`/${outDir}`, `/${output}`)));
      }),
  };
}

async function readOptions(
  files: FileIndex,
  packages: readonly Package[],
  path: string,
  chain: string[],
): Promise<Options> {
  const config = await readSettings(files.tree, path);
  const folder = folderOf(path);
  const options: Options = {};
  for (const parent of leaves(config.extends)) {
    const [file] = files.firstOf(parentCandidates(parent, folder, packages));
    if (file && !chain.includes(file))
      Object.assign(options, await readOptions(files, packages, file, [...chain, path]));
  }
  const own: Table = table(config.compilerOptions);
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
function parentCandidates(parent: string, folder: string, packages: readonly Package[]): string[] {
  const owner = packages.find(({ name }) => name && isInside(parent, name));
  const path = owner ? joinPath(owner.folder, `.${parent.slice(owner.name?.length)}`) : joinPath(folder, parent);
  return [path, `${path}.json`, joinPath(path, 'tsconfig.json')];
}

function matcherOf({ baseUrl, paths }: Options): Matcher | undefined {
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
