import { plural } from '../core/text.ts';
import type { Report, Verdict } from '../model/report.ts';
import { documentOf } from './compose.ts';
import { type Block, count, type Document, type Item, type Section, sizeOf } from './document.ts';
import { cell, fenced, inline } from './markdown-syntax.ts';

export interface MarkdownOptions {
  digest?: string;
  /** The size limit in UTF-8 bytes. Whole entries are left out to fit, findings last, and the text says how many. */
  maxBytes?: number;
}

/** A section with the items that have found room so far. */
interface Draft {
  section: Section;
  items: string[];
}

const MARKS: Record<Verdict, string> = { fail: '❌', inconclusive: '❔', review: '👀', pass: '✅' };
const LANGUAGES: Record<Block['kind'], string> = { message: 'text', diff: 'diff', command: 'sh' };
/** Room kept for the longest possible `cutNotice` and a section's last line. */
const NOTICE_BYTES = 200;
const MORE_BYTES = 40;

export function renderMarkdown(report: Report, { digest, maxBytes }: MarkdownOptions = {}): string {
  return markdownOf(documentOf(report, digest), maxBytes);
}

export function markdownOf({ verdict, headline, summary, sections, footer }: Document, maxBytes = Infinity): string {
  const answer = `### ${MARKS[verdict]} ${inline([headline])}\n`;
  const page = (body: string[]): string => [answer, `${inline(summary)}\n`, ...body, `${inline(footer)}\n`].join('\n');
  const room = maxBytes - Buffer.byteLength(page([]));
  const everything = fill(sections, room + sections.length * MORE_BYTES);
  if (everything.every(isWhole)) {
    const whole = page(everything.map(sectionMarkdown));
    if (Buffer.byteLength(whole) <= maxBytes) return whole;
  }
  if (room < NOTICE_BYTES) return [answer, `${verdict}\n`].find((text) => Buffer.byteLength(text) <= maxBytes) ?? '';
  const drafts = fill(sections, room - NOTICE_BYTES);
  return page([...drafts.filter(({ items }) => items.length > 0).map(sectionMarkdown), cutNotice(drafts)]);
}

/** Findings take turns, so that a thousand of one kind cannot crowd out the only one of another. Other sections follow. */
function fill(sections: Section[], bytes: number): Draft[] {
  const drafts = sections.map((section): Draft => ({ section, items: [] }));
  let room = bytes;
  const grow = ({ section, items }: Draft): boolean => {
    const item = section.items[items.length];
    if (!item) return false;
    const opening = items.length > 0 ? 0 : Buffer.byteLength(frame(section, '')) + MORE_BYTES;
    const fits = (text: string): boolean => opening + Buffer.byteLength(text) + 1 <= room;
    const full = itemMarkdown(section, item);
    // A section's first entry is worth naming even when its details do not fit.
    const text = fits(full) || items.length > 0 ? full : `- ${inline([...item.line, ' (details cut)'])}`;
    if (!fits(text)) return false;
    room -= opening + Buffer.byteLength(text) + 1;
    items.push(text);
    return true;
  };
  const weighty = ({ section }: Draft): boolean => section.tone !== undefined && section.tone !== 'pass';
  for (let growing of [drafts.filter(weighty), drafts.filter((draft) => !weighty(draft))]) {
    while (growing.length > 0) growing = growing.filter(grow);
  }
  return drafts;
}

function isWhole({ section, items }: Draft): boolean {
  return items.length === sizeOf(section);
}

function sectionMarkdown({ section, items }: Draft): string {
  const rest = sizeOf(section) - items.length;
  return frame(section, `${items.join('\n')}\n${rest > 0 ? `\n…and ${count(rest)} more.\n` : ''}`);
}

function frame({ title, intro, columns, folded }: Section, body: string): string {
  const lead = intro ? `${inline([intro])}\n\n` : '';
  const header = columns ? `| ${columns.join(' | ')} |\n|${' --- |'.repeat(columns.length)}\n` : '';
  // Markdown is not read inside <summary>: folded sections have titles of our own words only.
  return folded
    ? `<details><summary>${title}</summary>\n\n${lead}${header}${body}\n</details>\n`
    : `#### ${inline([title])}\n\n${lead}${header}${body}`;
}

function itemMarkdown({ columns }: Section, { line, blocks = [] }: Item): string {
  if (columns) return `| ${line.map(cell).join(' | ')} |`;
  const parts = blocks.flatMap(({ kind, label, text }) => [
    ...(label ? [`${inline(label)}:`] : []),
    fenced(text, LANGUAGES[kind]),
  ]);
  return `- ${[inline(line), ...parts].join('\n\n').replaceAll(/\n(?!\n)/g, '\n  ')}`;
}

function cutNotice(drafts: Draft[]): string {
  const entries = drafts.reduce((total, { section, items }) => total + sizeOf(section) - items.length, 0);
  const sections = drafts.filter(({ items }) => items.length === 0).length;
  const whole = sections > 0 ? `, ${plural(sections, 'whole section')} among them` : '';
  return `> Cut to fit: ${plural(entries, 'entry is', 'entries are')} left out${whole}. The JSON report and the bundle have everything.\n`;
}
