import { descendants, fieldOf, type Syntax } from '../../shared/source/tree-sitter.ts';
import { codeIn, type JavaFile } from './file.ts';

const LITERAL = /^(?:true|false|\w+(?<!null)_literal)$/;
const MAY_BE_VOID = /^(?:method_invocation|(?:object_creation|assignment|update)_expression)$/;

/** A lambda with such a body may or may not return its value, and only the compiler knows which. */
export function mayBeVoid(body: Syntax): boolean {
  return MAY_BE_VOID.test(body.type);
}

/** A variable or literal that is always worked out when `node` is, and that can pass through a probe unchanged. */
export function anchorIn(node: Syntax | undefined, file: JavaFile): Syntax | undefined {
  const firstOf = (...parts: (Syntax | undefined)[]): Syntax | undefined =>
    parts.map((part) => anchorIn(part, file)).find(Boolean);
  const inTarget = (target: Syntax | undefined): Syntax | undefined =>
    target?.type === 'array_access' ? anchorIn(target, file) : undefined;
  switch (node?.type) {
    case undefined:
      return undefined;
    case 'identifier':
      // Before a dot, a name that the file does not declare may be a package.
      if (node.field === 'object') return file.variableAt(node) ? node : undefined;
      return file.mayBeConstant(node) && file.holderOf(node).type !== 'argument_list' ? undefined : node;
    case 'this':
      return file.holderOf(node).type === 'field_access' ? undefined : node;
    case 'method_invocation':
    case 'object_creation_expression':
    case 'explicit_constructor_invocation': {
      const values = codeIn(fieldOf(node, 'arguments'));
      return firstOf(fieldOf(node, 'object'), ...values) ?? values.find(({ type }) => LITERAL.test(type));
    }
    case 'assignment_expression':
      return inTarget(fieldOf(node, 'left')) ?? firstOf(fieldOf(node, 'right'));
    case 'update_expression':
      return codeIn(node).map(inTarget).find(Boolean);
    case 'array_access':
      return firstOf(fieldOf(node, 'array'), fieldOf(node, 'index'));
    case 'field_access':
      return firstOf(fieldOf(node, 'object'));
    case 'binary_expression':
      return firstOf(fieldOf(node, 'left'), isLogical(node) ? undefined : fieldOf(node, 'right'));
    default:
      return undefined;
  }
}

export function isLogical(node: Syntax): boolean {
  return /^(?:&&|\|\|)$/.test(fieldOf(node, 'operator')?.type ?? '');
}

/** Whether a condition declares a variable by a pattern, which only the code on one side of it can see. */
export function bindsPattern(condition: Syntax | undefined): boolean {
  const tests = (node: Syntax): Syntax[] =>
    descendants(node, 'instanceof_expression').flatMap((test) => [test, ...test.children.flatMap(tests)]);
  return !!condition && tests(condition).some((test) => fieldOf(test, 'name') ?? fieldOf(test, 'pattern'));
}

/** Whether the statement is the value of a rule, as in `case A -> 1;`. */
export function yieldsValue(statement: Syntax, file: JavaFile): boolean {
  const rule = file.holderOf(statement);
  if (statement.type !== 'expression_statement' || rule.type !== 'switch_rule') return false;
  const whole = file.holderOf(file.holderOf(rule));
  const holder = file.holderOf(whole);
  // The grammar reads a switch statement with a stray semicolon after it as an expression.
  return holder.type === 'expression_statement' ? yieldsValue(holder, file) : !holdsStatement(holder, whole);
}

/** Whether `node` is at a place in `holder` where a statement belongs. */
export function holdsStatement(holder: Syntax, node: Syntax): boolean {
  if (/^(?:if|for|enhanced_for|while|do)_statement$/.test(holder.type))
    return /^(?:consequence|alternative|body)$/.test(node.field ?? '');
  return isList(holder) || /^(?:switch_rule|labeled_statement)$/.test(holder.type);
}

/** Whether more statements can be put beside those in `holder`. */
export function isList(holder: Syntax): boolean {
  return /^(?:block|constructor_body|switch_block_statement_group)$/.test(holder.type);
}

/** The `this(...)` or `super(...)` that starts a constructor's body. */
export function delegationIn(body: Syntax | undefined): Syntax | undefined {
  return body?.children.find(({ type }) => type === 'explicit_constructor_invocation');
}
