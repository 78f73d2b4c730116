import { joinPath } from '../../../../core/paths.ts';
import { shellJoin } from '../../../../core/shell.ts';
import { type Arguments, flagNames, parseArguments } from '../../../../formats/arguments.ts';
import type { Tree } from '../../../../git/tree.ts';
import type { Invocation } from '../../../../model/project.ts';
import type { Runner } from '../../../../model/runner.ts';
import { casesByFile, outermostPattern } from '../../../shared/runners/case-filter.ts';
import { readHookResults } from '../../../shared/runners/results.ts';
import { globsFrom } from '../../../shared/runners/script-paths.ts';
import { type BuiltFiles, builtAs, builtFiles, sourcesOf } from '../built-tests.ts';
import { actingOnOthers, conventions, isOwnFile, modulesAt, nodeCommand, SCRIPT_FILE } from '../javascript.ts';
import driver from './node-test-driver.cjs?raw';
import hook from './node-test-hook.cjs?raw';

const SYNTAX = {
  valued:
    flagNames(`r require import loader experimentalLoader C conditions envFile envFileIfExists disableWarning watchPath experimentalConfigFile
    unhandledRejections (experimentalT|t)estIsolation test(NamePattern|SkipPattern|Reporter|ReporterDestination|Concurrency|Timeout|Shard)
    test(GlobalSetup|RerunFailures|RandomSeed|Coverage\\w+) experimental(TestTagFilter|DefaultType|SpecifierResolution)
    allowFs(Read|Write) dnsResultOrder icuDataDir localstorageFile redirectWarnings title`),
};
const DROPPED =
  flagNames(`test watch\\w* test(Reporter|ReporterDestination|Shard|UpdateSnapshots|RerunFailures|Coverage(Lines|Branches|Functions))
  (experimentalT|t)estIsolation experimentalTestCoverage inspect(Brk)?`);
const LOADERS = ['r', 'require', 'import', 'loader', 'experimentalLoader'];
/** What Node runs when it searches a folder. */
const DEFAULT_TEST = /(?:(?:^|\/)test\/.*|(?:^|\/)test(?:-[^/]*)?|[^/][._-]test)(?<!\.d)\.[cm]?[jt]s$/;

function argumentsOf({ args }: Invocation): Arguments {
  return parseArguments(args, SYNTAX).without(DROPPED);
}

/** The script's flag that puts every file into one process, if it has one. */
function sharingFlag({ args }: Invocation): string | undefined {
  const last = parseArguments(args, SYNTAX).list.findLast(({ flag }) => /^(experimentalT|t)estIsolation$/.test(flag));
  return last?.values[0] === 'none' ? last.words.join('=') : undefined;
}

function collectedBy(invocation: Invocation): (path: string) => boolean {
  const { cwd } = invocation;
  const named = argumentsOf(invocation).positionals;
  const folders = (named.length > 0 ? named : ['']).map((word) => joinPath(cwd, word));
  const matchesGlob = globsFrom(cwd, named);
  const isFound = (path: string, folder: string): boolean =>
    path === folder ||
    (isOwnFile(path, folder) &&
      DEFAULT_TEST.test(path.slice(folder.lastIndexOf('/') + 1)) &&
      !/(?:^|\/)\./.test(path.slice(folder.length)));
  return (path) =>
    SCRIPT_FILE.test(path) &&
    isOwnFile(path, '') &&
    (matchesGlob(path) || folders.some((folder) => isFound(path, folder)));
}

function loadsTypeScript(invocation: Invocation): boolean {
  const parsed = argumentsOf(invocation);
  return (
    parsed.positionals.some((word) => /ts\W*$/.test(word)) ||
    /tsx|ts-node|swc|-types/.test([...parsed.flagWords(), invocation.env.NODE_OPTIONS].join(' '))
  );
}

async function builtFor(invocation: Invocation, tree: Tree): Promise<BuiltFiles> {
  return loadsTypeScript(invocation) ? new Map() : builtFiles(tree, invocation.cwd);
}

export const nodeTest: Runner = {
  name: 'node:test',
  conventions,
  sharesProcess: (invocation) => sharingFlag(invocation) !== undefined,
  async layout(invocation, tree) {
    const named = argumentsOf(invocation).valuesOf(...LOADERS, 'testGlobalSetup', 'envFile', 'envFileIfExists');
    const built = await builtFor(invocation, tree);
    const preloaded = [...modulesAt(tree, invocation.cwd, named), ...sourcesOf(built, invocation.cwd, named)];
    const isCollected = collectedBy(invocation);
    const tests = builtAs(built, isCollected);
    const isTest = (path: string): boolean => (isCollected(path) || tests.has(path)) && !preloaded.includes(path);
    const shared = sharingFlag(invocation) ? await actingOnOthers(tree, tree.paths().filter(isTest)) : [];
    return { isTest, preloaded: [...preloaded, ...shared] };
  },
  async command(request) {
    const { invocation, tree } = request;
    const parsed = argumentsOf(invocation);
    const flags = shellJoin(parsed.without(flagNames('testConcurrency testGlobalSetup')).flagWords());
    // A second name filter would run cases that the script's filter leaves out.
    const narrowed =
      parsed.valuesOf('testNamePattern').length === 0 && !sharingFlag(invocation) ? [...casesByFile(request)] : [];
    const step = `onus_exec node "$ONUS_TOOLS/node-test-driver.cjs" ${flags}`.trim();
    const tools = { 'node-test-driver.cjs': driver, 'node-test-hook.cjs': hook };
    return nodeCommand(request, [step], tools, {
      collected: tree.paths().filter(collectedBy(invocation)).sort(),
      built: [...builtAs(await builtFor(invocation, tree), collectedBy(invocation))],
      namePatterns: narrowed.map(([file, names]) => [file, outermostPattern(names)]),
      sharingFlag: sharingFlag(invocation),
      support: (await nodeTest.layout(invocation, tree)).preloaded,
      loadsTypeScript: loadsTypeScript(invocation),
      concurrency: Number(parsed.valuesOf('testConcurrency')[0]),
      globalSetup: parsed.valuesOf('testGlobalSetup')[0],
    });
  },
  read: readHookResults,
};
