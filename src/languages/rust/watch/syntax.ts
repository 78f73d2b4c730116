import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { nodesIn } from '../../shared/watch/syntax.ts';

export const COMMENT = /^(?:line|block)_comment$/;
export const ATTRIBUTE = /^(?:inner_)?attribute_item$/;
/** An expression that ends a statement without a semicolon. */
export const BLOCK_LIKE = /^(?:(?:\w+_)?block|(?:if|match|while|loop|for)_expression)$/;

/** The children without comments, attributes and punctuation. */
export function itemsOf(node: Syntax | undefined): Syntax[] {
  const isFiller = (type: string): boolean =>
    /^(?:\W|label|empty_statement)$/.test(type) || COMMENT.test(type) || ATTRIBUTE.test(type);
  return node?.children.filter(({ type }) => !isFiller(type)) ?? [];
}

/** What a statement evaluates, without parentheses. */
export function expressionOf(node: Syntax): Syntax {
  const inner = /^(?:expression_statement|parenthesized_expression)$/.test(node.type) ? itemsOf(node)[0] : undefined;
  return inner ? expressionOf(inner) : node;
}

/** The statements of a block, or the one expression that stands in a block's place. */
export function statementsOf(node: Syntax | undefined): Syntax[] {
  return node?.type === 'block' ? itemsOf(node) : node ? [node] : [];
}

/** The expression that gives a block its value. */
export function tailOf(block: Syntax, text: string): Syntax | undefined {
  const last = itemsOf(block).at(-1);
  const isEnded = block.children.some(({ type, start }) => type === 'empty_statement' && last && start > last.start);
  return last && !isEnded && !textOf(last, text).endsWith(';') ? last : undefined;
}

/** Where a block's first statement may go, which is after its inner attributes. */
export function startOfStatements(block: Syntax): number {
  const opens = ({ type, children }: Syntax): boolean =>
    type === '{' || type === 'inner_attribute_item' || children.some(({ field }) => field === 'inner');
  return block.children.findLast(opens)?.stop ?? block.start;
}

/** The name of the macro or function that an expression calls, as it is written. */
export function calleeOf(node: Syntax | undefined, text: string): string {
  if (node?.type === 'macro_invocation') return `${textOf(fieldOf(node, 'macro'), text)}!`;
  return node?.type === 'call_expression' ? textOf(fieldOf(node, 'function'), text).replace(/\s/g, '') : '';
}

/** A node's text without comments and line breaks. */
export function onOneLine(node: Syntax, text: string): string {
  let done = node.start;
  const pieces = nodesIn(node, (_, parent) => !COMMENT.test(parent.type))
    .filter(({ type }) => COMMENT.test(type))
    .map(({ start, stop }) => {
      const piece = text.slice(done, start);
      done = stop;
      return piece;
    });
  return [...pieces, text.slice(done, node.stop)].join(' ').replace(/\s*\n\s*/g, ' ');
}
