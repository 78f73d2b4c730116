import { parse as parseToml, TomlError } from 'smol-toml';
import { messageOf } from '../core/errors.ts';
import { unique } from '../core/lists.ts';
import { folderOf, isInside, nameOf, relativePath } from '../core/paths.ts';
import { decodeText } from '../core/text.ts';
import type { Tree, TreeEntry } from '../git/tree.ts';
import { isTable, type Table } from './loose.ts';

const SIDE_FOLDER =
  /(^|\/)(\.[^/]+|_[^/]*|node_modules|vendor|third[-_]party|(.*[-_])?(examples?|samples?|demos?|fixtures?|templates?|playgrounds?|bench(marks?)?)|testdata|sandbox(es)?|docs?|documentation|website|www|e2e)(\/|$)/i;

export type Reader = (tree: Tree, path: string) => Promise<Table | undefined>;

/** Why each file that was read did not parse. */
const faults = new WeakMap<TreeEntry, string>();

/** A file that is absent or does not parse reads as nothing. `faultIn` tells the two apart. */
function cachedReader(format: string, parse: (source: string) => unknown): Reader {
  const cache = new WeakMap<TreeEntry, Promise<Table | undefined>>();
  const read = async (entry: TreeEntry): Promise<Table | undefined> => {
    const source = decodeText(await entry.read()).replace(/\r\n?/g, '\n');
    try {
      const value = (await parse(source)) ?? {};
      if (isTable(value)) return value;
      throw new Error('it holds no keys with values');
    } catch (error) {
      // A TypeError is a bug in Onus, because no parser reports bad input with one.
      if (error instanceof TypeError) throw error;
      const line = error instanceof TomlError ? ` at line ${error.line}` : '';
      const cause = messageOf(error).replace(/^Invalid TOML document: |:?\n.*/gs, '');
      faults.set(entry, `is not valid ${format} (${cause}${line})`);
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

export const readJson = cachedReader('JSON', JSON.parse);
export const readJsonc = cachedReader('JSON', async (source) => (await import('jsonc-parser')).parse(source));
export const readToml = cachedReader('TOML', parseToml);
export const readYaml = cachedReader('YAML', async (source) =>
  (await import('yaml')).parse(source, { logLevel: 'error' }),
);
export const readIni = cachedReader('INI', parseIni);

export function parseIni(source: string): Table {
  return Object.fromEntries(iniSections(source).map(({ name, body }) => [name, iniValues(body)]));
}

/** What keeps `read` from reading a manifest, as the start of a sentence. Nothing for one that is sound or absent. */
export async function faultIn(tree: Tree, path: string, read: Reader): Promise<string | undefined> {
  const entry = tree.entries.get(path);
  // A link's content is its target's name.
  if (!entry || entry.mode === 'symlink' || (await read(tree, path))) return undefined;
  return `${path} ${faults.get(entry)}`;
}

/** The bodies, headers included, join back into the source. */
export function iniSections(source: string): { name: string; body: string }[] {
  return source.split(/^(?=\[[^\]\n]+\])/m).map((body) => ({ name: /^\[([^\]\n]+)\]/.exec(body)?.[1] ?? '', body }));
}

/** Each value as its lines. */
function iniValues(body: string): Record<string, string[]> {
  const values = new Map<string, string[]>();
  let lines: string[] = [];
  for (const line of body.split('\n')) {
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
  return foldersWith(tree, name).filter((folder) => mayBeProject(folder, scope));
}

export function mayBeProject(folder: string, scope: string): boolean {
  const isTestData = /(^|\/)(tests?|specs?)\//.test(relativePath(scope, folder));
  return isInside(folder, scope) && !isSideFolder(folder, scope) && !isTestData;
}
