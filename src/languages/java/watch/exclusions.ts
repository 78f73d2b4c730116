import { folderOf, isInside, nameOf } from '../../../core/paths.ts';
import { globMatcher } from '../../../formats/globs.ts';
import type { Tree } from '../../../git/tree.ts';
import { childOf, elementsIn, readPom, textsIn } from '../project/poms.ts';

const BUILD_FILE = /^(?:pom\.xml|build\.gradle(?:\.kts)?)$/;
/** Gradle has no setting for this, so builds filter the classes that they give to the report. */
const GRADLE_EXCLUDES = /\bclassDirectories\b[^}]*?\bexclude\s*[:=(]?\s*[[(]?((?:\s*(["'])[^"'\n]+\2\s*,?)+)/g;

/** Whether JaCoCo's settings, in a build file above a source, leave out its class. */
export async function excludedFiles(tree: Tree): Promise<(path: string) => boolean> {
  const rules: { folder: string; matches(name: string): boolean }[] = [];
  for (const path of tree.paths().filter((each) => BUILD_FILE.test(nameOf(each)))) {
    const globs = path.endsWith('.xml') ? await mavenExcludes(tree, path) : await gradleExcludes(tree, path);
    if (globs.length > 0) rules.push({ folder: folderOf(path), matches: globMatcher(globs) });
  }
  return (path) => {
    const classFile = path.replace(/^(?:.*?\/)?src\/[^/]+\/java\//, '').replace(/\.java$/, '.class');
    return rules.some(({ folder, matches }) => isInside(path, folder) && matches(classFile));
  };
}

/** The `excludes` inside a rule only excuse classes from that threshold. */
async function mavenExcludes(tree: Tree, path: string): Promise<string[]> {
  return elementsIn(await readPom(tree, path), 'plugin')
    .filter((plugin) => childOf(plugin, 'artifactId')?.text.trim() === 'jacoco-maven-plugin')
    .flatMap((plugin) => elementsIn(plugin, 'configuration'))
    .flatMap((configuration) => textsIn(childOf(configuration, 'excludes'), 'exclude'))
    .filter(Boolean);
}

async function gradleExcludes(tree: Tree, path: string): Promise<string[]> {
  const lists = ((await tree.readText(path)) ?? '').matchAll(GRADLE_EXCLUDES);
  return [...lists].flatMap(([, list = '']) => [...list.matchAll(/["']([^"']+)["']/g)].map(([, glob = '']) => glob));
}
