import type { LineCoverage } from '../../model/events.ts';
import type { FileCoverage } from '../../model/report.ts';
import { html, type Markup } from '../../report/markup.ts';
import { fileCardHtml, type ListedLine, linesOf, listingHtml, unlistedHtml } from './listing.ts';

export interface CoveredFile {
  coverage: FileCoverage;
  /** Absent where it cannot be shown. */
  source?: string;
  lines?: LineCoverage[string];
}

const OPEN_FILES = 10;

const MARKS = {
  changedRan: { style: 'ran added', sign: '✓', note: 'changed, ran' },
  changedNotRan: { style: 'missed removed', sign: '✗', note: 'changed, did not run' },
  gained: { style: 'ran', sign: '✓', note: 'gained coverage' },
  lost: { style: 'missed lost', sign: '✗', note: 'lost coverage' },
} as const;

export function coveredFilesHtml(files: CoveredFile[]): Markup[] {
  return files.map(({ coverage, source, lines }, index) => {
    if (source === undefined) return fileCardHtml(coverage.file, '', false, unlistedHtml());
    const listed = markedLines(source, coverage, lines);
    const [ran = 0, missed = 0] = [MARKS.changedRan, MARKS.changedNotRan].map(
      ({ note }) => listed.filter((line) => line.note === note).length,
    );
    const remark =
      ran + missed > 0 &&
      html`${ran} of ${ran + missed} changed lines ran <span class="meter"><span style="width:${(100 * ran) / (ran + missed)}%"></span></span>`;
    return fileCardHtml(coverage.file, remark, index < OPEN_FILES, listingHtml(listed));
  });
}

function markedLines(source: string, coverage: FileCoverage, measured: CoveredFile['lines']): ListedLine[] {
  const [covered, uncovered] = [new Set(measured?.covered), new Set(measured?.uncovered)];
  const lines = linesOf(source).map((text, index): ListedLine => {
    const style = covered.has(index + 1) ? 'ran' : uncovered.has(index + 1) ? 'missed' : undefined;
    return { numbers: [index + 1], text, style, sign: style && (style === 'ran' ? '✓' : '✗'), notable: false };
  });
  for (const kind of Object.keys(MARKS) as (keyof typeof MARKS)[]) {
    for (const [from, to] of coverage[kind]) {
      for (const line of lines.slice(Math.max(0, from - 1), to)) Object.assign(line, MARKS[kind], { notable: true });
    }
  }
  return lines;
}
