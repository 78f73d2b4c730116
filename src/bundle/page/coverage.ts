import type { LineCoverage } from '../../model/events.ts';
import type { FileCoverage } from '../../model/report.ts';
import { html, type Markup } from '../../report/markup.ts';
import { fileCardHtml, type ListedLine, linesOf, listingHtml, OPEN_FILES, unlistedHtml } from './listing.ts';

export interface CoveredFile {
  coverage: FileCoverage;
  /** Absent where it cannot be shown. */
  source?: string;
  lines?: LineCoverage[string];
}

const STYLES = {
  changedRan: { change: 'added', mark: 'run' },
  changedNotRan: { change: 'added', mark: 'not-run' },
  gained: { mark: 'gained' },
  lost: { mark: 'lost' },
} as const;

/** A file starts closed if `inDiff` has it and no unchanged line's coverage moved, since it would only repeat the diff. */
export function coveredFilesHtml(files: CoveredFile[], inDiff: ReadonlySet<string>): Markup[] {
  return files.map(({ coverage, source, lines }, index) => {
    if (source === undefined) return fileCardHtml(coverage.file, '', false, unlistedHtml());
    const listed = markedLines(source, coverage, lines);
    const changed = listed.filter(({ change }) => change);
    const ran = changed.filter(({ mark }) => mark === 'run').length;
    const remark =
      changed.length > 0 &&
      html`${ran} of ${changed.length} changed lines ran <span class="meter"><span style="width:${(100 * ran) / changed.length}%"></span></span>`;
    const addsToDiff = !inDiff.has(coverage.file) || coverage.gained.length + coverage.lost.length > 0;
    return fileCardHtml(coverage.file, remark, addsToDiff && index < OPEN_FILES, listingHtml(listed));
  });
}

function markedLines(source: string, coverage: FileCoverage, measured: CoveredFile['lines']): ListedLine[] {
  const [covered, uncovered] = [new Set(measured?.covered), new Set(measured?.uncovered)];
  const lines = linesOf(source).map((text, index): ListedLine => {
    const mark = covered.has(index + 1) ? 'run' : uncovered.has(index + 1) ? 'not-run' : undefined;
    return { numbers: [index + 1], text, mark, notable: false };
  });
  for (const kind of Object.keys(STYLES) as (keyof typeof STYLES)[]) {
    for (const [from, to] of coverage[kind]) {
      for (const line of lines.slice(Math.max(0, from - 1), to)) Object.assign(line, STYLES[kind], { notable: true });
    }
  }
  return lines;
}
