import type { DeclaredItem } from '../../../model/strength.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { declarationsIn } from '../../shared/watch/declarations.ts';

export function declarationsOf(root: Syntax, text: string): DeclaredItem[] {
  return declarationsIn(root, ({ children }, index) => {
    const node = children[index] as Syntax;
    if (!/^(?:type_spec|field_declaration)$/.test(node.type)) return undefined;
    const tags = textOf(fieldOf(node, 'tag'), text).slice(1, -1).match(/\S+/g) ?? [];
    return { name: textOf(fieldOf(node, 'name') ?? fieldOf(node, 'type'), text), traits: tags.sort() };
  });
}
