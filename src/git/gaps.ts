import { nameSome } from '../core/lists.ts';
import type { Tree } from './tree.ts';

const MOST_NAMED = 10;

/** What the tree's commit holds and this clone cannot supply, as sentences for the report. */
export async function gapsOfTree(tree: Tree): Promise<string[]> {
  const submodules = [...(tree.origin?.missingSubmodules.keys() ?? [])];
  const pointers = tree.origin?.missingLfsFiles ?? [];
  return [
    submodules.length > 0 && `Tests ran without these submodules, which this clone lacks: ${submodules.join(', ')}.`,
    pointers.length > 0 &&
      `Tests saw pointers in place of these Git LFS files, which this clone lacks or which are over 2 GB: ${nameSome(pointers, MOST_NAMED)}. Run \`git lfs fetch\` for the base and the head.`,
  ].filter((sentence) => typeof sentence === 'string');
}
