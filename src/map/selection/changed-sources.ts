import type { FileChange } from '../../git/diff.ts';
import type { Tree } from '../../git/tree.ts';
import { sourceOf } from '../../languages/sources.ts';
import { type Facts, unparsed } from '../../model/facts.ts';
import type { FactsSource } from '../graph/facts-cache.ts';
import { compareFacts, type SourceEdit } from './source-edit.ts';

/** The edit to each changed file that is in a mapped language. */
export async function readEdits(
  changes: readonly FileChange[],
  base: Tree,
  head: Tree,
  cache: FactsSource,
): Promise<Map<string, SourceEdit>> {
  const edits = new Map<string, SourceEdit>();
  for (const { path } of changes) {
    const source = sourceOf(path);
    if (!source) continue;
    const factsIn = async (tree: Tree): Promise<Facts | undefined> => {
      const entry = tree.entries.get(path);
      return entry?.mode === 'symlink'
        ? unparsed('it is a symbolic link')
        : entry && cache.fingerprinted(path, entry, source);
    };
    edits.set(path, compareFacts(path, ...(await Promise.all([factsIn(base), factsIn(head)]))));
  }
  return edits;
}
