import type { Node } from '@babel/types';

/** Keys whose subtrees are gone before the code runs. */
export const TYPE_KEYS = new Set([
  'typeAnnotation',
  'typeParameters',
  'typeArguments',
  'returnType',
  'superTypeParameters',
  'superTypeArguments',
  'implements',
]);

const TYPE_NODES = new Set([
  'TSInterfaceDeclaration',
  'TSTypeAliasDeclaration',
  'TSDeclareFunction',
  'TSDeclareMethod',
  'TSIndexSignature',
  'TSNamespaceExportDeclaration',
  'TypeAlias',
  'OpaqueType',
  'InterfaceDeclaration',
]);

export function isTypeOnly(node: Node): boolean {
  if (TYPE_NODES.has(node.type) || ('declare' in node && node.declare === true)) return true;
  if (node.type !== 'TSModuleDeclaration') return false;
  const inside: Node[] = node.body?.type === 'TSModuleBlock' ? node.body.body : node.body ? [node.body] : [];
  return inside.every((each) => isTypeOnly((each.type === 'ExportNamedDeclaration' && each.declaration) || each));
}

/** The expression inside any type assertions. */
export function unwrap(node: Node): Node {
  switch (node.type) {
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
    case 'TSInstantiationExpression':
    case 'TypeCastExpression':
      return unwrap(node.expression);
    default:
      return node;
  }
}

export function literalOf(node: Node | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return node.value;
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]?.value.cooked ?? '';
  return undefined;
}

/** The name of a property, a method or an import, unless it is computed. */
export function keyName(key: Node, computed = false): string | undefined {
  return key.type === 'Identifier' && !computed ? key.name : literalOf(key);
}

/** `a.b['c']` as `a.b.c`, when it starts at a name and has no computed step. */
export function dottedName(wrapped: Node): string | undefined {
  const node = unwrap(wrapped);
  if (node.type === 'Identifier' || node.type === 'JSXIdentifier') return node.name;
  if (node.type === 'MetaProperty') return `${node.meta.name}.${node.property.name}`;
  if (node.type === 'JSXMemberExpression') return `${dottedName(node.object)}.${node.property.name}`;
  if (node.type !== 'MemberExpression' && node.type !== 'OptionalMemberExpression') return undefined;
  const property = keyName(node.property, node.computed);
  if (property === undefined || property.includes('.')) return undefined;
  const object = dottedName(node.object);
  return object && `${object}.${property}`;
}

export function firstName(dotted: string): string {
  const dot = dotted.indexOf('.');
  return dot < 0 ? dotted : dotted.slice(0, dot);
}

export function requiredSpecifier(node: Node): string | undefined {
  return node.type === 'CallExpression' && dottedName(node.callee) === 'require'
    ? literalOf(node.arguments[0])
    : undefined;
}

export function boundNames(pattern: Node | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ObjectPattern':
      return pattern.properties.flatMap((each) => boundNames(each.type === 'RestElement' ? each : each.value));
    case 'ArrayPattern':
      return pattern.elements.flatMap(boundNames);
    case 'RestElement':
      return boundNames(pattern.argument);
    case 'AssignmentPattern':
      return boundNames(pattern.left);
    default:
      return [];
  }
}

export function linesOf(node: Node): { line: number; end: number } {
  return { line: node.loc?.start.line ?? 1, end: node.loc?.end.line ?? 1 };
}
