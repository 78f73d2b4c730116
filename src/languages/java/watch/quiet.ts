import type { Site } from '../../../model/strength.ts';
import { descendants, fieldOf, type Syntax } from '../../shared/source/tree-sitter.ts';
import { CANNOT_HAPPEN, MESSAGE_NAME } from '../../shared/watch/conventions.ts';
import { codeIn, hasModifier, type JavaFile } from './file.ts';

const LOGGER = /^(?:\w+\.)*(?:(?:\w*_)?(?:log|LOG)|\w*(?:Log|[lL]ogger|LOGGER))(?:\(\))?(?:\.|$)/;
const LOG_LEVEL =
  /^(?:(?:trace|debug|info|warn|error|fatal|log)[fv]?|warning|severe|config|fine|finer|finest|[vdiwe])$/;
const ASKS_LOG_LEVEL = /^\(\s*[\w.()]+\.is(?:\w*Enabled|Loggable)\([\w.]*\)\s*\)$/;
const TAKES_MESSAGE = /(?:Exception|Error)$|^(?:requireNonNull|check(?:Argument|State|NotNull))$/;

/** Why a statement is not worth a finding. */
export function quietOf(node: Syntax, file: JavaFile): Site['quiet'] {
  const [first, second] = codeIn(node);
  switch (node.type) {
    case 'expression_statement':
      return first && quietOf(first, file);
    case 'method_invocation': {
      const name = file.textOf(fieldOf(node, 'name'));
      const isLogger = LOGGER.test(file.textOf(fieldOf(node, 'object')).replace(/\s/g, ''));
      return name === 'printStackTrace' || (isLogger && LOG_LEVEL.test(name)) ? 'logging' : undefined;
    }
    case 'throw_statement':
      if (second && passesOn(second, file)) return 'passes-error-on';
      return cannotHappen(node, file) ? 'unreachable' : undefined;
    case 'if_statement': {
      const branch = fieldOf(node, 'consequence');
      if (fieldOf(node, 'alternative') || !ASKS_LOG_LEVEL.test(file.textOf(fieldOf(node, 'condition'))))
        return undefined;
      const inside = branch?.type === 'block' ? codeIn(branch) : [branch ?? node];
      return inside.every((each) => quietOf(each, file) === 'logging') ? 'logging' : undefined;
    }
    default:
      return undefined;
  }
}

/** The exception that was caught, or another around it. */
function passesOn(thrown: Syntax, file: JavaFile): boolean {
  const caught = (node: Syntax): boolean => file.variableAt(node)?.scope.type === 'catch_clause';
  return caught(thrown) || codeIn(fieldOf(thrown, 'arguments')).some(caught);
}

/** This includes the constructor that is there to keep a class from having instances. */
function cannotHappen(statement: Syntax, file: JavaFile): boolean {
  const text = file.textOf(statement);
  if (CANNOT_HAPPEN.test(text) || /^throw new AssertionError\(\)/.test(text)) return true;
  const owner = file.holderOf(file.holderOf(statement));
  const isGuard = owner.type === 'constructor_declaration' && codeIn(fieldOf(owner, 'parameters')).length === 0;
  return isGuard && hasModifier(owner, 'private');
}

/** The wording of an exception or an assertion, or the value of a variable such as `message`. */
export function isMessage(node: Syntax, file: JavaFile): boolean {
  const holder = file.holderOf(node);
  const hasWords = (): boolean => descendants(node, 'string_literal').length > 0;
  switch (holder.type) {
    case 'argument_list': {
      const call = file.holderOf(holder);
      const isCheck = call.type === 'method_invocation';
      const callee = file.textOf(fieldOf(call, isCheck ? 'name' : 'type'));
      return TAKES_MESSAGE.test(callee) && !(isCheck && codeIn(holder)[0] === node) && hasWords();
    }
    case 'assert_statement':
      return codeIn(holder)[3] === node;
    case 'variable_declarator':
      return (
        node.field === 'value' &&
        MESSAGE_NAME.test(file.textOf(fieldOf(holder, 'name'))) &&
        /^(?:String\.format\(\s*)?"[^"]* /.test(file.textOf(node))
      );
    default:
      return false;
  }
}
