import type { Site } from '../../../model/strength.ts';
import { descendants, fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { CANNOT_HAPPEN, MESSAGE_NAME } from '../../shared/watch/conventions.ts';
import { partsOf } from '../../shared/watch/syntax.ts';

const LOGS =
  /^(?:(?:.*\.)?_*(?:log|LOG|logging|\w*logger|\w*LOGGER|getLogger\(.*\))\.(?:log|trace|debug|info|warn|warning|error|exception|critical|getLogger)|(?:warnings\.)?warn|traceback\.print_exc)$/;
const NEVER_IN_TESTS = /^(?:(?:\w+\.)?TYPE_CHECKING|__name__ *== *['"]__main__['"])$/;
const TAKES_MESSAGE = /(?:Error|Exception|Warning)$|^super\(.*\)\.__init__$/;

/** Why a statement or a block is not worth a finding. `caught` has the names of the errors that are being handled. */
export function quietOf(node: Syntax, text: string, caught: readonly string[]): Site['quiet'] {
  const [first, second] = partsOf(node);
  switch (node.type) {
    case 'expression_statement':
      return first && quietOf(first, text, caught);
    case 'assignment':
      return quietOf(fieldOf(node, 'right') ?? node.children[0] ?? node, text, caught);
    case 'call': {
      const callee = textOf(first, text).replace(/\s/g, '');
      return LOGS.test(callee) ? 'logging' : /(?:^|\.)assert_never$/.test(callee) ? 'unreachable' : undefined;
    }
    case 'raise_statement': {
      const raised = textOf(second, text);
      if (!second || caught.includes(raised)) return 'passes-error-on';
      return /^(?:NotImplementedError(?:\(\))?$|AssertionError\b)/.test(raised) || CANNOT_HAPPEN.test(raised)
        ? 'unreachable'
        : undefined;
    }
    case 'assert_statement':
      return second?.type === 'false' ? 'unreachable' : undefined;
    case 'block': {
      const reasons = partsOf(node).map((statement) => quietOf(statement, text, caught));
      return reasons.every(Boolean) ? reasons.at(-1) : undefined;
    }
    case 'if_statement': {
      const [condition, body] = [fieldOf(node, 'condition'), fieldOf(node, 'consequence')];
      if (!condition || !body || fieldOf(node, 'alternative')) return undefined;
      if (isNeverInTests(body, node, text)) return 'unreachable';
      const calls = descendants(condition, 'call').filter(
        (call) => !/isEnabledFor\(|^isinstance\(/.test(textOf(call, text)),
      );
      return calls.length === 0 ? quietOf(body, text, caught) : undefined;
    }
    default:
      return undefined;
  }
}

export function isNeverInTests(node: Syntax, parent: Syntax, text: string): boolean {
  return node.field === 'consequence' && NEVER_IN_TESTS.test(textOf(fieldOf(parent, 'condition'), text));
}

/** The wording in `root` that is given to an error or an assertion, or kept under a name such as `message`. */
export function messagesIn(root: Syntax, text: string, found = new Set<Syntax>()): Set<Syntax> {
  for (const candidate of candidatesIn(root, text)) if (isWording(candidate, text)) found.add(candidate);
  for (const child of root.children) messagesIn(child, text, found);
  return found;
}

function candidatesIn(node: Syntax, text: string): Syntax[] {
  const argumentsOf = (call?: Syntax): Syntax[] => partsOf(fieldOf(call, 'arguments'));
  switch (node.type) {
    case 'call':
      return TAKES_MESSAGE.test(textOf(fieldOf(node, 'function'), text)) ? argumentsOf(node) : [];
    case 'raise_statement':
      return argumentsOf(partsOf(node)[1]);
    case 'assert_statement':
      return partsOf(node).slice(2);
    case 'assignment':
    case 'keyword_argument':
      return MESSAGE_NAME.test(textOf(node.children[0], text)) ? partsOf(node).slice(-1) : [];
    default:
      return [];
  }
}

/** Text with a space in it, also when it is translated, formatted or joined. */
function isWording(node: Syntax | undefined, text: string): boolean {
  switch (node?.type) {
    case 'string':
    case 'concatenated_string':
      return textOf(node, text).includes(' ');
    case 'call': {
      const callee = fieldOf(node, 'function');
      const isTranslated = /^(?:_|n?gettext\w*)$/.test(textOf(callee, text));
      return isWording(isTranslated ? partsOf(fieldOf(node, 'arguments'))[0] : fieldOf(callee, 'object'), text);
    }
    case 'binary_operator':
    case 'parenthesized_expression':
      return partsOf(node).some((part) => isWording(part, text));
    default:
      return false;
  }
}
