import type { Site, StatementBreak, TextEdit } from '../../../model/strength.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { MOST_BREAKS, MOVED, ofKind, TURNED } from '../../shared/watch/edits.ts';
import { nodesIn, replacement, spanOf, withOperators } from '../../shared/watch/syntax.ts';
import type { RustPlace } from '../watch/places.ts';
import { isMessage } from '../watch/quiet.ts';
import { BLOCK_LIKE, calleeOf, expressionOf, itemsOf, startOfStatements, tailOf } from '../watch/syntax.ts';
import { expectedTypeOf, isUnit, resultTypeOf } from './types.ts';
import { emptyValueOf, otherValue } from './values.ts';

const INNER = /^(?:block|else_clause|closure_expression|token_tree)$/;
const LEAVES = /(?:^|::)(?:(?:panic|bail|todo|unimplemented)!|exit|abort)$/;
/** These free or set aside memory, or take a lock: few tests can see that. */
const UNSEEN = /^(?:\w+::)*drop$|\.(?:reserve(?:_exact)?|shrink_to_fit|lock)$/;

/** The most telling first: what the statement is there to do, then its conditions, then their edges. */
export function breaksOf(place: RustPlace, text: string): StatementBreak[] {
  const own = nodesIn(
    place.node,
    (child, parent) =>
      !INNER.test(child.type) &&
      !(parent.type === 'match_arm' && child.field === 'value') &&
      !isMessage(child, parent, text),
  );
  const turned = own
    .filter(({ field, type }) => field === 'condition' && !type.startsWith('let_'))
    .map(
      (condition) =>
        withOperators(condition, TURNED)[0] ?? replacement(condition, `!(${textOf(condition, text)})`, text),
    );
  // After a cast, `<` would open a list of type arguments.
  const moved = own
    .filter((node) => !/\bas \w+$/.test(textOf(fieldOf(node, 'left'), text)))
    .flatMap((node) => withOperators(node, MOVED));
  return [...mainBreaks(place, text), ...ofKind('condition', turned), ...ofKind('boundary', moved)].slice(
    0,
    MOST_BREAKS,
  );
}

/** A branch that is never or always taken. */
export function withdrawalsOf({ node }: RustPlace, text: string): StatementBreak[] {
  const choice = expressionOf(node);
  const condition = choice.type === 'if_expression' ? fieldOf(choice, 'condition') : undefined;
  if (!condition || condition.type.startsWith('let_')) return [];
  const kept = `(${textOf(condition, text)})`;
  return ofKind(
    'condition',
    ['false &&', 'true ||'].map((constant) => replacement(condition, `${constant} ${kept}`, text)),
  );
}

function mainBreaks({ node: statement, around }: RustPlace, text: string): StatementBreak[] {
  const node = expressionOf(statement);
  const outward = node === statement ? around : [statement, ...around];
  const valueBreaks = (value: Syntax | undefined, holders: Syntax[]): StatementBreak[] => {
    const edit = value && otherValue(value, expectedTypeOf(value, holders, text), holders, text);
    return ofKind('value', edit ? [edit] : []);
  };
  const callee = calleeOf(node, text);
  if (BLOCK_LIKE.test(node.type) || UNSEEN.test(callee) || node.type === 'unit_expression') return [];
  if (node.type === 'let_declaration') {
    const value = fieldOf(node, 'value') as Syntax;
    const isUnused = textOf(fieldOf(node, 'pattern'), text).startsWith('_');
    return isUnused || isMessage(value, node, text) ? [] : valueBreaks(value, [node, ...outward]);
  }
  const leftOut = ofKind('left-out', [withoutEffect(statement, text)]);
  if (
    /^(?:return|break|continue)_expression$/.test(node.type) ||
    LEAVES.test(callee) ||
    mustLeave(statement, around, text)
  ) {
    const result = node.type === 'return_expression' ? itemsOf(node)[1] : undefined;
    // Elsewhere, the code after it may count on never being reached.
    const mayGoOn = around[0]?.field === 'consequence' && !fieldOf(around[1], 'alternative');
    const values = mayGoOn && calleeOf(result, text) === 'Err' ? [] : valueBreaks(result, [node, ...outward]);
    return values.length > 0 || !mayGoOn ? values : leftOut;
  }
  if (node.type === 'assignment_expression' && isFirstValue(node, around, text))
    return valueBreaks(fieldOf(node, 'right'), [node, ...outward]);
  const givesNoValue =
    textOf(statement, text).endsWith(';') ||
    /^(?:assignment_expression|compound_assignment_expr)$/.test(node.type) ||
    isUnit(expectedTypeOf(node, outward, text));
  return givesNoValue ? leftOut : valueBreaks(node, outward);
}

/** The statement stays in the text, because the types of other statements may be inferred from it. */
function withoutEffect(statement: Syntax, text: string): TextEdit {
  return { ...spanOf(statement), text: `if false { ${textOf(statement, text)} }` };
}

/** A block that needs a value and ends in a semicolon compiles only because its last statement never returns. */
function mustLeave(statement: Syntax, [block, ...further]: readonly Syntax[], text: string): boolean {
  if (block?.type !== 'block' || itemsOf(block).at(-1) !== statement || tailOf(block, text)) return false;
  const type = expectedTypeOf(block, further, text);
  return type ? !isUnit(type) : block.field === 'alternative';
}

/** The compiler insists on the assignment to a variable that is declared without a value. */
function isFirstValue(assignment: Syntax, around: readonly Syntax[], text: string): boolean {
  const name = textOf(fieldOf(assignment, 'left'), text);
  return around.some(({ children }) =>
    children.some(
      (each) =>
        each.type === 'let_declaration' &&
        !fieldOf(each, 'value') &&
        textOf(fieldOf(each, 'pattern'), text).split(/\W+/).includes(name),
    ),
  );
}

/** The old statements stay below an early return, so that what they use is still used. A closure is broken with its function. */
export function bodyOf(declaration: Syntax, text: string): Site['body'] {
  const body = fieldOf(declaration, 'body');
  if (!body || declaration.type !== 'function_item') return undefined;
  const type = resultTypeOf(declaration, text);
  const value = emptyValueOf(type);
  const start = startOfStatements(body);
  const isEmptyAlready = textOf(body, text).slice(1, -1).trim() === value;
  const exit = isEmptyAlready ? '' : ` if true { return${isUnit(type) ? '' : ` ${value}`}; }`;
  return { ...spanOf(body), emptied: text.slice(body.start, start) + exit + text.slice(start, body.stop) };
}
