import { unique } from '../../core/lists.ts';
import { folderOf } from '../../core/paths.ts';
import type { Tree } from '../../git/tree.ts';
import type { DetectedSuite, Explain } from '../../model/detection.ts';
import type { Learner, Recipe, RecipeStep } from '../../model/recipe.ts';
import { setupOf } from '../setup-steps.ts';
import { otherSteps } from './other-steps.ts';
import { isJob, recipesOf } from './recipes.ts';
import { variablesFor } from './variables.ts';

/** Adds what the suite's main job and its Makefile's test target say. Variables that are `declared` are not taken from them. */
export async function withLessons(
  tree: Tree,
  suite: DetectedSuite,
  learner: Learner,
  declared: string[],
  explain: Explain,
): Promise<DetectedSuite> {
  const isTest = (step: RecipeStep): boolean => learner.runsTests(step, suite);
  const recipes = await recipesOf(tree);
  const job = recipes.find((recipe) => isJob(recipe) && recipe.steps.some(isTest));
  const isOwnMakefile = (recipe: Recipe): boolean => !isJob(recipe) && folderOf(recipe.file) === suite.root;
  const target = recipes.find(isOwnMakefile) ?? recipes.find((recipe) => !isJob(recipe) && recipe.steps.some(isTest));
  const chosen = [job, target].filter((recipe) => recipe !== undefined);
  if (chosen.length === 0) return suite;
  for (const { file, name, needsMore } of chosen) {
    const limit = needsMore ? ' Its flags and variables are not used, because it needs a secret or a server.' : '';
    explain(`Learning from ${name} in ${file}, which tests ${suite.root || 'the repository'}.${limit}`);
  }
  const services = job?.services ?? {};
  const hasServices = Object.keys(services).length > 0;
  const usable = chosen.filter(({ needsMore }) => !needsMore);
  const tests = usable.flatMap(({ steps }) => surest(steps.filter(isTest)));
  // Variables that point at a service belong to the environment, so that a fallback drops both.
  const shared = hasServices ? variablesFor(job?.steps.find(isTest), true) : {};
  const own = tests.map((step) => ({
    ...step,
    env: hasServices && job?.steps.includes(step) ? {} : omit(variablesFor(step), declared),
  }));
  const everywhere = recipes.flatMap(({ steps }) => steps.filter(isTest));
  const invocations = await learner.calls(tree, suite, own, everywhere);
  const before = chosen.flatMap(({ steps }) => steps.slice(0, steps.findLastIndex(isTest) + 1));
  const required = before.filter(({ optional }) => !optional);
  const setup = setupOf((await learner.installs?.(tree, suite, required, invocations)) ?? suite.installs);
  const { builds, scripts, notRun } = await otherSteps(tree, suite, learner, chosen, explain);
  return {
    ...suite,
    build: [...builds, suite.build].filter(Boolean).join(' && ') || undefined,
    invocations: [...invocations, ...scripts],
    stepsNotRun: unique([...(suite.stepsNotRun ?? []), ...notRun]),
    learned: setup !== setupOf(suite.installs) || hasServices ? { setup, services, env: shared } : undefined,
  };
}

function omit(env: Record<string, string>, names: string[]): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
}

function surest(steps: RecipeStep[]): RecipeStep[] {
  const sure = steps.filter(({ optional }) => !optional);
  return sure.length > 0 ? sure : steps.slice(0, 1);
}
