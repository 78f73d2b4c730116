import type { DeclaredItem } from '../../../model/strength.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { declarationsIn } from '../../shared/watch/declarations.ts';
import { attributesOf } from './attributes.ts';

const DECLARES = /^(?!(?:inner_)?attribute)\w+_item$|^(?:field_declaration|enum_variant)$/;
/** What is derived acts only through changed code that uses it. */
const ONLY_FOR_COMPILER =
  /^(?:cfg_attr\(.*,)?(?:allow|warn|deny|forbid|expect|doc|inline|cold|must_use|deprecated|derive|non_exhaustive|track_caller|rustfmt|clippy)\b/;

export function declarationsOf(root: Syntax, text: string): DeclaredItem[] {
  return declarationsIn(root, (holder, index) => {
    const node = holder.children[index] as Syntax;
    if (!DECLARES.test(node.type)) return undefined;
    const { isTest, all } = attributesOf(holder, index, text);
    if (isTest) return 'skip';
    const name = ['name', 'trait'].map((field) => fieldOf(node, field)).find(Boolean);
    const subject = node.type === 'impl_item' ? fieldOf(node, 'type') : undefined;
    return {
      name: `${textOf(name, text)} ${textOf(subject, text)}`,
      traits: all.filter((attribute) => !ONLY_FOR_COMPILER.test(attribute)).sort(),
    };
  });
}
