/** One `ok` or `not ok` line. */
export interface TapPoint {
  title: string;
  /** A point with a SKIP or TODO directive is `skipped`, whatever its outcome. */
  status: 'passed' | 'failed' | 'skipped';
  /** Its YAML block as text, without the block's indentation. */
  diagnostics: string;
  /** The points of the subtest that it sums up. */
  children?: TapPoint[];
  /** The comments between the previous point of its level and this one. */
  comments: string[];
}

export interface TapReport {
  points: TapPoint[];
  /** The comments after the last point. */
  comments: string[];
}

const POINT = /^(not )?ok (\d+)(?: -)?(?: (.*))?$/;
const DIRECTIVE = /(?:^|\s)# (?:SKIP|TODO)\b.*$/;
const SUBTEST_INDENT = '    ';

/** Reads TAP 13 or 14, also when it was cut short. Tests print into the same stream, so a point out of sequence is ignored. */
export function readTap(text: string): TapReport {
  return levelOf(text.split(/\r?\n/));
}

function levelOf(lines: readonly string[]): TapReport {
  const points: TapPoint[] = [];
  let comments: string[] = [];
  let nested: string[] = [];
  let yaml: string[] | undefined;
  const takeNested = (): TapPoint[] | undefined => {
    const inner = nested;
    nested = [];
    return inner.length > 0 ? levelOf(inner).points : undefined;
  };
  for (const [at, line] of lines.entries()) {
    const last = points.at(-1);
    const [, not, number, rest = ''] = POINT.exec(line) ?? [];
    if (last && yaml) {
      if (line !== '  ...') yaml.push(line.slice(2));
      else [last.diagnostics, yaml] = [yaml.join('\n'), undefined];
    } else if (line === '  ---' && POINT.test(lines[at - 1] ?? '')) yaml = [];
    else if (line.startsWith(SUBTEST_INDENT)) nested.push(line.slice(SUBTEST_INDENT.length));
    // A buffered subtest follows its point, in braces.
    else if (line === '}' && last) last.children = takeNested();
    else if (line.startsWith('# ')) comments.push(line.slice(2));
    else if (Number(number) === points.length + 1) {
      const status = DIRECTIVE.test(rest) ? 'skipped' : not ? 'failed' : 'passed';
      points.push({ title: titleOf(rest), status, diagnostics: '', children: takeNested(), comments });
      comments = [];
    }
  }
  return { points, comments };
}

function titleOf(text: string): string {
  return text
    .replace(DIRECTIVE, '')
    .replace(/ \{$/, '')
    .replace(/(?:^| )# time=\S+$/, '')
    .replace(/\\([#\\])/g, '$1')
    .trim();
}
