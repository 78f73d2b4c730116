import type { Site } from '../../../model/strength.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { CANNOT_HAPPEN, MESSAGE_NAME } from '../../shared/watch/conventions.ts';
import { calleeOf, expressionOf, itemsOf, statementsOf } from './syntax.ts';

const LOGS = /^(?:\w+::)*(?:trace|debug|info|warn|error|log|event|dbg|eprint(?:ln)?)!$/;
const CANNOT_RUN = /(?:^|::)(?:unreachable!|unreachable_unchecked|debug_assert(?:_eq|_ne)?!)$/;
const MACRO_WITH_MESSAGE = /(?:^|::)(?:panic|unreachable|todo|unimplemented|bail|anyhow|eyre|format_err)!$/;
const MACRO_WITH_LAST_MESSAGE = /(?:^|::)(?:assert|ensure)!$/;
const TAKES_MESSAGE = /\.(?:expect(?:_err)?|context|wrap_err)$/;

/** Why a statement is not worth a finding. `failure` is the pattern, such as `Err(e)`, that has just matched. */
export function quietOf(statement: Syntax, text: string, failure?: string): Site['quiet'] {
  const node = expressionOf(statement);
  const callee = calleeOf(node, text);
  if (LOGS.test(callee)) return 'logging';
  if (CANNOT_RUN.test(callee)) return 'unreachable';
  if (callee === 'panic!' && CANNOT_HAPPEN.test(textOf(node, text))) return 'unreachable';
  if (failure && passesOn(node, text, failure)) return 'passes-error-on';
  if (node.type !== 'if_expression' || fieldOf(node, 'alternative')) return undefined;
  const hasOwnWork = /\w\(/.test(textOf(fieldOf(node, 'condition'), text).replace(/^let \w+\(/, ''));
  return hasOwnWork ? undefined : quietOfAll(fieldOf(node, 'consequence'), text, failureMatchedBy(node, text));
}

/** For a branch that holds nothing but quiet statements. */
export function quietOfAll(branch: Syntax | undefined, text: string, failure?: string): Site['quiet'] {
  const reasons = statementsOf(branch).map((each) => quietOf(each, text, failure));
  return reasons.every(Boolean) ? reasons.at(-1) : undefined;
}

/** `Err(e)` or `None`, if a match arm or an `if let` matches it, or a `let ... else` is left with it. */
export function failureMatchedBy(node: Syntax, text: string): string | undefined {
  const pattern = textOf(fieldOf(fieldOf(node, 'condition') ?? node, 'pattern'), text);
  if (node.type === 'let_declaration') return pattern.startsWith('Some(') ? 'None' : undefined;
  return /^(?:None|Err\(\w+\))$/.test(pattern) ? pattern : undefined;
}

/** It does what `?` would do. */
function passesOn(node: Syntax, text: string, failure: string): boolean {
  const result = textOf(node, text).replace(/^return\b|\s/g, '');
  return result.replace(/\.into\(\)|(?:From::from|Box::new)\((\w+)\)/g, '$1') === failure;
}

/** The wording of a panic or an error, or the value of a variable such as `message`. */
export function isMessage(node: Syntax, parent: Syntax | undefined, text: string): boolean {
  if (!parent) return false;
  const isWorded =
    /^(?:token_tree|arguments)$/.test(node.type) && /^.\s*(?:&?format!\(\s*)?(?:r#*)?"/.test(textOf(node, text));
  if (node.type === 'token_tree') return isWorded && MACRO_WITH_MESSAGE.test(calleeOf(parent, text));
  if (node.field === 'arguments')
    return (
      (isWorded && TAKES_MESSAGE.test(calleeOf(parent, text))) ||
      (calleeOf(parent, text) === 'Err' && isProse(itemsOf(node)[0], text))
    );
  if (node.field !== 'value') return false;
  return MESSAGE_NAME.test(textOf(fieldOf(parent, 'pattern') ?? fieldOf(parent, 'field'), text)) && isProse(node, text);
}

/** The tokens of a macro such as `assert!` that come before its message. */
export function tokensBeforeMessage(tokens: Syntax, parent: Syntax, text: string): Syntax[] | undefined {
  if (!MACRO_WITH_LAST_MESSAGE.test(calleeOf(parent, text))) return undefined;
  const { children } = tokens;
  const comma = children.findIndex(({ type }, at) => type === ',' && children[at + 1]?.type === 'string_literal');
  return children.slice(1, comma);
}

function isProse(node: Syntax | undefined, text: string): boolean {
  return /^(?:format!\(\s*|String::from\(\s*)?"[^"]* /.test(textOf(node, text));
}
