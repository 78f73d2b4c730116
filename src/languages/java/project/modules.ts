import { closureOf, remember } from '../../../core/collections.ts';
import { groupBy } from '../../../core/lists.ts';
import { folderOf, inFolder, isInside, nameOf, selfAndParents } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import type { LocalPackage } from '../../../model/detection.ts';
import { escapeRegExp } from '../../shared/runners/user-patterns.ts';
import { childOf, elementsIn, readPom, textsIn } from './poms.ts';

export type BuildTool = 'maven' | 'gradle';

export const MANIFESTS: Record<BuildTool, string[]> = {
  maven: ['pom.xml'],
  gradle: ['build.gradle', 'build.gradle.kts'],
};
export const GRADLE_SETTINGS = ['settings.gradle', 'settings.gradle.kts'];
export const GRADLE_SCRIPT = /\.gradle(\.kts)?$/;

function hasAny(tree: Tree, folder: string, names: string[]): boolean {
  return names.some((name) => tree.has(inFolder(folder, name)));
}

/** The folder of the nearest module that has a build file. */
export function moduleOf(tree: Tree, tool: BuildTool, path: string): string | undefined {
  const names = tool === 'gradle' ? [...MANIFESTS.gradle, ...GRADLE_SETTINGS] : MANIFESTS.maven;
  return selfAndParents(folderOf(path)).find((folder) => hasAny(tree, folder, names));
}

export function gradleRootOf(tree: Tree, folder: string): string {
  return selfAndParents(folder).find((parent) => hasAny(tree, parent, GRADLE_SETTINGS)) ?? folder;
}

/** Gives a module's folder and those of the modules that it depends on, to any depth. */
export function upstreamFinder(modules: readonly LocalPackage[]): (folder: string) => Set<string> {
  const [byFolder, byName] = [groupBy(modules, ({ folder }) => folder), groupBy(modules, ({ name }) => name)];
  const usedBy = (folder: string): string[] =>
    (byFolder.get(folder) ?? [])
      .flatMap(({ dependencies }) => [...dependencies].flatMap((name) => byName.get(name) ?? []))
      .map((used) => used.folder);
  const closures = new Map<string, Set<string>>();
  return (folder) => remember(closures, folder, () => closureOf([folder], usedBy));
}

export function readModule(tree: Tree, path: string): Promise<LocalPackage> {
  return nameOf(path) === 'pom.xml' ? readMavenModule(tree, path) : readGradleModule(tree, path);
}

/** Any artifact that the POM names counts: its parent, a dependency, a plugin or an annotation processor. */
async function readMavenModule(tree: Tree, path: string): Promise<LocalPackage> {
  const pom = await readPom(tree, path);
  const used = pom && { ...pom, children: pom.children.filter(({ name }) => name !== 'dependencyManagement') };
  const imported = elementsIn(pom, 'dependency').filter((one) => textsIn(one, 'scope').includes('import'));
  const named = [used, ...imported].flatMap((one) => textsIn(one, 'artifactId'));
  const name = childOf(pom, 'artifactId')?.text.trim();
  const computed = named.filter((one) => one.includes('${') && one !== name);
  const guessed = computed.length > 0 ? await artifactsLike(tree, computed) : [];
  return { folder: folderOf(path), name, manifest: {}, dependencies: new Set([...named, ...guessed]) };
}

/** The repository's artifacts that names with properties in them may mean. */
async function artifactsLike(tree: Tree, computed: string[]): Promise<string[]> {
  const patterns = computed.map((one) =>
    one
      .split(/\$\{[^}]*\}/)
      .map(escapeRegExp)
      .join('.*'),
  );
  const pattern = new RegExp(`^(${patterns.join('|')})$`);
  const poms = await Promise.all(tree.paths().flatMap((one) => (nameOf(one) === 'pom.xml' ? readPom(tree, one) : [])));
  return poms.flatMap((pom) => childOf(pom, 'artifactId')?.text.trim() ?? []).filter((name) => pattern.test(name));
}

const PROJECT_REFERENCE = /\bproject\s*\(\s*(?:path\s*[:=]\s*)?([^)\n]*)|\bprojects\.([\w.]+)/g;

/**
 * Gradle's scripts are programs, so a reference that does not plainly name one module stands for all of them, as does
 * any use of all projects in a module's own script. References in shared scripts count for every module.
 */
async function readGradleModule(tree: Tree, path: string): Promise<LocalPackage> {
  const folder = folderOf(path);
  const root = gradleRootOf(tree, folder);
  const scripts = tree.paths().filter((one) => isInside(one, root) && GRADLE_SCRIPT.test(one));
  const isModule = (one: string): boolean => MANIFESTS.gradle.includes(nameOf(one));
  const folders = scripts.filter(isModule).map(folderOf);
  const isShared = (one: string): boolean =>
    !GRADLE_SETTINGS.includes(nameOf(one)) &&
    (!isModule(one) || (folderOf(one) !== folder && isInside(folder, folderOf(one))));
  const texts = await Promise.all([path, ...scripts.filter(isShared)].map((one) => tree.readText(one)));
  const plain = (name: string): string => name.replace(/[^a-z\d]/gi, '').toLowerCase();
  const used = [...texts.join('\n').matchAll(PROJECT_REFERENCE)].flatMap(([, call, accessor]) => {
    const parts = accessor?.split('.') ?? /^["']([\w:.-]*)["']\s*(,|$)/.exec(call ?? '')?.[1]?.split(':') ?? [];
    const named = folders.filter((one) => plain(nameOf(one)) === plain(parts.at(-1) ?? '\0'));
    return parts.length > 0 && named.length > 0 ? named : folders;
  });
  const settings = await Promise.all(GRADLE_SETTINGS.map((name) => tree.readText(inFolder(root, name))));
  const includesBuilds = /\bincludeBuild\b/.test(settings.join());
  const included = folders.filter(
    (one) => nameOf(one) === 'buildSrc' || (includesBuilds && gradleRootOf(tree, one) !== root),
  );
  const usesAll = folder !== root && /\b(sub|all)projects\b/.test(texts[0] ?? '');
  const dependencies = new Set([...(usesAll ? folders : used), ...included].map((one) => `:${one}`));
  return { folder, name: `:${folder}`, componentName: nameOf(folder) || undefined, manifest: {}, dependencies };
}
