import { UserError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { shellQuote } from '../core/shell.ts';

/** One simple command of a script. */
export interface Step {
  /** The `NAME=value` words before the program. */
  env: Record<string, string>;
  /** Unquoted, without redirections. */
  words: string[];
  /** As written. */
  text: string;
  /** The step is only its words, with no expansion, redirection, pipe, `||` or subshell. */
  plain: boolean;
  /** The step runs only when the previous one failed. */
  onFailure: boolean;
}

const TOKEN =
  /(?<skip>[ \t\r]+|\\\r?\n|#[^\n]*)|(?<redirect>\d*[<>]+&[\d-]+|(?:&|\d*)[<>]+[ \t]*[^\s;&|()]*)|(?<operator>&&|\|\||[;&|\n()])|(?<word>(?:\$\([^)]*\)?|`[^`]*`|'[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\[\s\S]|[^\s;&|()<>])+)/g;
const SHELL_WORD = /^(if|for|while|until|case|[{!.]|source|eval|trap|pushd|unset|ulimit|umask|shopt|alias)$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;

/** Splits the small part of `sh` that package scripts and install commands are written in. */
export function parseSteps(script: string): Step[] {
  if (script.length > LIMITS.parsedSourceBytes)
    throw new UserError(
      `The script that starts "${script.slice(0, 40)}" is over the limit of 2 MB. Move it to a file.`,
    );
  const steps: Step[] = [];
  let open: { step: Step; start: number } | undefined;
  let before = '';
  for (const { groups = {}, index, 0: token } of script.matchAll(TOKEN)) {
    if (groups.skip) continue;
    if (groups.operator) {
      if (open && !isSequence(token)) open.step.plain = false;
      if (open || token !== '\n') before = token;
      open = undefined;
      continue;
    }
    if (!open) {
      const step = { env: {}, words: [], text: '', plain: isSequence(before), onFailure: before === '||' };
      open = { step, start: index };
      steps.push(step);
    }
    const { step, start } = open;
    step.text = script.slice(start, index + token.length);
    if (groups.redirect || /[$`]/.test(token.replace(/'[^']*'/g, ''))) step.plain = false;
    if (groups.redirect) continue;
    const [, name, value = ''] = (step.words.length === 0 && ASSIGNMENT.exec(token)) || [];
    if (name) step.env[name] = unquote(value);
    else step.words.push(unquote(token));
  }
  return steps;
}

export interface SequencePart {
  text: string;
  /** A `;` or new line comes between it and the last part, so its failure is not the script's. */
  mayFail: boolean;
}

/** Splits at each `&&`, `;` and new line. Nothing when the parts depend on each other, as with `||`, `&` or `if`. */
export function splitSequence(script: string): SequencePart[] | undefined {
  const parts: { text: string; endsList: boolean }[] = [];
  let depth = 0;
  let start = 0;
  for (const { groups = {}, index, 0: token } of script.matchAll(TOKEN)) {
    if (!groups.operator) continue;
    if (token === '(') depth++;
    else if (token === ')') depth--;
    else if (depth !== 0 || token === '|') continue;
    else if (!isSequence(token)) return undefined;
    else {
      parts.push({ text: script.slice(start, index).trim(), endsList: token !== '&&' });
      start = index + token.length;
    }
  }
  const keepsState = ({ words: [program] }: Step): boolean => program === undefined || SHELL_WORD.test(program);
  if (depth !== 0 || parseSteps(script).some(keepsState)) return undefined;
  const all = [...parts, { text: script.slice(start).trim(), endsList: true }].filter(({ text }) => text !== '');
  const stopsAtFailure = all.some(({ text }) => /^set (-\w*e|-o errexit)/.test(text));
  // `exit` with no code of its own hands on that of the part before it.
  const last = all.findLastIndex(({ text }) => !/^exit( \$\?)?$/.test(text));
  const lastBreak = all.slice(0, last).findLastIndex(({ endsList }) => endsList);
  return all.map(({ text }, at) => ({ text, mayFail: !stopsAtFailure && at <= lastBreak }));
}

function isSequence(operator: string): boolean {
  return ['', '&&', ';', '\n'].includes(operator);
}

function unquote(word: string): string {
  return word.replace(
    /'([^']*)'|"((?:\\[\s\S]|[^"\\])*)"|\\([\s\S])/g,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped ?? '',
  );
}

/** Moves leading `NAME=value` words into `env`. */
export function splitAssignments(words: readonly string[]): Pick<Step, 'env' | 'words'> {
  const program = words.findIndex((word) => !ASSIGNMENT.test(word));
  const count = program < 0 ? words.length : program;
  const env = Object.fromEntries(words.slice(0, count).map((word) => word.split(/=(.*)/s)));
  return { env, words: words.slice(count) };
}

export function assignments(env: Record<string, string>): string[] {
  return Object.entries(env).map(([name, value]) => `${name}=${shellQuote(value)}`);
}

/** A repository path as a word of `sh`, whatever the current folder. */
export function repoPath(path: string): string {
  return path === '' ? '"$ONUS_REPO"' : `"$ONUS_REPO"/${shellQuote(path)}`;
}

/** The command that follows a launcher's options. `valued` matches the options that take the next word. */
export function afterOptions(words: string[], valued?: RegExp): string[] | undefined {
  const start = words.findIndex((word, index) => !word.startsWith('-') && !valued?.test(words[index - 1] ?? ''));
  return start < 0 ? undefined : words.slice(start);
}
