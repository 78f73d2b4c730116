import type { Function as FunctionNode, Node } from '@babel/types';
import type { TextEdit } from '../../../model/strength.ts';
import { spaced, type ValueKind } from '../../shared/watch/edits.ts';
import { childrenOf, isFunction, spanOf, textOf } from '../nodes.ts';
import { dottedName, keyName, unwrap } from '../source/syntax.ts';
import type { JavaScriptPlace } from '../watch/places.ts';

const KINDS_BY_TYPE: Record<string, ValueKind> = {
  NumericLiteral: 'number',
  UpdateExpression: 'number',
  TSNumberKeyword: 'number',
  StringLiteral: 'string',
  TemplateLiteral: 'string',
  TSStringKeyword: 'string',
  BooleanLiteral: 'boolean',
  TSBooleanKeyword: 'boolean',
  ArrayExpression: 'array',
  TSArrayType: 'array',
};
const KINDS_BY_CALLEE: [RegExp, ValueKind][] = [
  [/^(?:Math\.\w+|Number|parseInt|parseFloat)$|\.(?:indexOf|findIndex|getTime)$/, 'number'],
  [/^(?:String|JSON\.stringify)$|\.(?:join|trim|toString|toFixed|to(?:Upper|Lower)Case|pad(?:Start|End))$/, 'string'],
  [/^Boolean$|\.(?:includes|has|test|some|every|startsWith|endsWith|isArray)$/, 'boolean'],
  [/^(?:Object\.(?:keys|values|entries)|Array\.from)$|\.(?:map|flatMap|filter|split)$/, 'array'],
];
const COMPARES = /^(?:[=!]==?|[<>]=?|in|instanceof)$/;
const BINDS_TIGHTLY = /Literal$|^Identifier$|(?:Call|Member|Unary)Expression$/;

/** Wrong values for the expressions of one source. A wrong value of the right kind fails an assertion, not the code. */
export class Values {
  readonly text: string;
  readonly places: readonly JavaScriptPlace[];
  readonly #isTyped: boolean;
  /** By the index of a function or the module: the kinds of its parameters and variables. */
  readonly #variables = new Map<number, Map<string, ValueKind | undefined>>();
  readonly #returned = new Map<number, Node[]>();

  constructor(places: readonly JavaScriptPlace[], text: string, isTyped: boolean) {
    this.text = text;
    this.places = places;
    this.#isTyped = isTyped;
    for (const [index, place] of places.entries()) this.#learn(place, index);
  }

  /** The index of the function or module that a place is in. */
  scopeOf({ parent = 0 }: JavaScriptPlace): number {
    const outer = this.places[parent];
    return outer?.kind === 'statement' || outer?.kind === 'arm' ? this.scopeOf(outer) : parent;
  }

  returnedBy(scope: number): Node[] {
    return this.#returned.get(scope) ?? [];
  }

  declaredResultOf({ returnType, async }: FunctionNode): ValueKind | undefined {
    const type = returnType?.type === 'TSTypeAnnotation' ? returnType.typeAnnotation : undefined;
    const result = async && type?.type === 'TSTypeReference' ? type.typeParameters?.params[0] : type;
    return result && KINDS_BY_TYPE[result.type];
  }

  kindOf(wrapped: Node, scope: number): ValueKind | undefined {
    const node = unwrap(wrapped);
    switch (node.type) {
      case 'Identifier':
        return this.#kindOfVariable(node.name, scope);
      case 'UnaryExpression':
        return node.operator === '!' ? 'boolean' : /^[-+~]$/.test(node.operator) ? 'number' : undefined;
      case 'BinaryExpression':
        if (COMPARES.test(node.operator)) return 'boolean';
        return node.operator === '+' && childrenOf(node).some(({ type }) => KINDS_BY_TYPE[type] === 'string')
          ? 'string'
          : 'number';
      case 'LogicalExpression':
        return this.kindOf(node.right, scope);
      case 'ConditionalExpression':
        return this.kindOf(node.consequent, scope) ?? this.kindOf(node.alternate, scope);
      case 'MemberExpression':
        return /^(?:length|size)$/.test(keyName(node.property, node.computed) ?? '') ? 'number' : undefined;
      case 'CallExpression': {
        const { callee } = node;
        const method = callee.type === 'MemberExpression' ? keyName(callee.property, callee.computed) : '';
        return KINDS_BY_CALLEE.find(([names]) => names.test(dottedName(callee) ?? `.${method}`))?.[1];
      }
      default:
        return KINDS_BY_TYPE[node.type];
    }
  }

  /** `node` stands where any expression may. */
  other(node: Node, kind: ValueKind | undefined): TextEdit {
    const value = unwrap(node);
    if (value.type === 'NumericLiteral')
      return this.replace(value, String(value.value + 1 === value.value ? 0 : value.value + 1));
    if (value.type === 'BooleanLiteral') return this.replace(value, String(!value.value));
    if (value.type === 'StringLiteral') return this.replace(value, value.value ? this.untyped("''") : "'wrong'");
    if (value.type === 'ArrayExpression')
      return this.replace(value, this.untyped(value.elements.length > 0 ? '[]' : '[0]'));
    if (value.type === 'ObjectExpression' && value.properties.length > 0)
      return this.replace(value, this.untyped('{}'));
    if (value.type === 'NullLiteral' || dottedName(value) === 'undefined')
      return this.replace(value, this.untyped('1'));
    if (value.type.startsWith('JSX')) return this.replace(value, this.untyped('null'));
    if (kind === 'boolean') return this.turned(node);
    if (kind === 'array') return this.replace(node, this.untyped('[]'));
    if (!kind) return this.replace(node, this.untyped('undefined'));
    const isSum = node.type === 'BinaryExpression' && /^[-+*/%]$/.test(node.operator);
    const operand = isSum ? textOf(node, this.text) : this.#operand(node);
    return this.replace(node, kind === 'number' ? `${operand} + 1` : `'wrong' + ${this.#operand(node)}`);
  }

  turned(node: Node): TextEdit {
    const isNegated = node.type === 'UnaryExpression' && node.operator === '!';
    return this.replace(node, isNegated ? `!${textOf(node, this.text)}` : `!${this.#operand(node)}`);
  }

  /** A text that TypeScript accepts in place of a value of any type. */
  untyped(text: string): string {
    return this.#isTyped ? `${text} as any` : text;
  }

  replace(node: Node, text: string): TextEdit {
    return spaced({ ...spanOf(node), text }, this.text);
  }

  #operand(node: Node): string {
    const text = textOf(node, this.text);
    return BINDS_TIGHTLY.test(node.type) ? text : `(${text})`;
  }

  #kindOfVariable(name: string, scope: number): ValueKind | undefined {
    const variables = this.#variables.get(scope);
    const place = this.places[scope];
    if (variables?.has(name) || scope === 0 || !place) return variables?.get(name);
    return this.#kindOfVariable(name, this.scopeOf(place));
  }

  #learn(place: JavaScriptPlace, index: number): void {
    const { kind, node, holder, form } = place;
    const scope = kind === 'function' ? index : this.scopeOf(place);
    const declare = (id: Node, value?: Node | null): void => {
      if (id.type === 'AssignmentPattern') declare(id.left, id.right);
      if (id.type !== 'Identifier') return;
      const type = id.typeAnnotation?.type === 'TSTypeAnnotation' ? id.typeAnnotation.typeAnnotation : undefined;
      const found = type ? KINDS_BY_TYPE[type.type] : value ? this.kindOf(value, scope) : undefined;
      this.#variables.set(scope, (this.#variables.get(scope) ?? new Map()).set(id.name, found));
    };
    if (kind === 'function' && isFunction(node)) for (const parameter of node.params) declare(parameter);
    if (node.type === 'VariableDeclaration') for (const { id, init } of node.declarations) declare(id, init);
    const isBody = kind === 'statement' && form === 'expression' && isFunction(holder);
    const returned = node.type === 'ReturnStatement' ? node.argument : isBody && node;
    if (returned) this.#returned.set(scope, [...this.returnedBy(scope), returned]);
  }
}
