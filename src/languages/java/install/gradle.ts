import { folderOf, inFolder, isInside, nameOf, resolvePath } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { pathsIn } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { entriesAt, type InstallPlan } from '../../../model/detection.ts';
import { GRADLE_SCRIPT, GRADLE_SETTINGS } from '../project/modules.ts';
import { JVM_SOURCE } from '../project/test-sources.ts';
import script from '../runners/gradle/gradle.sh?raw';
import initScript from '../runners/gradle/onus.gradle?raw';
import { inScratchCopy, orImagesOwn, writeFile } from './skeleton.ts';

const BUILD_FILE = /^(gradlew|gradle\.properties|.*\.lockfile|.*\.versions\.toml|versions\.(props|lock|properties))$/;

export async function planGradle(tree: Tree, folder: string, flags: string[]): Promise<InstallPlan> {
  const paths = pathsIn(tree, folder);
  const scripts = paths.filter((path) => GRADLE_SCRIPT.test(path));
  const texts = new Map(
    await Promise.all(scripts.map(async (path) => [path, (await tree.readText(path)) ?? ''] as const)),
  );
  const settings = GRADLE_SETTINGS.map((name) => texts.get(inFolder(folder, name)) ?? '').join('\n');
  const included = [...settings.matchAll(/\bincludeBuild\W+?["']([^"']+)/g)].map(([, path = '']) => path);
  const logic = ['gradle', 'buildSrc', ...included].flatMap((path) => resolvePath(folder, path) ?? []);
  // A script may read any file that it names, such as one that holds the version.
  const named = [...texts].flatMap(([path, text]) =>
    [...text.matchAll(/["'](?:\$\{?[\w.]+\}?\/)?([\w./-]+)["']/g)].flatMap(([, name = '']) =>
      [folderOf(path), folder].flatMap((start) => resolvePath(start, name) ?? []),
    ),
  );
  const files = entriesAt(tree, [
    ...scripts,
    ...paths.filter((path) => BUILD_FILE.test(nameOf(path))),
    ...tree.paths().filter((path) => logic.some((one) => one !== folder && isInside(path, one))),
    ...named.filter((path) => !JVM_SOURCE.test(path) && !/\.md$/.test(path)),
  ]);
  return {
    activate: ['export GRADLE_USER_HOME="$ONUS_STATE/gradle" PATH="$ONUS_STATE/gradle/chosen/bin:$PATH"'],
    obtain: [],
    install: [
      ...inScratchCopy(tree, folder),
      'mkdir -p "$GRADLE_USER_HOME"',
      'ONUS_GRADLE_SOURCE=$ONUS_JVM_OUT/onus.gradle',
      writeFile('$ONUS_GRADLE_SOURCE', initScript),
      writeFile('$ONUS_JVM_REQUEST', 'setup'),
      script,
      ...(tree.has(inFolder(folder, 'gradlew')) ? [orImagesOwn('onus_gradle_wrapper')] : []),
      shellJoin(['onus_gradle_fetch', ...flags]),
    ],
    files,
    unlocked: [...texts.values()].some((text) => /:[\d.]*\+["']|latest\.(release|integration)/.test(text)),
    build: [],
    // Every script is a program that setup runs.
    trusted: tree.filter((path) => files.has(path) && !/\.(toml|lockfile)$/.test(path)).digest(),
  };
}
