import { posix } from 'node:path';
import { folderOf, inFolder, isInside, joinPath, selfAndParents } from '../../../core/paths.ts';
import { shellJoin, shellQuote } from '../../../core/shell.ts';
import { type Arguments, flagNames, parseArguments } from '../../../formats/arguments.ts';
import { regExpOf } from '../../../formats/globs.ts';
import type { Tree } from '../../../git/tree.ts';
import type { Invocation } from '../../../model/project.ts';
import type {
  FileResult,
  Runner,
  RunnerOutput,
  RunRequest,
  RunResult,
  TestConventions,
} from '../../../model/runner.ts';
import { asksOnlyForCases, casesByFile } from '../../shared/runners/case-filter.ts';
import { conciseMessage, whyNoResults } from '../../shared/runners/message.ts';
import { requestFile, resultOf } from '../../shared/runners/results.ts';
import { boundedMatcher, escapeRegExp } from '../../shared/runners/user-patterns.ts';
import { workspaceAbove } from '../project/modules.ts';
import { buildOf, packageRecords, packageRuns } from './go-events.ts';
import linkOnceScript from './go-link-once.sh?raw';
import noLinkScript from './go-no-link.sh?raw';
import packageScript from './go-package.sh?raw';
import { type GoTest, testsDeclaredIn } from './go-source.ts';
import testScript from './go-test.sh?raw';

const SYNTAX = {
  valued:
    flagNames(`tags mod modfile overlay p run skip count timeout parallel cpu shuffle vet exec o bench benchtime fuzz fuzztime
    list outputdir \\w+flags cover(mode|pkg) \\w+profile(rate|fraction)? trace toolexec pkgdir pgo buildmode compiler installsuffix`),
};
const DROPPED = flagNames(
  'v json failfast exec c o list bench\\w* fuzz\\w* cover covermode \\w+profile trace update\\w*',
);
/** These flags decide which files are part of a package. */
const BUILD_FLAGS = flagNames('tags mod modfile overlay race msan asan');

const TEST_FILE = /_test\.go$/;
const conventions: TestConventions = {
  files: TEST_FILE,
  skipPatterns: [
    ['skip', /\.Skip(?:f|Now)?\(/],
    ['constraint', /^\/\/(?:go:build| ?\+build) /],
  ],
};

/** Go's own flags and packages, and what `-args` hands to the test binary. */
function argumentsOf({ args }: Invocation): { parsed: Arguments; rest: string[] } {
  const words = args[0] === 'test' ? args.slice(1) : args;
  const end = words.includes('-args') ? words.indexOf('-args') : words.length;
  return { parsed: parseArguments(words.slice(0, end), SYNTAX).without(DROPPED), rest: words.slice(end) };
}

function packagesOf(invocation: Invocation): string[] {
  const named = argumentsOf(invocation).parsed.positionals;
  return named.length > 0 ? named : ['./...'];
}

/** Whether a file is in one of the packages that the script names. */
function coveredBy(invocation: Invocation, tree: Tree): (path: string) => boolean {
  const { cwd } = invocation;
  const isWorkspace = workspaceAbove(tree, cwd) !== undefined;
  const isInOtherModule = (path: string): boolean =>
    !isWorkspace &&
    selfAndParents(folderOf(path)).some((folder) => !isInside(cwd, folder) && tree.has(inFolder(folder, 'go.mod')));
  const patterns = packagesOf(invocation).map((pattern) => (pattern.startsWith('.') ? pattern : './...'));
  const matches = (path: string, pattern: string): boolean => {
    const folder = joinPath(cwd, pattern.replace(/\.\.\.$/, ''));
    if (!pattern.endsWith('...')) return folderOf(path) === folder;
    return isInside(path, folder) && !/(?:^|\/)(?:testdata\/|vendor\/|[._])/.test(path.slice(folder.length));
  };
  return (path) => patterns.some((pattern) => matches(path, pattern)) && !isInOtherModule(path);
}

function collectedBy(invocation: Invocation, tree: Tree): (path: string) => boolean {
  const isCovered = coveredBy(invocation, tree);
  return (path) => TEST_FILE.test(path) && isCovered(path);
}

function askedFiles({ invocation, tree, files, all }: RunRequest): string[] {
  return all ? tree.paths().filter(collectedBy(invocation, tree)) : files.filter((file) => TEST_FILE.test(file));
}

/** `-run` and `-skip` hold one pattern for each level of subtests. */
function levelsOf(invocation: Invocation, flag: string): string[] {
  return argumentsOf(invocation).parsed.valuesOf(flag).at(-1)?.split('/') ?? [];
}

function expressionOf(pattern: string): RegExp {
  return (
    regExpOf(pattern.replace('(?i)', ''), pattern.startsWith('(?i)') ? 'i' : '') ?? new RegExp(escapeRegExp(pattern))
  );
}

/** The tests of `files` that the script's own filters and the request leave in. A subtest needs its whole test. */
async function testsToRun(request: RunRequest, files: string[]): Promise<GoTest[]> {
  const { invocation, tree } = request;
  const cases = casesByFile(request);
  const declared = (await testsDeclaredIn(tree, files)).filter(
    ({ file, name }) => cases.get(file)?.some((asked) => asked.split(' > ')[0] === name) ?? true,
  );
  const names = declared.map(({ name }) => name);
  const runs = boundedMatcher(expressionOf(levelsOf(invocation, 'run')[0] ?? ''), names);
  const [skipped, ...deeper] = levelsOf(invocation, 'skip');
  const skips = skipped && deeper.length === 0 ? boundedMatcher(expressionOf(skipped), names) : undefined;
  return declared.filter(({ name }) => runs(name) && !skips?.(name));
}

/** Reruns of single cases and recordings of single files are too frequent to compile the other packages each time. */
function compilesOthers(request: RunRequest): boolean {
  return !asksOnlyForCases(request) && !request.recording;
}

interface GoPackage {
  /** The package's folder, by which results name the package. */
  name: string;
  importPath: string;
  testFiles: string[];
}

function packagesIn(listing: string, repoPath: string): GoPackage[] {
  return (listing.match(/[^\n]+/g) ?? []).map((line) => {
    const [folder = '', importPath = '', ...names] = line.split('\t');
    const name = folder ? posix.relative(repoPath, folder) || '.' : importPath;
    return { name, importPath, testFiles: names.map((file) => posix.join(name, file)) };
  });
}

async function read(request: RunRequest, output: RunnerOutput): Promise<RunResult> {
  const textOf = (name: string): string => output.files.get(name)?.toString() ?? '';
  if (!output.files.has('packages.tsv')) return resultOf(request, output, []);
  const packages = packagesIn(textOf('packages.tsv'), output.repoPath);
  const runs = new Map([...packageRuns(textOf('compiled.ndjson')), ...packageRuns(textOf('events.ndjson'))]);
  const asked = new Set([...request.files, ...askedFiles(request)]);
  const perPackage = packages.map(async ({ importPath, testFiles }) => {
    const run = runs.get(importPath);
    const own = testFiles.filter((file) => asked.has(file));
    return run && own.length > 0 ? packageRecords(run, own, await testsToRun(request, own)) : [];
  });
  const builds = packages
    .filter(({ name, testFiles }) => asked.has(name) || !testFiles.some((file) => asked.has(file)))
    .filter(() => compilesOthers(request))
    .map(({ name, importPath }): FileResult => {
      const unanswered = { state: 'unanswered', message: whyNoResults(output) } as const;
      const { state, message } = buildOf(runs.get(importPath)) ?? unanswered;
      return { file: name, state, ...(message && { message: conciseMessage(message, output.repoPath) }) };
    });
  const names = new Set(builds.map(({ file }) => file));
  const result = resultOf({ ...request, files: request.files.filter((file) => !names.has(file)) }, output, [
    { type: 'collected', files: packages.flatMap(({ testFiles }) => testFiles) },
    ...(await Promise.all(perPackage)).flat(),
  ]);
  return { ...result, files: [...result.files, ...builds] };
}

export const go: Runner = {
  name: 'go',
  aliases: ['go test'],
  conventions,
  compilerCache: {
    folders: ['go/build'],
    leastSources: 50,
    repaysAtOnce: true,
    // With no test to run, every package is compiled and vetted.
    fill: (invocation, tree) => go.command({ invocation, tree, files: [] }),
  },
  async layout(invocation, tree) {
    return { isTest: collectedBy(invocation, tree), compiles: coveredBy(invocation, tree), preloaded: [] };
  },
  async command(request) {
    const { invocation, coverage } = request;
    const { parsed, rest } = argumentsOf(invocation);
    const files = askedFiles(request);
    const line = (file: string, name: string): string => `${folderOf(`/${file}`)}\t${name}\n`;
    const tests = (await testsToRun(request, files)).map(({ file, name }) => line(file, name));
    // A package is built and started even when its files hold no test, so every folder gets a name that matches none.
    const lines = new Set([...files.map((file) => line(file, '_')), ...tests]);
    const { name, tools } = requestFile([...lines].sort().join(''), 'tsv');
    const subtests = ['', ...levelsOf(invocation, 'run').slice(1)].join('/');
    const buildFlags = parsed.filter(({ flag }) => BUILD_FLAGS.test(flag)).words();
    const plainFlags = parsed.without(flagNames('run coverpkg')).flagWords();
    const flags = [
      ...(coverage ? parsed.without(flagNames('run')).flagWords() : plainFlags),
      ...(request.bail ? ['-failfast'] : []),
    ];
    const ownFlags = [
      ...(coverage ? ['"-coverprofile=$ONUS_OUT/coverage/go.out"'] : []),
      ...(request.isForBreak ? [`"-toolexec=sh '$ONUS_TOOLS/go-link-once.sh'"`] : []),
    ];
    const steps = [
      `export ONUS_REQUEST=${name} ONUS_SUBTESTS=${shellQuote(subtests)}`,
      // The race detector waits a second before each passing binary exits.
      ...(request.isForBreak ? ['export GORACE="$GORACE atexit_sleep_ms=0"'] : []),
      '. "$ONUS_TOOLS/go-test.sh"',
      shellJoin(['onus_list', ...buildFlags, ...packagesOf(invocation)]),
      ...(compilesOthers(request) ? [shellJoin(['onus_compile', ...plainFlags])] : []),
      ...(request.recording ? [shellJoin(['onus_list_inputs', ...buildFlags])] : []),
      ...(coverage ? ['mkdir "$ONUS_OUT/coverage"'] : []),
      ['onus_test', ...ownFlags, shellJoin([...flags, ...rest])].join(' ').trim(),
    ];
    return {
      command: steps.join('; '),
      tools: {
        'go-test.sh': testScript,
        'go-package.sh': packageScript,
        'go-no-link.sh': noLinkScript,
        'go-link-once.sh': linkOnceScript,
        ...tools,
      },
    };
  },
  read,
};
