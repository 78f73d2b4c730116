import type { TextEdit } from '../../../model/strength.ts';
import { fieldOf, type Syntax } from '../../shared/source/tree-sitter.ts';
import { replacement } from '../../shared/watch/syntax.ts';
import { codeIn, type JavaFile } from '../watch/file.ts';

const NUMBER = /^(?:int|long|float|double|Integer|Long|Float|Double)$/;
const NARROW = /^(?:byte|short|char)$/;
const BOOLEAN = /^[bB]oolean$/;
/** A test that trips over `null` has not checked the value, so an empty one is used where there is one. */
const EMPTY: [RegExp, string][] = [
  [/^(?:byte|short|char|int|long|float|double|Integer)$/, '0'],
  [/^Long$/, '0L'],
  [/^Double$/, '0.0'],
  [BOOLEAN, 'false'],
  [/^String$/, '""'],
  [/^(?:List|Collection|Iterable)(?:<.*>)?$/s, 'new java.util.ArrayList<>()'],
  [/^Set(?:<.*>)?$/s, 'new java.util.HashSet<>()'],
  [/^Map(?:<.*>)?$/s, 'new java.util.HashMap<>()'],
];
const GIVES_BOOLEAN = /^(?:equals\w*|contains\w*|(?:starts|ends)With|matches|(?:is|has)[A-Z]\w*)$/;
const GIVES_STRING = /^(?:toString|substring|trim|strip|formatted)$/;

export function emptyValueOf(type: string): string {
  const container = /^(Optional(?:Int|Long|Double)?|Stream)(?:<.*>)?$/s.exec(type)?.[1];
  return container ? `${container}.empty()` : (EMPTY.find(([types]) => types.test(type))?.[1] ?? 'null');
}

/** Empty for a lambda and a constructor. */
export function resultTypeOf(declaration: Syntax | undefined, file: JavaFile): string {
  return file.textOf(fieldOf(declaration, 'type')) + file.textOf(fieldOf(declaration, 'dimensions'));
}

/** The type of an expression, as far as its own text and the file's declarations tell. Otherwise it is empty. */
function typeOf(node: Syntax | undefined, file: JavaFile): string {
  const operator = fieldOf(node, 'operator')?.type ?? '';
  switch (node?.type) {
    case undefined:
      return '';
    case 'decimal_integer_literal':
    case 'decimal_floating_point_literal':
      return 'int';
    case 'string_literal':
      return 'String';
    case 'true':
    case 'false':
    case 'instanceof_expression':
      return 'boolean';
    case 'parenthesized_expression':
      return typeOf(codeIn(node)[0], file);
    case 'method_invocation': {
      const name = file.textOf(fieldOf(node, 'name'));
      return GIVES_BOOLEAN.test(name) ? 'boolean' : GIVES_STRING.test(name) ? 'String' : '';
    }
    case 'unary_expression':
      return operator === '!' ? 'boolean' : 'int';
    case 'binary_expression': {
      if (/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(operator)) return 'boolean';
      // One more at the end changes a sum and a text alike.
      return /^[-+*/%]$/.test(operator) ? 'int' : '';
    }
    default:
      return file.variableAt(node)?.type ?? '';
  }
}

/** A plainly different value that still has the type. `declared` is the type that it must have, if that is written. */
export function otherValue(node: Syntax, file: JavaFile, declared = ''): TextEdit | undefined {
  const own = file.textOf(node);
  const isDeclared = declared !== '' && declared !== 'var';
  const type = isDeclared ? declared : typeOf(node, file);
  const operand = /_expression$/.test(node.type) && node.type !== 'parenthesized_expression' ? `(${own})` : own;
  const isSum = /^[-+*/%]$/.test(fieldOf(node, 'operator')?.type ?? '');
  const other = ((): string | undefined => {
    if (node.type === 'null_literal') return undefined;
    if (own === 'true' || own === 'false') return String(own !== 'true');
    if (NARROW.test(type)) return isDeclared ? `(${type}) (${operand} + 1)` : undefined;
    if (/^(?:0|[1-9]\d{0,8})$/.test(own)) return String(Number(own) + 1);
    if (NUMBER.test(type)) return `${isSum ? own : operand} + 1`;
    if (BOOLEAN.test(type)) return `!${operand}`;
    if (type === 'String') return `"wrong" + ${operand}`;
    const isEmpty = /^(?:new [\w.]+(?:<.*>)?|[\w.]+\.(?:of|empty\w*))\(\)$/.test(own);
    if (!isDeclared || isEmpty) return undefined;
    // Java refuses to catch an exception that nothing throws, so a call inside `try` stays in the text.
    const mayThrow = own.includes('(') && file.around(node, /^try_/);
    return mayThrow ? `true ? ${emptyValueOf(type)} : ${operand}` : emptyValueOf(type);
  })();
  return other === undefined ? undefined : replacement(node, other, file.text);
}
