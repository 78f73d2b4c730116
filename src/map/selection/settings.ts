import { basename, extname } from 'node:path/posix';
import { groupBy, unique } from '../../core/lists.ts';
import { folderOf, inFolder, selfAndParents } from '../../core/paths.ts';
import type { Tree } from '../../git/tree.ts';
import { remember } from '../../languages/shared/source/collections.ts';
import { isLockfile, isProse, isRunnerConfig } from '../../languages/shared/source/file-kinds.ts';
import { readSettings } from '../../languages/shared/source/packages.ts';
import { languageOf } from '../../model/facts.ts';

const SETTINGS = /\.(json[c5]?|ya?ml|toml|ini|cfg|conf|properties|xml|opts|sh)$|(^|\/)\.(env[\w.]*|\w+rc)$/;
const PYTHON_PROJECT = /(^|\/)(pyproject\.toml|setup\.cfg|tox\.ini)$/;
const PYTEST_SECTION = /^[^\]\n]*(pytest|entry.points)/;
const DOCTEST_OPTION = /--(x?doctest|markdown-docs|codeblocks)|\b(doctest_plus|[Ss]ybil)\b/;
const RUNNER_FIELDS = ['jest', 'mocha', 'ava', 'babel', 'config'];
/** A folder with more files of these kinds holds a data set. */
const MAX_SETTINGS_IN_FOLDER = 100;
const MAX_SETTINGS_BYTES = 256 * 1024;

export interface Naming {
  /** The settings file. */
  file: string;
  /** It spells the file itself, and not only a folder or a pattern that holds it. */
  exact: boolean;
}

/** Of a manifest, only the part that the test runner reads counts. */
export function configuresRunner(path: string): boolean {
  return isRunnerConfig(path) || PYTHON_PROJECT.test(path) || basename(path) === 'package.json';
}

/** Whether pytest may collect examples in docstrings and documents, which makes a test of any such file. */
export async function collectsDoctests(tree: Tree, commands: string): Promise<boolean> {
  const configs = tree.paths().filter((path) => PYTHON_PROJECT.test(path) || /(pytest\.\w+|conftest\.py)$/.test(path));
  const texts = await Promise.all(configs.map((path) => settingsText(tree, path)));
  return [commands, ...texts].some((text) => DOCTEST_OPTION.test(text));
}

/** For each of `paths`, the settings files that spell it. Code that reads those may load or read it without naming it. */
export async function namingsOf(tree: Tree, paths: readonly string[]): Promise<Map<string, Naming[]>> {
  const spellings = new Map(paths.map((path) => [path, spellingsOf(path, tree)]));
  const wanted = new Set([...spellings.values()].flatMap(({ exact, loose }) => [...exact, ...loose]));
  const filesByWord = new Map<string, string[]>();
  const candidates = paths.length > 0 ? tree.paths().filter(isSettings) : [];
  const reads = [...groupBy(candidates, folderOf).values()]
    .flatMap((files) => (files.length > MAX_SETTINGS_IN_FOLDER ? [] : files))
    .map(async (file) => {
      for (const word of wordsOf(await settingsText(tree, file))) {
        if (wanted.has(word)) remember(filesByWord, word, () => []).push(file);
      }
    });
  await Promise.all(reads);
  const filesWith = (words: string[]): string[] => words.flatMap((word) => filesByWord.get(word) ?? []).sort();
  return new Map(
    [...spellings].map(([path, { exact, loose }]) => {
      const named = filesWith(exact);
      const files = unique([...named, ...filesWith(loose)]).filter((file) => file !== path);
      return [path, files.map((file) => ({ file, exact: named.includes(file) }))];
    }),
  );
}

function isSettings(path: string): boolean {
  return SETTINGS.test(path) && !isLockfile(path) && !isProse(path) && !/(^|\/)[jt]sconfig[^/]*$/.test(path);
}

async function settingsText(tree: Tree, path: string): Promise<string> {
  if (basename(path) === 'package.json') {
    const manifest = await readSettings(tree, path);
    return JSON.stringify(RUNNER_FIELDS.map((field) => manifest[field]));
  }
  const bytes = await tree.read(path);
  const text = bytes && bytes.length <= MAX_SETTINGS_BYTES ? bytes.toString() : '';
  const code = text.replace(/^[ \t]*#.*/gm, '');
  if (!PYTHON_PROJECT.test(path)) return code;
  return code
    .split(/^\[/m)
    .filter((section) => PYTEST_SECTION.test(section))
    .join('\n');
}

function spellingsOf(path: string, tree: Tree): { exact: string[]; loose: string[] } {
  const name = basename(path);
  if (!languageOf(path)) {
    const folders = selfAndParents(folderOf(path)).filter(Boolean);
    return { exact: [name], loose: [...folders.map((folder) => basename(folder)), `*${extname(path)}`] };
  }
  const steps = path.replace(/(\/__init__)?\.\w+$/, '').split('/');
  const isInPackage = (from: number): boolean => tree.has(inFolder(steps.slice(0, from).join('/'), '__init__.py'));
  const modules = steps.flatMap((_, from) =>
    from > 0 && from === steps.length - 1 && isInPackage(from) ? [] : `${steps.slice(from).join('.')}.`,
  );
  const bare = path.endsWith('.py') ? modules : [endOf(steps), endOf(steps.slice(-1))];
  return { exact: [endOf(path.split('/')), endOf([name]), ...bare], loose: [] };
}

/** Names such as `index.js` recur, so a source is known by its folder too wherever a path gives one. */
function endOf(steps: readonly string[]): string {
  return `/${steps.slice(-2).join('/')}`;
}

/** For each path in the text, its steps and its end. For each dotted name, every start of it, followed by a dot. */
function wordsOf(text: string): Set<string> {
  const words = new Set<string>();
  for (const token of new Set(text.replaceAll('<rootDir>', '.').match(/[\p{L}\p{N}_.*/-]{1,200}/gu))) {
    const steps = token.split('/').filter((step) => !/^\.*$/.test(step));
    for (const step of steps) words.add(step);
    if (/[./]/.test(token)) words.add(endOf(steps));
    const names = token.includes('/') ? [] : token.split('.');
    for (const [index] of names.entries()) words.add(`${names.slice(0, index + 1).join('.')}.`);
  }
  return words;
}
