import { basename } from 'node:path/posix';
import { languageOf } from '../../../model/facts.ts';

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

const TEST_FOLDER =
  /(^|(?<!packages|apps)\/)(tests?|specs?|e2e|__tests?__|__specs?__|(unit|integration|runtime)[-_]tests?)\//i;
const FIXTURE_FOLDER =
  /(^|(?<!packages|apps)\/)(_{0,2}(fixtures?|mocks?|snapshots)_{0,2}|__\w+_snapshots__|test[-_]?(data|fixtures)|goldens?|cassettes)\//i;
const SNAPSHOT = /\.(snap|snapshot|ambr|golden|approved\.\w+)$/;

const RUNNER_CONFIG = anyOf(
  /^(vitest|jest)([.-][\w.-]+)?\.(config|workspace|projects|setup)(\.[\w-]+)*\.([cm]?[jt]sx?|json)$/,
  /^(\.mocharc(\.\w+)?|mocha\.opts|conftest\.py|\.?pytest\.(ini|toml)|tox\.ini|setupTests\.[cm]?[jt]sx?)$/,
);

const BUILD_CONFIG = anyOf(
  /^(package\.json|[jt]sconfig([.-].*)?\.json|deno\.jsonc?|\.babelrc.*|\.swcrc|\.pnp\..*|\.pnpmfile\.cjs)$/,
  /^(package-lock\.json|npm-shrinkwrap\.json|setup\.py|(site|user)customize\.py)$/,
  /^(vite|babel|swc|webpack|rollup|rolldown|esbuild|tsup|tsdown|build|postcss|tailwind|next|nuxt|svelte|astro)\.config\./,
);

const DOCUMENT = /\.(md|mdx|markdown|rst|adoc|png|jpe?g|gif|svg|webp|avif|ico|pdf|mp4)$/i;
const PROJECT_PAGE = anyOf(
  /^(licen[sc]e|authors|change(log|s)|history|readme|contributing|code.of.conduct|security|agents|claude)([-_.][\w-]+)?\.(md|markdown|rst|adoc)$/,
  /^(licen[sc]e|copying|notice|authors|contributors|changelog|changes|history|readme|codeowners|citation)([-_][\w-]+)?(\.(txt|cff))?$/,
);

const TOOL_SETTINGS = anyOf(
  /^\.(git(ignore|attributes|-blame-ignore-revs|lab-ci\.yml|pod\.yml)|mailmap|editorconfig.*|dockerignore|npmignore)$/,
  /^\.?(eslint|prettier|stylelint|commitlint|markdownlint|oxlint|oxfmt|lint-?staged|cspell|knip)(rc|ignore|\.config)?(\.\w+)?$/,
  /^\.?(biome|dprint|renovate|codecov|golangci|goreleaser|ruff|mypy|pyrightconfig|readthedocs|mkdocs|travis|typos)\.(jsonc?|json5|ya?ml|toml|ini)$/,
  /^(\.pre-commit-config\.yaml|\.flake8|\.?pylintrc|azure-pipelines\.yml|appveyor\.yml|Jenkinsfile|onus\.ya?ml|\.devcontainer\.json)$/,
);
const TOOL_FOLDER = /(^|\/)\.(github|gitlab|circleci|buildkite|vscode|idea|zed|husky|changeset|devcontainer)\//;

const TESTING_NAME = /(^|[/._-])(test(ing)?[-_.]?(utils?|helpers?|support|setup|kit|lib|common)|testing)([/._-]|$)/i;
const SUPPORT_NAME = anyOf(
  TESTING_NAME,
  /(^|[/._-])(tests?|vitest|jest|setup[-_.]?tests?|mocks?|fakes?|stubs?|fixtures?|matchers|assertions)([/._-]|$)/,
);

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

export function isNamedLikeTest(path: string): boolean {
  return /[._-](test|spec)(-d)?\.\w+$|(^|\/)(tests?\.\w+|test[_-][^/]*)$/.test(path);
}

export function isSnapshot(path: string): boolean {
  return SNAPSHOT.test(path);
}

export function isRunnerConfig(path: string): boolean {
  return RUNNER_CONFIG.test(basename(path));
}

/** Manifests and compiler settings. Code may import them, but they act on files that do not. */
export function isBuildConfig(path: string): boolean {
  return BUILD_CONFIG.test(basename(path));
}

export function isLockfile(path: string): boolean {
  return /(\.lockb?|-lock\.(json|yaml)|shrinkwrap\.json|(^|\/)go\.(work\.)?sum)$/.test(path);
}

/** Documentation, images, and CI, linter and editor settings: they matter only to code that reads them. */
export function isProse(path: string): boolean {
  const name = basename(path);
  if (TOOL_SETTINGS.test(name) || DOCUMENT.test(name) || PROJECT_PAGE.test(name)) return true;
  if (isBuildConfig(path) || isLockfile(path) || /requirements|\.toml$|^go\.mod$/.test(name)) return false;
  // Source under `docs` may be a package in its own right.
  return TOOL_FOLDER.test(path) || (/^docs?\//.test(path) && (!languageOf(path) || /\/(conf\.py$|\.)/.test(path)));
}

/** Prose whose name or folder says that it is there for people or for other tools. Any other may be a template or an asset. */
export function isDocumentation(path: string): boolean {
  const name = basename(path);
  const isShelved = /^((packages|apps|libs)\/[^/]+\/)?docs?\//.test(path) || TOOL_FOLDER.test(path);
  return isProse(path) && (isShelved || PROJECT_PAGE.test(name) || TOOL_SETTINGS.test(name));
}

/** Source in a language that has no extractor. */
export function isForeignSource(path: string): boolean {
  return /\.(vue|svelte|astro|mdx|coffee|marko|pyx|rs|c|cc|cpp|h|java|kt|rb|php|cs|swift|sh|bash|bats)$/.test(path);
}

export function isNamedLikeTestSupport(path: string): boolean {
  return SUPPORT_NAME.test(path.replace(/([a-z])([A-Z])/g, '$1-$2')) || /(^|\/)\w+test\/[^/]+\.go$/.test(path);
}

/** Names that tables of cases, expected values and helpers go by. Product code goes by them too. */
export function mayBeNamedForTests(path: string): boolean {
  const words = basename(path).replace(/([a-z])([A-Z])/g, '$1-$2');
  return /(^|[._-])(expect(ed|ations?)|goldens?|cases|samples?|vectors|oracle|helpers?|factor(y|ies))[._-]/i.test(
    words,
  );
}

/** Stricter than `isNamedLikeTestSupport`: `matchers` or `stubs` may well be a product's own. */
export function isNamedForTesting(name: string): boolean {
  return TESTING_NAME.test(name);
}
