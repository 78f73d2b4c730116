import type { TappedTest } from '../../../model/strength.ts';
import type { Syntax } from '../../shared/source/tree-sitter.ts';
import { spanOf } from '../../shared/watch/syntax.ts';
import { tapsAround } from '../../shared/watch/taps.ts';
import { wrapped } from '../../shared/watch/wrappings.ts';
import { setupIn } from './probes.ts';
import values from './values.py?raw';

const TAP = '_onus_tap';
const SETUP = `${TAP} = (lambda names: exec(${JSON.stringify(values)}, names) or names["tap"])({})`;
const NOT_ENTERED = /^(?:type|string|case_pattern)$/;
const READS_OPERANDS = /^(?:argument_list|comparison_operator|assert_statement|not_operator)$/;

export function withTaps(root: Syntax, path: string, text: string, firstId: number): TappedTest | undefined {
  const setup = setupIn(root, SETUP);
  if (!setup) return undefined;
  const tapped: Syntax[] = [];
  const visit = (node: Syntax, parent: Syntax, inFunction: boolean): void => {
    if (NOT_ENTERED.test(node.type)) return;
    // The parser takes `*f(x)` for a call of `*f`.
    if (inFunction && givesValue(node, parent) && text[node.start] !== '*') tapped.push(node);
    const opensFunction = (child: Syntax): boolean => node.type === 'function_definition' && child.field === 'body';
    for (const child of node.children) visit(child, node, inFunction || opensFunction(child));
  };
  visit(root, root, false);
  const taps = tapped.map(spanOf);
  return { taps, files: new Map([[path, wrapped(text, [setup, ...tapsAround(taps, TAP, firstId)])]]) };
}

/** A call's result, or what the test reads in order to pass it on or compare it. */
function givesValue({ type, field, children }: Syntax, parent: Syntax): boolean {
  if (type === 'call' || (type === 'await' && children.length > 0)) return true;
  if (!/^(?:identifier|attribute|subscript)$/.test(type)) return false;
  return READS_OPERANDS.test(parent.type) || (parent.type === 'keyword_argument' && field === 'value');
}
