import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Invocation } from '../config/project.ts';
import type { Tree } from '../git/tree.ts';

/** A flag with its values, or a positional word. */
export interface Argument {
  /** Without dashes, in camel case. Empty for a positional word. */
  flag: string;
  values: string[];
  /** As the script has them. */
  words: string[];
}

/** Flags, as space-separated patterns over their camel-case names. */
export function flagNames(names: string): RegExp {
  return new RegExp(`^(?:${names.trim().split(/\s+/).join('|')})$`);
}

export interface FlagSyntax {
  /** These take the next word. */
  valued: RegExp;
  /** These take every word up to the next flag. */
  variadic?: RegExp;
}

export function parseArguments(words: readonly string[], syntax: FlagSyntax): Argument[] {
  const parsed: Argument[] = [];
  for (const word of words.filter((one) => one !== '--')) {
    const last = parsed.at(-1);
    const [, name, value] = /^--?([^-=][^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    if (name !== undefined) {
      const flag = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
      parsed.push({ flag, values: value === undefined ? [] : [value], words: [word] });
    } else if (last?.flag && takes(last, word, syntax)) {
      last.values.push(word);
      last.words.push(word);
    } else {
      parsed.push({ flag: '', values: [word], words: [word] });
    }
  }
  return parsed;
}

function takes({ flag, values }: Argument, word: string, { valued, variadic }: FlagSyntax): boolean {
  return variadic?.test(flag) || (values.length === 0 && (valued.test(flag) || word === 'true' || word === 'false'));
}

export function valuesOf(parsed: readonly Argument[], ...flags: string[]): string[] {
  return parsed.filter(({ flag }) => flags.includes(flag)).flatMap(({ values }) => values);
}

export function positionals(parsed: readonly Argument[]): string[] {
  return valuesOf(parsed, '');
}

export function without(parsed: readonly Argument[], flags: RegExp): Argument[] {
  return parsed.filter(({ flag }) => !flags.test(flag));
}

export function wordsOf(parsed: readonly Argument[]): string[] {
  return parsed.flatMap(({ words }) => words);
}

export function flagWords(parsed: readonly Argument[]): string[] {
  return wordsOf(parsed.filter(({ flag }) => flag !== ''));
}

/** A path that a script or config gives relative to `folder`, from the repository root. */
export function pathFrom(folder: string, relative: string): string {
  return posix.join('/', folder, relative).replace(/^\/|\/$/g, '');
}

/** A repository path as an argument of a command that runs in `cwd`. */
export function argumentFor(cwd: string, path: string): string {
  return posix.relative(`/${cwd}`, `/${path}`).replace(/^-/, './-') || '.';
}

/** Matches repository paths against globs that are relative to `folder`. One that starts with `!` leaves files out. */
export function globsFrom(folder: string, globs: readonly string[]): (path: string) => boolean {
  const literalFolder = folder.replace(/[^\w/.-]/g, '\\$&');
  const patterns = (negated: boolean): string[] =>
    globs
      .filter((glob) => glob.startsWith('!') === negated)
      .map((glob) => pathFrom(literalFolder, negated ? glob.slice(1) : glob))
      .filter(Boolean);
  const matches = picomatch(patterns(false), { dot: true, ignore: patterns(true) });
  return (path) => matches(path);
}

/** Does for positional words what the script's shell would have done. */
export function expandGlobs(parsed: readonly Argument[], { cwd }: Invocation, tree: Tree): Argument[] {
  return parsed.map((argument) => {
    if (argument.flag !== '' || !/[*?]/.test(argument.words.join(''))) return argument;
    const matches = tree.paths().filter(globsFrom(cwd, argument.words));
    const words = matches.map((path) => argumentFor(cwd, path));
    return words.length > 0 ? { flag: '', values: words, words } : argument;
  });
}
