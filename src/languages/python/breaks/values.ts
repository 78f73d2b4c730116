import type { TextEdit } from '../../../model/strength.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import type { ValueKind } from '../../shared/watch/edits.ts';
import { nodesIn, partsOf, replacement } from '../../shared/watch/syntax.ts';

const KINDS_BY_TYPE: Record<string, ValueKind> = {
  integer: 'number',
  float: 'number',
  unary_operator: 'number',
  string: 'string',
  concatenated_string: 'string',
  true: 'boolean',
  false: 'boolean',
  not_operator: 'boolean',
  comparison_operator: 'boolean',
  list: 'array',
  list_comprehension: 'array',
};
/** For the name of a type, or of what is called. */
const KINDS_BY_NAME: [RegExp, ValueKind][] = [
  [/^(?:int|float|Decimal|len|sum|round|abs|math\.\w+)$|\.(?:count|index|find)$/, 'number'],
  [/^(?:str|repr)$|\.(?:join|format|[lr]?strip|lower|upper)$/, 'string'],
  [/^(?:bool|isinstance|issubclass|hasattr|callable|any|all)$|\.(?:startswith|endswith)$/, 'boolean'],
  [/^(?:[lL]ist(?:\[.*\])?|sorted)$|\.split$/, 'array'],
];
const BINDS_TIGHTLY = /^(?:identifier|integer|float|string|call|attribute|subscript|parenthesized_expression)$/;

export function kindNamed(name: Syntax | undefined, text: string): ValueKind | undefined {
  return KINDS_BY_NAME.find(([names]) => names.test(textOf(name, text)))?.[1];
}

/** A function's own syntax, without the functions and classes inside it. */
export function ownNodesOf(scope: Syntax): Syntax[] {
  return nodesIn(scope, ({ type, children }) => !/_definition$|^lambda$/.test(type) || children.length === 0);
}

export function kindOf(node: Syntax | undefined, scope: Syntax, text: string): ValueKind | undefined {
  switch (node?.type) {
    case 'parenthesized_expression':
    case 'conditional_expression':
      return kindOf(partsOf(node)[0], scope, text);
    case 'boolean_operator':
      return kindOf(fieldOf(node, 'right'), scope, text);
    case 'call':
      return kindNamed(fieldOf(node, 'function'), text);
    case 'binary_operator': {
      const kinds = ['left', 'right'].map((side) => kindOf(fieldOf(node, side), scope, text));
      const isArithmetic = /^(?:[-+*%]|\/\/|\*\*)$/.test(fieldOf(node, 'operator')?.type ?? '');
      return (
        kinds.find((kind) => kind === 'string' || kind === 'array') ??
        kinds.find(Boolean) ??
        (isArithmetic ? 'number' : undefined)
      );
    }
    case 'identifier':
      return kindOfVariable(node, scope, text);
    default:
      return node && KINDS_BY_TYPE[node.type];
  }
}

/** By the first parameter or assignment of that name. */
function kindOfVariable(variable: Syntax, scope: Syntax, text: string): ValueKind | undefined {
  if (scope.type === 'module') return undefined;
  const name = textOf(variable, text);
  const declaration = ownNodesOf(scope).find(
    ({ type, stop, children }) =>
      /^assignment$|_parameter$/.test(type) && stop <= variable.start && textOf(children[0], text) === name,
  );
  const value = fieldOf(declaration, 'right') ?? fieldOf(declaration, 'value');
  return (
    kindNamed(fieldOf(declaration, 'type'), text) ??
    (value?.type === 'identifier' ? undefined : kindOf(value, NO_SCOPE, text))
  );
}

const NO_SCOPE: Syntax = { type: 'module', field: undefined, start: 0, stop: 0, line: 0, end: 0, children: [] };

/** A wrong value of the right kind fails an assertion, not the code. */
export function otherValue(node: Syntax, scope: Syntax, text: string, declared?: ValueKind): TextEdit {
  const [first] = partsOf(node);
  if (first && /^(?:expression_list|tuple)$/.test(node.type) && first.type !== 'list_splat')
    return otherValue(first, scope, text);
  return replacement(node, otherText(node, declared ?? kindOf(node, scope, text), text), text);
}

function otherText(node: Syntax, kind: ValueKind | undefined, text: string): string {
  const own = textOf(node, text);
  const operand = BINDS_TIGHTLY.test(node.type) ? own : `(${own})`;
  if (/^\d{1,15}$/.test(own)) return String(Number(own) + 1);
  if (node.type === 'true' || node.type === 'false') return own === 'True' ? 'False' : 'True';
  if (node.type === 'none') return '1';
  if (/^(?:dictionary|set)/.test(node.type))
    return own === '{}' ? '{0: 0}' : node.type.startsWith('set') ? 'set()' : '{}';
  if (kind === 'array') return own === '[]' ? '[0]' : '[]';
  if (kind === 'boolean') return `not ${operand}`;
  if (kind === 'string') return `${/^r?b/i.test(own) && node.type === 'string' ? 'b' : ''}"wrong" + ${operand}`;
  const isSum = /^[-+*/%]+$/.test(fieldOf(node, 'operator')?.type ?? '');
  return kind === 'number' ? `${isSum ? own : operand} + 1` : 'None';
}
