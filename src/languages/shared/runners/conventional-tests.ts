import type { Tree } from '../../../git/tree.ts';
import type { Invocation } from '../../../model/project.ts';
import type { TestLayout } from '../../../model/runner.ts';
import { isOwnFile, SCRIPT_FILE, withoutTests } from '../../javascript/runners/javascript.ts';

const CONVENTIONAL_TEST = new RegExp(
  [
    String.raw`[._-](?:test|spec)\.(?:[cm]?[jt]sx?|py|go|rb|exs|dart|lua|sh|rs|cc?|cpp|clj[cs]?|zig|php)$`,
    String.raw`(?:^|/)test(?:[_-][^/]*)?\.(?:[cm]?[jt]s|py|rb|sh|lua|cc?|cpp|R)$`,
    String.raw`(?:Tests?|Spec|IT)\.(?:java|kt|scala|groovy|cs|fs|php|swift)$`,
    String.raw`(?:^|/)(?:tests/[^/]+\.rs|t/.+\.t)$|\.(?:bats|feature)$`,
  ].join('|'),
);
/** Mocha's, Node's and Jest's convention, where only the content tells a test from its support. */
const IN_TEST_FOLDER = /(?:^|\/)(?:test\/[^/]+|__tests__\/.+)\.[cm]?[jt]sx?$/;
const SUPPORT = /(?:^|\/)(?:testdata|vendor|fixtures)\/|(?:^|\/)test[_-](?:helper|util|setup)s?\.\w+$/;
const LANGUAGES = [
  { command: /\b(?:vitest|jest|mocha|ava|playwright)\b|\s--test\b|\b(?:bun|deno) test\b/, files: SCRIPT_FILE },
  { command: /\b(?:pytest|unittest|xmlrunner)\b/, files: /\.py$/ },
  { command: /\brspec\b/, files: /\.rb$/ },
  { command: /\bphpunit\b/, files: /\.php$/ },
];

export function hasTestName(path: string): boolean {
  return CONVENTIONAL_TEST.test(path) && !SUPPORT.test(path);
}

/** A custom command cannot say that a file is not its own, and one that it is given in vain leaves the report partial. */
export async function conventionalLayout({ cwd, custom }: Invocation, tree: Tree): Promise<TestLayout> {
  const languages = LANGUAGES.filter(({ command }) => command.test(custom?.command ?? ''));
  const isOwn = (path: string): boolean =>
    isOwnFile(path, cwd) && (languages.length === 0 || languages.some(({ files }) => files.test(path)));
  const unnamed = new Set(
    tree.paths().filter((path) => IN_TEST_FOLDER.test(path) && isOwn(path) && !hasTestName(path)),
  );
  for (const path of await withoutTests(tree, [...unnamed])) unnamed.delete(path);
  return {
    isTest: (path) => unnamed.has(path) || (hasTestName(path) && isOwn(path)),
    checksTypes: () => false,
    preloaded: [],
  };
}
