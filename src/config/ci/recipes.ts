import { inFolder } from '../../core/paths.ts';
import { projectFolders } from '../../formats/manifests.ts';
import type { Tree } from '../../git/tree.ts';
import { LANGUAGES } from '../../languages/index.ts';
import type { Recipe, RecipeStep } from '../../model/recipe.ts';
import { followShell } from './follow.ts';
import { MAKEFILE_NAMES, readMakefile } from './makefile.ts';
import { inVocabulary } from './vocabulary.ts';
import { workflowRecipes } from './workflows.ts';

const TEST_TARGETS = ['test', 'tests', 'test-unit', 'unit-test', 'unit'];
const STARTS_SERVER =
  /^(sudo )?(docker|podman|docker-compose|systemctl|service|redis-server|pg_ctl\w*|mysqld|mongod)\b/;
const SIDE_JOB =
  /e2e|end-to-end|nightly|bench|perf|fuzz|lint|release|publish|deploy|docs|pages|canary|downstream|min(imum|imal)?[-_]|oldest|wasm|browser|codeql/i;

const cache = new WeakMap<Tree, Promise<Recipe[]>>();

/** The repository's jobs, those that look like its main tests first, then its Makefiles' test targets, then its task files. */
export function recipesOf(tree: Tree): Promise<Recipe[]> {
  const recipes = cache.get(tree) ?? readRecipes(tree);
  cache.set(tree, recipes);
  return recipes;
}

export async function recipeSteps(tree: Tree): Promise<RecipeStep[]> {
  return (await recipesOf(tree)).flatMap(({ steps }) => steps);
}

export function isJob({ file }: Recipe): boolean {
  return file.startsWith('.github/');
}

async function readRecipes(tree: Tree): Promise<Recipe[]> {
  const startsServer = ({ steps }: Recipe): boolean => steps.some(({ words }) => STARTS_SERVER.test(words.join(' ')));
  const stated = [...(await workflowRecipes(tree)), ...(await makeRecipes(tree))];
  const all = [...stated, ...(await taskRecipes(tree, stated))].map((recipe) =>
    startsServer(recipe) ? { ...recipe, services: {}, needsMore: true } : recipe,
  );
  const rank = (recipe: Recipe): number =>
    isJob(recipe)
      ? 4 * Number(SIDE_JOB.test(`${recipe.file} ${recipe.name}`)) +
        2 * Number(recipe.needsMore) +
        Number(!/^(unit[-_]?)?tests?$|^unit$/i.test(recipe.name))
      : 8;
  return all.sort((a, b) => rank(a) - rank(b));
}

async function makeRecipes(tree: Tree): Promise<Recipe[]> {
  const recipes: Recipe[] = [];
  for (const cwd of projectFolders(tree, new RegExp(`^(${MAKEFILE_NAMES.join('|')})$`), '')) {
    const makefile = await readMakefile(tree, cwd);
    const name = TEST_TARGETS.find((target) => makefile?.rules.has(target));
    if (!makefile || !name) continue;
    const steps = await followShell(tree, `make ${name}`, { cwd, env: {}, optional: false });
    recipes.push({ file: makefile.file, name, steps, services: {}, needsMore: false });
  }
  return recipes;
}

/** A task file is passed over where a job or a Makefile starts the tests without it, since it may be out of use. */
async function taskRecipes(tree: Tree, stated: Recipe[]): Promise<Recipe[]> {
  const lines = stated.flatMap(({ steps }) => steps.map(({ words }) => words.join(' ')));
  const recipes: Recipe[] = [];
  for (const { name, command } of LANGUAGES.flatMap(({ project }) => project.learner.taskFile ?? [])) {
    const isCalled = lines.some((line) => line.split(' ')[0] === command);
    if (!isCalled && lines.some((line) => inVocabulary('startsTests', line))) continue;
    for (const cwd of projectFolders(tree, new RegExp(`^${name}$`), '')) {
      const file = inFolder(cwd, name);
      const [, ...steps] = await followShell(tree, command, {
        cwd,
        env: {},
        optional: false,
        make: { file, target: 'test' },
      });
      if (steps.length > 0) recipes.push({ file, name: command, steps, services: {}, needsMore: false });
    }
  }
  return recipes;
}
