import { LIMITS } from '../../../core/limits.ts';

/** A string in a config file, with the keys of the objects around it, outermost first. */
export interface Literal {
  keys: string[];
  value: string;
}

const COMMENT = String.raw`//.*|/\*[\s\S]*?(?:\*/|$)`;
/** Only a template spans lines, so a quote in a regular expression hides no more than the rest of its line. */
const STRING = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\x60(?:\\[\s\S]|[^\x60\\])*\x60`;
const TOKEN = new RegExp(String.raw`${COMMENT}|(?:(?<!\\)(${STRING})|([\w$]+))(\s*:)?|[{}[\](),]`, 'g');

/**
 * The strings of a JavaScript or JSON config. Running the config is out of the question, and a full parser would cost
 * more than all the rest of a docs-only change. What this misses, the runner's own collection corrects.
 */
export function literalsOf(text: string): Literal[] {
  if (text.length > LIMITS.parsedSourceBytes) return [];
  const literals: Literal[] = [];
  const open: { isObject: boolean; key?: string }[] = [];
  for (const [token, quoted, word, colon] of text.matchAll(TOKEN)) {
    if (open.length > LIMITS.nesting) break;
    const inner = open.at(-1);
    const value = quoted?.slice(1, -1).replace(/\\(.)/g, '$1');
    if (colon && inner?.isObject && inner.key === undefined) {
      inner.key = value ?? word;
    } else if (value !== undefined) {
      literals.push({ keys: open.flatMap(({ key }) => key ?? []), value });
    } else if (token === ',' && inner) {
      inner.key = undefined;
    } else if ('{[('.includes(token)) {
      open.push({ isObject: token === '{' });
    } else if ('}])'.includes(token)) {
      open.pop();
    }
  }
  return literals;
}

/** The values whose innermost keys are one of `paths`, such as `test.include`. */
export function valuesAt(literals: readonly Literal[], ...paths: string[]): string[] {
  return literals
    .filter(({ keys }) => paths.some((path) => `.${keys.join('.')}`.endsWith(`.${path}`)))
    .map(({ value }) => value);
}
