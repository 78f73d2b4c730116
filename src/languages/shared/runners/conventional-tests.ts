import { isInside } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import type { Invocation } from '../../../model/project.ts';
import type { TestConventions, TestLayout } from '../../../model/runner.ts';
import { isNamedLikeTest } from '../test-names.ts';

/** Files with a test's name that hold no cases to run: data, helpers and type tests. */
const SUPPORT = /(?:^|\/)(?:testdata|vendor|fixtures)\/|(?:^|\/)test[_-](?:helper|util|setup)s?\.\w+$|-d\.\w+$/;
/** Languages that Onus supports only through a custom command. */
const OTHER_LANGUAGES = [
  { command: /\brspec\b/, files: /\.rb$/ },
  { command: /\bphpunit\b/, files: /\.php$/ },
];

export function hasTestName(path: string): boolean {
  return isNamedLikeTest(path) && !SUPPORT.test(path);
}

/** Guesses a command's test files. The guess is narrow, because a file that the command ignores leaves the report partial. */
export async function conventionalLayout(
  conventions: readonly TestConventions[],
  { cwd, custom }: Invocation,
  tree: Tree,
): Promise<TestLayout> {
  const languages = [...conventions, ...OTHER_LANGUAGES].filter(({ command }) => command?.test(custom?.command ?? ''));
  const isOwn = (path: string): boolean =>
    isInside(path, cwd) &&
    !conventions.some(({ installed }) => installed?.test(path)) &&
    (languages.length === 0 || languages.some(({ files }) => files.test(path)));
  const candidates = tree.paths().filter((path) => isOwn(path) && !hasTestName(path));
  const found = await Promise.all(conventions.map((one) => one.unnamedTests?.(tree, candidates) ?? []));
  const unnamed = new Set(found.flat());
  return { isTest: (path) => unnamed.has(path) || (hasTestName(path) && isOwn(path)), preloaded: [] };
}
