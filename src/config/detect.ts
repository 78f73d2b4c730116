import { folderOf, isInside, nameOf, relativePath } from '../core/paths.ts';
import { faultIn, mayBeProject, projectFolders, type Reader, readToml } from '../formats/manifests.ts';
import type { Tree } from '../git/tree.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { DetectedSuite, Explain, RunnerCall } from '../model/detection.ts';
import type { Language } from '../model/language.ts';
import { withLessons } from './ci/lessons.ts';
import { recipeSteps } from './ci/recipes.ts';
import { setupOf } from './setup-steps.ts';
import { OTHER_MANIFEST } from './tested-languages.ts';

const MISE_READER: [RegExp, Reader] = [/^\.?mise\.toml$/, readToml];
const DEPENDENCY_FOLDERS = LANGUAGES.flatMap(({ install }) => install.dependencyFolder ?? []).join('|');
const DATA_FOLDER = new RegExp(
  `(^|/)([._][^/]*|${DEPENDENCY_FOLDERS}|vendor|third[-_]party|testdata|fixtures?|examples?|tests?)(/|$)`,
);

export type SuiteOfLanguage = DetectedSuite & { language: Language; setup: string };

export async function detectSuites(
  tree: Tree,
  scope: string,
  declaredVariables: string[],
  explain: Explain,
): Promise<SuiteOfLanguage[]> {
  const manifests = [OTHER_MANIFEST, ...LANGUAGES.map(({ project }) => project.manifest)];
  const hasNoOther = manifests.every((name) => projectFolders(tree, name, scope).length === 0);
  const projectsDespiteName = (folders: string[], named: string[]): string[] =>
    folders.filter(
      (folder) =>
        isInside(folder, scope) &&
        (named.includes(folder) || (hasNoOther && !DATA_FOLDER.test(relativePath(scope, folder)))),
    );
  const context = { steps: await recipeSteps(tree), projectsDespiteName };
  const suites: SuiteOfLanguage[] = [];
  for (const language of LANGUAGES) {
    const { detect, learner, runtime } = language.project;
    const found = await detect(tree, scope, context);
    if (found.length === 0)
      explain(`No ${runtime.title} suite: ${scope || 'the repository'} has no such project with tests.`);
    for (const suite of found) {
      explain(
        `Found a ${runtime.title} project in ${suite.root || '.'}: its files call for ${suite.installer} and ${suite.image}.`,
      );
      suites.push({
        ...(await withLessons(tree, suite, learner, declaredVariables, explain)),
        language,
        setup: setupOf(suite.installs),
      });
    }
  }
  // A Makefile that two languages share gives its further steps to the first.
  const taken = new Set<string>();
  const isNew = ({ cwd, step }: RunnerCall): boolean => !step || taken.size < taken.add(`${cwd}\0${step.command}`).size;
  return suites.map((suite) => ({ ...suite, invocations: suite.invocations.filter(isNew) }));
}

/** A sentence for each manifest of a project below `scope` that detection had to do without. */
export async function unreadableManifests(tree: Tree, scope: string): Promise<string[]> {
  const readers = [MISE_READER, ...LANGUAGES.flatMap(({ project }) => project.manifestReaders ?? [])];
  const faults = tree.paths().flatMap((path) => {
    const read = readers.find(([name]) => name.test(nameOf(path)))?.[1];
    return read && (isInside(scope, folderOf(path)) || mayBeProject(folderOf(path), scope))
      ? faultIn(tree, path, read)
      : [];
  });
  return (await Promise.all(faults)).flatMap((fault) => (fault ? `${fault}, so nothing was detected from it.` : []));
}
