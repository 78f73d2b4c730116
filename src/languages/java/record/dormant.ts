import type { DormantPart } from '../../../model/footprint.ts';
import { fieldOf, fieldsOf, type Syntax } from '../../shared/source/tree-sitter.ts';
import { spanOf } from '../../shared/watch/syntax.ts';
import { hasModifier, type JavaFile, modifiersOf } from '../watch/file.ts';

const HOLDS_MEMBERS = /^(program|(class|interface|enum|record)_(declaration|body)|enum_body_declarations)$/;
/** Serialization finds these by their names. */
const FOUND_BY_NAME = /^((read|write)(Object(NoData)?|Resolve|Replace)|serialVersionUID)$/;

/** Imports of one name, private methods and private constants. A framework may look for any member with an annotation. */
export function dormantIn(file: JavaFile, node = file.root): DormantPart[] {
  if (HOLDS_MEMBERS.test(node.type)) return node.children.flatMap((child) => dormantIn(file, child));
  const name = nameIfDormant(node, file);
  return name && !FOUND_BY_NAME.test(name) ? [{ name, ...spanOf(node) }] : [];
}

function nameIfDormant(node: Syntax, file: JavaFile): string | undefined {
  if (node.type === 'import_declaration') return /\.([\w$]+);$/.exec(file.textOf(node))?.[1];
  if (!hasModifier(node, 'private') || modifiersOf(node).some(({ type }) => type.endsWith('annotation')))
    return undefined;
  if (node.type === 'method_declaration') return file.textOf(fieldOf(node, 'name'));
  const [declarator, another] = fieldsOf(node, 'declarator');
  const isLiteral = /^(true|false|(?!class)\w+_literal)$/.test(fieldOf(declarator, 'value')?.type ?? '');
  return isLiteral && !another && hasModifier(node, 'static') ? file.textOf(fieldOf(declarator, 'name')) : undefined;
}
