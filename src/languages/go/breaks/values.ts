import { groupBy } from '../../../core/lists.ts';
import type { TextEdit } from '../../../model/strength.ts';
import { fieldOf, fieldsOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import type { ValueKind } from '../../shared/watch/edits.ts';
import { partsOf, replacement } from '../../shared/watch/syntax.ts';

const KINDS_BY_TYPE: [RegExp, ValueKind][] = [
  [/^(?:u?int\d*|float\d+|byte|rune|time\.Duration|len|cap|math\.\w+|strings\.(?:Count|\w*Index\w*))$/, 'number'],
  [
    /^(?:string|fmt\.Sprint\w*|strconv\.(?:Itoa|Quote|Format\w+)|strings\.(?:Join|Trim\w*|To\w+|Replace\w*|Repeat))$|\.String$/,
    'string',
  ],
  [/^(?:bool|errors\.(?:Is|As)|\w+\.(?:Contains\w*|Has(?:Prefix|Suffix)|Equal\w*))$/, 'boolean'],
  [/^\[\]|^(?:append|strings\.(?:Split|Fields))$/, 'array'],
];
const EMPTY: Record<ValueKind, string> = { number: '0', string: '""', boolean: 'false', array: 'nil' };
const HAS_NIL = /^(?:\*|map\[|chan\b|func\b|interface\b|(?:error|any)$)/;

/** For the name of a type, or of what is called. */
function kindNamed(name: string): ValueKind | undefined {
  return KINDS_BY_TYPE.find(([names]) => names.test(name))?.[1];
}

/** One for each of a function's results. */
export function resultTypesOf(declaration: Syntax, text: string): string[] {
  const result = fieldOf(declaration, 'result');
  if (result?.type !== 'parameter_list') return result ? [textOf(result, text)] : [];
  return partsOf(result).flatMap((each) =>
    Array(fieldsOf(each, 'name').length || 1).fill(textOf(fieldOf(each, 'type'), text)),
  );
}

/** The types of the results of a file's functions and methods, where the name leaves no doubt. */
export type GoResults = ReadonlyMap<string, string[]>;

export function resultsByName(root: Syntax, text: string): GoResults {
  const declarations = root.children.filter(({ type }) => /^(?:function|method)_declaration$/.test(type));
  const nameOf = (each: Syntax): string =>
    `${fieldOf(each, 'receiver') ? '.' : ''}${textOf(fieldOf(each, 'name'), text)}`;
  return new Map(
    [...groupBy(declarations, nameOf)].flatMap(([name, [only, ...others]]) =>
      only && others.length === 0 && !fieldOf(only, 'type_parameters') ? [[name, resultTypesOf(only, text)]] : [],
    ),
  );
}

export function emptyValueOf(type: string): string {
  const kind = kindNamed(type);
  return kind ? EMPTY[kind] : HAS_NIL.test(type) ? 'nil' : `*new(${type})`;
}

function kindOf(node: Syntax | undefined, text: string): ValueKind | undefined {
  const operator = fieldOf(node, 'operator')?.type ?? '';
  switch (node?.type) {
    case 'int_literal':
    case 'float_literal':
      return 'number';
    case 'interpreted_string_literal':
    case 'raw_string_literal':
      return 'string';
    case 'true':
    case 'false':
      return 'boolean';
    case 'parenthesized_expression':
      return kindOf(partsOf(node)[0], text);
    case 'call_expression':
      return kindNamed(textOf(fieldOf(node, 'function'), text));
    case 'unary_expression':
      return operator === '!' ? 'boolean' : operator === '-' ? 'number' : undefined;
    case 'binary_expression':
      if (/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(operator)) return 'boolean';
      return operator === '+'
        ? (kindOf(fieldOf(node, 'left'), text) ?? kindOf(fieldOf(node, 'right'), text))
        : 'number';
    default:
      return undefined;
  }
}

/** It keeps the expression where it can, because Go refuses a variable or an import that is no longer used. */
export function otherValue(node: Syntax, text: string, type = ''): TextEdit | undefined {
  const own = textOf(node, text);
  const operand = /^(?:binary|unary)_expression$/.test(node.type) ? `(${own})` : own;
  const other = ((): string | undefined => {
    if (/^(?:0|[1-9]\d{0,14})$/.test(own)) return String(Number(own) + 1);
    if (own === 'true' || own === 'false') return String(own !== 'true');
    if (own === 'nil') return undefined;
    switch (kindNamed(type) ?? kindOf(node, text)) {
      case 'number':
        return `${own} + 1`;
      case 'string':
        return `"wrong" + ${own}`;
      case 'boolean':
        return `!${operand}`;
      case 'array':
        return `${operand}[:0]`;
      default:
        return type && !/\{\s*\}$/.test(own) ? withoutValue(own, type) : undefined;
    }
  })();
  return other === undefined ? undefined : replacement(node, other, text);
}

function withoutValue(own: string, type: string): string {
  const empty = emptyValueOf(type);
  return `func(${type}) ${type} { return ${empty} }(${own})`;
}
