import { inFolder, isInside, selfAndParents } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import type { RunnerCommand, RunRequest } from '../../../model/runner.ts';
import { hookRequest } from '../../shared/runners/results.ts';
import { pathFrom } from '../../shared/runners/script-paths.ts';
import nodeBin from './node-bin.sh?raw';
import results from './results.cjs?raw';

const EXTENSIONS = ['js', 'ts', 'cjs', 'mjs', 'cts', 'mts', 'jsx', 'tsx', 'json'];
const TRANSFORM_CONFIGS = ['.babelrc', 'babel.config', '.swcrc'];
const DECLARES_TESTS = /(?<![\w.])(?:describe|context|it|specify|suite|test)(?:\.\w+)?\s*\(/;
/** A hook outside any suite, which runs around the tests of every file. */
const ROOT_HOOK = /^(?:(?:before|after)(?:Each)?|suite(?:Setup|Teardown)|setup|teardown)\s*\(/m;
/** `.only` in one file silences the tests of every other. */
const EXCLUSIVE = /\b(?:describe|context|it|specify|suite|test)\s*\.\s*only\b/;

export const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
export const CONVENTIONAL_TEST = /(?:^|[/.])(?:test|spec)\.[cm]?[jt]sx?$/;

/** In `folder`, and not part of an installed package. */
export function isOwnFile(path: string, folder: string): boolean {
  return isInside(path, folder) && !/(?:^|\/)node_modules\//.test(path);
}

/** Those of `paths` that call no function that declares a test. */
export function withoutTests(tree: Tree, paths: readonly string[]): Promise<string[]> {
  return filterByText(tree, paths, (text) => !DECLARES_TESTS.test(text));
}

/** Those of `paths` that change how other files' tests run, where all share one process. */
export function actingOnOthers(tree: Tree, paths: readonly string[]): Promise<string[]> {
  return filterByText(tree, paths, (text) => ROOT_HOOK.test(text) || EXCLUSIVE.test(text));
}

export async function filterByText(
  tree: Tree,
  paths: readonly string[],
  keep: (text: string) => boolean,
): Promise<string[]> {
  const texts = await Promise.all(paths.map((path) => tree.readText(path)));
  return paths.filter((_, index) => keep(texts[index] ?? ''));
}

/** The files that module specifiers name from `folder`. Packages name none. */
export function modulesAt(tree: Tree, folder: string, specifiers: readonly string[]): string[] {
  return specifiers.flatMap((specifier) => {
    const path = pathFrom(folder, specifier);
    const endings = [
      '',
      ...EXTENSIONS.map((ending) => `.${ending}`),
      ...EXTENSIONS.map((ending) => `/index.${ending}`),
    ];
    const candidates = [...endings.map((ending) => path + ending), path.replace(/js$/, 'ts')];
    return candidates.find((candidate) => tree.has(candidate)) ?? [];
  });
}

export function transformConfigs(tree: Tree, cwd: string): string[] {
  return selfAndParents(cwd).flatMap((folder) =>
    modulesAt(
      tree,
      '',
      TRANSFORM_CONFIGS.map((name) => inFolder(folder, name)),
    ),
  );
}

/** A script's filters, without those that match no test: such a word is more likely the value of a flag unknown here. */
export function narrowedBy(
  filters: readonly ((path: string) => boolean)[],
  isTest: (path: string) => boolean,
  tree: Tree,
): (path: string) => boolean {
  const tests = filters.length > 0 ? tree.paths().filter(isTest) : [];
  const narrows = filters.some((matches) => tests.some(matches));
  return narrows ? (path) => isTest(path) && filters.some((matches) => matches(path)) : isTest;
}

/** `steps` may call the functions of `node-bin.sh`. */
export function nodeCommand(
  request: RunRequest,
  steps: string[],
  tools: Record<string, string>,
  extra?: object,
): RunnerCommand {
  const hook = hookRequest(request, extra);
  return {
    command: [hook.prelude, '. "$ONUS_TOOLS/node-bin.sh"', ...steps].join('; '),
    tools: { 'node-bin.sh': nodeBin, 'results.cjs': results, ...tools, ...hook.tools },
    resultGlobs: [],
  };
}
