import { folderOf, inFolder, isInside, selfAndParents } from '../../../core/paths.ts';
import { foldersWith, pathsIn, projectFolders } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import type { DetectedSuite, DetectionContext } from '../../../model/detection.ts';
import { plainCall } from '../../shared/project/invocations.ts';
import { buildStepOf, installFor } from './commands.ts';
import { jdkFor } from './jdk.ts';
import { type BuildTool, GRADLE_SCRIPT, gradleRootOf } from './modules.ts';
import { reactorOf } from './poms.ts';
import { testSourcesIn } from './test-sources.ts';

const BUILD_FILES: Record<BuildTool, RegExp> = { maven: /^pom\.xml$/, gradle: /^(build|settings)\.gradle(\.kts)?$/ };

/** One suite for each build, with all of its modules. */
export async function detectJava(tree: Tree, scope: string, context: DetectionContext): Promise<DetectedSuite[]> {
  const calls = context.steps.flatMap((step) => buildStepOf(step) ?? []);
  const foldersOf = (tool: BuildTool): string[] => {
    const all = foldersWith(tree, BUILD_FILES[tool]);
    const named = calls.filter((call) => call.tool === tool).map(({ folder }) => folder);
    const above = selfAndParents(scope).find((folder) => all.includes(folder)) ?? [];
    return [above, projectFolders(tree, BUILD_FILES[tool], scope), context.projectsDespiteName(all, named)]
      .flat()
      .sort();
  };
  const builds = [...(await mavenBuilds(tree, foldersOf('maven'))), ...gradleBuilds(tree, foldersOf('gradle'))];
  // A project that has both builds is tested with the one that its workflow calls, or else with Maven.
  const isCalled = ({ tool, folder }: Build): boolean =>
    calls.some((call) => call.tool === tool && call.folder === folder);
  const ranked = builds.toSorted((a, b) => Number(isCalled(b)) - Number(isCalled(a)));
  const suites: DetectedSuite[] = [];
  for (const build of builds.filter((one) => ranked.find(({ folder }) => folder === one.folder) === one)) {
    const { tool, folder, files } = build;
    const hasTests = (await testSourcesIn(tree, pathsIn(tree, folder))).size > 0;
    if (!hasTests && folder !== scope) continue;
    const call = plainCall(tool, folder);
    const jdk = await jdkFor(tree, folder, files);
    const image = tool === 'maven' ? `maven:3-eclipse-temurin-${jdk}` : await gradleImage(tree, folder, jdk);
    const root = isInside(folder, scope) ? folder : scope;
    suites.push({ root, workdir: folder, installer: tool, image, installs: [installFor(call)], invocations: [call] });
  }
  return suites;
}

interface Build {
  tool: BuildTool;
  folder: string;
  files: string[];
}

async function mavenBuilds(tree: Tree, folders: string[]): Promise<Build[]> {
  const all = await Promise.all(
    [...new Set(folders)].map(async (folder) => ({
      folder,
      files: await reactorOf(tree, inFolder(folder, 'pom.xml')),
    })),
  );
  const members = new Set(all.flatMap(({ files }) => files.slice(1).map(folderOf)));
  return all.filter(({ folder }) => !members.has(folder)).map((build) => ({ ...build, tool: 'maven' }));
}

function gradleBuilds(tree: Tree, folders: string[]): Build[] {
  const roots = new Set(folders.map((folder) => gradleRootOf(tree, folder)));
  return [...roots]
    .filter((folder) => !/(^|\/)(buildSrc|build-logic|gradle)(\/|$)/.test(folder))
    .map((folder) => ({
      tool: 'gradle',
      folder,
      files: pathsIn(tree, folder).filter((path) => GRADLE_SCRIPT.test(path)),
    }));
}

/** The image has the wrapper's major release, which stands in if the wrapper cannot fetch its own. */
async function gradleImage(tree: Tree, folder: string, jdk: number): Promise<string> {
  const wrapper = await tree.readText(inFolder(folder, 'gradle/wrapper/gradle-wrapper.properties'));
  const [, major = jdk < 17 ? 8 : 9, minor = 99] = /gradle-(\d+)\.(\d+)/.exec(wrapper ?? '') ?? [];
  const release = Number(major) * 100 + Number(minor);
  const newestJdk = release >= 901 ? jdk : release >= 805 ? 21 : release >= 703 ? 17 : release >= 500 ? 11 : 8;
  return `gradle:${major}-jdk${Math.max(Math.min(jdk, newestJdk), release >= 900 ? 17 : 8)}`;
}
