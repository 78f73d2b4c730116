import { unique, uniqueBy } from '../../core/lists.ts';
import { folderOf, isInside } from '../../core/paths.ts';
import { shellQuote } from '../../core/shell.ts';
import type { Tree } from '../../git/tree.ts';
import type { DetectedSuite, RunnerCall } from '../ecosystem.ts';
import { resolvePath } from '../manifests.ts';
import { commandIn } from '../node/builds.ts';
import { unwrap } from '../node/runner-call.ts';
import { CHECK } from '../node/step-kinds.ts';
import { parseSteps } from '../shell-steps.ts';
import { isKnown, type Recipe, type RecipeStep } from './recipe.ts';
import { isJob, recipesOf } from './recipes.ts';

/** Variables that describe the CI's machine, its output or its uploads, or that would send a tool to the network. */
const NOT_FOR_TESTS =
  /^(CI|PATH|HOME|SHELL|TERM|TMPDIR|VIRTUAL_ENV|GO(OS|ARCH|PATH|ROOT|BIN|PROXY|FLAGS|TOOLCHAIN|SUMDB|WORK|\w*CACHE|111MODULE|_\w*VERSION)|PYTEST_ADDOPTS|CC|CXX)$|^(ONUS|GITHUB|RUNNER|ACTIONS|PIP|UV|POETRY|PDM|TOX|NPM|YARN|PNPM|COREPACK|HUSKY|TURBO|NX|COVERAGE|CODECOV|COVERALLS|CIBW|LD_|DOCKER)|COLOR|PROXY|(NODE|PYTHON)_VERSION/i;
const NAMES_SERVER = /localhost|127\.0\.0\.1|0\.0\.0\.0/;
const CHECKER =
  /lint|\b(go (vet|fmt|mod)|gofmt|gofumpt|goimports|staticcheck|govulncheck|gosec|revive|ruff|flake8|black|isort|mypy|pyright|pycodestyle|pyflakes|bandit|pre-commit|shellcheck|codespell)\b/;
/** Steps that install, or report on a run that is over. */
const HOUSEKEEPING =
  /^(pip3?|uv|poetry|pdm|pipenv|tox|coverage|codecov|coveralls|goveralls|open|cat|touch|rm|find|sleep)\b|^go (tool cover|clean|version|env|get|install)\b|^(npm|pnpm|yarn) (ci|i|install)\b|\b(venv|virtualenv)\b/;
const BUILD_NAME = /build|compile|gen(erate)?(\b|_)|prepare|bundle|fixture|testdata/i;
const PLACES_FILES = /^(mkdir|cp|ln|chmod|tar|gunzip)$/;
const IN_EVERY_IMAGE =
  /^(sh|bash|diff|cmp|test|\[|!|grep|sed|awk|sort|head|tail|wc|tr|cat|tee|echo|printf|cd|exit|true|false|git)$/;
const REACHES_OUT =
  /\b(curl|wget|sudo|docker|apt(-get)?|brew|install|download|clone|fetch|ssh)\b|https?:\/\/|@(latest|v\d)/;

/** What one language makes of a recipe's steps. */
export interface Learner {
  /** Whether the step starts this suite's tests. */
  runsTests(step: RecipeStep, suite: DetectedSuite): boolean;
  /** The suite's calls, with what `tests` add to them. `everywhere` are its test steps in all recipes. */
  calls(tree: Tree, suite: DetectedSuite, tests: RecipeStep[], everywhere: RecipeStep[]): Promise<RunnerCall[]>;
  /** The suite's setup, with what the steps install besides. */
  setup?(tree: Tree, suite: DetectedSuite, steps: RecipeStep[]): Promise<string>;
  /** Whether the step is one of the language's own ways to build, and can work offline. */
  builds(tree: Tree, suite: DetectedSuite, step: RecipeStep): Promise<boolean>;
  /** The start of a command that runs one of the repository's programs. */
  interpreter: RegExp;
}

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
  const { builds, scripts, notRun } = await otherSteps(tree, suite, learner, job, target);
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

function variablesFor(step: RecipeStep | undefined, hasServices = false): Record<string, string> {
  const all = Object.entries(step?.env ?? {}).filter(([name]) => !NOT_FOR_TESTS.test(name));
  // Without the server, the variables beside its address would only switch on tests that cannot pass.
  if (!hasServices && all.some(([, value]) => NAMES_SERVER.test(value))) return {};
  return Object.fromEntries(all.filter(([, value]) => isKnown(value) && !/^[/~]|\$/.test(value)));
}

/** Sorts the steps that start no runner into builds, checks to run whole, and checks that are left out. */
async function otherSteps(
  tree: Tree,
  suite: DetectedSuite,
  learner: Learner,
  job: Recipe | undefined,
  target: Recipe | undefined,
): Promise<{ builds: string[]; scripts: RunnerCall[]; notRun: string[] }> {
  const builds: string[] = [];
  const scripts: RunnerCall[] = [];
  const notRun: string[] = [];
  for (const recipe of [job, target].filter((one) => one !== undefined)) {
    const lastTest = recipe.steps.findLastIndex((step) => learner.runsTests(step, suite));
    for (const [index, step] of recipe.steps.entries()) {
      const { cwd, words, command, make } = step;
      const line = command ?? words.join(' ');
      const isCheck = recipe === target && make !== undefined;
      const isNear = isInside(cwd, suite.workdir) || isInside(suite.root, cwd);
      if (!isNear || step.optional || startsAnyTests(words) || (!isCheck && index > lastTest)) continue;
      if (HOUSEKEEPING.test(line)) continue;
      const env = variablesFor(step);
      const runs =
        !CHECKER.test(line) &&
        !CHECK.test(unwrap(step).words.join(' ')) &&
        !recipe.needsMore &&
        (await runsOffline(tree, step, learner));
      const makesFiles =
        PLACES_FILES.test(words[0] ?? '') ||
        BUILD_NAME.test(`${line} ${make?.target}`) ||
        /[./]/.test(make?.target ?? '');
      const isBuild =
        (await learner.builds(tree, suite, step)) ||
        (runs && makesFiles && (index < lastTest || make?.target !== recipe.name));
      if (command && isBuild) {
        // The tests decide whether a failure in a build matters, as they do when they are run by hand.
        if (!suite.build?.includes(command))
          builds.push(`{ ${commandIn(suite.workdir, { cwd, env, text: grouped(command) })} || true; }`);
      } else if (isCheck && command && runs) {
        scripts.push({ runner: 'script', cwd, args: [], env, step: { command, file: make.file } });
      } else if (isCheck && isKnown(line) && !line.startsWith('go build')) notRun.push(line);
    }
  }
  return { builds: unique(builds), scripts: uniqueBy(scripts, ({ cwd, step }) => `${cwd}\0${step?.command}`), notRun };
}

function grouped(command: string): string {
  return parseSteps(command).length > 1 ? `sh -c ${shellQuote(command)}` : command;
}

/** Another suite of the repository answers for these. */
function startsAnyTests(words: string[]): boolean {
  return /^(go test|pytest|unittest|(npm|pnpm|yarn)( run)? (t|test\S*)|(npx |\S*\/)?(vitest|jest|_?mocha)|node .*--test)( |$)/.test(
    words.join(' '),
  );
}

/** Whether every program of the step is in the suite's image or in the repository, and none reaches for the network. */
async function runsOffline(tree: Tree, { command, cwd }: RecipeStep, { interpreter }: Learner): Promise<boolean> {
  if (!command || REACHES_OUT.test(command)) return false;
  for (const { words } of parseSteps(command)) {
    const [program = 'true'] = words;
    const path = resolvePath(cwd, (/^(ba)?sh$/.test(program) ? words[1] : program) ?? '') ?? '';
    const script = (await tree.readText(path))?.replace(/^\s*#.*/gm, '');
    const isBuilt =
      script === undefined && /^(\.\/|bin\/|build\/|dist\/)/.test(program) && !program.includes('node_modules');
    const isThere =
      IN_EVERY_IMAGE.test(program) || PLACES_FILES.test(program) || interpreter.test(words.join(' ')) || isBuilt;
    if (script === undefined ? !isThere : REACHES_OUT.test(script)) return false;
  }
  return true;
}
