import { isInside, joinPath, selfAndParents } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import type { TestConventions } from '../../../model/runner.ts';
import { filterByText } from '../../shared/runners/file-texts.ts';
import { hookedCommands } from '../../shared/runners/results.ts';
import nodeBin from './node-bin.sh?raw';
import results from './results.cjs?raw';

const EXTENSIONS = ['js', 'ts', 'cjs', 'mjs', 'cts', 'mts', 'jsx', 'tsx', 'json'];
const ENDINGS = ['', ...['.', '/index.'].flatMap((start) => EXTENSIONS.map((extension) => start + extension))];
const TRANSFORM_CONFIGS = ['.babelrc', 'babel.config', '.swcrc'];
const DECLARES_TESTS = /(?<![\w.])(?:describe|context|it|specify|suite|test|tape)(?:\.\w+)?\s*\(/;
/** A hook outside any suite, which runs around the tests of every file. */
const ROOT_HOOK = /^(?:(?:before|after)(?:Each|All)?|suite(?:Setup|Teardown)|setup|teardown)\s*\(/m;
/** `.only` in one file silences the tests of every other. */
const EXCLUSIVE = /\b(?:describe|context|it|specify|suite|test|tape)\s*\.\s*only\b|^\s*f(?:it|describe)\(/m;

export const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
export const CONVENTIONAL_TEST = /(?:^|[/.])(?:test|spec)\.[cm]?[jt]sx?$/;

const INSTALLED = /(?:^|\/)node_modules\//;
/** Mocha, Node and Jest run these folders, where only its content tells a test from a helper. */
const IN_TEST_FOLDER = /(?:^|\/)(?:test\/[^/]+|__tests__\/.+)\.[cm]?[jt]sx?$/;

export const conventions: TestConventions = {
  files: SCRIPT_FILE,
  command: /\b(?:vitest|jest|mocha|ava|jasmine|tape?|playwright)\b|\s--test\b|\b(?:bun|deno) test\b/,
  installed: INSTALLED,
  skipPatterns: [
    [
      'only',
      /\b(?:it|test|describe|suite|context|specify)(?:\.\w+){0,3}\.only\b|^f(?:it|describe)[(.]|[{,]\s*only: ?true/,
    ],
    ['skip', /\b(?:it|test|describe|suite|context|specify)(?:\.\w+){0,3}\.(?:skip|todo|(?:skip|run|todo)If)\b/],
    ['skip', /\b(?:it|test|describe)(?:\.\w+){0,3}\.(?:fails?|failing(?:If)?|fixme|if)\b/],
    ['skip', /^x(?:it|test|describe|context|specify)[(.]|\b(?:this|t|ctx|task)\.(?:skip|todo)\(|^(?:skip|pending)\(/],
    ['skip', /(?:^|[{,]\s*)(?:skip|todo): ?(?!false|\d)\S/],
  ],
  unnamedTests(tree, paths) {
    const candidates = paths.filter((path) => IN_TEST_FOLDER.test(path));
    return filterByText(tree, candidates, (text) => DECLARES_TESTS.test(text));
  },
};

/** In `folder`, and not part of an installed package. */
export function isOwnFile(path: string, folder: string): boolean {
  return isInside(path, folder) && !INSTALLED.test(path);
}

/** Those of `paths` that call no function that declares a test. */
export function withoutTests(tree: Tree, paths: readonly string[]): Promise<string[]> {
  return filterByText(tree, paths, (text) => !DECLARES_TESTS.test(text));
}

/** Those of `paths` that change how other files' tests run, where all share one process. */
export function actingOnOthers(tree: Tree, paths: readonly string[]): Promise<string[]> {
  return filterByText(tree, paths, (text) => ROOT_HOOK.test(text) || EXCLUSIVE.test(text));
}

/** The files that module specifiers name from `folder`. Packages name none. */
export function modulesAt(tree: Tree, folder: string, specifiers: readonly string[]): string[] {
  return specifiers.flatMap((specifier) => {
    const path = joinPath(folder, specifier);
    const candidates = [...ENDINGS.map((ending) => path + ending), path.replace(/js$/, 'ts')];
    return candidates.find((candidate) => tree.has(candidate)) ?? [];
  });
}

export function transformConfigs(tree: Tree, cwd: string): string[] {
  return selfAndParents(cwd).flatMap((folder) => modulesAt(tree, folder, TRANSFORM_CONFIGS));
}

/** Applies a script's file filters, unless none matches a test: then they are more likely values of flags that Onus does not know. */
export function narrowedBy(
  filters: readonly ((path: string) => boolean)[],
  isTest: (path: string) => boolean,
  tree: Tree,
): (path: string) => boolean {
  const tests = filters.length > 0 ? tree.paths().filter(isTest) : [];
  const narrows = filters.some((matches) => tests.some(matches));
  return narrows ? (path) => isTest(path) && filters.some((matches) => matches(path)) : isTest;
}

/** A command's steps may call the functions of `node-bin.sh`. */
export const nodeCommand = hookedCommands('. "$ONUS_TOOLS/node-bin.sh"', {
  'node-bin.sh': nodeBin,
  'results.cjs': results,
});
