import type { Tree } from './tree.ts';

/** What the tree's commit holds and this clone cannot supply, as sentences for the report. */
export async function gapsOfTree(tree: Tree): Promise<string[]> {
  const submodules = [...(tree.origin?.missingSubmodules.keys() ?? [])];
  return submodules.length > 0
    ? [`Tests ran without these submodules, which this clone lacks: ${submodules.join(', ')}.`]
    : [];
}
