/** Ways to break one line. They work on text, so that they share no blind spot with the map's parsers. */
const OPERATORS = {
  javascript: [
    [
      'function throws',
      /^(?!\s*(\}|if|for|while|switch|catch|else|do)\b)(?!\s*\})(.*\)(: [^=]+)?( =>)? \{)$/,
      "$2 throw new Error('broken');",
    ],
    ['wrong result', /^(\s*)return [^{([]+(\(.*\))?;?$/, '$1return undefined;'],
    ['constant', /^((export )?(const|let|var) \w+(: [\w<>]+)? = )-?\d[\d._]*(;?)$/, '$1-7$5'],
    ['constant', /^((export )?(const|let|var) \w+(: [\w<>]+)? = )(['"]).*\5(;?)$/, "$1'broken'$6"],
    ['constant', /^((export )?(const|let|var) \w+(: [\w<>]+)? = | {2})\/.+\/[a-z]*(;?)$/, '$1/^broken$$/u$5'],
    ['export lost', /^export ((async )?function|const|class) /, '$1 '],
  ],
  python: [
    ['function throws', /^(\s*)((async )?def .*:|\) -> .*:)$/, "$1$2\n$1    raise RuntimeError('broken')"],
    ['wrong result', /^(\s*)return .*[\w)\]'"]$/, '$1return None'],
    ['constant', /^(\w+(: \w+)? = )(-?\d+|True|False|(['"]).*\4)$/, "$1'broken'"],
  ],
  go: [
    ['function throws', /^func .*\{$/, '$& if true { panic("broken") };'],
    ['wrong result', /^(\s*)return (true|false)$/, '$1return !$2'],
    ['constant', /^((const |\t)\w+\s+= )"[^"]*"$/, '$1"broken"'],
    ['constant', /^((const |\t)\w+\s+= )\d+$/, '$1 7'],
  ],
};

export function breaksOf(file, text) {
  const language = file.endsWith('.py') ? 'python' : file.endsWith('.go') ? 'go' : 'javascript';
  const lines = text.split('\n');
  return lines.flatMap((line, index) =>
    OPERATORS[language]
      .filter(([, pattern]) => pattern.test(line) && !/^\s*(\*|\/\/|#)/.test(line))
      .map(([kind, pattern, replacement]) => ({
        file,
        line: index + 1,
        kind,
        apply: () => lines.with(index, line.replace(pattern, replacement)).join('\n'),
      })),
  );
}
