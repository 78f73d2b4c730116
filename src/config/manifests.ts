import { posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { unique } from '../core/lists.ts';
import { folderOf, isInside, nameOf } from '../core/paths.ts';
import { decodeText } from '../core/text.ts';
import { isTable, type Table } from '../formats/loose.ts';
import type { Tree, TreeEntry } from '../git/tree.ts';

const SIDE_FOLDER =
  /(^|\/)(\.[^/]+|_[^/]*|node_modules|vendor|third[-_]party|(.*[-_])?(examples?|samples?|demos?|fixtures?|templates?|playgrounds?|bench(marks?)?)|testdata|sandbox(es)?|docs?|documentation|website|www|e2e)(\/|$)/i;

/** A file that is absent or does not parse reads as nothing: its own tool reports it, when setup runs. */
function cachedReader(parse: (source: string) => unknown): (tree: Tree, path: string) => Promise<Table | undefined> {
  const cache = new WeakMap<TreeEntry, Promise<Table | undefined>>();
  const read = async (entry: TreeEntry): Promise<Table | undefined> => {
    const source = decodeText(await entry.read());
    try {
      const value = await parse(source);
      return isTable(value) ? value : undefined;
    } catch (error) {
      // No parser reports bad input so.
      if (error instanceof TypeError) throw error;
      return undefined;
    }
  };
  return async (tree, path) => {
    const entry = tree.entries.get(path);
    if (!entry) return undefined;
    if (!cache.has(entry)) cache.set(entry, read(entry));
    return cache.get(entry);
  };
}

export const readJson = cachedReader(JSON.parse);
export const readJsonc = cachedReader(async (source) => (await import('jsonc-parser')).parse(source));
export const readToml = cachedReader(parseToml);
export const readYaml = cachedReader(async (source) => (await import('yaml')).parse(source, { logLevel: 'error' }));
export const readIni = cachedReader((source) =>
  Object.fromEntries(iniSections(source).map(({ name, body }) => [name, iniValues(body)])),
);

/** The bodies, headers included, join back into the source. */
export function iniSections(source: string): { name: string; body: string }[] {
  return source.split(/^(?=\[[^\]\n]+\])/m).map((body) => ({ name: /^\[([^\]\n]+)\]/.exec(body)?.[1] ?? '', body }));
}

/** Each value as its lines. */
function iniValues(body: string): Record<string, string[]> {
  const values = new Map<string, string[]>();
  let lines: string[] = [];
  for (const line of body.split(/\r?\n/)) {
    if (/^\s*[#;]/.test(line)) continue;
    const [, key, first] = /^([\w.-]+)\s*[=:](.*)$/.exec(line) ?? [];
    if (key) {
      lines = [];
      values.set(key, lines);
    }
    const value = (first ?? line).replace(/\s#.*/, '').trim();
    if (value) lines.push(value);
  }
  return Object.fromEntries(values);
}

/** Where `relative` leads from `folder`; nothing when that is outside the repository. */
export function resolvePath(folder: string, relative: string): string | undefined {
  const path = posix.join(folder, relative).replace(/\/$/, '');
  if (relative.startsWith('/') || path === '..' || path.startsWith('../')) return undefined;
  return path === '.' ? '' : path;
}

/** Empty for the folder itself. */
export function relativePath(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`);
}

export function pathsIn(tree: Tree, folder: string): string[] {
  return tree.paths().filter((path) => isInside(path, folder));
}

/** Folders that hold a file with such a name, parents first. */
export function foldersWith(tree: Tree, name: RegExp): string[] {
  const files = tree.paths().filter((path) => name.test(nameOf(path)));
  return unique(files.map(folderOf)).sort();
}

/** Examples, fixtures, benchmarks and documentation carry manifests, but not the project's own tests. */
export function isSideFolder(folder: string, scope: string): boolean {
  return SIDE_FOLDER.test(relativePath(scope, folder));
}

/** Folders below `scope` that may be projects in their own right. */
export function projectFolders(tree: Tree, name: RegExp, scope: string): string[] {
  const folders = foldersWith(tree, name).filter((folder) => isInside(folder, scope) && !isSideFolder(folder, scope));
  const isTestData = (folder: string): boolean => /(^|\/)(tests?|specs?)\//.test(relativePath(scope, folder));
  return folders.filter((folder) => !isTestData(folder));
}
