import type { Token } from '../../../model/strength.ts';
import { parseSource } from '../source/extract.ts';

const LITERAL = /^(?:string|num|bigint|regexp|true|false)$/;

export function tokensOf(path: string, text: string): Token[] {
  const tokens: { type: string | { label: string }; start: number; end: number }[] =
    parseSource(text, path, { tokens: true }).tokens ?? [];
  // The type of a comment is a string.
  return tokens.flatMap(({ type, start, end }): Token[] => {
    if (typeof type === 'string' || start === end) return [];
    const kind = type.label === 'name' ? 'name' : LITERAL.test(type.label) ? 'literal' : 'syntax';
    return [{ kind, start, end, text: text.slice(start, end) }];
  });
}
