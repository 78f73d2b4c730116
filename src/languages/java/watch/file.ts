import { groupBy } from '../../../core/lists.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { partsOf, withSyntax } from '../../shared/watch/syntax.ts';

/** A field, a local variable or a parameter. */
export interface JavaVariable {
  name: string;
  /** As it is written. Empty for a lambda's parameter that has none. */
  type: string;
  /** The node within which the name is known. */
  scope: Syntax;
  isStatic: boolean;
  /** The compiler insists that the code assigns it: a local variable or a final field with no value of its own. */
  mustBeAssigned: boolean;
  isConstant: boolean;
}

const CONSTANT_TYPE = /^(?:byte|short|char|int|long|float|double|boolean|var|(?:java\.lang\.)?String)$/;
const OPERATION = /^(?:binary|unary|ternary|parenthesized)_expression$/;
const HAS_FIELDS = /^(?:class_body|enum_body_declarations|record_declaration)$/;
const HAS_NAME = /^(?:variable_declarator|(?:catch_)?formal_parameter|enhanced_for_statement|resource)$/;

export function codeIn(node: Syntax | undefined): Syntax[] {
  return partsOf(node).filter(({ type }) => !/^(?:\w+_comment|[{}])$/.test(type));
}

export function modifiersOf(declaration: Syntax): Syntax[] {
  return declaration.children.find(({ type }) => type === 'modifiers')?.children ?? [];
}

export function hasModifier(declaration: Syntax, modifier: string): boolean {
  return modifiersOf(declaration).some(({ type }) => type === modifier);
}

/** Undefined if `text` does not parse. */
export function withJavaFile<T>(text: string, read: (file: JavaFile) => T): Promise<T | undefined> {
  return withSyntax('java', text, (root) => read(new JavaFile(root, text)));
}

/** A parsed source, with what can be told of its variables without a compiler. */
export class JavaFile {
  readonly root: Syntax;
  readonly text: string;
  readonly variables: JavaVariable[] = [];
  readonly #holders = new Map<Syntax, Syntax>();
  readonly #byName: Map<string, JavaVariable[]>;

  constructor(root: Syntax, text: string) {
    this.root = root;
    this.text = text;
    const declared: [JavaVariable, Syntax | undefined][] = [];
    const visit = (node: Syntax): void => {
      const variable = this.#declaredBy(node);
      if (variable) declared.push([variable, node.type === 'variable_declarator' ? fieldOf(node, 'value') : undefined]);
      for (const child of node.children) {
        this.#holders.set(child, node);
        visit(child);
      }
    };
    visit(root);
    this.variables = declared.map(([variable]) => variable);
    this.#byName = groupBy(this.variables, ({ name }) => name);
    for (const [variable, value] of declared) variable.isConstant &&= value !== undefined && this.mayBeConstant(value);
  }

  textOf(node: Syntax | undefined): string {
    return textOf(node, this.text);
  }

  holderOf(node: Syntax): Syntax {
    return this.#holders.get(node) ?? this.root;
  }

  /** The nearest node around `node` whose type matches. */
  around(node: Syntax, types: RegExp): Syntax | undefined {
    const holder = this.#holders.get(node);
    return holder && (types.test(holder.type) ? holder : this.around(holder, types));
  }

  /** What `name` or `this.name` stands for, if this file declares it. */
  variableAt(node: Syntax | undefined): JavaVariable | undefined {
    if (!node) return undefined;
    const isField = node.type === 'field_access' && fieldOf(node, 'object')?.type === 'this';
    return this.#byName
      .get(this.textOf(isField ? fieldOf(node, 'field') : node))
      ?.filter(({ scope }) => scope.start <= node.start && node.stop <= scope.stop)
      .filter(({ scope }) => !isField || HAS_FIELDS.test(scope.type))
      .sort((one, other) => other.scope.start - one.scope.start)[0];
  }

  /** The compiler works out such an expression itself, and rules for labels, narrowing and reachability depend on it. */
  mayBeConstant(node: Syntax): boolean {
    if (OPERATION.test(node.type))
      return codeIn(node).every((part) => !/^\w{2}/.test(part.type) || this.mayBeConstant(part));
    switch (node.type) {
      case 'cast_expression':
        return this.mayBeConstant(fieldOf(node, 'value') ?? this.root);
      case 'identifier':
        return this.variableAt(node)?.isConstant ?? /^[A-Z]/.test(this.textOf(node));
      case 'field_access':
        return /(?:^|\.)\s*[A-Z]/.test(this.textOf(node)) && !/[([]|\.length$/.test(this.textOf(node));
      default:
        return /^(?:true|false|(?:\w+_(?:integer|point)|character|string)_literal)$/.test(node.type);
    }
  }

  #declaredBy(node: Syntax): JavaVariable | undefined {
    const holder = this.holderOf(node);
    const isBare = holder.type === 'inferred_parameters' || node.field === 'parameters';
    const name = HAS_NAME.test(node.type) ? fieldOf(node, 'name') : isBare && node.type === 'identifier' && node;
    if (!name) return undefined;
    const declaration = node.type === 'variable_declarator' ? holder : node;
    const isListed = declaration !== node && holder.type !== 'spread_parameter';
    const modifiers = modifiersOf(declaration).map(({ type }) => type);
    const type = this.textOf(fieldOf(declaration, 'type')) + this.textOf(fieldOf(node, 'dimensions'));
    let scope = node.type === 'enhanced_for_statement' ? node : this.holderOf(declaration);
    if (/_parameters$|^(?:resource_specification|switch_block_statement_group)$/.test(scope.type))
      scope = this.holderOf(scope);
    const isFinal = modifiers.includes('final') || declaration.type === 'constant_declaration';
    const isBlank = isListed && !fieldOf(node, 'value');
    return {
      name: this.textOf(name),
      type,
      scope,
      isStatic: modifiers.includes('static'),
      mustBeAssigned: scope.type === 'record_declaration' || (isBlank && (isFinal || !HAS_FIELDS.test(scope.type))),
      isConstant: isFinal && CONSTANT_TYPE.test(type),
    };
  }
}
