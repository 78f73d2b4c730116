import { unique } from '../../../core/lists.ts';
import { table, text } from '../../../formats/loose.ts';
import { foldersWith, projectFolders, readToml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import type { DetectedSuite, DetectionContext } from '../../../model/detection.ts';
import { pinnedVersion } from '../../shared/project/toolchain.ts';
import { cratesOf } from '../source/crates.ts';
import { cargoTest } from './call.ts';
import { isCargoTest, testedFolder } from './lessons.ts';
import { MANIFEST, manifestFolderOf, manifestIn, settingsAbove, TOOLCHAIN_FILES, workspaceOf } from './packages.ts';

/** One suite for each workspace, and one for each package outside any. */
export async function detectRust(tree: Tree, scope: string, context: DetectionContext): Promise<DetectedSuite[]> {
  const named = context.steps.filter(isCargoTest).flatMap((step) => manifestFolderOf(tree, testedFolder(step)) ?? []);
  const folders = [
    manifestFolderOf(tree, scope) ?? [],
    projectFolders(tree, MANIFEST, scope),
    context.projectsDespiteName(foldersWith(tree, MANIFEST), named),
  ].flat();
  const suites: DetectedSuite[] = [];
  for (const root of unique(await Promise.all(folders.map((folder) => workspaceOf(tree, folder))))) {
    if (root !== scope && !(await hasTests(tree, root))) continue;
    const args = 'workspace' in (await manifestIn(tree, root)) ? ['--workspace'] : [];
    suites.push({
      root,
      workdir: root,
      installer: 'cargo',
      image: `rust:${await rustVersion(tree, root)}`,
      installs: [['cargo', 'test', '--no-run', ...args]],
      invocations: [cargoTest(root, args)],
    });
  }
  return suites;
}

/** A fuzzer's crate is all macro calls, and is built only by its own tool. */
async function hasTests(tree: Tree, workspace: string): Promise<boolean> {
  if (table(await manifestIn(tree, workspace), 'package', 'metadata')['cargo-fuzz']) return false;
  return (await cratesOf(tree)).some(
    (crate) =>
      crate.package.workspace === workspace &&
      (crate.kind === 'test' || crate.files.some(({ scan }) => scan.mayHoldTests)),
  );
}

/** `rust-version` is a minimum, which the current release meets. For a channel such as nightly, rustup installs it in setup. */
async function rustVersion(tree: Tree, folder: string): Promise<string> {
  const [path] = settingsAbove(tree, folder, TOOLCHAIN_FILES);
  if (path === undefined) return (await pinnedVersion(tree, folder, 'rust')) ?? '1';
  const channel = text(table(await readToml(tree, path), 'toolchain').channel) ?? (await tree.readText(path));
  return /^1\.\d+(\.\d+)?/.exec(channel ?? '')?.[0] ?? '1';
}
