import { diffTrees } from '../git/diff.ts';
import { inlineEntry, type Tree, type TreeEntry } from '../git/tree.ts';
import { LANGUAGES } from '../languages/index.ts';

/** The code side's manifests with the harness side's test scripts and runner settings, where those differ. */
export async function manifestsWithHarness(code: Tree, harness: Tree): Promise<[string, TreeEntry][]> {
  const merged: [string, TreeEntry][] = [];
  for (const { path } of diffTrees(code, harness)) {
    for (const { project } of LANGUAGES) {
      const content = await project.mergeHarness?.(code, harness, path);
      if (content !== undefined) merged.push([path, inlineEntry(content)]);
    }
  }
  return merged;
}
