import { basename, extname } from 'node:path/posix';
import { remember } from '../../core/collections.ts';
import { groupBy, unique } from '../../core/lists.ts';
import { folderOf, selfAndParents } from '../../core/paths.ts';
import type { FileChange } from '../../git/diff.ts';
import type { Tree } from '../../git/tree.ts';
import { settingsText } from '../../languages/shared/source/settings-text.ts';
import { languageOf, SOURCES, sourceOf } from '../../languages/sources.ts';
import type { SettingsRules, SourceSupport } from '../../model/source.ts';
import { isLockfile, isProse, isRunnerConfig } from '../graph/file-kinds.ts';

const SETTINGS = /\.(json[c5]?|ya?ml|toml|ini|cfg|conf|properties|xml|opts|sh)$|(^|\/)\.(env[\w.]*|\w+rc)$/;
/** A folder with more files of these kinds holds a data set. */
const MAX_SETTINGS_IN_FOLDER = 100;

export interface Naming {
  /** The settings file. */
  file: string;
  /** The settings spell the file itself, and not only a folder or a pattern that holds it. */
  exact: boolean;
}

export function configuresRunner(path: string): boolean {
  return isRunnerConfig(path) || rulesMatching('manifests', path) !== undefined;
}

export function hasMetadata(path: string): boolean {
  return rulesMatching('hasMetadata', path) !== undefined;
}

/** A version bump or a new keyword matters only to code that reads the manifest. */
export async function changesOnlyMetadata({ path, kind }: FileChange, base: Tree, head: Tree): Promise<boolean> {
  const strip = rulesMatching('hasMetadata', path)?.withoutMetadata;
  if (kind !== 'modified' || !strip) return false;
  try {
    const [before = '', after = ''] = await Promise.all([base.readText(path), head.readText(path)]);
    return strip(before, basename(path)) === strip(after, basename(path));
  } catch {
    return false;
  }
}

/** The languages whose runner may collect the examples in comments and documents, which makes tests of such files. */
export async function collectingDoctests(tree: Tree, commands: string): Promise<SourceSupport[]> {
  const collects = await Promise.all(SOURCES.map(({ doctests }) => doctests?.areCollected(tree, commands)));
  return SOURCES.filter((_, index) => collects[index]);
}

function rulesMatching(kind: 'manifests' | 'hasMetadata' | 'passive', path: string): SettingsRules | undefined {
  return SOURCES.find(({ settings }) => settings?.[kind]?.test(basename(path)))?.settings;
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
      // Of a manifest, only the part that the test runner reads counts.
      const read = rulesMatching('manifests', file)?.runnerPart ?? settingsText;
      for (const word of wordsOf(await read(tree, file))) {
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
  return SETTINGS.test(path) && !isLockfile(path) && !isProse(path) && !rulesMatching('passive', path);
}

function spellingsOf(path: string, tree: Tree): { exact: string[]; loose: string[] } {
  const name = basename(path);
  if (!languageOf(path)) {
    const folders = selfAndParents(folderOf(path)).filter(Boolean);
    return { exact: [name], loose: [...folders.map((folder) => basename(folder)), `*${extname(path)}`] };
  }
  const steps = path.replace(/\.\w+$/, '').split('/');
  const dotted = sourceOf(path)?.modules.namesOf?.(path, tree);
  const bare = dotted?.map((module) => `${module}.`) ?? [endOf(steps), endOf(steps.slice(-1))];
  return { exact: [endOf(path.split('/')), endOf([name]), ...bare], loose: [] };
}

/** Names such as `index` recur, so a source is known by its folder too wherever a path gives one. */
function endOf(steps: readonly string[]): string {
  return `/${steps.slice(-2).join('/')}`;
}

/** For each path in the text, its steps and its end. For each dotted name, every start of it, followed by a dot. */
function wordsOf(text: string): Set<string> {
  const words = new Set<string>();
  for (const token of new Set(text.match(/[\p{L}\p{N}_.*/-]{1,200}/gu))) {
    const steps = token.split('/').filter((step) => !/^\.*$/.test(step));
    for (const step of steps) words.add(step);
    if (/[./]/.test(token)) words.add(endOf(steps));
    const names = token.includes('/') ? [] : token.split('.');
    for (const [index] of names.entries()) words.add(`${names.slice(0, index + 1).join('.')}.`);
  }
  return words;
}
