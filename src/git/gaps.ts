import type { Tree } from './tree.ts';

const MOST_NAMED = 10;

/** What the tree's commit holds and this clone cannot supply, as sentences for the report. */
export async function gapsOfTree(tree: Tree): Promise<string[]> {
  const submodules = [...(tree.origin?.missingSubmodules.keys() ?? [])];
  const pointers = tree.origin?.missingLfsFiles ?? [];
  return [
    submodules.length > 0 && `Tests ran without these submodules, which this clone lacks: ${submodules.join(', ')}.`,
    pointers.length > 0 &&
      `Tests saw pointers in place of these Git LFS files, which this clone lacks or which are over 2 GB: ${someOf(pointers)}. Run \`git lfs fetch\` for the base and the head.`,
  ].filter((sentence) => typeof sentence === 'string');
}

function someOf(paths: readonly string[]): string {
  const rest = paths.length - MOST_NAMED;
  return `${paths.slice(0, MOST_NAMED).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}
