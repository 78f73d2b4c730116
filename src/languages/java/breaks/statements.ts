import type { StatementBreak, TextEdit } from '../../../model/strength.ts';
import { descendants, fieldOf, fieldsOf, type Syntax } from '../../shared/source/tree-sitter.ts';
import { MOST_BREAKS, MOVED, ofKind, TURNED } from '../../shared/watch/edits.ts';
import { nodesIn, replacement, spanOf, withOperators } from '../../shared/watch/syntax.ts';
import { bindsPattern, isList, isLogical, yieldsValue } from '../watch/expressions.ts';
import { codeIn, type JavaFile } from '../watch/file.ts';
import { otherValue, resultTypeOf } from './values.ts';

/** A lock matters only in a race, and the others tidy up or save time: few tests can see any of them. */
const UNSEEN = /^(?:lock|unlock|close|ensureCapacity|trimToSize)$/;

/**
 * The most telling first: what the statement is there to do, then its conditions, then their edges. Each leaves the
 * compiler's checks of assignments and reachability as they were. `isOwn` is false for what belongs to another site.
 */
export function breaksOf(node: Syntax, file: JavaFile, isOwn: (node: Syntax) => boolean): StatementBreak[] {
  // No switch can go before the call of another constructor.
  if (/^(?:explicit_constructor_invocation|assert_statement)$/.test(node.type)) return [];
  const own = nodesIn(node, isOwn);
  const conditions = own
    .filter((each) => each.field === 'condition' && file.holderOf(each).type !== 'switch_expression')
    .map((each) => (each.type === 'parenthesized_expression' ? (codeIn(each)[0] ?? each) : each))
    .filter((condition) => !decidesVariables(condition) && !file.mayBeConstant(condition));
  const turned = conditions.map(
    (condition) =>
      withOperators(condition, TURNED)[0] ?? replacement(condition, `!(${file.textOf(condition)})`, file.text),
  );
  const moved = own.flatMap((each) => withOperators(each, MOVED));
  const main = mainBreaks(node, file).filter(
    ({ kind, start }) => kind !== 'value' || own.some((each) => each.start === start),
  );
  return [...main, ...ofKind('condition', turned), ...ofKind('boundary', moved)].slice(0, MOST_BREAKS);
}

/** A branch that is never or always taken. */
export function withdrawalsOf(node: Syntax, file: JavaFile): StatementBreak[] {
  const [condition] = node.type === 'if_statement' ? codeIn(fieldOf(node, 'condition')) : [];
  if (!condition || bindsPattern(condition) || assigns(condition)) return [];
  const kept = `(${file.textOf(condition)})`;
  return ofKind(
    'condition',
    ['false &&', 'true ||'].map((constant) => replacement(condition, `${constant} ${kept}`, file.text)),
  );
}

function mainBreaks(node: Syntax, file: JavaFile): StatementBreak[] {
  const other = (value: Syntax | undefined, type?: string): StatementBreak[] =>
    ofKind('value', [(value && !bindsPattern(value) && otherValue(value, file, type)) || []].flat());
  const [first, second] = codeIn(node);
  const isLambdaBody = file.holderOf(node).type === 'lambda_expression';
  if (isLambdaBody) return other(node);
  switch (node.type) {
    case 'return_statement': {
      const method = file.around(node, /^(?:lambda_expression|(?:method|constructor)_declaration)$/);
      const value = second && otherValue(second, file, resultTypeOf(method, file));
      return value ? ofKind('value', [value]) : leftOutIfGuard(node, file);
    }
    case 'yield_statement':
      return other(second);
    case 'local_variable_declaration':
    case 'field_declaration':
      return fieldsOf(node, 'declarator').flatMap((declarator) => {
        const variable = file.variableAt(fieldOf(declarator, 'name'));
        return variable?.isConstant ? [] : other(fieldOf(declarator, 'value'), variable?.type);
      });
    case 'expression_statement': {
      if (yieldsValue(node, file)) return other(first);
      if (UNSEEN.test(file.textOf(fieldOf(first, 'name')))) return [];
      const isAssignment = fieldOf(first, 'operator')?.type === '=';
      const target = isAssignment ? file.variableAt(fieldOf(first, 'left')) : undefined;
      return target?.mustBeAssigned ? other(fieldOf(first, 'right'), target.type) : leftOut(node, file);
    }
    default:
      return /^(?:throw|break|continue)_statement$/.test(node.type) ? leftOutIfGuard(node, file) : [];
  }
}

/** The statement stays in the text, because Java refuses to catch an exception that nothing throws. */
function leftOut(node: Syntax, file: JavaFile): StatementBreak[] {
  const skipped = `if (false) { ${file.textOf(node)} }`;
  const edit: TextEdit = { ...spanOf(node), text: isList(file.holderOf(node)) ? skipped : `{ ${skipped} }` };
  return ofKind('left-out', [edit]);
}

/** A jump can be left out only where the code after it is reached anyway. */
function leftOutIfGuard(jump: Syntax, file: JavaFile): StatementBreak[] {
  const holder = file.holderOf(jump);
  const guard = holder.type === 'block' ? file.holderOf(holder) : holder;
  const isGuard = guard.type === 'if_statement' && !fieldOf(guard, 'alternative') && isList(file.holderOf(guard));
  return isGuard && !decidesVariables(fieldOf(guard, 'condition') ?? guard) ? leftOut(jump, file) : [];
}

/** Whether a variable is declared or assigned only on one side of the condition. */
function decidesVariables(condition: Syntax): boolean {
  return bindsPattern(condition) || (assigns(condition) && nodesIn(condition, () => true).some(isLogical));
}

function assigns(expression: Syntax): boolean {
  return descendants(expression, 'assignment_expression').length > 0;
}
