import { folderOf, nameOf } from '../../../core/paths.ts';
import { table } from '../../../formats/loose.ts';
import { readIni, readToml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { globsFrom } from '../../shared/runners/script-paths.ts';

const SECTION_PREFIXES: Record<string, string> = {
  '.coveragerc': '',
  'setup.cfg': 'coverage:',
  'tox.ini': 'coverage:',
};

/** The entries under `keys` in each of coverage.py's settings files, with that file's folder. */
async function settingsIn(tree: Tree, keys: string[]): Promise<{ folder: string; entries: string[] }[]> {
  const paths = tree
    .paths()
    .filter((path) => nameOf(path) === 'pyproject.toml' || Object.hasOwn(SECTION_PREFIXES, nameOf(path)));
  return Promise.all(
    paths.map(async (path) => {
      const prefix = SECTION_PREFIXES[nameOf(path)];
      const settings = table(
        prefix === undefined ? table((await readToml(tree, path))?.tool).coverage : await readIni(tree, path),
      );
      const values = ['run', 'report'].flatMap((section) =>
        keys.flatMap((key) => table(settings[(prefix ?? '') + section])[key]),
      );
      return { folder: folderOf(path), entries: values.filter((value) => typeof value === 'string') };
    }),
  );
}

/** A pattern without a slash matches in any folder, and `*` at either end matches any number of folders. */
export async function excludedFiles(tree: Tree): Promise<(path: string) => boolean> {
  const globOf = (pattern: string): string =>
    pattern.includes('/') ? pattern.replace(/^\*\//, '**/').replace(/\/\*$/, '/**') : `**/${pattern}`;
  const matchers = (await settingsIn(tree, ['omit'])).map(({ folder, entries }) =>
    globsFrom(folder, entries.flatMap((entry) => entry.split(/\s*,\s*/).filter(Boolean)).map(globOf)),
  );
  return (path) => matchers.some((matches) => matches(path));
}

/** A pattern that only Python can read excludes nothing. */
export async function excludedLines(tree: Tree): Promise<RegExp[]> {
  return (await settingsIn(tree, ['exclude_lines', 'exclude_also']))
    .flatMap(({ entries }) => entries)
    .flatMap((pattern) => {
      try {
        return new RegExp(pattern);
      } catch {
        return [];
      }
    });
}
