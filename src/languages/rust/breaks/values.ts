import type { TextEdit } from '../../../model/strength.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { replacement } from '../../shared/watch/syntax.ts';
import { BLOCK_LIKE, calleeOf, expressionOf, itemsOf } from '../watch/syntax.ts';
import { evidentTypeOf, FLOAT, INTEGER, isUnit, type RustType } from './types.ts';

/** Stands for a value of a type that Onus does not know. The break is not counted if it does not compile. */
export const GUESSED_VALUE = 'Default::default()';

/** An expression that probably is its type's default already, such as `Duration::ZERO` or `Size::new(0, 0)`. */
const LOOKS_EMPTY =
  /^(?:(?:\w+::)*(?:ZERO|EMPTY|NONE|MIN|DEFAULT|with_capacity\(.*\))|(?:\w+::)+\w+\([0,. ]*\)|vec!\[\]|&\[\])$/;

const EMPTY: [RegExp, string][] = [
  [INTEGER, '0'],
  [FLOAT, '0.0'],
  [/^bool$/, 'false'],
  [/^char$/, "'\\0'"],
  [/^&str$/, '""'],
  [/^&\[\]$/, '&[]'],
  [/^Option$/, 'None'],
  [/^(?:String|PathBuf|Vec|VecDeque|(?:Hash|BTree)(?:Map|Set))$/, '<_>::default()'],
];

export function emptyValueOf(type: RustType | undefined): string {
  if (type?.name === 'Result') return `Ok(${emptyValueOf(type.of[0])})`;
  if (type?.name === '()') return `(${type.of.map(emptyValueOf).join(', ')}${type.of.length === 1 ? ',' : ''})`;
  return EMPTY.find(([names]) => names.test(type?.name ?? ''))?.[1] ?? GUESSED_VALUE;
}

/** An edit after which an expression has a plainly different value. */
export function otherValue(
  expression: Syntax,
  expected: RustType | undefined,
  around: readonly Syntax[],
  text: string,
): TextEdit | undefined {
  const node = expressionOf(expression);
  const own = textOf(node, text);
  // The statements inside a block have their own breaks.
  if (BLOCK_LIKE.test(node.type) || /^(?:None|\(\)|Ok\(\(\)\))$/.test(own)) return undefined;
  const literal = otherLiteral(node, own);
  if (literal) return replacement(node, literal, text);
  const type = expected ?? evidentTypeOf(node, around, text);
  const other = type && otherOfType(node, own, type.name);
  if (other) return replacement(node, other, text);
  const inside = partsToAlter(node, type, text)
    .map(([part, partType]) => otherValue(part, partType, around, text))
    .filter((edit) => edit !== undefined);
  const certain = inside.find((edit) => !edit.text.includes(GUESSED_VALUE));
  if (certain || !type || isUnit(type) || /^[&!]|^impl\b/.test(type.name.replace('&[]', ''))) return certain;
  const value = type.name === 'Option' ? 'None' : (variantBeside(node, around, text) ?? emptyValueOf(type));
  return value === own || LOOKS_EMPTY.test(own.replace(/^Ok\((.*)\)$/s, '$1'))
    ? undefined
    : replacement(node, inPlaceOf(own, value), text);
}

/** The old expression stays, so that what it uses is still used and its type is still inferred. */
function inPlaceOf(own: string, value: string): string {
  return `if true { ${value} } else { ${own} }`;
}

function otherLiteral({ type }: Syntax, own: string): string | undefined {
  if (type === 'boolean_literal') return String(own !== 'true');
  if (type === 'char_literal') return own.replace(/'.*'/s, own.endsWith("'?'") ? "'!'" : "'?'");
  if (type === 'string_literal') return own.startsWith('"') ? `"wrong${own.slice(1)}` : undefined;
  if (type === 'float_literal')
    return own.replace(/^[\d_]+/, (whole) => String(BigInt(whole.replaceAll('_', '')) + 1n));
  if (type !== 'integer_literal') return undefined;
  const [, digits = '', suffix = ''] = /^(0x[\da-f]+|0[bo]\d+|\d+)(.*)$/i.exec(own.replaceAll('_', '')) ?? [];
  const value = BigInt(digits);
  // One more than 255 or 127 may not fit the type.
  const mayBeLargest = value >= 127n && (value & (value + 1n)) === 0n;
  return `${value + (mayBeLargest ? -1n : 1n)}${suffix}`;
}

function otherOfType(node: Syntax, own: string, type: string): string | undefined {
  const isSum = /^[-+*/%]$/.test(fieldOf(node, 'operator')?.type ?? '');
  const isSimple = isSum || /^[a-z_][\w.]*$|\.len\(\)$/.test(own);
  // A call such as `sum()` takes its type from where it stands, which an operator would hide.
  if (INTEGER.test(type)) return isSimple ? `${own} + 1` : `${type}::wrapping_add(${own}, 1)`;
  if (FLOAT.test(type)) return isSimple ? `${own} + 1.0` : inPlaceOf(own, '-1.5');
  if (type === 'bool') return /^(?:binary|type_cast)_expression$/.test(node.type) ? `!(${own})` : `!${own}`;
  if (type === 'String') return inPlaceOf(own, '"wrong".into()');
  return type === '&str' ? inPlaceOf(own, '"wrong"') : undefined;
}

/** The parts that an expression's value is made of, with their types where those are known. */
function partsToAlter(node: Syntax, type: RustType | undefined, text: string): [Syntax, RustType | undefined][] {
  const untyped = (parts: (Syntax | undefined)[]): [Syntax, undefined][] =>
    parts.flatMap((part) => (part ? [[part, undefined]] : []));
  const callee = calleeOf(node, text);
  const given = itemsOf(fieldOf(node, 'arguments'));
  if (callee === 'Ok' || callee === 'Some') return given.map((part) => [part, type?.of[0]]);
  if (callee !== 'Err' && /^(?:\w+::)*[A-Z]\w*$/.test(callee)) return untyped(given);
  switch (node.type) {
    case 'tuple_expression':
      return itemsOf(node).map((part, index) => [part, type?.name === '()' ? type.of[index] : undefined]);
    case 'struct_expression':
      return untyped(itemsOf(fieldOf(node, 'body')).map((field) => fieldOf(field, 'value')));
    case 'binary_expression':
      return untyped([fieldOf(node, 'right'), fieldOf(node, 'left')]);
    case 'unary_expression':
      return untyped(itemsOf(node));
    default:
      return [];
  }
}

/** For an enum's variant, another one that the function names. */
function variantBeside(node: Syntax, around: readonly Syntax[], text: string): string | undefined {
  const [own, owner] = /^((?:\w+::)*[A-Z]\w*)::[A-Z][a-z]\w*$/.exec(textOf(node, text)) ?? [];
  if (!owner) return undefined;
  const scope = textOf(
    around.find(({ type }) => type === 'function_item'),
    text,
  );
  return scope
    .match(new RegExp(`(?<![\\w:])${owner}::[A-Z][a-z]\\w*\\b(?! *[({:])`, 'g'))
    ?.find((other) => other !== own);
}
