import type { Line, Span } from './document.ts';
import { spansOf } from './spans.ts';

/**
 * What GitHub turns into a mention, link, reference, emoji or formula even when it is escaped. Only a code span stops
 * that.
 */
const ACTIVE_WORD = /[@$]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:|[0-9a-f]{7,40}/i;

export function inline(line: Line): string {
  const spans: Span[] = [];
  for (const span of spansOf(line).flatMap(withActiveWordsAsCode)) {
    const last = spans.at(-1);
    // Neighbours are joined: two code spans that touch would be read as one with other delimiters.
    if (typeof span === 'object' && typeof last === 'object') spans[spans.length - 1] = { code: last.code + span.code };
    else if (span !== '') spans.push(span);
  }
  const text = spans.map((span) => (typeof span === 'string' ? escaped(span) : codeSpan(span.code))).join('');
  // At the start of a line, these would open a list or a rule.
  return text.trim().replace(/^(\d*)([-+.)=])/, '$1\\$2');
}

/** A table splits its cells before it reads code spans, and parsers disagree about a backslash before a bar. */
export function cell(span: Span): string {
  const hidden = (text: string): string => text.replaceAll('\\|', '\\\\u{7c}');
  return inline([typeof span === 'string' ? hidden(span) : { code: hidden(span.code) }]).replaceAll('|', '\\|');
}

export function fenced(text: string, language: string): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${language}\n${text}\n${fence}`;
}

function withActiveWordsAsCode(span: Span): Span[] {
  if (typeof span !== 'string') return [span];
  return span.split(/( +)/).flatMap((word): Span[] => {
    if (!ACTIVE_WORD.test(word)) return [word];
    const end = word.search(/[.,;]?$/);
    return [{ code: word.slice(0, end) }, word.slice(end)];
  });
}

function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>&~#]/g, '\\$&');
}

function codeSpan(text: string): string {
  if (text.trim() === '') return `\`"${text}"\``;
  const ticks = '`'.repeat(longestBacktickRun(text) + 1);
  const padding = /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return `${ticks}${padding}${text}${padding}${ticks}`;
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
