import type { Site } from '../../../model/strength.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { isGenerated } from '../../shared/watch/conventions.ts';
import { partsOf } from '../../shared/watch/syntax.ts';
import { isNeverInTests, messagesIn, quietOf } from './quiet.ts';

/** A site with its syntax. */
export interface PythonPlace extends Pick<Site, 'kind' | 'parent' | 'quiet' | 'excluded' | 'name' | 'constant'> {
  node: Syntax;
  /** The function or module that it is in. */
  scope: Syntax;
  /** For a statement directly in a handler: the errors that lead to it. */
  handles?: Syntax;
}

interface PythonContext extends Pick<PythonPlace, 'parent' | 'quiet' | 'excluded' | 'scope' | 'handles'> {
  caught: readonly string[];
  /** The names of the classes and functions around it. */
  owners: readonly string[];
}

/** A probe goes before a simple statement, or around the expression that a compound one starts with. */
export interface Anchor {
  node: Syntax;
  isExpression: boolean;
}

const NO_COVER = /#\s*pragma[:\s]?\s*no\s*cover/i;
const IDLE = /^(?:(?:future_)?import(?:_from)?|pass|global|nonlocal|type_alias)_statement$/;
const NOT_ENTERED = /^(?:type|decorator|parameters|lambda_parameters|string|case_pattern)$/;
const DECLARES =
  /^__(?:all|slots)__\b|^\w+ *= *(?:\w+\.)?(?:TypeVar|TypeVarTuple|ParamSpec|NewType)\(|^\w+ *: *[\w."]*TypeAlias/;

/** The module first, then in source order with each place before those inside it. */
export function placesOf(root: Syntax, path: string, text: string): PythonPlace[] {
  const messages = messagesIn(root, text);
  const lines = text.split('\n');
  const header = text.slice(0, partsOf(root)[0]?.start);
  const quiet = isGenerated(path, header) ? 'generated' : undefined;
  const places: PythonPlace[] = [{ kind: 'module', node: root, scope: root, quiet }];

  const visit = (node: Syntax, holder: Syntax, outer: PythonContext): void => {
    for (const [constant, value] of constantsIn(node, holder, text)) {
      const { parent, quiet, excluded, scope } = outer;
      places.push({ kind: 'statement', node: value, scope, constant, parent, quiet, excluded });
    }
    if (NOT_ENTERED.test(node.type) && !isArm(node, holder) && !isLambdaBody(node, holder)) return;
    if (messages.has(node) || (node.children.length === 0 && !isArm(node, holder) && !isLambdaBody(node, holder)))
      return;
    const context = { ...outer };
    const add = (kind: Site['kind'], name?: string): void => {
      const { parent, quiet, excluded, scope, handles } = context;
      context.parent = places.push({ kind, node, scope, name, parent, quiet, excluded, handles }) - 1;
      context.handles = undefined;
    };
    const isListed = holder.type === 'block' || holder.type === 'module';
    if ((isListed || /_(?:clause|definition)$/.test(node.type)) && hasPragma(node, lines)) context.excluded = true;
    if (isListed) context.quiet ??= quietOf(node, text, context.caught);
    if (isNeverInTests(node, holder, text)) context.quiet ??= 'unreachable';
    if ((isListed && acts(node, text)) || node.type === 'elif_clause' || isLambdaBody(node, holder)) add('statement');
    else if (isArm(node, holder)) add('arm');
    if (node.type.endsWith('_definition') && fieldOf(node, 'name'))
      context.owners = [...context.owners, textOf(fieldOf(node, 'name'), text)];
    if (node.type === 'function_definition' || node.type === 'lambda') {
      add('function', node.type === 'lambda' ? undefined : context.owners.join('.'));
      context.scope = node;
    }
    if (node.type === 'except_clause') {
      const errors = fieldOf(node, 'value');
      context.caught = [...context.caught, textOf(fieldOf(errors, 'alias'), text)];
      context.handles = errors?.type === 'as_pattern' ? errors.children[0] : errors;
    }
    if (node.type === 'string') return;
    for (const child of node.children) {
      // A comment on an `if` leaves out its own branch, and not the others.
      const isOtherBranch =
        child.type.endsWith('_clause') && child.line > node.line && isListed && node.type !== 'match_statement';
      visit(child, node, isOtherBranch ? { ...context, excluded: outer.excluded } : context);
    }
  };
  for (const child of root.children) visit(child, root, { parent: 0, scope: root, caught: [], owners: [], quiet });
  return places;
}

/** The defaults among a function's parameters, or a decorator that is given arguments, each with a name. */
function constantsIn(node: Syntax, holder: Syntax, text: string): [string, Syntax][] {
  const nameOf = (named: Syntax | undefined, field = 'name'): string => textOf(fieldOf(named, field), text);
  if (node.type === 'parameters')
    return node.children.flatMap((parameter) => {
      const value = fieldOf(parameter, 'value');
      return value ? [[nameOf(parameter), value]] : [];
    });
  const call = node.type === 'decorator' ? node.children.find(({ type }) => type === 'call') : undefined;
  return call ? [[`${nameOf(fieldOf(holder, 'definition'))}@${nameOf(call, 'function')}`, call]] : [];
}

/** On any line of a simple statement, or of the head of a compound one. */
function hasPragma(node: Syntax, lines: readonly string[]): boolean {
  const colon = (fieldOf(node, 'definition') ?? node).children.find(({ type }) => type === ':');
  return lines.slice(node.line - 1, colon?.line ?? node.end).some((line) => NO_COVER.test(line));
}

function isLambdaBody(node: Syntax, holder: Syntax): boolean {
  return holder.type === 'lambda' && node.field === 'body';
}

/** A constant fallback, as in `items or []`, has nothing in it to go wrong. */
function isArm(node: Syntax, holder: Syntax): boolean {
  if (holder.type === 'conditional_expression') return node === partsOf(holder)[0] || node === partsOf(holder).at(-1);
  if (holder.type !== 'boolean_operator' || node.field !== 'right') return false;
  const isEmpty = /^(?:list|dictionary|tuple)$/.test(node.type) && node.children.length === 2;
  return !isEmpty && !/^(?:string|integer|float|none|true|false)$/.test(node.type);
}

export function isDocstring(node: Syntax | undefined): boolean {
  return node?.type === 'expression_statement' && /^(?:concatenated_)?string$/.test(node.children[0]?.type ?? '');
}

function acts(node: Syntax, text: string): boolean {
  if (!node.type.endsWith('_statement') || IDLE.test(node.type) || !anchorOf(node)) return false;
  const [first] = node.children;
  if (first?.type === 'ellipsis' || (first?.type === 'assignment' && !fieldOf(first, 'right'))) return false;
  return first?.type !== 'assignment' || !DECLARES.test(textOf(node, text));
}

/** Where a probe can tell that `node` starts, with no line of its own. A definition or a docstring has no such place. */
export function anchorOf(node: Syntax | undefined): Anchor | undefined {
  const around = (expression: Syntax | undefined): Anchor | undefined =>
    expression && { node: expression, isExpression: true };
  switch (node?.type) {
    case 'module':
    case 'block':
      return node.children.map(anchorOf).find(Boolean);
    case 'try_statement':
      return anchorOf(fieldOf(node, 'body'));
    case 'if_statement':
    case 'elif_clause':
    case 'while_statement':
      return around(fieldOf(node, 'condition'));
    case 'for_statement':
      return around(fieldOf(node, 'right'));
    case 'match_statement':
      return around(fieldOf(node, 'subject'));
    case 'with_statement':
      return around(firstManagerOf(partsOf(node.children.find(({ type }) => type === 'with_clause'))[0]));
    case 'future_import_statement':
      return undefined;
    default:
      return node?.type.endsWith('_statement') && !isDocstring(node) ? { node, isExpression: false } : undefined;
  }
}

function firstManagerOf(node: Syntax | undefined): Syntax | undefined {
  const isWrapper = /^(?:with_item|as_pattern|tuple|parenthesized_expression)$/.test(node?.type ?? '');
  if (isWrapper) return firstManagerOf(partsOf(node)[0]);
  // The parser binds `as` to the last arm of a conditional.
  return node?.type === 'conditional_expression' ? firstManagerOf(partsOf(node)[2]) : node;
}
