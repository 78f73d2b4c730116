import { LRUCache } from 'lru-cache';
import type { TextEdit, TextSpan, Token } from '../../../model/strength.ts';
import { parserFor, type Syntax } from '../source/tree-sitter.ts';
import { spaced } from './edits.ts';

const parsers = new Map<string, ReturnType<typeof parserFor>>();
/** A source is read for its sites, its tokens and its probes. This many characters of sources keep about 30 MB of syntax. */
const parsed = new LRUCache<string, Syntax>({ maxSize: 2 ** 20, sizeCalculation: (_, key) => key.length });

/** What `read` makes of the syntax of `text`. Undefined if it does not parse, or nests deeper than the stack allows. */
export async function withSyntax<T>(
  grammar: Parameters<typeof parserFor>[0],
  text: string,
  read: (root: Syntax) => T,
): Promise<T | undefined> {
  const parser = parsers.get(grammar) ?? parserFor(grammar);
  parsers.set(grammar, parser);
  const parse = await parser;
  try {
    const key = `${grammar} ${text}`;
    const root = parsed.get(key) ?? parse(text.endsWith('\n') ? text : `${text}\n`);
    parsed.set(key, root);
    return read(root);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

export function spanOf({ start, stop }: Syntax): TextSpan {
  return { start, end: stop };
}

/** The children without comments and separators. */
export function partsOf(node: Syntax | undefined): Syntax[] {
  return node?.children.filter(({ type }) => !/^(?:comment|line_continuation|[\s,;()]*)$/.test(type)) ?? [];
}

/** `node` and what is below it, as far down as `enters` allows. */
export function nodesIn(node: Syntax, enters: (child: Syntax, parent: Syntax) => boolean): Syntax[] {
  return [node, ...node.children.flatMap((child) => (enters(child, node) ? nodesIn(child, enters) : []))];
}

export function replacement(node: Syntax, text: string, source: string): TextEdit {
  return spaced({ ...spanOf(node), text }, source);
}

/** Edits that put another operator in place of each of `node`'s own that `others` lists. */
export function withOperators(node: Syntax, others: Record<string, string>): TextEdit[] {
  return node.children.flatMap((child) => {
    const text = child.field?.startsWith('operator') && others[child.type];
    return text ? { ...spanOf(child), text } : [];
  });
}

const LITERAL =
  /^(?:\w*(?:string|int|integer|float|floating_point|rune|char|character|boolean)_literal|string|integer|float|true|false)$/;

export function tokensIn(node: Syntax, source: string): Token[] {
  if (/comment$|^line_continuation$/.test(node.type)) return [];
  const isLiteral = LITERAL.test(node.type);
  if (!isLiteral && node.children.length > 0) return node.children.flatMap((child) => tokensIn(child, source));
  const text = source.slice(node.start, node.stop);
  const kind = isLiteral ? 'literal' : node.type.endsWith('identifier') ? 'name' : 'syntax';
  return text.trim() ? [{ kind, ...spanOf(node), text }] : [];
}
