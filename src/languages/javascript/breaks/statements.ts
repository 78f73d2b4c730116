import type { Node } from '@babel/types';
import type { StatementBreak, TextEdit } from '../../../model/strength.ts';
import { MOST_BREAKS, MOVED, ofKind, TURNED } from '../../shared/watch/edits.ts';
import { callsSuper, isFunction, nodesIn, spanOf, textOf } from '../nodes.ts';
import { unwrap } from '../source/syntax.ts';
import type { JavaScriptPlace } from '../watch/places.ts';
import { isMessage } from '../watch/quiet.ts';
import type { Values } from './values.ts';

const INNER = /Statement$|^ClassBody$|^SwitchCase$/;

/** The most telling first: what the statement is there to do, then its conditions, then their edges. */
export function breaksOf(place: JavaScriptPlace, values: Values): StatementBreak[] {
  const own = ownNodes(place.node);
  const conditions = own.flatMap((node) =>
    'test' in node && node.test && node.type !== 'SwitchCase' ? node.test : [],
  );
  const turned = conditions.filter(({ type }) => !type.endsWith('Literal'));
  return [
    ...mainBreaks(place, values),
    ...ofKind(
      'condition',
      turned.map((test) => withOperator(test, TURNED, values.text) ?? values.turned(test)),
    ),
    ...ofKind(
      'boundary',
      own.flatMap((node) => withOperator(node, MOVED, values.text) ?? []),
    ),
  ].slice(0, MOST_BREAKS);
}

/** A branch that is never or always taken, and a variable that gets what its call was given. */
export function withdrawalsOf({ node }: JavaScriptPlace, values: Values): StatementBreak[] {
  if (node.type === 'IfStatement')
    return ofKind(
      'condition',
      ['false', 'true'].map((constant) => values.replace(node.test, values.untyped(constant))),
    );
  const calls = node.type === 'VariableDeclaration' ? node.declarations.flatMap(({ init }) => init ?? []) : [];
  return calls.flatMap((call) => {
    if (call.type !== 'CallExpression' || call.arguments.length > 1) return [];
    const input = call.arguments[0] ?? (call.callee.type === 'MemberExpression' ? call.callee.object : undefined);
    if (input?.type !== 'Identifier') return [];
    return ofKind('value', [values.replace(call, values.untyped(textOf(input, values.text)))]);
  });
}

function mainBreaks(place: JavaScriptPlace, values: Values): StatementBreak[] {
  const { holder, form } = place;
  const node = (place.node.type === 'ExportNamedDeclaration' && place.node.declaration) || place.node;
  const scope = values.scopeOf(place);
  const owner = values.places[scope]?.node;
  const leftOut = ofKind('left-out', [{ ...spanOf(node), text: '{}' }]);
  const other = (value: Node, kind = values.kindOf(value, scope)): StatementBreak[] =>
    ofKind('value', [values.other(value, kind)]);
  const assigned = (value: Node, parent: Node): StatementBreak[] =>
    isMessage(value, parent) || isFunction(unwrap(value)) ? [] : other(value);
  const returned = (value: Node): StatementBreak[] =>
    other(value, owner && isFunction(owner) ? values.declaredResultOf(owner) : undefined);

  if (form === 'expression') return isFunction(holder) ? returned(node) : other(node);
  switch (node.type) {
    case 'ExpressionStatement': {
      const { expression } = node;
      if (expression.type !== 'AssignmentExpression') return callsSuper(node) ? [] : leftOut;
      if (isMessage(expression.right, expression)) return [];
      // Leaving out a reset changes nothing when the value was already that, so another value comes first.
      return values.kindOf(expression.right, scope) ? [...other(expression.right), ...leftOut] : leftOut;
    }
    case 'VariableDeclaration':
      return node.declarations.flatMap((each) =>
        each.init && each.id.type === 'Identifier' ? assigned(each.init, each) : [],
      );
    case 'ReturnStatement':
      if (node.argument) return returned(node.argument);
      return owner && spanOf(owner).end === spanOf(holder).end ? [] : leftOut;
    case 'ExportDefaultDeclaration':
      return other(node.declaration);
    case 'ForOfStatement':
      return ofKind('value', [values.replace(node.right, values.untyped('[]'))]);
    case 'BreakStatement':
      // Falling out of a switch's last case changes nothing.
      return holder.type === 'SwitchCase' || values.places[place.parent ?? 0]?.node.type === 'SwitchStatement'
        ? []
        : leftOut;
    case 'ThrowStatement':
    case 'ContinueStatement':
      return leftOut;
    default:
      return [];
  }
}

/** The statement and its expressions, without the statements, functions and messages inside it. */
function ownNodes(statement: Node): Node[] {
  return nodesIn(
    statement,
    (child, parent) => !isMessage(child, parent) && !isFunction(child) && !INNER.test(child.type),
  );
}

function withOperator(node: Node, others: Record<string, string>, text: string): TextEdit | undefined {
  const other = node.type === 'BinaryExpression' ? others[node.operator] : undefined;
  if (node.type !== 'BinaryExpression' || !other) return undefined;
  const gap = /(?:[\s)]|\/\/.*|\/\*[\s\S]*?\*\/)*/y;
  gap.lastIndex = spanOf(node.left).end;
  gap.test(text);
  return { start: gap.lastIndex, end: gap.lastIndex + node.operator.length, text: other };
}
