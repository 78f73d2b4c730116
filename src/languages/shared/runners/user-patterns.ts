import { UserError } from '../../../core/errors.ts';
import { withinTime } from '../../../formats/globs.ts';

const BASE_MILLISECONDS = 3000;
const PATHS_PER_MILLISECOND = 10;

/**
 * Matches paths against a repository's own expression, which may backtrack for years. Setting a time limit
 * is slow, so the `likely` paths are all tried at the first question.
 */
export function boundedMatcher(expression: RegExp, likely: readonly string[]): (path: string) => boolean {
  const answers = new Map<string, boolean>();
  return (path) => {
    if (answers.has(path)) return answers.get(path) === true;
    const paths = answers.size === 0 ? [path, ...likely] : [path];
    withinTime(BASE_MILLISECONDS + paths.length / PATHS_PER_MILLISECOND, () => {
      for (const one of paths) answers.set(one, expression.test(one));
    });
    const stalled = paths.find((one) => !answers.has(one));
    if (stalled === undefined) return answers.get(path) === true;
    throw new UserError(
      `The test runner's pattern ${expression} takes too long to match ${stalled}. Rewrite it with no repetition inside another.`,
    );
  };
}

/** Control characters become escapes too, so that a pattern can be passed as an argument. */
export function escapeRegExp(text: string): string {
  return text
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\p{Cc}/gu, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`);
}
