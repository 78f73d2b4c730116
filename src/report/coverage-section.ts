import { plural } from '../core/text.ts';
import type { CoverageBlock, FileCoverage, LineRanges } from '../model/report.ts';
import { code, count, type Section, shortList } from './document.ts';

const MAX_RANGES = 15;

/** Empty when every changed line ran and no other line lost its coverage. */
export function coverageSection(coverage: CoverageBlock): Section {
  const files = (coverage.files ?? []).filter(({ changedNotRan, lost }) => changedNotRan.length + lost.length > 0);
  return {
    title: 'Lines that no test ran',
    items: shortList(files, (file) => ({ line: [code(file.file), `: ${gaps(file)}`] })),
  };
}

export function coverageSentences(coverage: CoverageBlock): string[] {
  const { changed, head_percent: head, base_percent: base, delta_percent: delta, files = [] } = coverage;
  const gained = files.reduce((total, file) => total + lineCount(file.gained), 0);
  const comparison = base === undefined || delta === undefined ? '' : `, ${movement(delta, base)}`;
  return [
    changed && changed.lines > 0 && `Tests ran ${count(changed.ran)} of ${plural(changed.lines, 'changed line')}.`,
    gained > 0 && `${plural(gained, 'unchanged line')} gained coverage.`,
    head !== undefined && `Total coverage is ${percent(head)}${comparison}.`,
  ].filter((sentence) => typeof sentence === 'string');
}

function movement(delta: number, base: number): string {
  return delta === 0 ? 'as at the base' : `${delta > 0 ? 'up' : 'down'} from ${percent(base)}`;
}

function percent(value: number): string {
  return `${Number(value.toFixed(2))}%`;
}

function gaps({ changedNotRan, lost }: FileCoverage): string {
  return [
    changedNotRan.length > 0 && `changed ${linesText(changedNotRan)}`,
    lost.length > 0 && `unchanged ${linesText(lost)}, which ran at the base`,
  ]
    .filter(Boolean)
    .join('; ');
}

function linesText(ranges: LineRanges): string {
  const shown = ranges.slice(0, MAX_RANGES).map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`));
  const rest = lineCount(ranges.slice(MAX_RANGES));
  return `${lineCount(ranges) === 1 ? 'line' : 'lines'} ${shown.join(', ')}${rest > 0 ? ` and ${count(rest)} more` : ''}`;
}

function lineCount(ranges: LineRanges): number {
  return ranges.reduce((total, [from, to]) => total + to - from + 1, 0);
}
