import { groupBy, unique } from '../../../core/lists.ts';
import { folderOf, inFolder, isInside, nameOf } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import type { RunRequest } from '../../../model/runner.ts';
import { asksOnlyForCases } from '../../shared/runners/case-filter.ts';
import { type BuildTool, gradleRootOf, MANIFESTS, moduleOf, readModule, upstreamFinder } from '../project/modules.ts';
import { reactorOf } from '../project/poms.ts';
import { JVM_SOURCE, type TestSource, testSourcesIn } from '../project/test-sources.ts';

/** What a build reads besides sources: resources, what it generates sources from, and its own settings. */
const BUILD_INPUT = /(^|\/)(src\/(main|test)\/|\.mvn\/|gradle\/|pom\.xml$|gradle\.properties$)|\.gradle(\.kts)?$/;

export interface BuildLayout {
  /** The module of each file that the build reads. */
  modules: Map<string, string>;
  tests: Map<string, TestSource & { module: string }>;
}

/** What one run has to do. */
export interface BuildPlan extends BuildLayout {
  asked: Set<string>;
  /** The modules to compile, whether or not a test of theirs is asked for. */
  compiled: string[];
}

export async function buildLayout(tool: BuildTool, root: string, tree: Tree): Promise<BuildLayout> {
  const members =
    tool === 'maven' ? new Set((await reactorOf(tree, inFolder(root, 'pom.xml'))).map(folderOf)) : undefined;
  const isMember = (module: string): boolean =>
    members?.has(module) ?? (isInside(module, root) && gradleRootOf(tree, module) === root);
  const inputs = tree.paths().filter((path) => JVM_SOURCE.test(path) || BUILD_INPUT.test(path));
  const modules = new Map<string, string>();
  for (const paths of groupBy(inputs, folderOf).values()) {
    const module = moduleOf(tree, tool, paths[0] ?? '');
    if (module !== undefined && isMember(module)) for (const path of paths) modules.set(path, module);
  }
  const sources = await testSourcesIn(tree, [...modules.keys()]);
  return {
    modules,
    tests: new Map([...sources].map(([path, one]) => [path, { ...one, module: modules.get(path) ?? root }])),
  };
}

export async function buildPlan(tool: BuildTool, request: RunRequest): Promise<BuildPlan> {
  const { invocation, tree, files, all } = request;
  const layout = await buildLayout(tool, invocation.cwd, tree);
  const asked = new Set(all ? layout.tests.keys() : files.filter((file) => layout.tests.has(file)));
  // Reruns of single cases, breaks and recordings are too frequent to compile the other modules each time.
  const isNarrow = asksOnlyForCases(request) || request.bail || request.recording;
  const withSources = unique([...layout.modules].flatMap(([path, module]) => (JVM_SOURCE.test(path) ? module : [])));
  const affected = isNarrow ? [] : await affectedAmong(withSources, tool, request, layout);
  // A retry may ask for a module by its folder.
  const named = withSources.filter((module) => files.includes(module || '.'));
  return { ...layout, asked, compiled: unique([...affected, ...named]) };
}

/** The changed modules and those downstream of them. Every module may use what the build's root holds. */
async function affectedAmong(
  candidates: string[],
  tool: BuildTool,
  { changed, tree, invocation }: RunRequest,
  { modules }: BuildLayout,
): Promise<string[]> {
  const edited = unique(changed?.map((path) => moduleOf(tree, tool, path) ?? invocation.cwd) ?? [invocation.cwd]);
  if (edited.includes(invocation.cwd)) return candidates;
  const manifests = [...modules.keys()].filter((path) => MANIFESTS[tool].includes(nameOf(path)));
  const upstreamOf = upstreamFinder(await Promise.all(manifests.map((path) => readModule(tree, path))));
  return candidates.filter((module) => edited.some((one) => upstreamOf(module).has(one)));
}
