import { printable } from '../core/text.ts';
import type { Line, Span } from './document.ts';

const MAX_SPAN_CHARACTERS = 1000;

/** One line that cannot steer a terminal, short enough to read. */
export function oneLine(text: string, most = MAX_SPAN_CHARACTERS): string {
  return clip(printable(text).replace(/[\n\t\u2028\u2029]\s*/g, ' '), most);
}

export function clip(text: string, most: number): string {
  return text.length <= most
    ? text.toWellFormed()
    : `${text.slice(0, most - 1).replace(/\p{Cs}$/u, '')}…`.toWellFormed();
}

/** The spans on one line each, with the code that prose marks by backticks taken out into spans of its own. */
export function spansOf(line: Line): Span[] {
  return line.flatMap((span): Span[] =>
    typeof span === 'string'
      ? oneLine(span)
          .split(/(?<![\w`])`([^`]+)`(?![\w`])/)
          .map((part, index) => (index % 2 === 0 ? part : { code: part }))
      : [{ code: oneLine(span.code) }],
  );
}
