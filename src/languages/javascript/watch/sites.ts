import type { Node } from '@babel/types';
import type { Site } from '../../../model/strength.ts';
import { bodyOf } from '../breaks/bodies.ts';
import { breaksOf, withdrawalsOf } from '../breaks/statements.ts';
import { Values } from '../breaks/values.ts';
import { isFunction, isNode, isTypeScript, spanOf } from '../nodes.ts';
import { parseSource } from '../source/extract.ts';
import { fingerprintOf } from '../source/fingerprint.ts';
import { type JavaScriptPlace, placesOf } from './places.ts';
import { isMessage } from './quiet.ts';

export function sitesOf(path: string, text: string): Site[] | undefined {
  try {
    return describe(placesOf(parseSource(text, path), path, text), path, text);
  } catch (error) {
    // A `RangeError` is syntax nested deeper than the stack allows.
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

function describe(places: JavaScriptPlace[], path: string, text: string): Site[] {
  const values = new Values(places, text, isTypeScript(path));
  return places.map((place, index): Site => {
    const { kind, node, parent, quiet, excluded, name, constant } = place;
    if (kind === 'module') return { kind, start: 0, end: text.length, shape: '', quiet, excluded };
    const site = { kind, ...spanOf(node), parent, quiet, excluded };
    if (constant) return { ...site, constant, shape: constant + shapeOf(node) };
    if (kind === 'function' && isFunction(node)) {
      const { params, async, generator } = node;
      const shape = shapeOf({ type: 'ArrayPattern', elements: params, async, generator } as Node);
      return { ...site, shape, name, body: bodyOf(node, index, values) };
    }
    return {
      ...site,
      shape: quiet === 'logging' ? quiet : shapeOf(node),
      breaks: kind === 'statement' ? breaksOf(place, values) : undefined,
      withdrawals: kind === 'statement' ? withdrawalsOf(place, values) : undefined,
    };
  });
}

function shapeOf(node: Node): string {
  return fingerprintOf({ type: 'ParenthesizedExpression', expression: ownCode(node) } as Node, false).slice(0, 16);
}

/** A copy without the statements, functions, class members and messages inside it, and without `export`, `let` or `const`. */
function ownCode(node: Node): unknown {
  if (node.type === 'ExportNamedDeclaration' && node.declaration) return ownCode(node.declaration);
  if (node.type === 'VariableDeclaration' && !node.kind.includes('using')) return node.declarations.map(ownCode);
  const copy = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(copy).filter((item) => item !== undefined);
    if (!isNode(value)) return value ?? (node.type === 'IfStatement' ? undefined : value);
    if (isMessage(value, node) || value.type === 'ClassBody') return { type: 'LeftOut' };
    if (isFunction(value)) return 'key' in value ? undefined : { type: 'Function' };
    const isInner = /Statement$|Declaration$/.test(value.type) && !isOwnPart(value, node);
    return isInner ? undefined : ownCode(value);
  };
  return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, copy(value)]));
}

function isOwnPart(child: Node, node: Node): boolean {
  return node.type === 'LabeledStatement' || (node.type.startsWith('For') && 'body' in node && child !== node.body);
}
