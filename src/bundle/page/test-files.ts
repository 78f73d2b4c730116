import type { Report } from '../../model/report.ts';
import type { Markup } from '../../report/markup.ts';
import type { HeadLine } from '../watching.ts';
import { diffLinesOf, type FileSides, sizesHtml } from './diff.ts';
import { fileCardHtml, type ListedLine, listingHtml, OPEN_FILES, unlistedHtml } from './listing.ts';

export function testFilesHtml(tests: FileSides[], report: Report, headLine: HeadLine): Markup[] {
  const kinds = new Map(report.files.map(({ path, kind }) => [path, kind]));
  const findingLines = new Set(report.changes.flatMap(({ cases }) => cases.map(({ file, line }) => `${line}:${file}`)));
  return tests.map(({ file, base, head }, index) => {
    const kind = kinds.get(file) ?? 'unchanged';
    if (base === undefined || head === undefined) return fileCardHtml(file, kind, false, unlistedHtml());
    const lines = diffLinesOf(base, head).map((line): ListedLine => {
      const number = line.numbers[1];
      const found = number && findingLines.has(`${headLine(file, number)}:${file}`);
      return found ? { ...line, mark: 'finding', notable: true } : line;
    });
    return fileCardHtml(file, [kind, sizesHtml(lines)], index < OPEN_FILES, listingHtml(lines));
  });
}
