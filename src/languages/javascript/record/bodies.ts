import type { Node } from '@babel/types';
import type { FunctionBody } from '../../../model/footprint.ts';
import { bodySpanOf } from '../breaks/bodies.ts';
import { isFunction, isTypeScript, nodesIn, textOf } from '../nodes.ts';
import { parseSource } from '../source/extract.ts';
import { dottedName } from '../source/syntax.ts';
import { placesOf } from '../watch/places.ts';

/** Runners hoist these calls, and bundlers resolve them, whether or not the code around them runs. */
const ACTS_AT_LOAD =
  /^(?:(?:vi|vitest|jest)\.(?:mock|unmock|hoisted|deepUnmock|(?:en|dis)ableAutomock)|import\.meta\.glob\w*|require(?:\.context)?)$/;

export function bodiesOf(path: string, text: string): FunctionBody[] {
  return placesOf(parseSource(text, path), path, text).flatMap(({ kind, node, quiet }, site) => {
    if (kind !== 'function' || quiet === 'types' || !isFunction(node)) return [];
    const outward = nodesIn(node.body, () => true).filter(actsAtLoad);
    return {
      site,
      ...bodySpanOf(node),
      outward: outward.map((each) => textOf(each, text)).join('\n'),
      declaresTypes: isTypeScript(path) && Boolean(node.returnType),
    };
  });
}

function actsAtLoad(node: Node): boolean {
  if (node.type !== 'CallExpression') return node.type === 'Directive' || node.type === 'ImportExpression';
  return node.callee.type === 'Import' || ACTS_AT_LOAD.test(dottedName(node.callee) ?? '');
}
