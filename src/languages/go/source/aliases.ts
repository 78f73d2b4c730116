import { type Syntax, textOf } from '../../shared/source/tree-sitter.ts';

/** `interface{}` is another spelling of `any`. */
export function isEmptyInterface(node: Syntax, source: string): boolean {
  return node.type === 'interface_type' && /^interface\s*\{\s*\}$/.test(textOf(node, source));
}
