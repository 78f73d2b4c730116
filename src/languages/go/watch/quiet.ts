import type { Site } from '../../../model/strength.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { CANNOT_HAPPEN, MESSAGE_NAME } from '../../shared/watch/conventions.ts';
import { partsOf } from '../../shared/watch/syntax.ts';

const LOGS =
  /^(?:\w+\.)*(?:[skg]?log|logrus|zap|\w*[lL]ogger|Log)(?:\(\))?\.(?:\w+\(.*\)\.)*(?:Print|Trace|Debug|Info|Warn|Warning|Error|Log|Msg)(?:f|ln|w|S|GoContext)?$|(?:^|\.)(?:[lL]ogf|[dD]ebugf|debugPrint)$/;
const TAKES_MESSAGE = /^(?:panic|x?errors\.(?:New|Errorf|Wrapf?|WithMessagef?)|fmt\.Errorf)$/;
const CHECKS_ERROR = /^(\w*[eE]rr\w*|e) != nil$/;

export function statementsOf(block: Syntax | undefined): Syntax[] {
  return partsOf(block?.children.find(({ type }) => type === 'statement_list'));
}

/** The name of the error that an `if` has found. */
export function errorCheckedBy(node: Syntax, text: string): string | undefined {
  return node.type === 'if_statement' ? CHECKS_ERROR.exec(textOf(fieldOf(node, 'condition'), text))?.[1] : undefined;
}

/** The expression that a statement runs for its effects alone. `_ = f()` says the same as `f()`. */
export function calledFor(node: Syntax, text: string): Syntax | undefined {
  if (node.type === 'expression_statement') return partsOf(node)[0];
  const discards = node.type === 'assignment_statement' && /^[_,\s]+$/.test(textOf(fieldOf(node, 'left'), text));
  const [value, ...others] = discards ? partsOf(fieldOf(node, 'right')) : [];
  return others.length === 0 ? value : undefined;
}

/** Why a statement is not worth a finding. `failed` names the error that is known to be set. */
export function quietOf(node: Syntax, text: string, failed?: string): Site['quiet'] {
  const second = partsOf(node)[1];
  switch (node.type) {
    case 'assignment_statement':
    case 'expression_statement': {
      const call = calledFor(node, text);
      const callee = textOf(fieldOf(call, 'function'), text).replace(/\s/g, '');
      if (LOGS.test(callee)) return 'logging';
      if (callee !== 'panic') return undefined;
      if (passesOn(call, text, failed)) return 'passes-error-on';
      return CANNOT_HAPPEN.test(textOf(node, text)) ? 'unreachable' : undefined;
    }
    case 'return_statement':
      return failed && (!second || passesOn(partsOf(second).at(-1), text, failed)) ? 'passes-error-on' : undefined;
    case 'if_statement': {
      const error = errorCheckedBy(node, text);
      const hasOwnWork = fieldOf(node, 'initializer') || textOf(fieldOf(node, 'condition'), text).includes('(');
      if (hasOwnWork || fieldOf(node, 'alternative')) return undefined;
      const reasons = statementsOf(fieldOf(node, 'consequence')).map((each) => quietOf(each, text, error));
      return reasons.every(Boolean) ? reasons.at(-1) : undefined;
    }
    default:
      return undefined;
  }
}

/** The error itself, or the error with words around it. */
function passesOn(node: Syntax | undefined, text: string, failed?: string): boolean {
  if (node?.type !== 'call_expression') return failed !== undefined && textOf(node, text) === failed;
  const wraps = TAKES_MESSAGE.test(textOf(fieldOf(node, 'function'), text));
  return wraps && partsOf(fieldOf(node, 'arguments')).some((argument) => passesOn(argument, text, failed));
}

/** For a call that makes an error, its arguments. For a variable such as `message`, its value. */
export function isMessage(node: Syntax, parent: Syntax | undefined, text: string): boolean {
  if (node.field === 'arguments')
    return TAKES_MESSAGE.test(textOf(fieldOf(parent, 'function'), text)) && /["`]/.test(textOf(node, text));
  return (
    node.field === 'right' &&
    MESSAGE_NAME.test(textOf(fieldOf(parent, 'left'), text)) &&
    /^(?:fmt\.Sprintf\()?["`][^"`]* /.test(textOf(node, text))
  );
}
