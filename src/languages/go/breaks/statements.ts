import type { Site, StatementBreak, TextEdit } from '../../../model/strength.ts';
import { descendants, fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { MOST_BREAKS, MOVED, ofKind, TURNED } from '../../shared/watch/edits.ts';
import { nodesIn, partsOf, replacement, spanOf, withOperators } from '../../shared/watch/syntax.ts';
import type { GoPlace } from '../watch/places.ts';
import { errorCheckedBy, isMessage, statementsOf } from '../watch/quiet.ts';
import { emptyValueOf, otherValue, resultTypesOf } from './values.ts';

const INNER = /^(?:block|statement_list|func_literal)$/;

/** The most telling first: what the statement is there to do, then its conditions, then their edges. */
export function breaksOf(place: GoPlace, text: string): StatementBreak[] {
  const own = nodesIn(
    place.node,
    (child, parent) => !INNER.test(child.type) && child.field !== 'alternative' && !isMessage(child, parent, text),
  );
  const turned = own
    .filter(({ field }) => field === 'condition' && !errorCheckedBy(place.node, text))
    .map(
      (condition) =>
        withOperators(condition, TURNED)[0] ?? replacement(condition, `!(${textOf(condition, text)})`, text),
    );
  return [
    ...mainBreaks(place, text),
    ...ofKind('condition', turned),
    ...ofKind(
      'boundary',
      own.flatMap((node) => withOperators(node, MOVED)),
    ),
  ].slice(0, MOST_BREAKS);
}

function mainBreaks({ node, scope }: GoPlace, text: string): StatementBreak[] {
  // The statement stays in the text, because Go refuses a variable or an import that is no longer used.
  const leftOut = ofKind('left-out', [{ ...spanOf(node), text: `if false { ${textOf(node, text)} }` }]);
  const firstOther = (list: Syntax | undefined, types: string[] = []): StatementBreak[] =>
    ofKind(
      'value',
      partsOf(list)
        .flatMap((value, index): TextEdit | [] => otherValue(value, text, types[index]) ?? [])
        .slice(0, 1),
    );
  const isLast = statementsOf(fieldOf(scope, 'body')).at(-1) === node;
  const right = fieldOf(node, 'right');
  if (right && isMessage(right, node, text)) return [];
  switch (node.type) {
    case 'return_statement': {
      const list = partsOf(node)[1];
      const values = partsOf(list);
      const types = resultTypesOf(scope, text);
      const last = values.at(-1);
      if (values.length !== types.length || !last) return isLast ? [] : leftOut;
      // Nobody looks at the values that come with an error.
      const fails = types.at(-1) === 'error' && last.type !== 'nil' && (values.length === 1 || !isLast);
      if (fails) return isLast ? firstOther(list, types) : leftOut;
      const others = firstOther(list, types);
      return others.length > 0 || isLast ? others : leftOut;
    }
    case 'short_var_declaration':
      return partsOf(right).length === partsOf(fieldOf(node, 'left')).length ? firstOther(right) : [];
    case 'var_declaration':
      return descendants(node, 'var_spec').flatMap((spec) =>
        firstOther(fieldOf(spec, 'value'), [textOf(fieldOf(spec, 'type'), text)]),
      );
    case 'assignment_statement':
      if (/^_\s*=\s*\w+$/.test(textOf(node, text))) return [];
      return /^(?:true|false|\d+)$/.test(textOf(right, text)) ? [...firstOther(right), ...leftOut] : leftOut;
    // A deferred call cleans up, and a lock matters only in a race: few tests can see either.
    case 'expression_statement':
      return /\.(?:R?(?:Un)?[lL]ock|Grow)\(/.test(textOf(node, text)) ? [] : leftOut;
    default:
      return /^(?:inc|dec|send|go|break|continue)_statement$/.test(node.type) ? leftOut : [];
  }
}

/** The old statements stay below an early return, so that what they use is still used. */
export function bodyOf(declaration: Syntax, text: string): Site['body'] {
  const body = fieldOf(declaration, 'body');
  const values = resultTypesOf(declaration, text).map(emptyValueOf).join(', ');
  return body && { ...spanOf(body), emptied: `{ ${`return ${values}`.trim()};${textOf(body, text).slice(1)}` };
}
