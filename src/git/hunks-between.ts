import { diffText, diffTrees, type Hunk } from './diff.ts';
import type { Tree } from './tree.ts';

/** How each wanted file that both trees have differs between them. */
export async function hunksBetween(
  from: Tree,
  to: Tree,
  isWanted: (path: string) => boolean,
): Promise<Map<string, Hunk[]>> {
  const hunks = new Map<string, Hunk[]>();
  for (const { path, kind } of diffTrees(from, to)) {
    if (kind !== 'modified' || !isWanted(path)) continue;
    hunks.set(path, diffText((await from.readText(path)) ?? '', (await to.readText(path)) ?? ''));
  }
  return hunks;
}
