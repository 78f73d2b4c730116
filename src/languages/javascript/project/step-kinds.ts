/** What is known about the steps of a test script that call no built-in runner. Each takes a command's words, joined. */

/** Steps whose outcome says nothing about the code. */
export const IDLE = /^(echo|date|true|printf|clear|set|sleep|:|exit( 0| \$\?)?$)( |$)/;
/** Steps that report, upload or set a threshold on coverage, which Onus does not collect for them. */
export const COVERAGE =
  /^(codecov|coveralls|codacy-coverage|codeclimate-test-reporter|istanbul-badges-readme|make-coverage-badge|(jest-)?coverage-badges?|(nyc|c8|istanbul)( -\S+)* (report|check-coverage|merge)|(cat|open) \S*(coverage|lcov)\S*)( |$)/;
/** Programs at the end of a pipe that only show a runner's output. */
export const SHOWS_OUTPUT = /^(cat|tee|tap-[\w-]+|faucet|pino-pretty|bunyan)( |$)/;
/** Linters, formatters and type checkers. */
export const CHECK =
  /^(eslint|tslint|oxlint|oxfmt|stylelint|jshint|jscs|jslint|xo|(semi|ts-)?standard|neostandard|snazzy|biome|rome|prettier(-\w+)?|dprint|markdownlint(-cli2?)?|remark|cspell|editorconfig-checker|eclint|ls-lint|commitlint|lockfile-lint|template-oss-check|publint|knip|depcheck|sort-package-json|tsc|tsgo|vue-tsc|svelte-check|tsd|tstyche|dtslint|attw|flow|type-coverage|(next|ng|vue-cli-service|tsdx|dts|gts|deno|expo|kcd-scripts) (lint|fmt|check|format)|astro check|nuxi typecheck)( |$)/;
/** Steps that need the network or a container engine, which no sandbox has. */
export const NEEDS_OUTSIDE =
  /^(docker(-compose)?|podman|aud|audit-ci|snyk|(npm|pnpm|yarn|bun)( --(prefix|cwd|dir) \S+)? (install|i|ci|audit|outdated)|(playwright|cypress) install)( |$)/;
/** Steps that only move files about. After the last test they have nothing to serve. */
export const HOUSEKEEPING = /^(shx )?(mkdirp?|cp|mv|rimraf|rm|del(-cli)?)( |$)/;
/** Steps that are plainly tests, and so prepare nothing for a later step. */
export const PLAIN_TEST =
  /^(ava|tape?|uvu|jasmine|karma|qunit|lab|borp|cypress|(bun|deno|playwright|ng) test)( |$)|^(node|tsx|ts-node) (\S+ )*(\S*[/._-])?(test|spec)s?\.[cm]?[jt]sx?( |$)/;

/** Turns off the thresholds of the coverage tools that a command starts. */
export function withoutThresholds(command: string): string {
  const tool = /(?<=^|[\s(/])(nyc|c8)(?= )/g;
  if (command.search(tool) < 0) return command;
  return command.replace(/ --(100|check-coverage(=true)?)(?= )/g, '').replace(tool, '$1 --check-coverage=false');
}
