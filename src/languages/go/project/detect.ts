import { unique } from '../../../core/lists.ts';
import { folderOf, inFolder } from '../../../core/paths.ts';
import { foldersWith, projectFolders } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import type { DetectedSuite, DetectionContext } from '../../../model/detection.ts';
import { plainCall } from '../../shared/project/invocations.ts';
import { pinnedVersion } from '../../shared/project/toolchain.ts';
import { isGoTest, moduleOf, testedFolders } from './lessons.ts';
import { directives, localModules, workspaceAbove } from './modules.ts';

/** One suite for each workspace, and one for each module outside any. */
export async function detectGo(tree: Tree, scope: string, context: DetectionContext): Promise<DetectedSuite[]> {
  const modules = await modulesIn(tree, scope, context);
  if (modules.size === 0) return [];
  const tests = tree.paths().filter((path) => path.endsWith('_test.go'));
  const tested = new Set(unique(tests.map(folderOf)).map((folder) => moduleOf(tree, folder)));
  const suites = new Map<string, DetectedSuite>();
  for (const folder of modules) {
    if (!tested.has(folder) && folder !== scope) continue;
    const workspace = workspaceAbove(tree, folder);
    const isMember = workspace !== undefined && (await localModules(tree, workspace, 'go.work')).includes(folder);
    const workdir = isMember ? workspace : folder;
    const suite = suites.get(workdir) ?? {
      root: workdir,
      workdir,
      installer: 'go',
      image: `golang:${await goVersion(tree, workdir)}`,
      installs: [['go', 'mod', 'download']],
      invocations: [],
    };
    suite.invocations.push(plainCall('go', folder));
    suites.set(workdir, suite);
  }
  return [...suites.values()];
}

/** Whatever its folder is called, a module counts when a workspace uses it or the project's CI tests it. */
async function modulesIn(tree: Tree, scope: string, context: DetectionContext): Promise<Set<string>> {
  const usual = [moduleOf(tree, scope) ?? [], projectFolders(tree, /^go\.mod$/, scope)].flat();
  const workspaces = projectFolders(tree, /^go\.work$/, scope);
  const members = await Promise.all(workspaces.map((folder) => localModules(tree, folder, 'go.work')));
  const steps = context.steps.filter(isGoTest);
  const tested = steps.flatMap(testedFolders).flatMap((folder) => moduleOf(tree, folder) ?? []);
  const named = [...members.flat(), ...tested];
  return new Set([...usual, ...context.projectsDespiteName(foldersWith(tree, /^go\.mod$/), named)]);
}

/** The `go` line is a minimum, which the current release meets. Only `toolchain` pins. */
async function goVersion(tree: Tree, folder: string): Promise<string> {
  const source =
    (await tree.readText(inFolder(folder, 'go.work'))) ?? (await tree.readText(inFolder(folder, 'go.mod')));
  const toolchain = /^go(\d+\.\d+(?:\.\d+)?)$/.exec(directives(source ?? '', 'toolchain')[0]?.[0] ?? '')?.[1];
  return (await pinnedVersion(tree, folder, 'go', { files: ['.go-version'], asdfName: 'golang' })) ?? toolchain ?? '1';
}
