import type { Site } from '../../../model/strength.ts';
import { descendants, fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { isGenerated } from '../../shared/watch/conventions.ts';
import { partsOf } from '../../shared/watch/syntax.ts';
import { errorCheckedBy, isMessage, quietOf } from './quiet.ts';

/** A site with its syntax. */
export interface GoPlace extends Pick<Site, 'kind' | 'parent' | 'quiet' | 'excluded' | 'name'> {
  node: Syntax;
  holder: Syntax;
  /** The function or file that it is in. */
  scope: Syntax;
  /** For an arm: the whole expression of `&&` and `||` that it is part of. */
  condition?: Syntax;
}

interface GoContext extends Pick<Site, 'parent' | 'quiet' | 'excluded'> {
  scope: Syntax;
  failed?: string;
  condition?: Syntax;
}

const FUNCTION = /^(?:function_declaration|method_declaration|func_literal)$/;
const IDLE = /^(?:block|comment|(?:empty|labeled|fallthrough)_statement)$/;
const NO_COVER = /\/\/ *(?:coverage[-:]ignore|nocover|notest)\b/;

/** The file first, then in source order with each place before those inside it. */
export function placesOf(root: Syntax, path: string, text: string): GoPlace[] {
  const lines = text.split('\n');
  const header = text.slice(0, partsOf(root)[0]?.start);
  const quiet = isGenerated(path, header) ? 'generated' : undefined;
  const places: GoPlace[] = [{ kind: 'module', node: root, holder: root, scope: root, quiet }];

  const visit = (node: Syntax, holder: Syntax, outer: GoContext): void => {
    if (/^(?:type|import)_declaration$/.test(node.type) || isMessage(node, holder, text)) return;
    const context = { ...outer };
    const add = (kind: Site['kind'], name?: string): void => {
      const { parent, quiet, excluded, scope } = context;
      const condition = kind === 'arm' ? outer.condition : undefined;
      context.parent = places.push({ kind, node, holder, scope, name, parent, quiet, excluded, condition }) - 1;
    };
    if (isLogical(node)) context.condition ??= node;
    else if (node.type !== 'parenthesized_expression') context.condition = undefined;
    if (/^block$|_case$/.test(node.type) && NO_COVER.test(lines[node.line - 1] ?? '')) context.excluded = true;
    if (node.field === 'consequence') context.failed = errorCheckedBy(holder, text) ?? context.failed;
    if (isStatement(node, holder, text)) {
      context.quiet ??= quietOf(node, text, context.failed);
      add('statement');
    } else if (node.field === 'right' && isLogical(holder) && !hasBareLiteral(outer.condition ?? holder)) {
      add('arm');
    } else if (FUNCTION.test(node.type) && fieldOf(node, 'body')) {
      add('function', nameOf(node, text));
      context.scope = node;
      context.failed = undefined;
    }
    // A constant is computed by the compiler, where no probe can run.
    if (node.type !== 'const_declaration') for (const child of node.children) visit(child, node, context);
  };
  for (const child of root.children) visit(child, root, { parent: 0, scope: root, quiet });
  return places;
}

function isLogical(node: Syntax): boolean {
  return /^(?:&&|\|\|)$/.test(fieldOf(node, 'operator')?.type ?? '');
}

/** Go refuses `if a && b == T{} {`, which the parser accepts and a probe's parentheses would mend. */
function hasBareLiteral(node: Syntax): boolean {
  if (/^(?:parenthesized_expression|argument_list|func_literal)$/.test(node.type)) return false;
  return node.type === 'composite_literal' || node.children.some(hasBareLiteral);
}

function isStatement(node: Syntax, holder: Syntax, text: string): boolean {
  if (node.type === 'const_declaration') return true;
  if (node.type === 'var_declaration' && /^(?:source_file|statement_list)$/.test(holder.type))
    return descendants(node, 'var_spec').some(
      (spec) => fieldOf(spec, 'value') && textOf(fieldOf(spec, 'name'), text) !== '_',
    );
  const isListed = /^(?:statement_list|labeled_statement)$/.test(holder.type) || node.field === 'alternative';
  return isListed && /_(?:statement|declaration)$/.test(node.type) && !IDLE.test(node.type);
}

function nameOf(node: Syntax, text: string): string | undefined {
  const receiver = fieldOf(node, 'receiver');
  const owner = receiver ? `${textOf(descendants(receiver, 'type_identifier')[0], text)}.` : '';
  return node.type === 'func_literal' ? undefined : owner + textOf(fieldOf(node, 'name'), text);
}
