import type { TextSpan } from '../../../model/strength.ts';

/** Text for both ends of a span. */
export interface Wrapping extends TextSpan {
  before: string;
  after: string;
}

export function insertion(offset: number, text: string): Wrapping {
  return { start: offset, end: offset, before: text, after: '' };
}

/** Outer wrappings come before those inside them. */
export function wrapped(text: string, wrappings: readonly Wrapping[]): string {
  const closings = wrappings.map(({ end, after }) => ({ offset: end, piece: after })).reverse();
  const openings = wrappings.map(({ start, before }) => ({ offset: start, piece: before }));
  let done = 0;
  const pieces = [...closings, ...openings]
    .sort((one, other) => one.offset - other.offset)
    .map(({ offset, piece }) => {
      const between = text.slice(done, offset);
      done = offset;
      // In minified code, a statement may start right after a keyword.
      return between + (/\w$/.test(between) && /^\w/.test(piece) ? ' ' : '') + piece;
    });
  return pieces.join('') + text.slice(done);
}
