import { folderOf, inFolder, joinPath, nameOf } from '../../../../core/paths.ts';
import { shellJoin } from '../../../../core/shell.ts';
import { type Arguments, flagNames, parseArguments } from '../../../../formats/arguments.ts';
import { regExpOf } from '../../../../formats/globs.ts';
import type { Tree } from '../../../../git/tree.ts';
import type { Invocation } from '../../../../model/project.ts';
import type { Runner, RunRequest, TestLayout } from '../../../../model/runner.ts';
import { namePattern } from '../../../shared/runners/case-filter.ts';
import { readHookResults } from '../../../shared/runners/results.ts';
import { expandGlobs, globsFrom } from '../../../shared/runners/script-paths.ts';
import { boundedMatcher, escapeRegExp } from '../../../shared/runners/user-patterns.ts';
import { type Literal, readRunnerSettings, valuesAt } from '../config-literals.ts';
import {
  CONVENTIONAL_TEST,
  conventions,
  isOwnFile,
  modulesAt,
  narrowedBy,
  nodeCommand,
  SCRIPT_FILE,
  transformConfigs,
} from '../javascript.ts';
import hook from './jest-hook.cjs?raw';
import { CACHE_FLAG, CACHE_FOLDER, CACHE_TOOLS, stepsToFillCache, stepsToUseCache } from './transform-cache.ts';

const SYNTAX = {
  valued:
    flagNames(`c config t testNamePattern w maxWorkers maxConcurrency env testEnvironment testEnvironmentOptions rootDir
    testTimeout testRunner runner testSequencer shard seed changedSince outputFile cacheDirectory coverageDirectory
    coverageProvider coverageThreshold collectCoverageFrom globalSetup globalTeardown globals preset resolver filter
    transform moduleNameMapper testResultsProcessor testURL timers workerIdleMemoryLimit setupTestFrameworkScriptFile`),
  variadic:
    flagNames(`projects selectProjects ignoreProjects reporters coverageReporters roots setupFiles setupFilesAfterEnv
    testMatch testRegex testPathPatterns? \\w+IgnorePatterns modulePaths moduleDirectories moduleFileExtensions snapshotSerializers`),
};
const DROPPED =
  flagNames(`watch watchAll (no)?[wW]atchman b bail u updateSnapshot ci o onlyChanged f onlyFailures lastCommit changedSince
  changedFilesWithAncestor shard reporters json outputFile notify passWithNoTests testLocationInResults (no)?[cC]overage
  collectCoverage coverage(Directory|Reporters|Threshold) cacheDirectory`);
const UNFIT_FOR_FILLING = flagNames('t testNamePattern w maxWorkers i runInBand forceExit');
/** In one process, where the transforms can be followed. No name matches the pattern. */
const LOADS_WITHOUT_TESTS = ['--runInBand', '--forceExit', '--no-bail', '--testNamePattern=(?!)'];
const SETUP_KEYS = [
  'setupFiles',
  'setupFilesAfterEnv',
  'setupTestFrameworkScriptFile',
  'globalSetup',
  'globalTeardown',
  'testEnvironment',
  'snapshotSerializers',
  'snapshotResolver',
  'resolver',
  'testSequencer',
  'testRunner',
  'preset',
];
const CONFIG = /(?:^|\/)jest\.config\.(?:[cm]?[jt]s|json)$/;
/** What react-scripts and the programs built on it load with no mention in a config. */
const WRAPPER_SETUP = ['src/setupTests', 'craco.config', 'config-overrides', 'vue.config'];
const OVERRIDES = '--ci --no-watchman --passWithNoTests --testLocationInResults';
const COVERAGE = `--coverage '--coverageThreshold={}' "--coverageDirectory=$ONUS_OUT/coverage" --coverageReporters=lcovonly`;

function argumentsOf({ args }: Invocation): Arguments {
  const withoutBailCount = args.filter(
    (word, index) => !(/^\d+$/.test(word) && /^(-b|--bail)$/.test(args[index - 1] ?? '')),
  );
  return parseArguments(withoutBailCount, SYNTAX).without(DROPPED);
}

interface JestConfig {
  path: string;
  rootDir: string;
  literals: Literal[];
}

async function readConfig(tree: Tree, path: string): Promise<JestConfig> {
  const literals = await readRunnerSettings(tree, path, 'jest');
  return { path, literals, rootDir: joinPath(folderOf(path), valuesAt(literals, 'rootDir')[0] ?? '') };
}

/** The config in use, and the script's flags read as a config. With `projects`, also every config below `cwd`. */
async function configsOf(tree: Tree, cwd: string, parsed: Arguments): Promise<JestConfig[]> {
  const found = tree.paths().filter((path) => CONFIG.test(path) && isOwnFile(path, cwd));
  const named = modulesAt(tree, cwd, parsed.valuesOf('c', 'config'));
  const paths =
    named.length > 0 ? named : [...found.filter((path) => folderOf(path) === cwd), inFolder(cwd, 'package.json')];
  const configs = await Promise.all(paths.map((path) => readConfig(tree, path)));
  const literals = parsed.list.flatMap(({ flag, values }) => values.map((value) => ({ keys: [flag], value })));
  configs.push({ path: '', rootDir: joinPath(cwd, parsed.valuesOf('rootDir')[0] ?? ''), literals });
  const hasProjects = configs.some((config) => config.literals.some(({ keys }) => keys.includes('projects')));
  const below = hasProjects ? found.filter((path) => !paths.includes(path)) : [];
  return [...configs, ...(await Promise.all(below.map((path) => readConfig(tree, path))))];
}

/** Jest matches its patterns against absolute paths. A pattern that is not valid matches nothing. */
function matchesAny(tree: Tree, patterns: string[], rootDir: string, flags = ''): (path: string) => boolean {
  const root = escapeRegExp(rootDir && `/${rootDir}`);
  const sources = patterns.map((pattern) => pattern.replace(/<rootDir>|^\.(?=\/)/, () => root));
  const expressions = sources.flatMap((source) => regExpOf(source, flags) ?? []);
  if (expressions.length === 0) return () => false;
  const scripts = tree.paths().flatMap((path) => (SCRIPT_FILE.test(path) ? `/${path}` : []));
  const matchers = expressions.map((expression) => boundedMatcher(expression, scripts));
  return (path) => SCRIPT_FILE.test(path) && matchers.some((matches) => matches(`/${path}`));
}

function includedBy(tree: Tree, { rootDir, literals }: JestConfig): (path: string) => boolean {
  const globs = valuesAt(literals, 'testMatch').map((glob) => glob.replace('<rootDir>/', ''));
  const isMatched = globsFrom(rootDir, globs);
  const fitsRegex = matchesAny(tree, valuesAt(literals, 'testRegex'), rootDir);
  return (path) => isOwnFile(path, rootDir) && (fitsRegex(path) || isMatched(path));
}

function usesTsJest(configs: readonly JestConfig[]): boolean {
  return configs.some(({ literals }) => literals.some(({ value }) => value.startsWith('ts-jest')));
}

async function layout(invocation: Invocation, tree: Tree): Promise<TestLayout> {
  const { cwd } = invocation;
  const parsed = expandGlobs(argumentsOf(invocation), invocation.cwd, tree);
  const configs = await configsOf(tree, cwd, parsed);
  const hasPatterns = configs.some(({ literals }) => valuesAt(literals, 'testMatch', 'testRegex').length > 0);
  const included = hasPatterns
    ? configs.map((config) => includedBy(tree, config))
    : [(path: string) => /(?:^|\/)__tests__\/.*(?<!\.d\.ts)$/.test(path)];
  const ignored = configs.map(({ literals, rootDir }) =>
    matchesAny(tree, valuesAt(literals, 'testPathIgnorePatterns', 'modulePathIgnorePatterns'), rootDir),
  );
  const isCandidate = (path: string): boolean =>
    isOwnFile(path, cwd) &&
    SCRIPT_FILE.test(path) &&
    (CONVENTIONAL_TEST.test(path) || (included.some((has) => has(path)) && !ignored.some((has) => has(path))));
  const patterns = parsed.valuesOf('', 'testPathPattern', 'testPathPatterns');
  const filters = patterns.map((pattern) => matchesAny(tree, [pattern], cwd, 'i'));
  const setup = configs.flatMap(({ rootDir, literals }) => {
    const transforms = literals.filter(({ keys }) => keys.includes('transform')).map(({ value }) => value);
    const specifiers = [...valuesAt(literals, ...SETUP_KEYS), ...transforms].map((one) =>
      one.replace('<rootDir>', '.'),
    );
    return modulesAt(tree, rootDir, specifiers);
  });
  const configFiles = configs
    .map(({ path }) => path)
    .filter((path) => tree.has(path) && nameOf(path) !== 'package.json');
  // ts-jest fails a test file whose types are wrong.
  const hasTypeCheck = usesTsJest(configs);
  return {
    isTest: narrowedBy(filters, isCandidate, tree),
    checksTypes: (path) => hasTypeCheck && /\.[cm]?tsx?$/.test(path),
    preloaded: [
      ...configFiles,
      ...setup,
      ...modulesAt(tree, cwd, invocation.program ? WRAPPER_SETUP : []),
      ...transformConfigs(tree, cwd),
    ],
  };
}

function commandWith(
  request: RunRequest,
  cacheSteps: string[],
  scriptArguments: string[],
  own: string[],
): ReturnType<typeof nodeCommand> {
  const { invocation, coverage } = request;
  const words = [...scriptArguments, ...own];
  const steps = [
    ...cacheSteps,
    'export NODE_OPTIONS="$NODE_OPTIONS --require \\"$ONUS_TOOLS/jest-hook.cjs\\""',
    `onus_exec ${shellJoin([...(invocation.program ?? ['jest']), ...words])} ${OVERRIDES} ${coverage ? COVERAGE : '--coverage=false'}` +
      ` ${CACHE_FLAG} --reporters=default "--reporters=$ONUS_TOOLS/jest-hook.cjs"`,
  ];
  return nodeCommand(request, steps, { 'jest-hook.cjs': hook, ...CACHE_TOOLS }, { scriptArguments });
}

export const jest: Runner = {
  name: 'jest',
  conventions,
  layout,
  recompilesSlowly: async (invocation, tree) =>
    usesTsJest(await configsOf(tree, invocation.cwd, argumentsOf(invocation))),
  compilerCache: {
    folders: [CACHE_FOLDER],
    leastSources: 20,
    needsBuild: true,
    async fill(invocation, tree) {
      const parsed = expandGlobs(argumentsOf(invocation), invocation.cwd, tree).without(UNFIT_FOR_FILLING);
      const request = { invocation, tree, files: [], all: true };
      return commandWith(request, stepsToFillCache(invocation), parsed.words(), LOADS_WITHOUT_TESTS);
    },
  },
  async command(request) {
    const { invocation, tree } = request;
    const parsed = expandGlobs(argumentsOf(invocation), invocation.cwd, tree);
    // A second name filter would replace the script's, and run cases that the script leaves out.
    const pattern = parsed.valuesOf('t', 'testNamePattern').length === 0 && namePattern(request);
    const own = [...(pattern ? [`--testNamePattern=${pattern}`] : []), request.bail ? '--bail' : '--no-bail'];
    return commandWith(request, stepsToUseCache(invocation), parsed.words(), own);
  },
  read: readHookResults,
};
