import type { Site, StatementBreak, TextEdit } from '../../../model/strength.ts';
import { descendants, fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { MOST_BREAKS, MOVED, ofKind, TURNED, type ValueKind } from '../../shared/watch/edits.ts';
import { nodesIn, partsOf, replacement, spanOf, withOperators } from '../../shared/watch/syntax.ts';
import { isDocstring, type PythonPlace } from '../watch/places.ts';
import { kindNamed, kindOf, otherValue, ownNodesOf } from './values.ts';

const EMPTY: Record<ValueKind, string> = { number: '0', string: '""', boolean: 'False', array: '[]' };
const OPPOSITES = { ...TURNED, is: 'is not', 'is not': 'is', in: 'not in', 'not in': 'in' };
const INNER = /^(?:block|lambda|string|type|\w+_clause)$/;

/** The most telling first: what the statement is there to do, then its conditions, then their edges. */
export function breaksOf(place: PythonPlace, text: string, messages: ReadonlySet<Syntax>): StatementBreak[] {
  // An assertion that holds changes nothing, so no test can miss it.
  if (place.node.type === 'assert_statement') return [];
  const own = nodesIn(
    place.node,
    (child) => !messages.has(child) && (!INNER.test(child.type) || child.type === 'if_clause'),
  );
  const turned = own.flatMap(conditionOf).map((condition): TextEdit => {
    const [opposite] = condition.children.length === 3 ? withOperators(condition, OPPOSITES) : [];
    return opposite ?? replacement(condition, `not (${textOf(condition, text)})`, text);
  });
  return [
    ...mainBreaks(place, text, messages),
    ...ofKind('condition', turned),
    ...ofKind(
      'boundary',
      own.flatMap((node) => withOperators(node, MOVED)),
    ),
  ].slice(0, MOST_BREAKS);
}

/** A branch that is never or always taken, and a variable that keeps its value or gets what its call was given. */
export function withdrawalsOf({ node }: PythonPlace, text: string): StatementBreak[] {
  const condition = /^(?:if_statement|elif_clause)$/.test(node.type) ? fieldOf(node, 'condition') : undefined;
  if (condition)
    return ofKind(
      'condition',
      ['False', 'True'].map((constant) => replacement(condition, constant, text)),
    );
  const assignment = node.children.find(({ type }) => type === 'assignment');
  const [variable, value] = [fieldOf(assignment, 'left'), fieldOf(assignment, 'right')];
  if (variable?.type !== 'identifier' || !value) return [];
  const isReassigned = descendants(value, 'identifier').some((each) => textOf(each, text) === textOf(variable, text));
  if (isReassigned) return ofKind('left-out', [{ ...spanOf(node), text: 'pass' }]);
  const [input = fieldOf(fieldOf(value, 'function'), 'object'), second] = partsOf(fieldOf(value, 'arguments'));
  return input?.type === 'identifier' && !second
    ? ofKind('value', [replacement(value, textOf(input, text), text)])
    : [];
}

function conditionOf(node: Syntax): Syntax[] {
  const parts = partsOf(node);
  const condition =
    node.type === 'conditional_expression'
      ? parts[2]
      : node.type === 'if_clause'
        ? parts[1]
        : fieldOf(node, 'condition');
  return condition && condition.type !== 'true' ? [condition] : [];
}

function mainBreaks({ node, scope }: PythonPlace, text: string, messages: ReadonlySet<Syntax>): StatementBreak[] {
  const [first, second] = partsOf(node);
  const leftOut = ofKind('left-out', [{ ...spanOf(node), text: 'pass' }]);
  const other = (value: Syntax, declared?: ValueKind): StatementBreak[] =>
    ofKind('value', [otherValue(value, scope, text, declared)]);
  if (scope.type === 'lambda') return other(node);
  switch (node.type) {
    case 'return_statement':
      if (second) return other(second, kindNamed(fieldOf(scope, 'return_type'), text));
      return partsOf(fieldOf(scope, 'body')).at(-1) === node ? [] : leftOut;
    case 'expression_statement': {
      const value = first?.type === 'assignment' ? fieldOf(first, 'right') : undefined;
      if (!value) return first?.type === 'yield' ? yieldBreaks(first, other) : leftOut;
      if (messages.has(value)) return [];
      // Without a variable's only assignment the code crashes, which says nothing about assertions.
      if (fieldOf(first, 'left')?.type === 'identifier') return other(value);
      return kindOf(value, scope, text) ? [...other(value), ...leftOut] : leftOut;
    }
    case 'for_statement': {
      const items = fieldOf(node, 'right');
      return items && first?.type !== 'async' ? ofKind('value', [replacement(items, '[]', text)]) : [];
    }
    default:
      return /^(?:raise|break|continue|delete)_statement$/.test(node.type) ? leftOut : [];
  }
}

function yieldBreaks(node: Syntax, other: (value: Syntax) => StatementBreak[]): StatementBreak[] {
  const [, value, source] = partsOf(node);
  if (source) return ofKind('value', [{ ...spanOf(source), text: '[]' }]);
  return value ? other(value) : [];
}

/** The docstring is no part of the body, so that its doctests stay. */
export function bodyOf(definition: Syntax, text: string): Site['body'] {
  const body = fieldOf(definition, 'body');
  if (body && definition.type === 'lambda') return { ...spanOf(body), emptied: 'None' };
  const statements = partsOf(body).filter((statement, index) => index > 0 || !isDocstring(statement));
  const [first, last] = [statements[0], statements.at(-1)];
  if (!first || !last) return undefined;
  const span = { start: first.start, end: Math.min(last.stop, text.length) };
  const own = ownNodesOf(definition);
  if (own.some(({ type }) => type === 'yield')) return { ...span, emptied: 'return; yield' };
  const returned = own
    .filter(({ type }) => type === 'return_statement')
    .map((each) => kindOf(partsOf(each)[1], definition, text));
  const kind = kindNamed(fieldOf(definition, 'return_type'), text) ?? returned.find(Boolean);
  const nothing = own.some(({ type }) => type === 'return_statement') ? 'return None' : 'pass';
  return { ...span, emptied: kind ? `return ${EMPTY[kind]}` : nothing };
}
