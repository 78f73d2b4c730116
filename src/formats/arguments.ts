const FLAG = /^--?([^-=][^=]*)(?:=(.*))?$/s;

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

/** A bare pattern matches, as they are spelled, the options that take the next word even if it starts with a dash. */
export function parseArguments(words: readonly string[], syntax: FlagSyntax | RegExp): Arguments {
  const parsed: Argument[] = [];
  for (const word of words.filter((one) => one !== '--')) {
    const last = parsed.at(-1);
    const [, name, value] = FLAG.exec(word) ?? [];
    if (last?.flag && takes(last, word, syntax)) {
      last.values.push(word);
      last.words.push(word);
    } else if (name !== undefined) {
      const flag = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
      parsed.push({ flag, values: value === undefined ? [] : [value], words: [word] });
    } else {
      parsed.push({ flag: '', values: [word], words: [word] });
    }
  }
  return new Arguments(parsed);
}

function takes({ flag, values, words }: Argument, word: string, syntax: FlagSyntax | RegExp): boolean {
  if (syntax instanceof RegExp) return values.length === 0 && syntax.test(words[0] ?? '');
  if (FLAG.test(word)) return false;
  return (
    syntax.variadic?.test(flag) || (values.length === 0 && (syntax.valued.test(flag) || /^(true|false)$/.test(word)))
  );
}

/** What a command gives its program. */
export class Arguments {
  readonly list: readonly Argument[];

  constructor(list: readonly Argument[]) {
    this.list = list;
  }

  valuesOf(...flags: string[]): string[] {
    return this.list.filter(({ flag }) => flags.includes(flag)).flatMap(({ values }) => values);
  }

  get positionals(): string[] {
    return this.valuesOf('');
  }

  /** Each option as it is spelled, with its value, which is empty for a switch. */
  get options(): [name: string, value: string][] {
    return this.list.flatMap(({ flag, words: [word = ''], values: [value = ''] }) =>
      flag ? [[word.replace(/=.*/s, ''), value]] : [],
    );
  }

  valuesMatching(name: RegExp): string[] {
    return this.options.filter(([spelled]) => name.test(spelled)).map(([, value]) => value);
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
}
