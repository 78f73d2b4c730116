import { groupBy, unique } from '../../core/lists.ts';
import { isInside, nameOf, resolvePath } from '../../core/paths.ts';
import { shellQuote } from '../../core/shell.ts';
import { parseSteps } from '../../formats/shell-steps.ts';
import type { Tree } from '../../git/tree.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { excusable } from '../../languages/shared/install/lenient-setup.ts';
import { commandIn } from '../../languages/shared/project/invocations.ts';
import type { DetectedSuite, Explain, RunnerCall } from '../../model/detection.ts';
import { isKnown, type Learner, type Recipe, type RecipeStep } from '../../model/recipe.ts';
import { isJob } from './recipes.ts';
import { variablesFor } from './variables.ts';
import { inVocabulary } from './vocabulary.ts';

const CHECKER = /lint|\b(pre-commit|shellcheck|codespell)\b/;
/** Steps that set up a clone, tidy up, or report on a run that is over. */
const HOUSEKEEPING = /^(codecov|coveralls|open|cat|rm|find|sleep|git config)\b/;
const BUILD_NAME = /build|compile|(\b|_|code)gen(erate)?(\b|_)|prepare|bundle|fixture/i;
const CHECK_NAME = /test|check|verify|smoke/i;
/** Steps about coverage are dropped: they read files that Onus's runs do not write, or enforce a threshold. */
const ABOUT_COVERAGE = /\bcov(er(age)?)?(\b|_)|junit/i;
const PLACES_FILES = /^(mkdir|cp|ln|chmod|tar|gunzip|echo|printf|touch)$/;
const IN_EVERY_IMAGE =
  /^(sh|bash|diff|cmp|test|\[|!|grep|sed|awk|sort|head|tail|wc|tr|cat|tee|echo|printf|cd|exit|true|false|git)$/;
const REACHES_OUT =
  /\b(curl|wget|sudo|docker|apt(-get)?|brew|install|download|clone|fetch|ssh)\b|https?:\/\/|@(latest|v\d)/;

/** Sorts the steps that start no runner into builds, checks to run whole, and checks that are left out. */
export async function otherSteps(
  tree: Tree,
  suite: DetectedSuite,
  learner: Learner,
  recipes: Recipe[],
  explain: Explain,
): Promise<{ builds: string[]; scripts: RunnerCall[]; notRun: string[] }> {
  const builds: RecipeStep[] = [];
  const checks: RecipeStep[] = [];
  const notRun: string[] = [];
  for (const recipe of recipes) {
    const lastTest = recipe.steps.findLastIndex((step) => learner.runsTests(step, suite));
    for (const [index, step] of recipe.steps.entries()) {
      const { cwd, words, command, make } = step;
      const line = command ?? words.join(' ');
      // Every step of a test target is part of the tests. A job also uploads and publishes, so its checks go by their names.
      const isCheck = isJob(recipe) ? make === undefined && CHECK_NAME.test(scriptNameOf(step)) : make !== undefined;
      const isNear = isInside(cwd, suite.workdir) || isInside(suite.root, cwd);
      // The suite of that language answers for a step that starts tests.
      const startsTests = inVocabulary('startsTests', words.join(' '));
      if (!isNear || step.optional || startsTests || (!isCheck && index > lastTest)) continue;
      if (ABOUT_COVERAGE.test(line) || parseSteps(line).every((part) => isHousekeeping(part.words.join(' ')))) continue;
      const isLinter = CHECKER.test(line) || LANGUAGES.some(({ project }) => project.learner.isLinter(step, line));
      const runs = !isLinter && !recipe.needsMore && (await runsOffline(tree, step, learner));
      const isBuild = command && ((await learner.builds(tree, suite, step)) || (runs && makesFiles(step)));
      if (isBuild) builds.push(step);
      else if (isCheck && runs) checks.push({ ...step, make: make ?? { file: recipe.file, target: recipe.name } });
      else if (isCheck && isKnown(line) && !inVocabulary('onlyCompiles', line)) notRun.push(line);
      const unbuilt = isLinter ? 'a linter' : runs ? 'a check' : 'a step that may need more than a sandbox has';
      explain(
        `${recipe.file}: \`${line}\` is ${isBuild ? 'a build' : unbuilt}, and ${isBuild || (isCheck && runs) ? 'runs' : 'is left out'}.`,
      );
    }
  }
  const lacking = builds.filter(({ command = '' }) => !suite.build?.includes(command));
  return {
    builds: unique(lacking.map((step) => excusable(commandFrom(suite.workdir, step)))),
    scripts: [...groupBy(checks, ({ make }) => JSON.stringify(make)).values()].flatMap(asOneCall),
    notRun,
  };
}

/** A target's lines stay together, since one may read what another wrote. */
function asOneCall(steps: RecipeStep[]): RunnerCall[] {
  const [first] = steps;
  if (!first?.make) return [];
  const { cwd, command, make } = first;
  const step = { command: steps.map((one) => commandFrom(cwd, one)).join(' && '), file: make.file };
  if (steps.length > 1 || !command) return [{ runner: 'script', cwd, args: [], env: {}, step }];
  return [{ runner: 'script', cwd, args: [], env: variablesFor(first), step: { ...step, command } }];
}

function commandFrom(folder: string, step: RecipeStep): string {
  return commandIn(folder, { cwd: step.cwd, env: variablesFor(step), text: grouped(step.command ?? '') });
}

/** Guesses from the names of the program and the target. A target with a dot or a slash in its name is a file. */
function makesFiles(step: RecipeStep): boolean {
  const { words, command = '', make } = step;
  const [program = ''] = words;
  if (PLACES_FILES.test(program)) return parseSteps(command).length === 1;
  const names = [scriptNameOf(step), nameOf(make?.target ?? '')];
  const isNamedBuild = names.some((name) => BUILD_NAME.test(name) && !CHECK_NAME.test(name));
  return isNamedBuild || (/[./]/.test(make?.target ?? '') && !CHECK_NAME.test(names[1] ?? ''));
}

/** The name of the script that the step hands to an interpreter, or else of its program. */
function scriptNameOf({ words }: RecipeStep): string {
  const [program = ''] = words;
  const interpreted = LANGUAGES.map(({ project }) => project.learner.scriptIn(words)).find(Boolean);
  return nameOf((/^(ba)?sh$/.test(program) ? words[1] : (interpreted ?? program)) ?? '');
}

function grouped(command: string): string {
  return parseSteps(command).length > 1 ? `sh -c ${shellQuote(command)}` : command;
}

function isHousekeeping(line: string): boolean {
  return HOUSEKEEPING.test(line) || inVocabulary('housekeeping', line);
}

/** Whether every program of the step is in the suite's image or in the repository, and none reaches for the network. */
async function runsOffline(tree: Tree, { command, cwd }: RecipeStep, { interpreter }: Learner): Promise<boolean> {
  if (!command || REACHES_OUT.test(command)) return false;
  for (const { words } of parseSteps(command)) {
    const [program = 'true'] = words;
    const path = resolvePath(cwd, (/^(ba)?sh$/.test(program) ? words[1] : program) ?? '') ?? '';
    const script = (await tree.readText(path))?.replace(/^\s*#.*/gm, '');
    const isBuilt =
      script === undefined &&
      /^(\.\/|bin\/|build\/|dist\/)/.test(program) &&
      !inVocabulary('installedProgram', program);
    const isThere =
      IN_EVERY_IMAGE.test(program) || PLACES_FILES.test(program) || interpreter.test(words.join(' ')) || isBuilt;
    if (script === undefined ? !isThere : REACHES_OUT.test(script)) return false;
  }
  return true;
}
