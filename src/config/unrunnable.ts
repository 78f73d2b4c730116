import { stringify } from 'yaml';
import { groupBy } from '../core/lists.ts';
import { folderOf, inFolder, isInside, nameOf, relativePath, selfAndParents } from '../core/paths.ts';
import { globMatcher } from '../formats/globs.ts';
import type { Table } from '../formats/loose.ts';
import { isSideFolder, pathsIn } from '../formats/manifests.ts';
import type { Tree } from '../git/tree.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { TestedLanguage } from '../model/detection.ts';
import type { Invocation, Project } from '../model/project.ts';
import { type LanguageRecipe, recipeFor } from './language-recipes.ts';
import { TESTED_LANGUAGES } from './tested-languages.ts';

const TEST_FOLDER = /(^|\/)(tests?|specs?|__\w+__|t|[^/]+\.\w*Tests?)(\/|$)/i;

/** The projects below `scope` that have tests which none of `invocations` runs. */
export async function unrunnableCode(
  tree: Tree,
  scope: string,
  invocations: Invocation[],
): Promise<Project['unrunnable']> {
  const paths = pathsIn(tree, scope).filter((path) => !isSideFolder(folderOf(path), scope));
  const found: Project['unrunnable'] = [];
  for (const language of TESTED_LANGUAGES) {
    const tests = paths.filter((path) => language.testPath.test(path));
    if (tests.length === 0) continue;
    for (const [root, own] of groupBy(tests, rootFinder(language, paths, scope))) {
      if (root === undefined || invocations.some((call) => runs(call, language, root))) continue;
      const example = await firstTest(tree, language, own);
      if (example === undefined) continue;
      const folder = root || 'the repository';
      const isShared =
        root === '' ||
        invocations.some(({ cwd }) => isInside(cwd, root)) ||
        !paths.some((path) => folderOf(path) === root && globMatcher(language.manifests)(nameOf(path)));
      const { suite, remedy } = remedyFor(recipeFor(language, example), root, invocations.length > 0);
      found.push({
        globs: globsOf(language, root, isShared),
        reason: `Onus cannot run the ${language.name} tests in ${folder}, such as ${example}. ${remedy} Or list the files under \`behavior.ignore\`.`,
        suite,
      });
    }
  }
  return found;
}

function remedyFor(
  recipe: LanguageRecipe | undefined,
  root: string,
  hasOthers: boolean,
): { suite?: Table; remedy: string } {
  const place = `In onus.yaml, add an entry to \`suites\`${hasOthers ? ', beside one for each suite that runs now' : ''}`;
  if (!recipe) return { remedy: `${place}, with \`root: ${root || '.'}\`, an \`image\` and a \`behavior.command\`.` };
  const { needs, serves: _, ...keys } = recipe;
  const suite = { root: root || '.', ...keys };
  const line = stringify(suite, { collectionStyle: 'flow', lineWidth: 0 }).trim();
  return { suite, remedy: `${place}: \`${line}\`.${needs ? ` The project needs ${needs}.` : ''}` };
}

/** Finds the project that a test belongs to. A project inside a test folder is another project's data. */
function rootFinder(language: TestedLanguage, paths: string[], scope: string): (test: string) => string | undefined {
  const inTestFolder = (folder: string): boolean => TEST_FOLDER.test(relativePath(scope, folder));
  const isManifest = globMatcher(language.manifests);
  const projects = new Set(paths.filter((path) => isManifest(nameOf(path))).map(folderOf));
  const sources = paths.filter(
    (path) =>
      language.extensions.some((extension) => path.endsWith(`.${extension}`)) &&
      !language.testPath.test(path) &&
      !inTestFolder(folderOf(path)),
  );
  const withSources = new Set(sources.flatMap((path) => selfAndParents(folderOf(path))));
  return (test) => {
    const parents = selfAndParents(folderOf(test)).filter((folder) => isInside(folder, scope));
    // CMake has a manifest in the test folder too.
    const project = parents.find((folder) => projects.has(folder) && !/(^|\/)tests?$/.test(folder));
    if (project !== undefined) {
      const hasOwnCode = withSources.has(project) || !inTestFolder(folderOf(test));
      return hasOwnCode && !inTestFolder(project) ? project : undefined;
    }
    const outside = parents.find((folder) => !inTestFolder(folder));
    return language.needsNoManifest && outside !== undefined && withSources.has(outside) ? outside : undefined;
  };
}

function runs({ runner, cwd, custom, step }: Invocation, language: TestedLanguage, root: string): boolean {
  const command = custom?.command ?? step?.command;
  if (command === undefined) {
    const reaches = language.stopsAtNestedProjects ? root === cwd : isInside(root, cwd) || isInside(cwd, root);
    const runners = LANGUAGES.find(({ project }) => project.tests === language)?.runners ?? [];
    return reaches && runners.some(({ name }) => name === runner);
  }
  if (!isInside(root, cwd)) return false;
  if (language.tools.test(command)) return true;
  // A package's own test script runs its tests, whatever program it names.
  if (step) return language.manifests.some((name) => step.file === inFolder(root, name));
  return root === cwd || !TESTED_LANGUAGES.some(({ tools }) => tools.test(command));
}

async function firstTest(tree: Tree, { testText }: TestedLanguage, paths: string[]): Promise<string | undefined> {
  for (const path of paths) if (!testText || testText.test((await tree.readText(path)) ?? '')) return path;
  return undefined;
}

/** In a folder that may also hold other code, only this language's files count as unrunnable. */
function globsOf({ extensions, manifests }: TestedLanguage, root: string, isShared: boolean): string[] {
  const folder = root.replace(/[\\*?!+@()[\]{}|]/g, '\\$&');
  const names = isShared ? [...extensions.map((extension) => `**/*.${extension}`), ...manifests] : ['**/!(*.md)'];
  return names.map((name) => inFolder(folder, name));
}
