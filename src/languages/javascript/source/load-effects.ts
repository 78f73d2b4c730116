import type { Class, Node } from '@babel/types';
import { dottedName, firstName, unwrap } from './syntax.ts';

const STANDARD_GLOBALS = new Set(
  `undefined NaN Infinity globalThis Object Array String Number Boolean BigInt Symbol Math JSON Date RegExp Function
  Reflect Promise Map Set WeakMap WeakSet Error TypeError RangeError SyntaxError Uint8Array ArrayBuffer TextEncoder
  TextDecoder EventTarget parseInt parseFloat isNaN isFinite encodeURIComponent decodeURIComponent`.split(/\s+/),
);
/** These functions call none of their arguments and touch nothing but their result. */
const HARMLESS_CALLS = new Set(
  'Symbol Symbol.for Object.create Object.freeze Map Set WeakMap WeakSet TextEncoder TextDecoder Math.pow'.split(' '),
);

/** Tells the top-level code that only defines a value from the code that acts, or may throw, as its file loads. */
export class LoadEffects {
  readonly #ready = new Map<string, 'local' | 'import' | 'namespace'>();
  readsImports = false;

  /** From here on, reading this name cannot fail. */
  declare(name: string, origin: 'local' | 'import' | 'namespace'): void {
    this.#ready.set(name, origin);
  }

  isHarmless(wrapped: Node | null | undefined): boolean {
    if (!wrapped) return true;
    const node = unwrap(wrapped);
    switch (node.type) {
      case 'StringLiteral':
      case 'NumericLiteral':
      case 'BigIntLiteral':
      case 'BooleanLiteral':
      case 'NullLiteral':
      case 'RegExpLiteral':
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        return true;
      case 'Identifier':
      case 'MemberExpression':
        return this.#canRead(dottedName(node));
      case 'TemplateLiteral':
        return this.#all(node.expressions);
      case 'ArrayExpression':
        return this.#all(node.elements);
      case 'ObjectExpression':
        return node.properties.every((each) => this.isHarmless(each.type === 'SpreadElement' ? each.argument : each));
      case 'ObjectProperty':
        return this.#all([node.computed ? node.key : null, node.value]);
      case 'ObjectMethod':
        return !node.computed || this.isHarmless(node.key);
      case 'UnaryExpression':
        return node.operator !== 'delete' && this.isHarmless(node.argument);
      case 'BinaryExpression':
        return node.operator !== 'in' && node.operator !== 'instanceof' && this.#all([node.left, node.right]);
      case 'LogicalExpression':
        return this.#all([node.left, node.right]);
      case 'ConditionalExpression':
        return this.#all([node.test, node.consequent, node.alternate]);
      case 'CallExpression':
      case 'NewExpression':
        return this.#isHarmlessCall(dottedName(node.callee) ?? '', node.arguments);
      case 'ClassDeclaration':
      case 'ClassExpression':
        return this.#isHarmlessClass(node);
      case 'TSEnumDeclaration':
        return this.#all(node.members.map((member) => member.initializer));
      default:
        return false;
    }
  }

  #all(nodes: readonly (Node | null | undefined)[]): boolean {
    return nodes.every((node) => this.isHarmless(node));
  }

  #canRead(dotted: string | undefined): boolean {
    if (!dotted) return false;
    const steps = dotted.split('.').length;
    const origin = this.#ready.get(firstName(dotted));
    if (!origin) return STANDARD_GLOBALS.has(firstName(dotted)) && (steps <= 2 || /^\w+\.prototype\.\w+$/.test(dotted));
    if (origin !== 'local') this.readsImports = true;
    return steps <= (origin === 'namespace' ? 2 : 1);
  }

  #isHarmlessCall(callee: string, args: readonly Node[]): boolean {
    if (!HARMLESS_CALLS.has(callee) || this.#ready.has(firstName(callee))) return false;
    // Given a value from elsewhere, these functions may freeze it or fail to iterate it.
    return args.every((arg) => /Literal$|^(Array|Object)Expression$/.test(unwrap(arg).type)) && this.#all(args);
  }

  #isHarmlessClass(node: Class): boolean {
    if (node.decorators?.length || !this.isHarmless(node.superClass)) return false;
    return node.body.body.every((member) => {
      if (member.type === 'StaticBlock' || ('decorators' in member && member.decorators?.length)) return false;
      if ('params' in member && member.params.some((param) => 'decorators' in param && param.decorators?.length))
        return false;
      if ('computed' in member && member.computed && !this.isHarmless(member.key)) return false;
      return !('value' in member && member.static) || this.isHarmless(member.value);
    });
  }
}
