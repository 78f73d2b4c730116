import type { Function as FunctionNode } from '@babel/types';
import type { Site, TextSpan } from '../../../model/strength.ts';
import type { ValueKind } from '../../shared/watch/edits.ts';
import { callsSuper, spanOf, statementsOf } from '../nodes.ts';
import type { Values } from './values.ts';

const EMPTY: Record<ValueKind, string> = { number: '0', string: "''", boolean: 'false', array: '[]' };

/** With the parentheses around an arrow function's expression, so that a block can take its place. */
export function bodySpanOf(node: FunctionNode): TextSpan {
  const parenthesis = node.body.extra?.parenStart;
  return { start: typeof parenthesis === 'number' ? parenthesis : spanOf(node.body).start, end: spanOf(node).end };
}

/** `index` is the function's among the places. */
export function bodyOf(node: FunctionNode, index: number, values: Values): Site['body'] {
  const span = bodySpanOf(node);
  const superCall = statementsOf(node.body).find(callsSuper);
  if (superCall) return { ...span, emptied: `${values.text.slice(span.start, spanOf(superCall).end)} }` };
  const returned = values.returnedBy(index);
  const isCurried = node.body.type !== 'BlockStatement';
  if (node.generator || (returned.length === 0 && !isCurried)) return { ...span, emptied: '{}' };
  const kind = values.declaredResultOf(node) ?? returned.map((value) => values.kindOf(value, index)).find(Boolean);
  return { ...span, emptied: `{ return ${values.untyped(kind ? EMPTY[kind] : 'undefined')}; }` };
}
