import type { Site, StatementBreak, TextEdit } from '../../../model/strength.ts';
import { descendants, fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { MOST_BREAKS, MOVED, ofKind, TURNED } from '../../shared/watch/edits.ts';
import { nodesIn, partsOf, replacement, spanOf, withOperators } from '../../shared/watch/syntax.ts';
import type { GoPlace } from '../watch/places.ts';
import { errorCheckedBy, isMessage, statementsOf } from '../watch/quiet.ts';
import { emptyValueOf, type GoResults, otherValue, resultTypesOf } from './values.ts';

const INNER = /^(?:block|statement_list|func_literal)$/;
/** The first result of calls to the standard library that give more than one. */
const KNOWN_RESULTS: [RegExp, string[]][] = [
  [/^strconv\.(?:Atoi|Parse(?:Int|Uint|Float))$/, ['int']],
  [/^strconv\.ParseBool$/, ['bool']],
  [/^(?:strconv\.Unquote|strings\.Cut\w*|filepath\.(?:Abs|Rel))$/, ['string']],
  [/^(?:json\.Marshal\w*|\w+\.Read(?:All|File))$/, ['[]byte']],
];

/** The most telling first: what the statement is there to do, then its conditions, then their edges. */
export function breaksOf(place: GoPlace, text: string, results: GoResults): StatementBreak[] {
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
    ...mainBreaks(place, text, results),
    ...ofKind('condition', turned),
    ...ofKind(
      'boundary',
      own.flatMap((node) => withOperators(node, MOVED)),
    ),
  ].slice(0, MOST_BREAKS);
}

/** A branch that is never or always taken, and a variable that gets what its call was given. */
export function withdrawalsOf({ node }: GoPlace, text: string): StatementBreak[] {
  const condition = node.type === 'if_statement' && !errorCheckedBy(node, text) && fieldOf(node, 'condition');
  if (condition) {
    const kept = `(${textOf(condition, text)})`;
    return ofKind(
      'condition',
      ['false &&', 'true ||'].map((constant) => replacement(condition, `${constant} ${kept}`, text)),
    );
  }
  const call = node.type === 'short_var_declaration' ? onlyCallIn(node) : undefined;
  const [input, second] = partsOf(fieldOf(call, 'arguments'));
  if (!call || input?.type !== 'identifier' || second || partsOf(fieldOf(node, 'left')).length > 1) return [];
  const unused = `if false { _ = ${textOf(call, text)} }`;
  return ofKind('value', [replacement(call, `${textOf(input, text)}; ${unused}`, text)]);
}

function onlyCallIn(assignment: Syntax): Syntax | undefined {
  const [call, ...others] = partsOf(fieldOf(assignment, 'right'));
  return call?.type === 'call_expression' && others.length === 0 ? call : undefined;
}

/** The call stays as it is, and then the first variable of `a, b := call()` is given another value. */
function withResultChanged(node: Syntax, text: string, results: GoResults): StatementBreak[] {
  const callee = textOf(fieldOf(onlyCallIn(node), 'function'), text);
  const types =
    results.get(callee.replace(/.*\./s, '.')) ?? KNOWN_RESULTS.find(([names]) => names.test(callee))?.[1] ?? [];
  const changes = partsOf(fieldOf(node, 'left')).flatMap((variable, index) => {
    const [name, type] = [textOf(variable, text), types[index]];
    const other = name !== '_' && type && type !== 'error' && otherValue(variable, text, type);
    return other ? [{ ...spanOf(node), text: `${textOf(node, text)}; ${name} = ${other.text}` }] : [];
  });
  return ofKind('value', changes.slice(0, 1));
}

function mainBreaks({ node, scope }: GoPlace, text: string, results: GoResults): StatementBreak[] {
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
    case 'short_var_declaration': {
      const others = partsOf(right).length === partsOf(fieldOf(node, 'left')).length ? firstOther(right) : [];
      return others.length > 0 ? others : withResultChanged(node, text, results);
    }
    case 'const_declaration':
      return descendants(node, 'const_spec').flatMap((spec) => firstOther(fieldOf(spec, 'value')));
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
