import { sha256 } from '../../../core/hash.ts';

export interface CommentSpan {
  start: number;
  stop: number;
}

/** Compilers refuse these even inside a comment. */
const UNREADABLE = /[\0\uFFFD\uFEFF]/;

/**
 * A digest of a source's text without its comments, blank lines and spaces at the ends of lines. Parsers here accept more
 * than the real toolchains do, so only equal text shows that a file still loads. `directivesIn` returns what tools read
 * in a comment. Blank lines inside strings are left to the fingerprints.
 */
export function codeDigestOf(
  text: string,
  comments: readonly CommentSpan[],
  directivesIn: (comment: string) => string,
): string {
  let code = '';
  let from = 0;
  for (const { start, stop } of comments) {
    const comment = text.slice(start, stop);
    const kept = UNREADABLE.test(comment) ? comment : directivesIn(comment);
    code += text.slice(from, start) + kept + (comment.includes('\n') ? '\n' : '');
    for (from = stop; text[from] === ' '; ) from++;
  }
  const lines = (code + text.slice(from)).split(/\r?\n/);
  // A backslash continues its line only when nothing follows it, and onto whatever line comes next.
  const continues = (line = ''): boolean => line.trimEnd().endsWith('\\');
  return sha256(
    lines
      .map((line) => (continues(line) ? line : line.replace(/(?<![ \t])[ \t]+$/, '')))
      .filter((line, index) => line !== '' || continues(lines[index - 1]))
      .join('\n'),
  );
}
