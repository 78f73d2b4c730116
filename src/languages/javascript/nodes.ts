import type { Function as FunctionNode, Node } from '@babel/types';
import type { TextSpan } from '../../model/strength.ts';
import { isTypeOnly, TYPE_KEYS } from './source/syntax.ts';

const FUNCTION = /^(?:Function(?:Declaration|Expression)|ArrowFunctionExpression|(?:Object|Class|ClassPrivate)Method)$/;

export function isFunction(node: Node): node is FunctionNode {
  return FUNCTION.test(node.type);
}

export function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value;
}

export function spanOf({ start, end }: { start?: number | null; end?: number | null }): TextSpan {
  return { start: start ?? 0, end: end ?? 0 };
}

export function textOf(node: Node, source: string): string {
  const { start, end } = spanOf(node);
  return source.slice(start, end);
}

/** The children that run, in source order. Compilers read decorators and enums as they are written, so those are left out. */
export function childrenOf(node: Node): Node[] {
  return Object.entries(node)
    .flatMap(([key, value]): unknown[] => (TYPE_KEYS.has(key) || key === 'decorators' ? [] : [value].flat()))
    .filter(isNode)
    .filter((child) => !isTypeOnly(child) && child.type !== 'TSEnumDeclaration')
    .sort((one, other) => spanOf(one).start - spanOf(other).start);
}

/** `node` and what is below it, as far down as `enters` allows. */
export function nodesIn(node: Node, enters: (child: Node, parent: Node) => boolean): Node[] {
  return [node, ...childrenOf(node).flatMap((child) => (enters(child, node) ? nodesIn(child, enters) : []))];
}

export function statementsOf(body: Node): Node[] {
  return body.type === 'BlockStatement' ? body.body : [body];
}

export function callsSuper(node: Node): boolean {
  const call = node.type === 'ExpressionStatement' && node.expression;
  return call && call.type === 'CallExpression' && call.callee.type === 'Super';
}

export function isTypeScript(path: string): boolean {
  return /\.[cm]?tsx?$/.test(path);
}
