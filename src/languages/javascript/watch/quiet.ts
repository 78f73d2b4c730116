import type { Node } from '@babel/types';
import type { Site } from '../../../model/strength.ts';
import { CANNOT_HAPPEN, MESSAGE_NAME } from '../../shared/watch/conventions.ts';
import { isFunction, nodesIn, statementsOf, textOf } from '../nodes.ts';
import { dottedName, keyName, unwrap } from '../source/syntax.ts';

const LEVEL = '(?:log|trace|debug|verbose|silly|info|notice|warn|warning|error|fatal)';
const LOGGER = '[_#$]?(?:log|LOG|LOGGER|logging|consola|winston|pino|\\w*[lL]ogger(?:\\(\\))?)';
const LOGS = new RegExp(
  `^(?:(?:\\w+\\.)?console\\.\\w+|(?:.*\\.)?${LOGGER}\\.${LEVEL}|(?:this\\.)?[_#]?(?:log|debug|debuglog|trace|warn|warnOnce|deprecate|log(?:Debug|Info|Warn|Warning|Error))|process\\.emitWarning)$`,
);
const ERROR_NAME = /^_?(?:e|ex|er|err|error|exception|reason|\w+(?:Err|Error))$/;
const TAKES_ERROR = /(?:^|\.)(?:cb|callback|done|next|reject|rej|fn)$/;
const ASSERTS_NEVER =
  /(?:^|\.)(?:(?:assert|expect|check)_?(?:never|unreachable|exhaustive)|unreachable|exhaustive\w*|absurd)$/i;
/** Asks whether the file is run as a script, or for the tests inside it. */
const OTHER_ENTRY =
  /^(?:require\.main ===? module|module ===? require\.main|!module\.parent|import\.meta\.(?:main|vitest))$/;

export interface Surroundings {
  text: string;
  /** The parameters of the functions and `catch` clauses around the code. */
  received: readonly string[];
}

/** Why a statement, a block or a branch's expression is not worth a finding. */
export function quietOf(wrapped: Node, around: Surroundings): Site['quiet'] {
  if (isDeclaredNever(wrapped)) return 'unreachable';
  const node = unwrap(wrapped);
  switch (node.type) {
    case 'ExpressionStatement':
      return quietOf(node.expression, around);
    case 'ReturnStatement':
    case 'AwaitExpression':
      return node.argument ? quietOf(node.argument, around) : undefined;
    case 'ThrowStatement':
      if (isReceivedError(node.argument, around)) return 'passes-error-on';
      return CANNOT_HAPPEN.test(textOf(node, around.text)) ? 'unreachable' : quietOf(node.argument, around);
    case 'LogicalExpression':
      return node.operator === '&&' && onlyReads(node.left) ? quietOf(node.right, around) : undefined;
    case 'IfStatement': {
      if (!node.alternate && OTHER_ENTRY.test(textOf(node.test, around.text))) return 'unreachable';
      const branches = node.alternate ? [node.consequent, node.alternate] : [node.consequent];
      const reasons = branches.map((branch) => quietOf(branch, around));
      return reasons.every(Boolean) && onlyReads(node.test) && !branches.some(returnsAfterLogging(around))
        ? reasons[0]
        : undefined;
    }
    case 'BlockStatement':
      return quietOfAll(node.body, around);
    case 'SwitchCase':
      return quietOfAll(node.consequent, around);
    case 'CallExpression':
    case 'OptionalCallExpression': {
      const callee = textOf(node.callee, around.text).replace(/[\s?!]/g, '');
      if (LOGS.test(callee)) return 'logging';
      if (ASSERTS_NEVER.test(callee)) return 'unreachable';
      const [first, ...rest] = node.arguments;
      const passesOn = first && rest.length === 0 && TAKES_ERROR.test(callee) && isReceivedError(first, around);
      return passesOn ? 'passes-error-on' : undefined;
    }
    default:
      return undefined;
  }
}

function quietOfAll(statements: Node[], around: Surroundings): Site['quiet'] {
  const [first] = statements;
  if (first && isDeclaredNever(first)) return 'unreachable';
  const reasons = statements.map((statement) => quietOf(statement, around));
  const last = statements.at(-1);
  if (last?.type === 'ReturnStatement' && !last.argument && reasons.at(-2) === 'passes-error-on') reasons.pop();
  return reasons.every(Boolean) ? reasons.at(-1) : undefined;
}

/** `if (done) return log('skipped')` decides more than what is logged. */
function returnsAfterLogging(around: Surroundings): (branch: Node) => boolean {
  return (branch) =>
    statementsOf(branch).some((each) => each.type === 'ReturnStatement' && quietOf(each, around) === 'logging');
}

/** `const rest: never = value` and `value satisfies never` have the compiler prove that they are not reached. */
function isDeclaredNever(node: Node): boolean {
  if (node.type === 'ExpressionStatement') return isDeclaredNever(node.expression);
  if (node.type === 'TSSatisfiesExpression') return node.typeAnnotation.type === 'TSNeverKeyword';
  const id = node.type === 'VariableDeclaration' ? node.declarations[0]?.id : undefined;
  const annotation = id?.type === 'Identifier' ? id.typeAnnotation : undefined;
  return annotation?.type === 'TSTypeAnnotation' && annotation.typeAnnotation.type === 'TSNeverKeyword';
}

function isReceivedError(wrapped: Node, { received }: Surroundings): boolean {
  const node = unwrap(wrapped);
  return node.type === 'Identifier' && ERROR_NAME.test(node.name) && received.includes(node.name);
}

function onlyReads(test: Node): boolean {
  return !nodesIn(test, (child) => !isFunction(child)).some(({ type }) => /Call|Await|Assignment|Update/.test(type));
}

/** Wording that is given to an error or an assertion, or kept under a name such as `message`. */
export function isMessage(node: Node, parent: Node): boolean {
  switch (parent.type) {
    case 'NewExpression':
    case 'CallExpression': {
      const callee = parent.callee.type === 'Super' ? 'super' : (dottedName(parent.callee) ?? '');
      return /(?:Error|Exception)$|^(?:super|assert|assert\.ok|invariant)$/.test(callee) && isWording(node);
    }
    case 'VariableDeclarator':
      return isNamedMessage(parent.id) && isWording(node);
    case 'AssignmentExpression':
      return isNamedMessage(parent.left) && isWording(node);
    case 'ObjectProperty':
      return isNamedMessage(parent.key) && isWording(node);
    default:
      return false;
  }
}

function isNamedMessage(target: Node): boolean {
  return MESSAGE_NAME.test(keyName(target.type === 'MemberExpression' ? target.property : target) ?? '');
}

/** Text with a space in it, which a code such as `ENOENT` does not have. */
function isWording(node: Node): boolean {
  if (node.type === 'ConditionalExpression') return isWording(node.consequent) && isWording(node.alternate);
  if (node.type === 'StringLiteral') return node.value.includes(' ');
  if (node.type === 'TemplateLiteral') return node.quasis.some(({ value }) => value.raw.includes(' '));
  return node.type === 'BinaryExpression' && node.operator === '+' && (isWording(node.left) || isWording(node.right));
}
