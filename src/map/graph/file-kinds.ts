import { basename } from 'node:path/posix';
import { folderOf } from '../../core/paths.ts';
import { anyOf } from '../../languages/shared/test-names.ts';
import { languageOf, SOURCES } from '../../languages/sources.ts';
import type { FileNames } from '../../model/source.ts';

const SNAPSHOT = /\.(snap|snapshot|ambr|golden|approved\.\w+)$/;

const DOCUMENT = /\.(md|mdx|markdown|rst|adoc|png|jpe?g|gif|svg|webp|avif|ico|pdf|mp4)$/i;
const PROJECT_PAGE = anyOf(
  /^(licen[sc]e|authors|change(log|s)|history|readme|contributing|code.of.conduct|security|agents|claude)([-_.][\w-]+)?\.(md|markdown|rst|adoc)$/,
  /^(licen[sc]e|copying|notice|authors|contributors|changelog|changes|history|readme|codeowners|citation)([-_][\w-]+)?(\.(txt|cff))?$/,
);

const TOOL_SETTINGS = anyOf(
  /^\.(git(ignore|attributes|-blame-ignore-revs|lab-ci\.yml|pod\.yml)|mailmap|editorconfig.*|dockerignore)$/,
  /^\.?(commitlint|markdownlint|cspell)(rc|ignore|\.config)?(\.\w+)?$/,
  /^\.?(dprint|renovate|codecov|readthedocs|mkdocs|travis|typos)\.(jsonc?|json5|ya?ml|toml|ini)$/,
  /^(\.(bumpversion|goreleaser|release-please-manifest)|release-please-config|jsr|cliff)\.(cfg|json|toml|ya?ml)$/,
  /^(\.pre-commit-config\.yaml|azure-pipelines\.yml|appveyor\.yml|Jenkinsfile|onus\.ya?ml|\.devcontainer\.json)$/,
);
const TOOL_FOLDER = anyOf(
  /(^|\/)\.(github|gitlab|circleci|buildkite|vscode|idea|zed|husky|changeset|devcontainer)\//,
  /^(releasenotes\/notes|newsfragments|changelog\.d)\//,
);

function isNamedAs(kind: keyof FileNames, path: string): boolean {
  const name = basename(path);
  return SOURCES.some(({ fileNames }) => fileNames[kind]?.test(name));
}

export function isSnapshot(path: string): boolean {
  return SNAPSHOT.test(path);
}

export function isRunnerConfig(path: string): boolean {
  return isNamedAs('runnerConfig', path);
}

export function isBuildConfig(path: string): boolean {
  return isNamedAs('buildConfig', path);
}

export function isLockfile(path: string): boolean {
  return /(\.lock|-lock\.(json|yaml))$/.test(path) || isNamedAs('lockfile', path);
}

export function listsDependencies(path: string): boolean {
  return isNamedAs('dependencies', path);
}

/** Whether the path lies in a copy of someone else's package. */
export function isInstalled(path: string): boolean {
  return folderOf(path)
    .split('/')
    .some((folder) => isNamedAs('installFolder', folder));
}

function isToolSettings(path: string): boolean {
  return TOOL_SETTINGS.test(basename(path)) || isNamedAs('toolSettings', path);
}

/** Documentation, images, and CI, release, linter and editor settings: they matter only to code that reads them. */
export function isProse(path: string): boolean {
  const name = basename(path);
  if (isToolSettings(path) || DOCUMENT.test(name) || PROJECT_PAGE.test(name)) return true;
  if (isBuildConfig(path) || isLockfile(path) || listsDependencies(path) || /requirements|\.toml$/.test(name))
    return false;
  // Source under `docs` may be a package that has tests.
  return (
    TOOL_FOLDER.test(path) ||
    (/^docs?\//.test(path) && (!languageOf(path) || path.includes('/.') || isNamedAs('docsConfig', path)))
  );
}

/** Prose whose name or folder shows that it is for people or other tools. Other prose may be a template or an asset. */
export function isDocumentation(path: string): boolean {
  const name = basename(path);
  const isShelved = /^((packages|apps|libs)\/[^/]+\/)?docs?\//.test(path) || TOOL_FOLDER.test(path);
  return isProse(path) && (isShelved || PROJECT_PAGE.test(name) || isToolSettings(path));
}

/** Source in a language that has no extractor. */
export function isForeignSource(path: string): boolean {
  return (
    /\.(vue|svelte|astro|mdx|coffee|marko|pyx|rs|c|cc|cpp|h|java|kt|rb|php|cs|swift|sh|bash|bats)$/.test(path) &&
    !languageOf(path)
  );
}

/** Tables of cases, expected values and helpers often have these names, but so does some product code. */
export function mayBeNamedForTests(path: string): boolean {
  const words = basename(path).replace(/([a-z])([A-Z])/g, '$1-$2');
  return /(^|[._-])(expect(ed|ations?)|goldens?|cases|samples?|vectors|oracle|helpers?|factor(y|ies))[._-]/i.test(
    words,
  );
}
