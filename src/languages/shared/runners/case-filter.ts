import { remember } from '../../../core/collections.ts';
import type { RunRequest } from '../../../model/runner.ts';
import { escapeRegExp } from './user-patterns.ts';

/** A pattern is passed as one argument, and a longer one would save little. */
const MAX_PATTERN_LENGTH = 30_000;
const STANDS_FOR_NO_TEST = /\((?:outside any test|whole file)\)$/;
/** Onus strips the sandbox's path from case names, but the titles that the runner matches still hold it. */
const SANDBOX_PATH = String.raw`(?:(?:file://)?/\S*/)?`;

/** The names to run, by file. A file that is not listed runs whole. */
export function casesByFile({ cases = [], all }: RunRequest): Map<string, string[]> {
  const names = new Map<string, string[]>();
  for (const { file, name } of all ? [] : cases) remember(names, file, () => []).push(name);
  return new Map([...names].filter(([, own]) => own.every((name) => name !== '' && !STANDS_FOR_NO_TEST.test(name))));
}

/** Whether the request runs no file whole. */
export function asksOnlyForCases(request: RunRequest): boolean {
  const names = casesByFile(request);
  return names.size > 0 && request.files.every((file) => names.has(file));
}

/** For runners with one filter for all files. They join a name's parts with a space, and a title may itself hold ` > `. */
export function namePattern(request: RunRequest): string | undefined {
  if (!asksOnlyForCases(request)) return undefined;
  const names = [...casesByFile(request).values()].flat();
  return anyOf(names.map((name) => `${name.split(' > ').map(titlePattern).join('[ >]+')}\\s*$`));
}

/** For `node --test`, where a pattern for a subtest would skip the test that starts it. */
export function outermostPattern(names: readonly string[]): string | undefined {
  return anyOf(names.map((name) => `^${titlePattern(name.split(' > ')[0] ?? '')}(?: > |$)`));
}

function titlePattern(title: string): string {
  return title
    .split(/(?<=[\s'"`([=:,])/)
    .map((word) => SANDBOX_PATH + escapeRegExp(word))
    .join('');
}

function anyOf(patterns: readonly string[]): string | undefined {
  const pattern = [...new Set(patterns)].join('|');
  return pattern.length <= MAX_PATTERN_LENGTH ? pattern : undefined;
}
