import { unique, uniqueBy } from '../../../core/lists.ts';
import { inFolder, isInside, nameOf, relativePath, resolvePath } from '../../../core/paths.ts';
import { type Arguments, parseArguments } from '../../../formats/arguments.ts';
import { pathsIn } from '../../../formats/manifests.ts';
import { afterOptions } from '../../../formats/shell-steps.ts';
import type { Tree } from '../../../git/tree.ts';
import type { DetectedSuite, RunnerCall } from '../../../model/detection.ts';
import { isKnown, type Learner, type RecipeStep } from '../../../model/recipe.ts';
import { requirementName, resolveRequirements } from '../install/requirements.ts';
import { canonicalName, readProject } from './project.ts';
import { pythonTestsIn } from './test-files.ts';
import { toxCommands } from './tox.ts';

const VALUED =
  /^(-[kmpcoWrn]|--(override-ini|rootdir|basetemp|ignore(-glob)?|deselect|maxfail|tb|durations|junit-?xml|import-mode|color|numprocesses|dist|timeout|reruns|splits|group|html|cov(-(report|config|fail-under))?|doctest-glob|asyncio-mode|ds))$/;
/** pytest's own options that bear on whether tests pass. Those of plugins may not be installed. */
const KEPT = /^(-[coW]\S*|--(override-ini|import-mode|strict-markers|doctest-modules|doctest-glob|ds|asyncio-mode))$/;
const LAUNCHER = /^(uv|poetry|pdm|pipenv|hatch|rye) run$/;
const LAUNCHER_VALUED = /^(-p|--(python|with|extra|group|only-group|package|directory|project|resolution))$/;
const SETTINGS = ['pytest.ini', 'pyproject.toml', 'tox.ini', 'setup.cfg'];
const LEAVES_OUT = /^(-[km]|--(ignore(-glob)?|deselect))$/;
const INSTALL_VALUED =
  /^(-[rceifEG]|--(requirement|constraint|editable|group|extras?|with|python|[\w-]*(url|binary|links|strategy)))$/;
/** What a job installs for other ends than its tests. */
const TOOL =
  /^(pip|setuptools|wheel|build|twine|uv|poetry|pdm|hatch|pipenv|virtualenv|nox|tox.*|codecov|coveralls|flake8.*|ruff|black|isort|mypy|pyright|pylint|pre-commit|bandit|sphinx.*|types-.*|pytest-github.*)$/;

export function isPythonTest({ words }: RecipeStep): boolean {
  return words[0] === 'pytest' || words[0] === 'unittest';
}

/** Where a test step runs, and the paths that it names, from the repository root. */
export function testedPaths({ words, cwd }: RecipeStep): string[] {
  const named = parseArguments(words.slice(1), VALUED).positionals.filter(isKnown);
  return [cwd, ...named.flatMap((word) => resolvePath(cwd, word) ?? [])];
}

async function pytestCalls(
  tree: Tree,
  plain: RunnerCall,
  tests: RecipeStep[],
  everywhere: RecipeStep[],
): Promise<RunnerCall[]> {
  const { cwd } = plain;
  const paths = pathsIn(tree, cwd);
  const conftests = paths.filter((path) => nameOf(path) === 'conftest.py');
  const ownOptions = (await Promise.all(conftests.map((path) => tree.readText(path)))).join().replaceAll("'", '"');
  const argumentsOf = ({ words }: RecipeStep): Arguments => parseArguments(words.slice(1), VALUED);
  const isEverywhere = (option: string[]): boolean =>
    everywhere.every((step) => argumentsOf(step).options.some((other) => other.join() === option.join()));
  const learned = tests.map((step) => {
    const { options, positionals } = argumentsOf(step);
    const named = positionals.map((word) => resolvePath(step.cwd, word)).filter((path) => path !== undefined);
    const roots = named.filter((root) => paths.some((path) => isInside(path, root)));
    // An option of the project's own may have taken the next word for its value.
    const isClear = positionals.every((word) => !isKnown(word)) || roots.length === positionals.length;
    const isKept = ([name, value]: [string, string]): boolean =>
      (step.cwd === cwd || !/^(-c|--ignore|--deselect)/.test(name)) &&
      isKnown(name + value) &&
      (LEAVES_OUT.test(name)
        ? isEverywhere([name, value])
        : KEPT.test(name) || (isClear && ownOptions.includes(`"${name}"`)));
    const flags = options.filter(isKept).flatMap(([name, value]) => {
      const takesNextWord = VALUED.test(name) && !(name.startsWith('--') && value);
      return takesNextWord ? [name, value] : name + (value && `=${value}`);
    });
    return { flags, roots: roots.filter((root) => isInside(root, cwd)), env: step.env };
  });
  const callOf = ({ flags, roots, env }: (typeof learned)[number]): RunnerCall => ({
    ...plain,
    args: [...plain.args, ...flags, ...roots.map((root) => relativePath(cwd, root) || '.')],
    env,
  });
  const known = pythonTestsIn(tree, cwd);
  const settings = await Promise.all(SETTINGS.map((name) => tree.readText(inFolder(cwd, name))));
  const testPaths = /^testpaths\b.*(\n[ \t].*)*/m
    .exec(settings.join('\n'))?.[0]
    .match(/[\w./-]+/g)
    ?.slice(1);
  const isPassedOver = (root: string): boolean =>
    known.some((path) => isInside(path, root))
      ? testPaths !== undefined && !testPaths.some((path) => isInside(root, resolvePath(cwd, path) ?? ''))
      : root.endsWith('.py');
  const addsTests = ({ flags, roots }: (typeof learned)[number]): boolean =>
    flags.some((flag) => flag.startsWith('--doctest')) || roots.some(isPassedOver);
  const isWhole = ({ roots }: (typeof learned)[number]): boolean =>
    roots.length === 0 || known.every((path) => roots.some((root) => isInside(path, root)));
  const wider = learned.filter(addsTests);
  const [first] = learned.filter((one) => !addsTests(one)).sort((a, b) => b.flags.length - a.flags.length);
  const usual = first ? callOf({ ...first, roots: isWhole(first) ? first.roots : [] }) : plain;
  const calls = [...(wider.some(isWhole) ? [] : [usual]), ...wider.map(callOf)];
  return uniqueBy(calls, ({ args }) => args.join('\0'));
}

async function calls(
  tree: Tree,
  suite: DetectedSuite,
  tests: RecipeStep[],
  everywhere: RecipeStep[],
): Promise<RunnerCall[]> {
  const [plain] = suite.invocations;
  if (!plain) return [];
  const of = (steps: RecipeStep[]): RecipeStep[] => steps.filter(({ words }) => words[0] === plain.runner);
  if (plain.runner === 'pytest' && of(tests).length > 0) return pytestCalls(tree, plain, of(tests), of(everywhere));
  const discoveries = of(tests).filter(
    ({ words, cwd }) => words[1] === 'discover' && words.every(isKnown) && cwd === plain.cwd,
  );
  const learned = discoveries.map(({ words, env }) => ({
    ...plain,
    env,
    args: words.slice(1).filter((word) => !/^(-[vbf]|--verbose)$/.test(word)),
  }));
  return learned.length > 0
    ? uniqueBy(learned, ({ args }) => args.join('\0'))
    : [{ ...plain, env: tests[0]?.env ?? {} }];
}

/** Adds the extras, groups, files and packages that the steps install and the detected setup does not. */
async function withCiInstalls(tree: Tree, suite: DetectedSuite, steps: RecipeStep[]): Promise<string[][]> {
  const [detected = [], ...later] = suite.installs;
  const installs = (command: RegExp): Arguments[] =>
    steps
      .filter(({ words, cwd }) => cwd === suite.workdir && command.test(words.join(' ')))
      .map(({ words }) =>
        parseArguments(words.slice(words.findIndex((word) => /^(install|sync)$/.test(word)) + 1), INSTALL_VALUED),
      );
  if (/^(uv|poetry|pdm)$/.test(suite.installer)) {
    const options = installs(new RegExp(`^${suite.installer} (sync|install)\\b`)).flatMap((parsed) => parsed.options);
    const added = options
      .filter(
        ([name, value]) =>
          /^(-[EG]|--(all-extras|extras?|group|with))$/.test(name) &&
          isKnown(value) &&
          !detected.includes(value || name),
      )
      .map(([name, value]) => (value ? [name, value] : [name]));
    const hasAll = added.some(([name]) => name === '--all-extras');
    const words = [...detected, ...uniqueBy(added, (option) => option.join()).flat()];
    // uv and Poetry refuse a named extra beside all of them.
    const isNamedExtra = (word = ''): boolean => hasAll && /^(-E|--extras?)$/.test(word);
    return [words.filter((word, index) => !isNamedExtra(word) && !isNamedExtra(words[index - 1])), ...later];
  }
  if (detected[0] !== 'pip') return suite.installs;
  const project = await readProject(tree, suite.workdir);
  const asked = installs(/^(uv )?pip3? install /).flatMap((parsed) => [
    ...parsed
      .valuesMatching(/^(-r|--requirement)$/)
      .filter((file) => tree.has(resolvePath(suite.workdir, file) ?? ''))
      .map((file) => `-r ${file}`),
    ...[...parsed.valuesMatching(/^(-e|--editable)$/), ...parsed.positionals].flatMap((word) => {
      const own = /^\.\/?\[(.*)\]$/
        .exec(word)?.[1]
        ?.split(',')
        .map((name) => canonicalName(name.trim()));
      if (own) return own.filter((name) => project.extras.has(name)).map((name) => `-e .[${name}]`);
      return /^[A-Za-z][\w-]*(\[[\w,-]+\])?([<>=~!][\w.*<>=~!,]+)?$/.test(word) ? word : [];
    }),
  ]);
  const given = parseArguments(detected.slice(2), INSTALL_VALUED);
  const lines = [
    ...given.positionals,
    ...given.options.filter(([name]) => name !== '--group').map((option) => option.join(' ')),
  ];
  const namesIn = async (some: string[]): Promise<string[]> =>
    (await resolveRequirements(tree, suite.workdir, some)).lines.map(requirementName);
  const installed = new Set([...(await namesIn(lines)), canonicalName(project.name ?? '')]);
  const added: string[] = [];
  for (const line of unique(asked)) {
    const missing = (await namesIn([line])).filter((name) => !installed.has(name) && !TOOL.test(name));
    for (const name of missing) installed.add(name);
    if (missing.length > 0) added.push(...(line.startsWith('-') ? [line.slice(0, 2), line.slice(3)] : [line]));
  }
  return [[...detected, ...added], ...later];
}

/** Step by step, `uv run python -m coverage run -m pytest` comes to `pytest`. */
function withoutLauncher([first = '', ...args]: string[]): string[] | undefined {
  const name = /(^|\/)bin\/(python[\d.]*|pytest|pip3?|coverage|tox)$/.test(first) ? nameOf(first) : first;
  const program = name.replace(/^python[\d.]*$/, 'python').replace(/^py\.test$/, 'pytest');
  if (program !== first) return [program, ...args];
  if (/^\.\/(runtests|manage)\.py$/.test(program)) return ['python', program.slice(2), ...args];
  if (program === 'uvx' || LAUNCHER.test(`${program} ${args[0]}`))
    return afterOptions(args.slice(args[0] === 'run' ? 1 : 0), LAUNCHER_VALUED);
  const module = args.findIndex((word) => /^-[bBIu]*m$/.test(word));
  const runsModule = module >= 0 && /^(pytest|unittest|coverage|tox|pip)$/.test(args[module + 1] ?? '');
  return /^(python|coverage)$/.test(program) && runsModule ? args.slice(module + 1) : undefined;
}

export const pythonLearner: Learner = {
  runsTests: (step, { root }) =>
    isPythonTest(step) &&
    (step.cwd === root || (root !== '' && testedPaths(step).some((path) => isInside(path, root)))),
  calls,
  installs: withCiInstalls,
  builds: async (_, __, { words }) =>
    /^(python setup\.py build_ext|pybabel compile|cythonize) /.test(`${words.join(' ')} `),
  interpreter: /^python (?!setup\.py|manage\.py|\S*runtests)(-m doctest |-c |\S+\.py\b)/,
  vocabulary: {
    worthFollowing: /\b(pytest|unittest|pip3? install)\b/,
    startsTests: /^(pytest|unittest|python \S*(runtests\.py|(manage|setup)\.py test))( |$)/,
    housekeeping: /^(pip3?|uv|poetry|pdm|pipenv|tox|coverage)\b|\b(venv|virtualenv)\b/,
    machineVariable: /^(VIRTUAL_ENV|PYTEST_ADDOPTS)$|^(PIP|UV|POETRY|PDM|TOX|CIBW)|PYTHON_VERSION/i,
  },
  withoutLauncher,
  taskFile: { name: 'tox.ini', command: 'tox' },
  scriptBehind: async (tree, { cwd, words }) =>
    words[0] === 'tox' ? toxCommands(tree, cwd, words.slice(1)) : undefined,
  scriptIn: ([program, script]) => (program === 'python' ? script : undefined),
  isLinter: (_, line) => /\b(ruff|flake8|black|isort|mypy|pyright|pycodestyle|pyflakes|bandit)\b/.test(line),
};
