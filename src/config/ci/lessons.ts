import { unique } from '../../core/lists.ts';
import { folderOf } from '../../core/paths.ts';
import type { Tree } from '../../git/tree.ts';
import type { DetectedSuite } from '../../model/detection.ts';
import { otherSteps } from './other-steps.ts';
import type { Learner, Recipe, RecipeStep } from './recipe.ts';
import { isJob, recipesOf } from './recipes.ts';
import { variablesFor } from './variables.ts';

/** Adds what the suite's main job and its Makefile's test target say, but for the variables that are `declared`. */
export async function withLessons(
  tree: Tree,
  suite: DetectedSuite,
  learner: Learner,
  declared: string[],
): Promise<DetectedSuite> {
  const isTest = (step: RecipeStep): boolean => learner.runsTests(step, suite);
  const recipes = await recipesOf(tree);
  const job = recipes.find((recipe) => isJob(recipe) && recipe.steps.some(isTest));
  const isOwnMakefile = (recipe: Recipe): boolean => !isJob(recipe) && folderOf(recipe.file) === suite.root;
  const target = recipes.find(isOwnMakefile) ?? recipes.find((recipe) => !isJob(recipe) && recipe.steps.some(isTest));
  const chosen = [job, target].filter((recipe) => recipe !== undefined);
  if (chosen.length === 0) return suite;
  const services = job?.services ?? {};
  const hasServices = Object.keys(services).length > 0;
  const usable = chosen.filter(({ needsMore }) => !needsMore);
  const tests = usable.flatMap(({ steps }) => surest(steps.filter(isTest)));
  // What points at a service has to go with the service, if the environment gives way.
  const shared = hasServices ? variablesFor(job?.steps.find(isTest), true) : {};
  const own = tests.map((step) => ({
    ...step,
    env: hasServices && job?.steps.includes(step) ? {} : omit(variablesFor(step), declared),
  }));
  const everywhere = recipes.flatMap(({ steps }) => steps.filter(isTest));
  const invocations = await learner.calls(tree, suite, own, everywhere);
  const before = chosen.flatMap(({ steps }) => steps.slice(0, steps.findLastIndex(isTest) + 1));
  const setup =
    (await learner.setup?.(
      tree,
      suite,
      before.filter(({ optional }) => !optional),
    )) ?? suite.setup;
  const { builds, scripts, notRun } = await otherSteps(tree, suite, learner, chosen);
  return {
    ...suite,
    build: [...builds, suite.build].filter(Boolean).join(' && ') || undefined,
    invocations: [...invocations, ...scripts],
    stepsNotRun: unique([...suite.stepsNotRun, ...notRun]),
    learned: setup !== suite.setup || hasServices ? { setup, services, env: shared } : undefined,
  };
}

function omit(env: Record<string, string>, names: string[]): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
}

function surest(steps: RecipeStep[]): RecipeStep[] {
  const sure = steps.filter(({ optional }) => !optional);
  return sure.length > 0 ? sure : steps.slice(0, 1);
}
