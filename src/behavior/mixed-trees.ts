import { manifestsWithHarness } from '../config/harness.ts';
import type { Overlay } from '../evidence/manifest.ts';
import type { Tree, TreeEntry } from '../git/tree.ts';
import type { ChangedFile } from '../map/selection.ts';

export interface MixedTree {
  tree: Tree;
  overlay: Overlay;
}

function judgesCode({ role }: ChangedFile): boolean {
  return role === 'test' || role === 'harness';
}

/** One side's code and dependencies under the other's tests and harness. What that harness lacks is taken out. */
export async function mixTrees(code: Tree, harness: Tree, changes: readonly ChangedFile[]): Promise<MixedTree> {
  const files = changes.filter(judgesCode).map(({ path }) => [path, harness.entries.get(path)] as const);
  // A manifest that is harness through and through comes back whole.
  const replaced = new Map<string, TreeEntry | undefined>([...(await manifestsWithHarness(code, harness)), ...files]);
  return {
    tree: code.with(replaced),
    overlay: { fromCommit: harness.origin?.commit ?? '', paths: [...replaced.keys()].sort() },
  };
}
