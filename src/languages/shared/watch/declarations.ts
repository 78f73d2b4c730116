import type { DeclaredItem } from '../../../model/strength.ts';
import type { Syntax } from '../source/tree-sitter.ts';
import { tokensIn } from './syntax.ts';

/** What a language makes of the child of `holder` at `index`. With `skip`, nothing inside it is looked at either. */
export type DeclarationReader = (holder: Syntax, index: number) => Omit<DeclaredItem, 'start'> | 'skip' | undefined;

export function declarationsIn(holder: Syntax, read: DeclarationReader, owner = ''): DeclaredItem[] {
  return holder.children.flatMap((node, index) => {
    const found = node.children.length > 0 ? read(holder, index) : 'skip';
    if (found === 'skip') return [];
    if (!found) return declarationsIn(node, read, owner);
    const name = `${owner}.${found.name}`;
    return [{ ...found, name, start: node.start }, ...declarationsIn(node, read, name)];
  });
}

/** The code of a node without layout, comments or commas. */
export function spellingOf(node: Syntax, text: string): string {
  return tokensIn(node, text)
    .map((token) => (token.text === ',' ? ' ' : token.text))
    .join('')
    .replace(/ (?=[)\]}])/g, '');
}
