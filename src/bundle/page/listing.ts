import { plural } from '../../core/text.ts';
import { type Content, html, type Markup } from '../../report/markup.ts';
import { clip } from '../../report/spans.ts';

/** What is known of a line. Each mark has a sign and words of its own, so that none relies on colour. */
export const MARKS = {
  'not-run': { tone: 'fail', label: '✗ not run' },
  'partly-run': { tone: 'fail', label: '◐ part not run' },
  failing: { tone: 'review', label: '! run, failing' },
  unknown: { tone: 'inconclusive', label: '? not seen' },
  run: { tone: 'plain', label: '○ run' },
  checked: { tone: 'pass', label: '✓ checked' },
  gained: { tone: 'pass', label: '↑ now run' },
  lost: { tone: 'review', label: '↓ no longer run' },
  finding: { tone: 'review', label: '! finding' },
} as const;

export type LineMark = keyof typeof MARKS;

export interface ListedLine {
  /** One for each column of line numbers, the head's last. Empty where the line is not on that side. */
  numbers: (number | '')[];
  text: string;
  change?: 'added' | 'removed';
  /** The line on the other side that this one replaces, or is replaced by. */
  counterpart?: string;
  mark?: LineMark;
  /** Shown under the line. */
  below?: Content;
  /** Shown at first, with its neighbours. The other lines are folded. */
  notable: boolean;
}

/** So many files of a section start open. */
export const OPEN_FILES = 10;

const SIGNS = { added: '+', removed: '−' };
const CONTEXT = 3;
const CONTEXT_CHARACTERS = 160;
const LINE_CHARACTERS = 5000;
/** Past these, a listing only counts lines, so that the page stays quick. */
const MAX_FOLDED_LINES = 400;
const MAX_SHOWN_LINES = 2000;

export function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

export function listingHtml(lines: ListedLine[]): Markup {
  const stretches: { shown: boolean; lines: ListedLine[] }[] = [];
  let room = MAX_SHOWN_LINES;
  lines.forEach((line, index) => {
    const near = lines.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some(({ notable }) => notable);
    const shown = (near && room-- > 0) || Boolean(line.below);
    const last = stretches.at(-1);
    if (last?.shown === shown) last.lines.push(line);
    else stretches.push({ shown, lines: [line] });
  });
  const marked = lines.some(({ mark }) => mark) && 'marked';
  return html`<div class="listing ${marked}">${stretches.map(({ shown, lines }) => (shown ? lines.map(rowHtml) : foldHtml(lines)))}</div>`;
}

function foldHtml(lines: ListedLine[]): Content {
  if (lines.length <= CONTEXT) return lines.map(rowHtml);
  const label = plural(lines.length, 'more line');
  return lines.length > MAX_FOLDED_LINES
    ? html`<div class="fold">${label}, in the bundle</div>`
    : html`<details><summary class="fold">${label}</summary>${lines.map(rowHtml)}</details>`;
}

function rowHtml(line: ListedLine): Markup {
  const { numbers, change, mark, below } = line;
  const gutter = numbers.map((number) => html`<i>${number}</i>`);
  return html`<div class="line ${change}">${gutter}<b>${change && SIGNS[change]}</b><span>${textHtml(line)}</span>${mark && markHtml(mark)}</div>${below}`;
}

/** Highlights where a line differs from its counterpart. A long line is cut around that place, so the edit shows. */
function textHtml({ text, counterpart }: ListedLine): Content {
  if (counterpart === undefined) return clip(text, LINE_CHARACTERS);
  const [own, other] = [wordsOf(text), wordsOf(counterpart)];
  const shorter = Math.min(own.length, other.length);
  let [leading, trailing] = [0, 0];
  while (leading < shorter && own[leading] === other[leading]) leading++;
  while (leading + trailing < shorter && own.at(-1 - trailing) === other.at(-1 - trailing)) trailing++;
  const before = own.slice(0, leading).join('');
  const edit = clip(own.slice(leading, own.length - trailing).join(''), LINE_CHARACTERS);
  const after = own.slice(own.length - trailing).join('');
  const start = before.length > CONTEXT_CHARACTERS ? `…${before.slice(-CONTEXT_CHARACTERS).toWellFormed()}` : before;
  const alike = /\w/.test(before + after);
  return [start, alike && edit ? html`<mark>${edit}</mark>` : edit, clip(after, CONTEXT_CHARACTERS)];
}

function wordsOf(text: string): string[] {
  return text.match(/\w{1,40}|./gsu) ?? [];
}

export function markHtml(mark: LineMark, count?: number): Markup {
  const { tone, label } = MARKS[mark];
  return html`<em class="mark ${tone}">${label}${count !== undefined && `: ${count}`}</em>`;
}

export function fileCardHtml(file: string, remark: Content, open: boolean, body: Content): Markup {
  const path = file.split(/(?<=\/)/).map((part) => html`${part}<wbr>`);
  return html`<details class="card file" ${open && 'open'}><summary><h3><code>${path}</code></h3><span class="remark">${remark}</span></summary>${body}</details>`;
}

export function unlistedHtml(): Markup {
  return html`<p class="intro">Not shown here: it is not text, is too long, or is not in the bundle.</p>`;
}
