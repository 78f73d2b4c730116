import { basename } from 'node:path/posix';
import { isDeepStrictEqual } from 'node:util';
import type { FileChange } from '../../git/diff.ts';
import type { Tree } from '../../git/tree.ts';
import { type Facts, languageOf, unparsed } from '../../model/facts.ts';
import type { FactsSource } from '../graph/facts-cache.ts';
import { compareFacts, type SourceEdit } from './source-edit.ts';

const DESCRIPTIVE_FIELDS =
  'version description keywords author contributors maintainers license homepage bugs repository funding'.split(' ');

/** The edit to each changed file that is in a mapped language. */
export async function readEdits(
  changes: readonly FileChange[],
  base: Tree,
  head: Tree,
  cache: FactsSource,
): Promise<Map<string, SourceEdit>> {
  const edits = new Map<string, SourceEdit>();
  for (const { path } of changes) {
    const language = languageOf(path);
    if (!language) continue;
    const factsIn = async (tree: Tree): Promise<Facts | undefined> => {
      const entry = tree.entries.get(path);
      return entry?.mode === 'symlink'
        ? unparsed('it is a symbolic link')
        : entry && cache.fingerprinted(path, entry, language);
    };
    edits.set(path, compareFacts(path, ...(await Promise.all([factsIn(base), factsIn(head)]))));
  }
  return edits;
}

/** A version bump or a new keyword matters only to code that reads the manifest. */
export async function changesOnlyMetadata({ path, kind }: FileChange, base: Tree, head: Tree): Promise<boolean> {
  if (kind !== 'modified' || basename(path) !== 'package.json') return false;
  const essence = async (tree: Tree): Promise<string[]> =>
    Object.entries(JSON.parse((await tree.readText(path)) ?? ''))
      .filter(([field]) => !DESCRIPTIVE_FIELDS.includes(field))
      .map((entry) => JSON.stringify(entry));
  try {
    return isDeepStrictEqual(await essence(base), await essence(head));
  } catch {
    return false;
  }
}
