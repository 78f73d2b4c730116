import { folderOf, nameOf } from '../core/paths.ts';
import { changedKeys } from '../formats/loose.ts';
import { isSideFolder, mayBeProject, pathsIn } from '../formats/manifests.ts';
import { diffTrees } from '../git/diff.ts';
import type { Tree } from '../git/tree.ts';
import { LANGUAGES } from '../languages/index.ts';
import { isLockfile, matchesInstallPattern } from './setup-steps.ts';

const UNPINNED =
  'The change removes this lockfile. The install is no longer pinned, and one that needs it, such as a frozen install in CI, fails.';

export interface IrreversibleEdit {
  path: string;
  reason: string;
}

/** Edits that act during the install, so that a run with the base's harness still has them. */
export async function irreversibleEdits(base: Tree, head: Tree): Promise<IrreversibleEdit[]> {
  const edits: IrreversibleEdit[] = [];
  for (const { path, kind } of diffTrees(base, head)) {
    const reasons = kind === 'deleted' ? reasonsForDeleting(base, head, path) : await reasonsFor(base, head, path);
    if (reasons.length > 0 && (await isInstalled(head, path)))
      edits.push(...reasons.map((reason) => ({ path, reason })));
  }
  return edits;
}

/** A lockfile is not missed when its whole folder goes, or when a new one beside it takes over. */
function reasonsForDeleting(base: Tree, head: Tree, path: string): string[] {
  const folder = folderOf(path);
  const left = isLockfile(path) && mayBeProject(folder, '') ? pathsIn(head, folder) : [];
  const isReplaced = left.some((one) => folderOf(one) === folder && isLockfile(one) && !base.has(one));
  return left.length > 0 && !isReplaced ? [UNPINNED] : [];
}

async function reasonsFor(base: Tree, head: Tree, path: string): Promise<string[]> {
  const isRunner = (name: string): boolean => matchesInstallPattern('runnerPackage', name);
  const reasons = /\.(patch|diff)$/.test(path) && isRunner(nameOf(path)) ? ['a patch to the test runner changed'] : [];
  for (const { install } of LANGUAGES) {
    const replaced = changedKeys(await install.packageSources(base, path), await install.packageSources(head, path));
    reasons.push(
      ...((await install.effectsOfEdit?.(base, head, path)) ?? []),
      ...replaced.filter(isRunner).map((runner) => `the patch or replacement for ${runner} changed`),
    );
  }
  return reasons;
}

/** An example's or a fixture's manifest takes part in no install, unless the project depends on it. */
async function isInstalled(tree: Tree, path: string): Promise<boolean> {
  const folder = folderOf(path);
  if (!isSideFolder(folder, '') || !LANGUAGES.some(({ project }) => project.manifest.test(nameOf(path)))) return true;
  return (await Promise.all(LANGUAGES.map(({ install }) => install.installsFolder?.(tree, folder)))).some(Boolean);
}
