const SOURCE = '(?:[cm]?[jt]sx?|py|go|rb|exs|dart|lua|sh|rs|cc?|cpp|clj[cs]?|zig|php|R)';
const TEST_NAME = new RegExp(
  [
    String.raw`(?:[._-](?:test|spec)(?:-d)?|(?:^|/)(?:tests?|test[_-][^/]*))\.${SOURCE}$`,
    String.raw`(?:Tests?|Spec|IT)\.(?:java|kt|scala|groovy|cs|fs|php|swift)$`,
    String.raw`(?:^|/)(?:tests/[^/]+\.rs|t/.+\.t)$|\.(?:bats|feature)$`,
  ].join('|'),
);
const TEST_FOLDER =
  /(^|(?<!packages|apps)\/)(tests?|specs?|e2e|__tests?__|__specs?__|(unit|integration|runtime)[-_]tests?)\//i;
const FIXTURE_FOLDER =
  /(^|(?<!packages|apps)\/)(_{0,2}(fixtures?|mocks?|snapshots)_{0,2}|__\w+_snapshots__|test[-_]?(data|fixtures)|goldens?|cassettes)\//i;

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
