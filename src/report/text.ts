import type { Report } from '../model/report.ts';
import { documentOf } from './compose.ts';
import { type Block, count, type Document, type Item, type Line, type Section } from './document.ts';
import { oneLine } from './spans.ts';

export function renderText(report: Report, { digest }: { digest?: string } = {}): string {
  return textOf(documentOf(report, digest));
}

/** Users' text never starts a line, so a CI log that shows this cannot take it for a workflow command. */
export function textOf({ headline, summary, sections, footer }: Document): string {
  const parts = [`${headline}\n${plain(summary)}`, ...sections.map(sectionText), plain(footer)];
  return parts.join(sections.length > 0 ? '\n\n' : '\n');
}

function sectionText({ title, intro, columns, items, unlisted }: Section): string {
  const spaced = items.some(({ blocks }) => blocks?.length);
  const body = columns ? tableText(columns, items) : items.map(itemText).join(spaced ? '\n\n' : '\n');
  const rest = unlisted ? [`  …and ${count(unlisted)} more, all of them in the JSON report.`] : [];
  return [`== ${oneLine(title)}`, ...(intro ? [intro] : []), body, ...rest].join('\n');
}

function itemText({ line, blocks = [] }: Item): string {
  return [`  - ${plain(line)}`, ...blocks.map(blockText)].join('\n');
}

function blockText({ kind, label, text }: Block): string {
  if (kind === 'command' && !text.includes('\n')) return `    $ ${text}`;
  const lines = text.split('\n').map((line) => `    | ${line}`.trimEnd());
  return [...(label ? [`    ${plain(label)}:`] : []), ...lines].join('\n');
}

function tableText(columns: string[], items: Item[]): string {
  const rows = [columns, ...items.map(({ line }) => line.map((cell) => plain([cell])))];
  const widths = columns.map((_, index) => Math.max(...rows.map((row) => row[index]?.length ?? 0)));
  return rows
    .map((row) => `  ${row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ')}`.trimEnd())
    .join('\n');
}

function plain(line: Line): string {
  return line.map((span) => oneLine(typeof span === 'string' ? span : span.code)).join('');
}
