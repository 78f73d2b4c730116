import { folderOf, inFolder, relativePath, resolvePath, selfAndParents } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { pathsIn } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { entriesAt, type InstallPlan } from '../../../model/detection.ts';
import { TO_VERIFY } from '../project/commands.ts';
import { elementsIn, reactorOf, readPom, textsIn, withParents } from '../project/poms.ts';
import { JVM_SOURCE } from '../project/test-sources.ts';
import { EXTENSION_SOURCES } from '../runners/maven/extension.ts';
import script from '../runners/maven/maven.sh?raw';
import { STEPS_LEFT_OUT } from '../runners/maven/plugins.ts';
import { withoutOwnVersions } from './own-versions.ts';
import { inScratchCopy, orImagesOwn, writeFile } from './skeleton.ts';

const MAY_ACTIVATE = /^(src\/(?!(main|test|it)\/)([^/]+\/){0,2})?[^/]+(?<!\.(md|png|jpg|gif|svg))$/;
/** The setup command is one argument, which holds 128 KB. */
const MAX_STAND_INS = 500;

export async function planMaven(tree: Tree, folder: string, flags: string[]): Promise<InstallPlan> {
  const poms = await withParents(tree, await reactorOf(tree, inFolder(folder, 'pom.xml')));
  const settings = selfAndParents(folder).flatMap((parent) => pathsIn(tree, inFolder(parent, '.mvn')));
  const wrapper = inFolder(folder, 'mvnw');
  const named = await Promise.all(poms.map((path) => filesNamedBy(tree, path)));
  const models = await Promise.all(poms.map((path) => readPom(tree, path)));
  const words = [...flags.filter((flag) => flag !== TO_VERIFY), flags.includes(TO_VERIFY) ? 'verify' : 'test'];
  const files = entriesAt(tree, [...poms, ...settings, wrapper, ...named.flat()]);
  return {
    activate: [
      'export MAVEN_USER_HOME="$ONUS_STATE/maven" PATH="$ONUS_STATE/maven/wrapper/bin:$PATH"',
      'export MAVEN_OPTS="$MAVEN_OPTS -Dmaven.repo.local=$ONUS_STATE/maven/repository"',
      // Maven's images name a folder with this variable, which wrappers take for arguments.
      'unset MAVEN_CONFIG',
    ],
    obtain: [],
    install: [
      ...inScratchCopy(tree, folder),
      ...emptyStandIns(tree, poms, files),
      'mkdir -p "$ONUS_STATE/maven"',
      'ONUS_MAVEN_SOURCES=$ONUS_JVM_OUT',
      ...Object.entries(EXTENSION_SOURCES).map(([name, text]) => writeFile(`$ONUS_MAVEN_SOURCES/${name}`, text)),
      writeFile('$ONUS_JVM_REQUEST', ['setup', ...STEPS_LEFT_OUT].join('\n')),
      script,
      ...(tree.has(wrapper) ? [orImagesOwn('onus_maven_wrapper')] : []),
      shellJoin(['onus_maven_fetch', ...words]),
    ],
    files,
    keyedAs: withoutOwnVersions(new Map(poms.flatMap((path, index) => (models[index] ? [[path, models[index]]] : [])))),
    // Maven has no lockfile, but only a range or a snapshot can come to mean another release.
    unlocked: models.some((pom) =>
      elementsIn(pom, 'dependency').some((one) => /[[(]|LATEST|RELEASE$/.test(textsIn(one, 'version').join())),
    ),
    build: [],
    // Plugins run in setup, and only their dependencies' versions cannot give them something else to do.
    trusted: models.map((pom) => pom?.children.filter(({ name }) => !/^(dependenc|version$)/.test(name))),
  };
}

/** A parent POM from a registry may activate a profile by a file beside a module's POM, or in a folder such as src/site. */
function emptyStandIns(tree: Tree, poms: string[], given: ReadonlyMap<string, unknown>): string[] {
  const paths = poms
    .map(folderOf)
    .flatMap((module) => pathsIn(tree, module).filter((path) => MAY_ACTIVATE.test(relativePath(module, path))))
    .filter((path) => !given.has(path) && !JVM_SOURCE.test(path));
  const touch = 'do mkdir -p "$(dirname "$ONUS_JVM_ROOT/$file")" && touch "$ONUS_JVM_ROOT/$file"; done';
  return paths.length > 0 ? [`for file in ${shellJoin(paths.slice(0, MAX_STAND_INS))}; ${touch}`] : [];
}

/** Files that activate a profile by existing, and jars that a dependency names by their path. */
async function filesNamedBy(tree: Tree, path: string): Promise<string[]> {
  const pom = await readPom(tree, path);
  return ['exists', 'missing', 'systemPath']
    .flatMap((name) => textsIn(pom, name))
    .flatMap((named) => resolvePath(folderOf(path), named.replace(/^\$\{(project\.)?basedir\}\//, '')) ?? []);
}
