import type { Node } from '@babel/types';
import type { TappedTest } from '../../../model/strength.ts';
import { tapsAround } from '../../shared/watch/taps.ts';
import { insertion, wrapped } from '../../shared/watch/wrappings.ts';
import { childrenOf, isFunction, spanOf, textOf } from '../nodes.ts';
import { parseSource } from '../source/extract.ts';
import { RUNTIME_PATH } from './preload.ts';
import runtime from './runtime.cjs?raw';
import values from './values.cjs?raw';

/** Jest lets a hoisted mock's factory use only outer names that start with `mock` or `cov`. */
const TAP = 'cov_onus_tap';
const HELPER = `function ${TAP}(id, value) { if (typeof __onusWatch === "object") __onusWatch.tap(id, value); return value; }`;
/** Compilers look for these calls as they are written, or they only give the runner's own objects. */
const OF_TOOLS = /^(?:vi|jest|require|import|super|expect)\b/;

export function withTaps(path: string, text: string, firstId: number): TappedTest {
  const { program } = parseSource(text, path);
  const tapped: Node[] = [];
  const visit = (node: Node, parent: Node, inFunction: boolean): void => {
    if (inFunction && givesValue(node, parent) && !OF_TOOLS.test(textOf(node, text))) tapped.push(node);
    for (const child of childrenOf(node)) visit(child, node, inFunction || isFunction(node));
  };
  visit(program, program, false);
  const taps = tapped.map(spanOf);
  // The runners read their settings from the file's first comment, so this one comes last among those.
  const unchecked = insertion(spanOf(program.directives[0] ?? program.body[0] ?? {}).start, '\n// @ts-nocheck\n');
  const written = `${wrapped(text, [unchecked, ...tapsAround(taps, TAP, firstId)])}\n${HELPER}\n`;
  return {
    taps,
    files: new Map([
      [path, written],
      [RUNTIME_PATH, runtime],
      ['.onus-values.cjs', values],
    ]),
  };
}

/** A call's result, or what the test reads in order to pass it on or compare it. */
function givesValue(node: Node, parent: Node): boolean {
  if (/^(?:Call|New|Await)Expression$/.test(node.type)) return true;
  if (!/^(?:Identifier|(?:Optional)?MemberExpression|OptionalCallExpression)$/.test(node.type)) return false;
  return parent.type === 'BinaryExpression' || (parent.type === 'CallExpression' && parent.callee !== node);
}
