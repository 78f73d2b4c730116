import { unique } from '../../core/lists.ts';
import { folderOf, inFolder, selfAndParents } from '../../core/paths.ts';
import type { Tree } from '../../git/tree.ts';
import type { DetectedSuite } from '../ecosystem.ts';
import { plainCall } from '../invocations.ts';
import { projectFolders } from '../manifests.ts';
import { pinnedVersion } from '../toolchain.ts';
import { directives, localModules, workspaceAbove } from './modules.ts';

/** One suite for each workspace, and one for each module outside any. */
export async function detectGo(tree: Tree, scope: string): Promise<DetectedSuite[]> {
  const moduleOf = (folder: string): string | undefined =>
    selfAndParents(folder).find((parent) => tree.has(inFolder(parent, 'go.mod')));
  const modules = new Set([moduleOf(scope) ?? [], projectFolders(tree, /^go\.mod$/, scope)].flat());
  if (modules.size === 0) return [];
  const tests = tree.paths().filter((path) => path.endsWith('_test.go'));
  const tested = new Set(unique(tests.map(folderOf)).map(moduleOf));
  const suites = new Map<string, DetectedSuite>();
  for (const folder of modules) {
    if (!tested.has(folder) && folder !== scope) continue;
    const workspace = workspaceAbove(tree, folder);
    const isMember = workspace !== undefined && (await localModules(tree, workspace, 'go.work')).includes(folder);
    const workdir = isMember ? workspace : folder;
    const suite = suites.get(workdir) ?? {
      language: 'go',
      root: workdir,
      workdir,
      installer: 'go',
      image: `golang:${await goVersion(tree, workdir)}`,
      setup: 'go mod download',
      invocations: [],
      stepsNotRun: [],
      notes: [],
    };
    suite.invocations.push(plainCall('go', folder));
    suites.set(workdir, suite);
  }
  return [...suites.values()];
}

/** The `go` line is a minimum, which the current release meets. Only `toolchain` pins. */
async function goVersion(tree: Tree, folder: string): Promise<string> {
  const source =
    (await tree.readText(inFolder(folder, 'go.work'))) ?? (await tree.readText(inFolder(folder, 'go.mod')));
  const toolchain = /^go(\d+\.\d+(?:\.\d+)?)$/.exec(directives(source ?? '', 'toolchain')[0]?.[0] ?? '')?.[1];
  return (await pinnedVersion(tree, folder, 'go')) ?? toolchain ?? '1';
}
