import type { File, Node, Program } from '@babel/types';
import type { Site } from '../../../model/strength.ts';
import { isGenerated } from '../../shared/watch/conventions.ts';
import { childrenOf, isFunction, isTypeScript, spanOf, textOf } from '../nodes.ts';
import { boundNames, dottedName, isTypeOnly, keyName, requiredSpecifier, unwrap } from '../source/syntax.ts';
import { exclusionsOf } from './exclusions.ts';
import { isMessage, quietOf } from './quiet.ts';

/** A site with its syntax. */
export interface JavaScriptPlace extends Pick<Site, 'kind' | 'parent' | 'quiet' | 'excluded' | 'name' | 'constant'> {
  node: Node;
  /** The node that has `node` as a child. */
  holder: Node;
  /** How the code stands there: among other statements, as a body without braces, as a value, or in a condition. */
  form: 'listed' | 'braceless' | 'expression' | 'condition';
}

interface JavaScriptContext extends Pick<Site, 'parent' | 'quiet' | 'excluded'> {
  received: readonly string[];
  /** The name of the class or object whose members these are. */
  owner?: string;
  inStatement?: boolean;
  inCondition?: boolean;
}

const LISTS = /^(?:Program|BlockStatement|StaticBlock|TSModuleBlock|SwitchCase)$/;
const LOOPS = /^(?:For|ForIn|ForOf|While|DoWhile|With)Statement$/;
const FIELDS = /^Class(?:Private|Accessor)?Property$/;

/** The module first, then in source order with each place before those inside it. */
export function placesOf(file: File, path: string, text: string): JavaScriptPlace[] {
  const { program } = file;
  const isExcluded = exclusionsOf(file.comments ?? [], text);
  const header = text.slice(0, spanOf(program.body[0] ?? {}).start);
  const whole = {
    quiet: holdsOnlyTypes(program, path)
      ? ('types' as const)
      : isGenerated(path, header)
        ? ('generated' as const)
        : undefined,
    excluded: isExcluded(program) || undefined,
  };
  const places: JavaScriptPlace[] = [{ kind: 'module', node: program, holder: file, form: 'listed', ...whole }];

  if (whole.quiet === 'types') return places;

  const visit = (node: Node, holder: Node, outer: JavaScriptContext): void => {
    if (isMessage(node, holder)) return;
    const context = { ...outer, inCondition: isCondition(node, holder, outer) };
    const add = (kind: Site['kind'], form: JavaScriptPlace['form'], name?: string): void => {
      const { parent, quiet, excluded } = context;
      context.parent = places.push({ kind, node, holder, form, name, parent, quiet, excluded }) - 1;
      context.inStatement = kind !== 'function';
    };
    const form = statementForm(node, holder);
    // In `if (a ?? b)`, a probe around `b` would hide from TypeScript that it is a function or a promise, and always true.
    const hidesError = isTypeScript(path) && outer.inCondition && !context.inCondition;
    const isArm = outer.inStatement && isBranch(node, holder) && !hidesError;
    if (isExcluded(node, holder)) context.excluded = true;
    if (form || isArm || node.type === 'SwitchCase' || holder.type === 'CatchClause')
      context.quiet ??= quietOf(node, { text, received: context.received });
    if (form && (form === 'expression' ? !isDefinition(node) : acts(node))) add('statement', form);
    else if (isArm) add('arm', context.inCondition ? 'condition' : 'expression');
    else if (
      !outer.inStatement &&
      holder.type === 'AssignmentPattern' &&
      node === holder.right &&
      !isDefinition(node)
    ) {
      const { parent, quiet, excluded } = context;
      const constant = boundNames(holder.left).join() || 'default';
      places.push({ kind: 'statement', node, holder, form: 'listed', constant, parent, quiet, excluded });
    }
    if (isFunction(node)) {
      add('function', 'listed', nameOf(node, holder, context.owner, text));
      context.received = [...context.received, ...node.params.flatMap(boundNames)];
      context.owner = undefined;
    } else if (node.type === 'CatchClause') {
      context.received = [...context.received, ...boundNames(node.param ?? null)];
    } else if (/^(?:Class(?:Declaration|Expression)|ObjectExpression)$/.test(node.type)) {
      context.owner = nameOf(node, holder, context.owner, text);
    }
    for (const child of childrenOf(node)) visit(child, node, context);
  };
  for (const child of childrenOf(program)) visit(child, program, { parent: 0, received: [], ...whole });
  return places;
}

/** An import that only types use is erased with them. */
function holdsOnlyTypes({ body }: Program, path: string): boolean {
  const isType = (node: Node): boolean => {
    if (node.type === 'ExportDefaultDeclaration') return isTypeOnly(node.declaration);
    if (node.type === 'ImportDeclaration') return node.specifiers.length > 0 || node.importKind === 'type';
    if (node.type !== 'ExportNamedDeclaration' && node.type !== 'ExportAllDeclaration') return isTypeOnly(node);
    if (node.exportKind === 'type' || node.type === 'ExportAllDeclaration') return node.exportKind === 'type';
    return node.declaration
      ? isTypeOnly(node.declaration)
      : node.specifiers.every((each) => each.type === 'ExportSpecifier' && each.exportKind === 'type');
  };
  return /\.d\.(?:\w+\.)?[cm]?ts$/.test(path) || (isTypeScript(path) && body.every(isType));
}

/** Undefined where no statement stands. A label's statement is not parted from the label. */
function statementForm(node: Node, holder: Node): JavaScriptPlace['form'] | undefined {
  if (LISTS.test(holder.type)) return holder.type === 'SwitchCase' && node === holder.test ? undefined : 'listed';
  if (holder.type === 'IfStatement') return node === holder.test ? undefined : 'braceless';
  if (LOOPS.test(holder.type) && 'body' in holder) return node === holder.body ? 'braceless' : undefined;
  if (holder.type === 'ArrowFunctionExpression')
    return node === holder.body && node.type !== 'BlockStatement' ? 'expression' : undefined;
  return FIELDS.test(holder.type) && 'value' in holder && node === holder.value ? 'expression' : undefined;
}

function isCondition(node: Node, holder: Node, { inCondition = false }: JavaScriptContext): boolean {
  if (holder.type === 'LogicalExpression') return holder.operator !== '??' && (inCondition || node === holder.left);
  if (holder.type === 'UnaryExpression') return inCondition && holder.operator === '!';
  return 'test' in holder && node === holder.test;
}

function acts(node: Node): boolean {
  switch (node.type) {
    case 'BlockStatement':
    case 'EmptyStatement':
      return false;
    case 'ExportNamedDeclaration':
      return Boolean(
        node.declaration && !('declare' in node.declaration && node.declaration.declare) && acts(node.declaration),
      );
    case 'ExportDefaultDeclaration':
      return !/Declaration$|^Identifier$|^TSDeclare/.test(node.declaration.type) && !isDefinition(node.declaration);
    case 'VariableDeclaration':
      return node.declarations.some(({ init }) => init && !isDefinition(init) && !isImport(init));
    case 'ExpressionStatement': {
      const { expression } = node;
      if (expression.type !== 'AssignmentExpression') return !isImport(expression);
      const isExport = /^(?:module\.)?exports\b|\.prototype\./.test(dottedName(expression.left) ?? '');
      return !isExport || !(isDefinition(expression.right) || listsNames(expression.right));
    }
    default:
      return node.type.endsWith('Statement');
  }
}

/** A probe around a function or a class would take away the name that it gets from its place. */
function isDefinition(wrapped: Node): boolean {
  const node = unwrap(wrapped);
  return isFunction(node) || node.type === 'ClassExpression';
}

function isImport(node: Node): boolean {
  return node.type === 'MemberExpression' ? isImport(node.object) : requiredSpecifier(node) !== undefined;
}

/** What CommonJS has in place of `export { a, b }`. */
function listsNames(node: Node): boolean {
  if (node.type !== 'ObjectExpression') return node.type === 'Identifier' || isImport(node);
  return node.properties.every(
    (each) =>
      each.type === 'ObjectMethod' ||
      (each.type === 'ObjectProperty' && (listsNames(each.value) || isDefinition(each.value))),
  );
}

/** A constant fallback, as in `list ?? []`, has nothing in it to go wrong. */
function isBranch(node: Node, holder: Node): boolean {
  if (holder.type === 'ConditionalExpression') return node !== holder.test;
  if (holder.type !== 'LogicalExpression' || node !== holder.right) return false;
  const value = unwrap(node);
  const isConstant = /Literal$|^(?:Array|Object)Expression$/.test(value.type) && childrenOf(value).length === 0;
  return holder.operator === '&&' || !(isConstant || dottedName(value) === 'undefined');
}

function nameOf(node: Node, holder: Node, owner: string | undefined, text: string): string | undefined {
  const member = 'key' in node ? node : 'key' in holder && 'value' in holder && holder.value === node && holder;
  if (member) {
    const key = keyName(member.key, 'computed' in member && Boolean(member.computed)) ?? textOf(member.key, text);
    const name = owner ? `${owner}.${key}` : key;
    return 'kind' in member && member.kind === 'set' ? `set ${name}` : name;
  }
  if (holder.type === 'VariableDeclarator' && holder.id.type === 'Identifier') return holder.id.name;
  if ('id' in node && node.id?.type === 'Identifier') return node.id.name;
  if (holder.type === 'AssignmentExpression') return textOf(holder.left, text).replace('.prototype.', '.');
  return holder.type === 'ExportDefaultDeclaration' ? 'default' : undefined;
}
