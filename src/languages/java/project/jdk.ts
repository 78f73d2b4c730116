import { inFolder, selfAndParents } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';

/** The releases that have images, the usual one first. */
const LONG_TERM = [21, 17, 11, 8, 25];
const PINS: [file: string, version: RegExp][] = [
  ['.java-version', /^\D*?((?:1\.)?\d+)/],
  ['.sdkmanrc', /^java\s*=\s*(\d+)/m],
  ['.tool-versions', /^java\s+(?:[a-z][\w-]*-)?(\d+)/m],
  ['mise.toml', /^java\s*=\s*["'](?:[a-z][\w-]*-)?(\d+)/m],
  ['.mise.toml', /^java\s*=\s*["'](?:[a-z][\w-]*-)?(\d+)/m],
  ['gradle/gradle-daemon-jvm.properties', /^toolchainVersion\s*=\s*(\d+)/m],
];
const TOOLCHAIN = /(?:JavaLanguageVersion\.of|jvmToolchain)\s*\(\s*["']?(\d+)/g;
const LANGUAGE_LEVEL =
  /(?:<(?:maven\.compiler\.)?(?:release|source|target)>|<java\.version>|(?:source|target)Compatibility\W+(?:JavaVersion\.VERSION_)?|options\.release\W+(?:set\W+)?)\s*((?:1[._])?\d+)/g;
const WORKFLOW_VERSIONS = /^[ \t-]*(?:java|jdk)(?:[-_]version)?:[ \t]*(\[[^\]]*\]|(?:\n[ \t]*- .*)+|.*)/gm;

function majorOf(version: string): number {
  return Number(version.replace(/^1[._]/, '').split(/\D/)[0]);
}

/** The JDK that the project pins, or else one that its workflows use and that can compile its language level. */
export async function jdkFor(tree: Tree, folder: string, buildFiles: string[]): Promise<number> {
  const build = (await Promise.all(buildFiles.map((path) => tree.readText(path)))).join('\n');
  const named = (pattern: RegExp): number[] => [...build.matchAll(pattern)].map(([, version = '']) => majorOf(version));
  const [pinned] = [...named(TOOLCHAIN).toSorted((a, b) => b - a), ...(await pinnedIn(tree, folder))];
  if (pinned) return nextRelease(pinned);
  const levels = named(LANGUAGE_LEVEL);
  const inWorkflows = (await workflowVersions(tree)).map(nextRelease);
  if (inWorkflows.length > 0) {
    // A level that no workflow's JDK reaches belongs to a profile for newer ones.
    const needed = Math.max(...levels.filter((level) => level <= Math.max(...inWorkflows)));
    return LONG_TERM.find((release) => inWorkflows.includes(release) && release >= needed) ?? Math.max(...inWorkflows);
  }
  const [oldest, newest] = [Math.min(...levels), Math.max(...levels)];
  // JDK 9 dropped level 5, JDK 12 level 6, and JDK 20 level 7.
  return nextRelease(Math.max(newest, oldest <= 5 ? 8 : oldest === 6 ? 11 : oldest === 7 ? 17 : 21));
}

function nextRelease(version: number): number {
  return Math.min(...LONG_TERM.filter((release) => release >= version), Math.max(version, ...LONG_TERM));
}

async function pinnedIn(tree: Tree, start: string): Promise<number[]> {
  const reads = selfAndParents(start).flatMap((folder) =>
    PINS.map(async ([file, pattern]) => pattern.exec((await tree.readText(inFolder(folder, file))) ?? '')?.[1]),
  );
  return (await Promise.all(reads)).flatMap((version) => (version ? majorOf(version) : []));
}

async function workflowVersions(tree: Tree): Promise<number[]> {
  const paths = tree.paths().filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path));
  const texts = await Promise.all(paths.map((path) => tree.readText(path)));
  return [...texts.join('\n').matchAll(WORKFLOW_VERSIONS)]
    .flatMap(([, versions = '']) => versions.replace(/#.*/g, '').match(/\b\d+(\.\d+)*\b(?!-ea)/g) ?? [])
    .map(majorOf)
    .filter((version) => version >= 8 && version <= Math.max(...LONG_TERM));
}
