import type { DeclaredItem } from '../../../model/strength.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { declarationsIn, spellingOf } from '../../shared/watch/declarations.ts';
import { partsOf } from '../../shared/watch/syntax.ts';

const ONLY_FOR_TYPES = /^(?:\w+\.)?(?:overload|override|final|no_type_check|Generic|object)$/;

export function declarationsOf(root: Syntax, text: string): DeclaredItem[] {
  // A decorator's arguments are values, which get a break.
  const decoratorOf = (decorator: Syntax): Syntax | undefined => {
    const [, applied] = partsOf(decorator);
    return applied?.type === 'call' ? fieldOf(applied, 'function') : applied;
  };
  return declarationsIn(root, ({ children }, index) => {
    const node = children[index] as Syntax;
    if (!/^(?:function|class)_definition$/.test(node.type)) return undefined;
    const traits = [
      ...children.flatMap((sibling) => (sibling.type === 'decorator' && decoratorOf(sibling)) || []),
      ...node.children.filter(({ type }) => type === 'async'),
      ...partsOf(fieldOf(node, 'superclasses')).map((base) => (base.type === 'subscript' && base.children[0]) || base),
    ].map((trait) => spellingOf(trait, text));
    const acting = traits.filter((trait) => !ONLY_FOR_TYPES.test(trait));
    const methods = node.type === 'class_definition' ? methodsOf(node, text) : [];
    const inherits = acting.length > 0 && fieldOf(node, 'superclasses') !== undefined;
    return {
      name: textOf(fieldOf(node, 'name'), text),
      traits: acting,
      overriding: methods.filter((name) => /^__\w+__$/.test(name) || (inherits && !name.startsWith('_'))),
    };
  });
}

function methodsOf(definition: Syntax, text: string): string[] {
  return partsOf(fieldOf(definition, 'body'))
    .map((member) => fieldOf(member, 'definition') ?? member)
    .filter(({ type }) => type === 'function_definition')
    .map((method) => textOf(fieldOf(method, 'name'), text));
}
