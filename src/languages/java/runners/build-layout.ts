import { folderOf, inFolder, isInside } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import { type BuildTool, gradleRootOf, moduleOf } from '../project/modules.ts';
import { reactorOf } from '../project/poms.ts';
import { JVM_SOURCE, type TestSource, testSourcesIn } from '../project/test-sources.ts';

export interface BuildLayout {
  /** The module of each of the build's sources. */
  modules: Map<string, string>;
  tests: Map<string, TestSource & { module: string }>;
}

export async function buildLayout(tool: BuildTool, root: string, tree: Tree): Promise<BuildLayout> {
  const members =
    tool === 'maven' ? new Set((await reactorOf(tree, inFolder(root, 'pom.xml'))).map(folderOf)) : undefined;
  const isMember = (module: string): boolean =>
    members?.has(module) ?? (isInside(module, root) && gradleRootOf(tree, module) === root);
  const modules = new Map<string, string>();
  for (const path of tree.paths().filter((one) => JVM_SOURCE.test(one))) {
    const module = moduleOf(tree, tool, path);
    if (module !== undefined && isMember(module)) modules.set(path, module);
  }
  const sources = await testSourcesIn(tree, [...modules.keys()]);
  return {
    modules,
    tests: new Map([...sources].map(([path, one]) => [path, { ...one, module: modules.get(path) ?? root }])),
  };
}
