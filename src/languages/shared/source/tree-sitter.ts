import { Language, type Node, Parser } from 'web-tree-sitter';
import { sha256 } from '../../../core/hash.ts';
import { wasmPath } from '../../../core/wasm.ts';

/** A syntax tree in plain objects: walking these is many times faster than crossing into WASM for each step. */
export interface Syntax {
  type: string;
  /** The node's role in its parent, such as `name` or `body`. */
  field: string | undefined;
  start: number;
  stop: number;
  line: number;
  end: number;
  children: Syntax[];
}

let runtime: Promise<void> | undefined;

/** The returned function throws `SyntaxError` for text that does not parse. */
export async function parserFor(grammar: Parameters<typeof wasmPath>[0]): Promise<(text: string) => Syntax> {
  runtime ??= Parser.init({ locateFile: () => wasmPath('treeSitter') });
  await runtime;
  const parser = new Parser().setLanguage(await Language.load(wasmPath(grammar)));
  return (text) => {
    const tree = parser.parse(text);
    if (!tree) throw new SyntaxError('the parser gave up');
    try {
      if (tree.rootNode.hasError)
        throw new SyntaxError(`syntax error on line ${firstError(tree.rootNode).startPosition.row + 1}`);
      return copyOf(tree.rootNode, text);
    } finally {
      tree.delete();
    }
  };
}

function firstError(node: Node): Node {
  const inner = node.isError ? undefined : node.children.find((child) => child?.hasError);
  return inner ? firstError(inner) : node;
}

function copyOf(root: Node, text: string): Syntax {
  const cursor = root.walk();
  // Nodes open and close in text order, so lines can be counted on the way.
  let line = 1;
  let nextNewline = text.indexOf('\n');
  const lineAt = (index: number): number => {
    for (; nextNewline >= 0 && nextNewline < index; line++) nextNewline = text.indexOf('\n', nextNewline + 1);
    return line;
  };
  const copy = (): Syntax => {
    const { nodeType: type, startIndex: start, endIndex: stop } = cursor;
    const field = cursor.currentFieldName ?? undefined;
    const node: Syntax = { type, field, start, stop, line: lineAt(start), end: 0, children: [] };
    if (cursor.gotoFirstChild()) {
      do node.children.push(copy());
      while (cursor.gotoNextSibling());
      cursor.gotoParent();
    }
    node.end = lineAt(stop - 1);
    return node;
  };
  try {
    return copy();
  } finally {
    cursor.delete();
  }
}

export function fieldOf(node: Syntax | undefined, field: string): Syntax | undefined {
  return node?.children.find((child) => child.field === field);
}

export function fieldsOf(node: Syntax, field: string): Syntax[] {
  return node.children.filter((child) => child.field === field);
}

export function descendants(node: Syntax, type: string): Syntax[] {
  return node.type === type ? [node] : node.children.flatMap((child) => descendants(child, type));
}

export function textOf(node: Syntax | undefined, source: string): string {
  return node ? source.slice(node.start, node.stop) : '';
}

/** A digest of the tree's shape and tokens. `tokenOf` may respell a node, or drop it by returning the empty string. */
export function digestOf(
  root: Syntax,
  source: string,
  tokenOf: (node: Syntax, parent?: Syntax) => string | undefined,
): string {
  const spell = (node: Syntax, parent?: Syntax): string => {
    const token = tokenOf(node, parent) ?? (node.children.length === 0 ? textOf(node, source) : undefined);
    if (token !== undefined) return token && JSON.stringify(token);
    const inner = node.children.map((child) => spell(child, node)).join('');
    return node.type === 'parenthesized_expression' ? inner : `(${node.type}${inner})`;
  };
  return sha256(spell(root));
}
