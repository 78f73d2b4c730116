import { diffText } from '../../git/diff.ts';
import type { Report } from '../../model/report.ts';
import { html, type Markup } from '../../report/markup.ts';
import { fileCardHtml, type ListedLine, linesOf, listingHtml, unlistedHtml } from './listing.ts';

export interface KeptTest {
  file: string;
  /** Empty where the side has no such file, and absent where it cannot be shown. */
  base?: string;
  head?: string;
}

const OPEN_FILES = 10;

export function testFilesHtml(tests: KeptTest[], report: Report): Markup[] {
  const kinds = new Map(report.files.map(({ path, kind }) => [path, kind]));
  const findingLines = new Set(report.changes.flatMap(({ cases }) => cases.map(({ file, line }) => `${line}:${file}`)));
  return tests.map(({ file, base, head }, index) => {
    const kind = kinds.get(file) ?? 'unchanged';
    if (base === undefined || head === undefined) return fileCardHtml(file, kind, false, unlistedHtml());
    const lines = alignedLines(base, head).map((line) =>
      findingLines.has(`${line.numbers[1]}:${file}`) ? { ...line, note: 'finding', notable: true } : line,
    );
    const signs = (sign: string): number => lines.filter((line) => line.sign === sign).length;
    const sizes = base !== head && html` <ins>+${signs('+')}</ins> <del>−${signs('−')}</del>`;
    return fileCardHtml(file, [kind, sizes], index < OPEN_FILES, listingHtml(lines));
  });
}

function alignedLines(base: string, head: string): ListedLine[] {
  const [before, after] = [linesOf(base), linesOf(head)];
  const lines: ListedLine[] = [];
  let [old, next] = [1, 1];
  const commonUpTo = (end: number): void => {
    for (; next < end; old++, next++) lines.push({ numbers: [old, next], text: after[next - 1] ?? '', notable: false });
  };
  for (const { oldCount, newStart, newCount } of diffText(base, head)) {
    commonUpTo(newStart);
    for (const text of before.slice(old - 1, old - 1 + oldCount)) {
      lines.push({ numbers: [old++, ''], text, style: 'removed', sign: '−', notable: true });
    }
    for (const text of after.slice(next - 1, next - 1 + newCount)) {
      lines.push({ numbers: ['', next++], text, style: 'added', sign: '+', notable: true });
    }
  }
  commonUpTo(after.length + 1);
  return lines;
}
