import { diffArrays } from 'diff';
import type { StatementBreak, Token } from '../model/strength.ts';

const PUNCTUATION = /^[(){},;]$/;
/** Additions that change no value, or only name what was there: `+ 0`, `* 1`, a length's `> 0`, `"%s"`, `key =`, `module.` and `zip`'s default. */
const IDLE_ADDITION = /^(?:(?:[-+>]|!==?) 0|0 [-+]|[*/] 1|1 \*|"(?:%[sv]|\{\})"|[\w$]+ (?:[=:.]|::)|strict = False)$/;
/** An argument or entry that only holds a sentence, such as `help="Where to look"`. */
const ADDED_WORDING = /^[\w$]+ [=:] "[^"]*\p{L}{2} \p{L}{2}[^"]*"$/u;
const NOTHING = /^(?:None|null|nil|undefined)$/;
const NEGATION = /^(?:!|not|-)$/;
/** Two of one group never mean the same. */
const RIVALS = [
  /^[<>]=?$/,
  /^(?:[-+*/%]|\/\/|\*\*)$/,
  /^[-+*/]=$/,
  /^(?:&&|\|\|)$/,
  /^(?:and|or)$/,
  /^[!=]=$/,
  /^[!=]==$/,
  /^(?:min|max)$/,
  /^(?:Min|Max)$/,
  /^(?:floor|ceil|round)$/,
  /^(?:Floor|Ceil|Round)$/,
  /^(?:any|all)$/,
  /^(?:some|every)$/,
  /^(?:break|continue)$/,
];
const QUOTED = /^[a-zA-Z]*("""|'''|["'`/])(.*)\1([a-z]*)$/s;
/** As in `0_usize` and `1L`. */
const TYPE_SUFFIX = /(?<=[\da-f.])(?:[iuf](?:\d+|size)|[lfd])$/i;
const PATTERN = /[\\[(|^$]/;
const WORDING_OR_ADDRESS = /\p{L}{2} \p{L}{2}|:\/\//u;

/**
 * What putting a statement back to its old tokens does to it, if the edit cannot be a mere rewording: `left-out` if the edit
 * only adds a part, and `value` if it swaps one literal, operator or variable for another.
 */
export function kindOfEdit(
  before: readonly Token[],
  after: readonly Token[],
  isVariable: (name: string) => boolean,
): StatementBreak['kind'] | undefined {
  const [old, now] = [meaningfulIn(before), meaningfulIn(after)];
  const isSame = (one: Token, other: Token): boolean => spelling(one) === spelling(other);
  if (old.length === now.length) {
    const pairs = old.map((token, at) => [token, now[at] as Token] as const);
    const [swap, ...others] = pairs.filter((pair) => !isSame(...pair));
    return swap && others.length === 0 && differ(...swap, isVariable) ? 'value' : undefined;
  }
  const parts = diffArrays(old, now, { comparator: isSame, maxEditLength: 1000 }) ?? [];
  if (parts[0]?.added || parts.some(({ removed }) => removed)) return undefined;
  return parts.some(({ added, value }) => added && addsMeaning(value, old)) ? 'left-out' : undefined;
}

/** Leaves out punctuation, and the zero of `0 - n`. */
function meaningfulIn(tokens: readonly Token[]): Token[] {
  const onlyNegates = (token: Token, at: number): boolean => spelling(token) === '0' && tokens[at + 1]?.text === '-';
  return tokens.filter((token, at) => !PUNCTUATION.test(token.text) && !onlyNegates(token, at));
}

/** A literal without its quotes, and a number without its notation. */
function spelling({ kind, text }: Token): string {
  if (kind !== 'literal') return text;
  const [, , content, flags] = QUOTED.exec(text) ?? [];
  const digits = text.replaceAll('_', '');
  const number = [digits, digits.replace(TYPE_SUFFIX, '')].map(Number).find((each) => !Number.isNaN(each));
  if (content === undefined) return String(number ?? text);
  return `"${content.replace(/\\(["'`])/g, '$1').replaceAll('(?:', '(')}"${flags}`;
}

function addsMeaning(added: readonly Token[], old: readonly Token[]): boolean {
  const spelled = added.map(spelling).join(' ');
  if (IDLE_ADDITION.test(spelled) || ADDED_WORDING.test(spelled)) return false;
  return added.some(({ kind, text }) => {
    if (kind === 'syntax') return NEGATION.test(text);
    return kind === 'literal' || !old.some((token) => token.text === text);
  });
}

function differ(old: Token, now: Token, isVariable: (name: string) => boolean): boolean {
  if (old.kind !== 'literal' || now.kind !== 'literal') {
    const [nothing, value] = old.kind === 'literal' ? [now, old] : [old, now];
    if (value.kind === 'literal' && NOTHING.test(nothing.text)) return true;
    const areVariables = [old, now].every(({ kind, text }) => kind === 'name' && isVariable(text));
    // A guard that is taken out of a chain leaves nothing for a test to notice.
    const gainsGuard = old.text === '.' && now.text === '?.';
    return areVariables || gainsGuard || RIVALS.some((group) => group.test(old.text) && group.test(now.text));
  }
  const [from, to] = [spelling(old), spelling(now)];
  if (!PATTERN.test(from)) return !WORDING_OR_ADDRESS.test(`${from} ${to}`);
  // A pattern can be written in many ways, so only one that gains a part counts.
  const [was, is] = [from, to].map((text) => [...text.replace(/\s#.*|\s/g, '')]) as [string[], string[]];
  return (
    is.length > was.length &&
    is.reduce((matched, letter) => matched + Number(letter === was[matched]), 0) === was.length
  );
}
