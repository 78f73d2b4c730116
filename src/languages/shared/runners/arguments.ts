import { unique } from '../../../core/lists.ts';
import { selfAndParents } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import { argumentFor, globsFrom } from './script-paths.ts';

/** A flag with its values, or a positional word. */
export interface Argument {
  /** Without dashes, in camel case. Empty for a positional word. */
  flag: string;
  values: string[];
  /** The flag and its values, as the script spells them. */
  words: string[];
}

/** Flags, as space-separated patterns over their camel-case names. */
export function flagNames(names: string): RegExp {
  return new RegExp(`^(?:${names.trim().split(/\s+/).join('|')})$`);
}

export interface FlagSyntax {
  /** Flags that take the next word. */
  valued: RegExp;
  /** Flags that take every word up to the next flag. */
  variadic?: RegExp;
}

export function parseArguments(words: readonly string[], syntax: FlagSyntax): Arguments {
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
  return new Arguments(parsed);
}

function takes({ flag, values }: Argument, word: string, { valued, variadic }: FlagSyntax): boolean {
  return variadic?.test(flag) || (values.length === 0 && (valued.test(flag) || word === 'true' || word === 'false'));
}

/** What a test script gives its runner. */
export class Arguments {
  readonly list: readonly Argument[];

  constructor(list: readonly Argument[]) {
    this.list = list;
  }

  valuesOf(...flags: string[]): string[] {
    return this.list.filter(({ flag }) => flags.includes(flag)).flatMap(({ values }) => values);
  }

  positionals(): string[] {
    return this.valuesOf('');
  }

  /** Whether one of `flags` is given and not set to false. */
  isOn(flags: RegExp): boolean {
    return this.list.some(({ flag, values }) => flags.test(flag) && values[0] !== 'false');
  }

  words(): string[] {
    return this.list.flatMap(({ words }) => words);
  }

  flagWords(): string[] {
    return this.filter(({ flag }) => flag !== '').words();
  }

  filter(keep: (argument: Argument) => boolean): Arguments {
    return new Arguments(this.list.filter(keep));
  }

  without(flags: RegExp): Arguments {
    return this.filter(({ flag }) => !flags.test(flag));
  }

  /** Expands globs in positional words, as the script's shell would in `cwd`. */
  expandGlobs(cwd: string, tree: Tree): Arguments {
    const expanded = this.list.map((argument) => {
      const glob = argument.words.join('');
      if (argument.flag !== '' || !/[*?]/.test(glob)) return argument;
      const matches = unique(tree.paths().flatMap(selfAndParents)).filter(globsFrom(cwd, [glob]));
      const words = matches.map((path) => argumentFor(cwd, path));
      return words.length > 0 ? { flag: '', values: words, words } : argument;
    });
    return new Arguments(expanded);
  }
}
