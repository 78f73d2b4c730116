const SOURCE = '(?:[cm]?[jt]sx?|py|go|rb|exs|dart|lua|sh|rs|cc?|cpp|clj[cs]?|zig|php|R)';
const TEST_NAME = new RegExp(
  [
    String.raw`(?:[._-](?:test|spec)(?:-d)?|\.tst|(?:^|/)(?:tests?|test[_-][^/]*))\.${SOURCE}$`,
    String.raw`(?:Tests?|Spec|IT)\.(?:java|kt|scala|groovy|cs|fs|php|swift)$`,
    String.raw`(?:^|/)(?:tests/[^/]+\.rs|t/.+\.t)$|\.(?:bats|feature)$`,
  ].join('|'),
);
const TEST_FOLDER =
  /(^|(?<!packages|apps)\/)(tests?|specs?|e2e|__tests?__|__specs?__|(unit|integration|runtime)[-_]tests?)\//i;
const FIXTURE_FOLDER =
  /(^|(?<!packages|apps)\/)(_{0,2}(fixtures?|mocks?|snapshots)_{0,2}|__\w+_snapshots__|test[-_]?(data|fixtures)|goldens?|cassettes)\//i;

const TESTING_NAME = /(^|[/._-])(test(ing)?[-_.]?(utils?|helpers?|support|setup|kit|lib|common)|testing)([/._-]|$)/i;
const SUPPORT_NAME = anyOf(
  TESTING_NAME,
  /(^|[/._-])(tests?|vitest|jest|setup[-_.]?tests?|mocks?|fakes?|stubs?|fixtures?|matchers|assertions)([/._-]|$)/,
);

/** Matches what any of the patterns matches, in either case. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'i');
}

/** Whether convention, in any language, makes this the name of a test file. Only a runner knows what it collects. */
export function isNamedLikeTest(path: string): boolean {
  return TEST_NAME.test(path);
}

/** The outermost test folder that the path is in. */
export function testFolderOf(path: string): string | undefined {
  const match = TEST_FOLDER.exec(path);
  return match ? path.slice(0, match.index + match[0].length - 1) : undefined;
}

export function isInTestFolder(path: string): boolean {
  return TEST_FOLDER.test(path) || isInFixtureFolder(path);
}

export function isInFixtureFolder(path: string): boolean {
  return FIXTURE_FOLDER.test(path);
}

export function isNamedLikeTestSupport(path: string): boolean {
  return SUPPORT_NAME.test(path.replace(/([a-z])([A-Z])/g, '$1-$2'));
}

/** Stricter than `isNamedLikeTestSupport`: `matchers` or `stubs` may well be a product's own. */
export function isNamedForTesting(name: string): boolean {
  return TESTING_NAME.test(name);
}
