import type { DeclaredItem } from '../../../model/strength.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { declarationsIn, spellingOf } from '../../shared/watch/declarations.ts';
import { modifiersOf } from './file.ts';

const DECLARES = /^(?!local_variable)\w+_declaration$|^(?:formal_parameter|enum_constant)$/;
const ACTS = /annotation$|^(?:synchronized|volatile|transient)$/;
const ONLY_FOR_TOOLS =
  /^@(?:\w+\.)*(?:Override|Suppress\w*Warnings|Deprecated|SafeVarargs|FunctionalInterface|Serial|VisibleForTesting|CanIgnoreReturnValue|CheckReturnValue|Nullable)\b/;

export function declarationsOf(root: Syntax, text: string): DeclaredItem[] {
  return declarationsIn(root, ({ children }, index) => {
    const node = children[index] as Syntax;
    if (!DECLARES.test(node.type)) return undefined;
    const traits = [...modifiersOf(node).filter(({ type }) => ACTS.test(type)), fieldOf(node, 'superclass') ?? []]
      .flat()
      .map((trait) => spellingOf(trait, text))
      .filter((trait) => !ONLY_FOR_TOOLS.test(trait));
    const overriding = (fieldOf(node, 'body')?.children ?? [])
      .filter((member) => modifiersOf(member).some((modifier) => textOf(modifier, text) === '@Override'))
      .map((method) => textOf(fieldOf(method, 'name'), text));
    const name = textOf(fieldOf(fieldOf(node, 'declarator') ?? node, 'name'), text);
    return { name, traits: traits.sort(), overriding };
  });
}
