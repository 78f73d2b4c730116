import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { calleeOf, expressionOf, itemsOf, tailOf } from '../watch/syntax.ts';

/** A type as it is written, such as `Option` with the argument `u32`. A tuple's name is `()`. */
export interface RustType {
  name: string;
  of: RustType[];
}

export const INTEGER = /^[iu](?:\d+|size)$/;
export const FLOAT = /^f(?:32|64)$/;

const named = (name: string): RustType => ({ name, of: [] });
const UNIT = named('()');

export function isUnit(type: RustType | undefined): boolean {
  return type?.name === '()' && type.of.length === 0;
}

export function resultTypeOf(declaration: Syntax, text: string): RustType | undefined {
  const written = fieldOf(declaration, 'return_type');
  if (written) return typeOf(written, text);
  return declaration.type === 'function_item' ? UNIT : undefined;
}

function typeOf(node: Syntax, text: string): RustType {
  const inner = fieldOf(node, 'type');
  const all = (list: Syntax | undefined): RustType[] =>
    itemsOf(list).flatMap((each) => (each.type === 'lifetime' ? [] : typeOf(each, text)));
  switch (node.type) {
    case 'unit_type':
    case 'tuple_type':
      return { name: '()', of: all(node) };
    case 'generic_type':
      return { name: typeOf(inner as Syntax, text).name, of: all(fieldOf(node, 'type_arguments')) };
    case 'scoped_type_identifier':
      return /\bfmt::Result$/.test(textOf(node, text))
        ? { name: 'Result', of: [UNIT] }
        : named(textOf(node, text).replace(/^(?!Self\b).*::/s, ''));
    case 'reference_type': {
      const isSlice = inner?.type === 'array_type' && !fieldOf(inner, 'length');
      const isMutable = node.children.some(({ type }) => type === 'mutable_specifier');
      return named(`&${isMutable ? 'mut ' : ''}${isSlice ? '[]' : textOf(inner, text)}`);
    }
    default:
      return named(textOf(node, text));
  }
}

/** The type that the code around an expression asks of it, where that is written. `around` has the nearest node first. */
export function expectedTypeOf(node: Syntax, around: readonly Syntax[], text: string): RustType | undefined {
  const [holder, ...further] = around;
  const isSubject =
    node.field === 'condition' || (node.field === 'value' && /^(?:match|for)_expression$/.test(holder?.type ?? ''));
  if (!holder || isSubject) return undefined;
  const ofHolder = (): RustType | undefined => expectedTypeOf(holder, further, text);
  switch (holder.type) {
    case 'function_item':
    case 'closure_expression':
      return resultTypeOf(holder, text);
    case 'return_expression': {
      const scope = further.find(({ type }) => /^(?:function_item|closure_expression|async_block)$/.test(type));
      return scope && resultTypeOf(scope, text);
    }
    case 'let_declaration': {
      const written = node.field === 'value' ? fieldOf(holder, 'type') : undefined;
      return written && typeOf(written, text);
    }
    case 'block': {
      // `cfg` may leave out all that follows a statement, which then gives the block its value.
      const mayBeTail = holder.children[holder.children.indexOf(node) - 1]?.type === 'attribute_item';
      return mayBeTail || tailOf(holder, text) === node ? ofHolder() : UNIT;
    }
    case 'expression_statement':
      return textOf(holder, text).endsWith(';') ? undefined : ofHolder();
    case 'if_expression':
      return fieldOf(holder, 'alternative') ? ofHolder() : UNIT;
    case 'for_expression':
    case 'while_expression':
    case 'loop_expression':
      return UNIT;
    case 'else_clause':
    case 'match_arm':
    case 'match_block':
    case 'match_expression':
    case 'unsafe_block':
    case 'parenthesized_expression':
      return ofHolder();
    default:
      return undefined;
  }
}

/** What a function of the same module, or a method of the same `impl`, returns, if that is a number, a truth or a string. */
function plainResultOf(callee: string, around: readonly Syntax[], text: string): RustType | undefined {
  const [, owner, name] = /^(self\.|Self::)?(\w+)$/.exec(callee) ?? [];
  if (!name) return undefined;
  const lists = around.filter(({ type }) => /^(?:source_file|declaration_list)$/.test(type));
  const isImpl = (list: Syntax): boolean => /^(?:impl|trait)_item$/.test(around[around.indexOf(list) + 1]?.type ?? '');
  const declaration = lists
    .find((list) => isImpl(list) === Boolean(owner))
    ?.children.find((each) => each.type === 'function_item' && textOf(fieldOf(each, 'name'), text) === name);
  const type = declaration && resultTypeOf(declaration, text);
  return type && [INTEGER, FLOAT, /^(?:bool|String)$/].some((names) => names.test(type.name)) ? type : undefined;
}

/** The type that an expression plainly has, by its form or by the parameters of the function around it. */
export function evidentTypeOf(expression: Syntax, around: readonly Syntax[], text: string): RustType | undefined {
  const node = expressionOf(expression);
  if (node.type === 'type_cast_expression') return typeOf(fieldOf(node, 'type') as Syntax, text);
  if (/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(fieldOf(node, 'operator')?.type ?? '')) return named('bool');
  const callee = calleeOf(node, text);
  if (
    /^matches!$|\.(?:is_(?:empty|some|none|ok|err|ascii\w*)|contains(?:_key)?|(?:starts|ends)_with|any|all)$/.test(
      callee,
    )
  )
    return named('bool');
  if (/\.(?:len|count)$/.test(callee)) return named('usize');
  if (/^(?:format!|String::from)$|\.to_string$/.test(callee)) return named('String');
  if (node.type !== 'binary_expression') return plainResultOf(callee, around, text);
  const [left, right] = [fieldOf(node, 'left'), fieldOf(node, 'right')].map((side) => {
    const parameters = itemsOf(
      fieldOf(
        around.find(({ type }) => type === 'function_item'),
        'parameters',
      ),
    );
    const parameter = parameters.find((each) => textOf(fieldOf(each, 'pattern'), text) === textOf(side, text));
    const written = fieldOf(parameter, 'type');
    return written ? typeOf(written, text) : evidentTypeOf(side as Syntax, around, text);
  });
  return left && left.name === right?.name && (INTEGER.test(left.name) || FLOAT.test(left.name)) ? left : undefined;
}
