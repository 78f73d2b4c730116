import { folderOf, joinPath } from '../../../../core/paths.ts';
import { shellJoin } from '../../../../core/shell.ts';
import { type Arguments, flagNames, parseArguments } from '../../../../formats/arguments.ts';
import type { Tree } from '../../../../git/tree.ts';
import type { Invocation } from '../../../../model/project.ts';
import type { Runner, RunRequest, TestLayout } from '../../../../model/runner.ts';
import { namePattern } from '../../../shared/runners/case-filter.ts';
import { filterByText } from '../../../shared/runners/file-texts.ts';
import { LOAD_RESIDENT, RESIDENT_TOOLS, residentPrefix } from '../../../shared/runners/resident.ts';
import { readHookResults } from '../../../shared/runners/results.ts';
import { argumentFor, expandGlobs, globsFrom } from '../../../shared/runners/script-paths.ts';
import { type Literal, readLiterals, valuesAt } from '../config-literals.ts';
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
import { IN_SOURCE_MARK, withVitestBlocksOf } from './in-source-tests.ts';
import residentHook from './resident.cjs?raw';
import tscScript from './tsc.sh?raw';
import tscHook from './tsc-hook.cjs?raw';
import reporter from './vitest-reporter.mjs?raw';

const SYNTAX = {
  valued: flagNames(`r root c config t testNamePattern dir mode project pool environment exclude workspace reporter
    outputFile(\\..*)? shard bail retry changed maxWorkers minWorkers maxConcurrency configLoader execArgv tagsFilter
    \\w+Timeout slowTestThreshold mergeReports browser\\.(name|provider) typecheck\\.(checker|tsconfig) sequence\\.(seed|hooks)
    poolOptions\\..*(Threads|Forks) api\\.(port|host)
    coverage\\.(provider|reporter|include|exclude|extension|reportsDirectory|(thresholds\\.)?(lines|functions|branches|statements))`),
};
const DROPPED =
  flagNames(`run w watch noWatch ui open api(\\..*)? u update bail changed shard standalone mergeReports reporter
  outputFile(\\..*)? (no)?[cC]overage(\\..*)? inspect(Brk)?`);
const CONFIG = /(?:^|\/)(?:vite(?:st)?\.config|vitest\.(?:workspace|projects))\.(?:[cm]?[jt]s|json)$/;
const SETUP_KEYS = ['setupFiles', 'globalSetup', 'snapshotSerializers', 'test.environment', 'test.runner'];
const TYPE_TEST = /\.(?:test|spec)-d\.[cm]?[jt]sx?$/;
const TYPESCRIPT_TEST = /\.(?:test|spec)(?:-d)?\.[cm]?tsx?$/;
const PROJECTS = /\b(?:projects|workspace)\b/;

const TOOLS = {
  'vitest-reporter.mjs': reporter,
  'resident.cjs': residentHook,
  ...RESIDENT_TOOLS,
  'tsc.sh': tscScript,
  'tsc-hook.cjs': tscHook,
};

/** Node itself loads such an address. A path would go to Vite, some releases of which refuse one outside the project. */
const REPORTER =
  "data:text/javascript,import{pathToFileURL}from'node:url';" +
  "export default(await import(pathToFileURL(process.env.ONUS_TOOLS+'/vitest-reporter.mjs'))).default";

const COVERAGE_FLAGS = [
  'set -- --no-coverage',
  'for provider in istanbul v8; do onus_has_package @vitest/coverage-$provider && set -- --coverage.enabled' +
    ' --coverage.provider=$provider --coverage.reporter=lcovonly --coverage.reportOnFailure' +
    ' "--coverage.reportsDirectory=$ONUS_OUT/coverage"; done',
];

function argumentsOf({ args }: Invocation): Arguments {
  const parsed = parseArguments(args, SYNTAX).without(DROPPED);
  const first = parsed.list.find(({ flag }) => flag === '');
  return parsed.filter((argument) => argument !== first || !/^(run|watch|dev)$/.test(argument.words.join('')));
}

interface VitestConfig {
  path: string;
  /** The folder that the config's patterns are relative to. */
  folder: string;
  text: string;
  literals: Literal[];
}

/** The config in use and, when it has projects, every config below it. */
async function configsOf(tree: Tree, root: string, named: string[]): Promise<VitestConfig[]> {
  const read = async (path: string, folder: string): Promise<VitestConfig> => {
    const text = (await tree.readText(path)) ?? '';
    return { path, folder, text, literals: await readLiterals(tree, path) };
  };
  const found = tree.paths().filter((path) => CONFIG.test(path) && isOwnFile(path, root));
  const paths = named.length > 0 ? named : found.filter((path) => folderOf(path) === root);
  const main = await Promise.all(paths.map((path) => read(path, root)));
  const projects = main.flatMap(({ path, literals }) =>
    /workspace|projects/.test(path)
      ? literals.map(({ value }) => value)
      : valuesAt(literals, 'projects', 'workspace', 'extends'),
  );
  if (projects.length === 0) return main;
  const others = new Set([...found, ...modulesAt(tree, root, projects).filter((path) => /config/.test(path))]);
  const below = [...others].filter((path) => !paths.includes(path));
  return [...main, ...(await Promise.all(below.map((path) => read(path, folderOf(path)))))];
}

function includedBy(configs: VitestConfig[], section: string, key = 'include'): (path: string) => boolean {
  const tests = configs.map(({ folder, literals }) => {
    const base = joinPath(folder, valuesAt(literals, 'test.dir', 'test.root')[0] ?? '');
    const excluded = valuesAt(literals, `${section}.exclude`).flatMap((glob) => [`!${glob}`, `!${glob}/**`]);
    return globsFrom(base, [...valuesAt(literals, `${section}.${key}`), ...excluded]);
  });
  return (path) => SCRIPT_FILE.test(path) && tests.some((includes) => includes(path));
}

/** The config's `exclude` globs, if they surely apply: there is one config, one `test` section and no condition in the list. */
function plainExcludes([config, ...others]: VitestConfig[]): string[] {
  if (!config || others.length > 0 || config.text.match(/\btest\s*:/g)?.length !== 1) return [];
  const code = config.text.replace(/'[^'\n]*'|"[^"\n]*"|\/\/.*/g, '');
  const lists = code.match(/\bexclude\s*:[^\]]*/g) ?? [];
  const isPlain =
    lists.every((list) => /^exclude\s*:\s*\[[\s\w.,]*$/.test(list)) && !/\b(projects|workspace|dir|root)\b/.test(code);
  return isPlain ? valuesAt(config.literals, 'test.exclude') : [];
}

async function layout(invocation: Invocation, tree: Tree): Promise<TestLayout> {
  const { cwd } = invocation;
  const parsed = expandGlobs(argumentsOf(invocation), invocation.cwd, tree);
  const root = joinPath(cwd, parsed.valuesOf('r', 'root')[0] ?? '');
  const configs = await configsOf(tree, root, modulesAt(tree, root, parsed.valuesOf('c', 'config', 'workspace')));
  const hasTypecheck =
    parsed.isOn(/^typecheck(\.enabled|\.only)?$/) || configs.some(({ text }) => /\btypecheck\s*:/.test(text));
  const isIncluded = includedBy(configs, 'test');
  const isTypeIncluded = includedBy(configs, 'typecheck');
  const checksTypes = (path: string): boolean => hasTypecheck && (TYPE_TEST.test(path) || isTypeIncluded(path));
  const folder = joinPath(root, parsed.valuesOf('dir')[0] ?? '');
  const isExcluded = globsFrom(folder, plainExcludes(configs));
  const isTestFile = (path: string): boolean => CONVENTIONAL_TEST.test(path) || isIncluded(path) || checksTypes(path);
  const sources = tree
    .paths()
    .filter(includedBy(configs, 'test', 'includeSource'))
    .filter((path) => !isTestFile(path));
  const withTests = new Set(await filterByText(tree, sources, (text) => text.includes(IN_SOURCE_MARK)));
  const isCandidate = (path: string): boolean => isOwnFile(path, folder) && (isTestFile(path) || withTests.has(path));
  const filters = parsed.positionals.map((word) => {
    const text = word.replace(/^\.\//, '').toLowerCase();
    return (path: string) => argumentFor(cwd, path).toLowerCase().includes(text);
  });
  const setup = configs.flatMap(({ folder: base, literals }) =>
    modulesAt(tree, base, valuesAt(literals, ...SETUP_KEYS)),
  );
  const isTest = narrowedBy(filters, isCandidate, tree);
  const excludes = (path: string): boolean => isExcluded(path) && !checksTypes(path);
  // Each Vitest project runs a separate type check, and the config does not show which tests that check covers.
  const hasOneCheck = hasTypecheck && !configs.some(({ path, text }) => PROJECTS.test(`${path} ${text}`));
  return {
    isTest,
    inSource: (path) => withTests.has(path),
    excludes,
    checksTypes,
    sharesTypeCheck: hasOneCheck ? (path) => TYPESCRIPT_TEST.test(path) && isTest(path) && !excludes(path) : undefined,
    preloaded: [...configs.map(({ path }) => path), ...setup, ...transformConfigs(tree, cwd)],
  };
}

async function testsLeftUnchecked({ invocation, tree, files, narrowsTypeCheck }: RunRequest): Promise<string[]> {
  if (!narrowsTypeCheck) return [];
  const { sharesTypeCheck } = await layout(invocation, tree);
  const asked = new Set(files);
  return sharesTypeCheck ? tree.paths().filter((path) => !asked.has(path) && sharesTypeCheck(path)) : [];
}

export const vitest: Runner = {
  name: 'vitest',
  conventions,
  coverageNeeds: 'a Vitest coverage provider',
  layout,
  withTestsOf: withVitestBlocksOf,
  async command(request) {
    const { invocation, tree, coverage } = request;
    const words = expandGlobs(argumentsOf(invocation), invocation.cwd, tree).words();
    const reporters = shellJoin(['--reporter=default', `--reporter=${REPORTER}`]);
    const resident = {
      identity: [invocation, words],
      results: 'results.ndjson',
      renewed: ['ONUS_REQUEST', 'NODE_OPTIONS'],
    };
    const start = request.isForBreak ? `onus_need vitest; ${LOAD_RESIDENT}; ${residentPrefix(resident)}` : 'onus_exec';
    const run = `${start} ${shellJoin(['vitest', 'run', ...words])} ${reporters}`;
    const steps = coverage ? [...COVERAGE_FLAGS, `${run} "$@"`] : [`${run} --no-coverage`];
    return nodeCommand(request, steps, TOOLS, {
      unchecked: await testsLeftUnchecked(request),
      namePattern: namePattern(request),
    });
  },
  read: readHookResults,
};
