import type { Site } from '../../../model/strength.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { isGenerated } from '../../shared/watch/conventions.ts';
import { attributesOf, type RustAttributes } from './attributes.ts';
import { failureMatchedBy, isMessage, quietOf, quietOfAll } from './quiet.ts';
import { calleeOf, expressionOf, itemsOf, onOneLine } from './syntax.ts';

type Inherited = Pick<Site, 'parent' | 'quiet' | 'excluded' | 'test' | 'unwatched'>;

/** A site with its syntax. */
export interface RustPlace extends Inherited, Pick<Site, 'kind' | 'name' | 'constant'> {
  node: Syntax;
  /** The nodes around it, the nearest first. */
  around: Syntax[];
  /** Where a probe goes so that the node keeps its attributes, and the attributes that the probe needs. */
  probe: { start: number; attributes: string };
}

interface RustContext extends Inherited {
  around: Syntax[];
  /** The modules, types and traits around. */
  owners: string[];
  failure?: string;
  /** `cfg` attributes that hold where the `if cfg!(...)` branches around are taken. */
  configured: string;
}

const AT_COMPILE_TIME = 'the compiler may evaluate that code';
const IN_MACRO = 'that code is inside a macro';
const IN_ALLOCATOR = 'a probe cannot run inside an allocator';

const NEVER_RUNS =
  /^(?:(?:struct|union|type|foreign_mod|function_signature)_item|(?:use|extern_crate)_declaration|type_(?:arguments|parameters)|parameters|where_clause)$/;
const ITEM = /_item$|^(?:macro_definition|(?:use|extern_crate)_declaration|associated_type)$/;
const CONSTANT = /^(?:const_item|static_item|enum_variant)$/;
const HOLDS_ITEMS = /^(?:source_file|declaration_list)$/;
const MAKES_DATA = /(?:^|::)(?:\w*quote\w*|json|stringify|vec|matches)!$/;
const NO_COVERAGE = /\/\/.*\b(?:(?:LCOV|GRCOV)_EXCL_LINE|cov:ignore-line)\b/;

/** The file first, then in source order with each place before those inside it. */
export function placesOf(root: Syntax, path: string, text: string): RustPlace[] {
  const lines = text.split('\n');
  const quiet = isGenerated(path, text.slice(0, itemsOf(root)[0]?.start)) ? 'generated' : undefined;
  const test = attributesOf({ ...root, children: [root] }, 0, text).isTest || undefined;
  const places: RustPlace[] = [
    { kind: 'module', node: root, around: [], probe: { start: 0, attributes: '' }, quiet, test },
  ];

  const visit = (holder: Syntax, outer: RustContext): void => {
    const around = [holder, ...outer.around];
    const runnable = new Set(itemsOf(holder));
    for (const [index, node] of holder.children.entries()) {
      if (!runnable.has(node) || isLeftAlone(node, holder, text)) continue;
      const attributes = attributesOf(holder, index, text);
      const context = contextOf(node, attributes, { ...outer, around }, text);
      const kind = kindOf(node, around, text);
      if (kind === 'statement') context.quiet ??= quietOf(node, text, context.failure);
      if (kind && NO_COVERAGE.test(lines[node.line - 1] ?? '')) context.excluded = true;
      if (kind) {
        const { parent, quiet, excluded, test, owners, configured } = context;
        const constant = CONSTANT.test(node.type) ? textOf(fieldOf(node, 'name'), text) : undefined;
        const { unwatched } = constant ? outer : context;
        const name = node.type === 'function_item' ? owners.join('::') : undefined;
        const probe = { start: attributes.start, attributes: configured + attributes.forProbe };
        context.parent =
          places.push({ kind, node, around, probe, name, constant, parent, quiet, excluded, test, unwatched }) - 1;
      }
      if (node.type !== 'token_tree' && node.type !== 'macro_definition') visit(node, context);
    }
  };
  // A file that `include!` reads as an expression has no room for the probes' module.
  const isExpression = itemsOf(root).some(
    (node) => node.type !== 'shebang' && !ITEM.test(node.type) && expressionOf(node).type !== 'macro_invocation',
  );
  visit(root, {
    parent: 0,
    around: [],
    owners: [],
    configured: '',
    quiet,
    test,
    unwatched: isExpression ? IN_MACRO : undefined,
  });
  return places;
}

/** How many inline modules are around a place. */
export function depthOf({ around }: RustPlace): number {
  return around.filter(({ type }) => type === 'mod_item').length;
}

function isLeftAlone(node: Syntax, holder: Syntax, text: string): boolean {
  return (
    node.type === 'else' ||
    node.type === 'shebang' ||
    NEVER_RUNS.test(node.type) ||
    /^(?:type|return_type|pattern|length)$/.test(node.field ?? '') ||
    isMessage(node, holder, text)
  );
}

function kindOf(node: Syntax, around: Syntax[], text: string): Site['kind'] | undefined {
  const holder = around[0] as Syntax;
  if (node.type === 'function_item' || (node.type === 'closure_expression' && !isValueOfBranch(node, holder)))
    return 'function';
  if (node.type === 'match_arm') return 'arm';
  if (node.field === 'right' && /^(?:&&|\|\|)$/.test(fieldOf(holder, 'operator')?.type ?? '')) return 'arm';
  if (node.type === 'token_tree') return hasBranches(node, around, text) ? 'arm' : undefined;
  if (CONSTANT.test(node.type)) return fieldOf(node, 'value') && 'statement';
  if (node.type === 'macro_definition') return 'statement';
  if (ITEM.test(node.type) || /^(?:unsafe_)?block$/.test(expressionOf(node).type)) return undefined;
  if (node.type === 'let_declaration') return fieldOf(node, 'value') && 'statement';
  return isValueOfBranch(node, holder) || HOLDS_ITEMS.test(holder.type) ? 'statement' : undefined;
}

function isValueOfBranch(node: Syntax, holder: Syntax): boolean {
  if (holder.type === 'match_arm') return node.field === 'value';
  if (holder.type === 'closure_expression') return node.field === 'body';
  return holder.type === 'block' || holder.type === 'else_clause';
}

/** A macro such as `select!` is seen to run as a whole, but the blocks that it is given are not. */
function hasBranches(tokens: Syntax, around: Syntax[], text: string): boolean {
  if (MAKES_DATA.test(calleeOf(around[0], text)) || !around.some(({ type }) => type === 'block')) return false;
  return /=>|;\s*\}/.test(textOf(tokens, text).replace(/"(?:[^"\\]|\\.)*"/gs, ''));
}

function contextOf(node: Syntax, attributes: RustAttributes, outer: RustContext, text: string): RustContext {
  const holder = outer.around[0] as Syntax;
  const context = { ...outer };
  if (attributes.isTest) context.test = true;
  if (attributes.isExcluded) context.excluded = true;
  context.unwatched = whyUnwatched(node, attributes, outer, text);
  if (/^(?:mod|impl|trait|function)_item$/.test(node.type)) {
    const name = textOf(fieldOf(node, 'name') ?? fieldOf(node, 'type'), text).replace(/<.*/s, '');
    context.owners = [...outer.owners, name];
  }
  if (node.type === 'function_item' || node.type === 'closure_expression') context.failure = undefined;
  if (node.type === 'match_arm') {
    context.failure = failureMatchedBy(node, text);
    context.quiet ??= quietOfAll(fieldOf(node, 'value'), text, context.failure);
  }
  if (node.field === (holder.type === 'let_declaration' ? 'alternative' : 'consequence'))
    context.failure = failureMatchedBy(holder, text) ?? outer.failure;
  if (holder.type === 'if_expression') context.configured += configurationOf(node, holder, text);
  return context;
}

function whyUnwatched(
  node: Syntax,
  { mayBeConst }: RustAttributes,
  outer: RustContext,
  text: string,
): string | undefined {
  const holder = outer.around[0] as Syntax;
  // A function or closure inside a constant runs later, like any other.
  const inherited = outer.unwatched === AT_COMPILE_TIME ? undefined : outer.unwatched;
  switch (node.type) {
    case 'function_item': {
      const modifiers = node.children.find(({ type }) => type === 'function_modifiers');
      return mayBeConst || /\bconst\b/.test(textOf(modifiers, text)) ? AT_COMPILE_TIME : inherited;
    }
    case 'const_item':
    case 'static_item':
    case 'enum_variant':
    case 'const_block':
      return outer.unwatched ?? AT_COMPILE_TIME;
    case 'impl_item':
      return /\bGlobalAlloc$/.test(textOf(fieldOf(node, 'trait'), text)) ? IN_ALLOCATOR : outer.unwatched;
    case 'macro_definition':
    case 'token_tree':
      return IN_MACRO;
    default:
      if (holder.type === 'closure_expression') return inherited;
      return HOLDS_ITEMS.test(holder.type) && !ITEM.test(node.type) ? IN_MACRO : outer.unwatched;
  }
}

/** A branch that `if cfg!(...)` rules out is compiled, but no test could run it. */
function configurationOf(branch: Syntax, choice: Syntax, text: string): string {
  const condition = fieldOf(choice, 'condition') as Syntax;
  const isNegated = condition.type === 'unary_expression';
  const test = isNegated ? itemsOf(condition)[0] : condition;
  if (branch === condition || !test || calleeOf(test, text) !== 'cfg!') return '';
  const predicate = onOneLine(test.children.at(-1) as Syntax, text).slice(1, -1);
  return (branch.field === 'consequence') === isNegated ? `#[cfg(not(${predicate}))] ` : `#[cfg(${predicate})] `;
}
