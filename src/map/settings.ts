import { basename, extname } from 'node:path/posix';
import { groupBy, unique } from '../core/lists.ts';
import { folderOf, selfAndParents } from '../core/paths.ts';
import type { Tree } from '../git/tree.ts';
import { remember } from './collections.ts';
import { languageOf } from './facts.ts';
import { isLockfile, isProse, isRunnerConfig } from './file-kinds.ts';
import { readSettings } from './packages.ts';

const SETTINGS = /\.(json[c5]?|ya?ml|toml|ini|cfg|conf|properties|xml|opts|sh)$|(^|\/)\.(env[\w.]*|\w+rc)$/;
const PYTHON_PROJECT = /(^|\/)(pyproject\.toml|setup\.cfg|tox\.ini)$/;
const PYTEST_SECTION = /^[^\]\n]*(pytest|entry.points)/;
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

/** For each of `paths`, the settings files that spell it. Code that reads those may load or read it without naming it. */
export async function namingsOf(tree: Tree, paths: readonly string[]): Promise<Map<string, Naming[]>> {
  const spellings = new Map(paths.map((path) => [path, spellingsOf(path)]));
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

function spellingsOf(path: string): { exact: string[]; loose: string[] } {
  const name = basename(path);
  if (!languageOf(path)) {
    const folders = selfAndParents(folderOf(path)).filter(Boolean);
    return { exact: [name], loose: [...folders.map((folder) => basename(folder)), `*${extname(path)}`] };
  }
  const steps = path.replace(/(\/__init__)?\.\w+$/, '').split('/');
  const tails = steps.map((_, from) => steps.slice(from));
  if (path.endsWith('.py')) return { exact: [name, ...tails.map((tail) => `${tail.join('.')}.`)], loose: [] };
  return { exact: [name, `/${steps.at(-1)}`], loose: [] };
}

/** The steps of each path in the text, its last step after a slash, and each start of a dotted name followed by a dot. */
function wordsOf(text: string): Set<string> {
  const words = new Set<string>();
  for (const token of new Set(text.match(/[\p{L}\p{N}_.*/-]{1,200}:?/gu))) {
    const steps = token.replace(/:$/, '').split('/');
    for (const step of steps) words.add(step);
    if (steps.length > 1) words.add(`/${steps.at(-1)}`);
    else {
      const names = (steps[0] ?? '').split('.');
      for (const [index] of names.entries()) words.add(`${names.slice(0, index + 1).join('.')}.`);
    }
  }
  return words;
}
