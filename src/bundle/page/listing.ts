import { plural } from '../../core/text.ts';
import { type Content, html, type Markup } from '../../report/markup.ts';
import { clip } from '../../report/spans.ts';

export interface ListedLine {
  /** One for each column of line numbers; empty where the line is not on that side. */
  numbers: (number | '')[];
  text: string;
  style?: string;
  sign?: string;
  note?: string;
  /** Shown at first, with its neighbours. The other lines are folded. */
  notable: boolean;
}

const CONTEXT = 3;
const LINE_CHARACTERS = 500;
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
    const shown = near && room-- > 0;
    const last = stretches.at(-1);
    if (last?.shown === shown) last.lines.push(line);
    else stretches.push({ shown, lines: [line] });
  });
  return html`<div class="listing">${stretches.map(({ shown, lines }) => (shown ? lines.map(lineHtml) : foldHtml(lines)))}</div>`;
}

function foldHtml(lines: ListedLine[]): Content {
  if (lines.length <= CONTEXT) return lines.map(lineHtml);
  const label = plural(lines.length, 'more line');
  return lines.length > MAX_FOLDED_LINES
    ? html`<div class="fold">${label}, in the bundle</div>`
    : html`<details><summary class="fold">${label}</summary>${lines.map(lineHtml)}</details>`;
}

function lineHtml({ numbers, text, style, sign, note }: ListedLine): Markup {
  const gutter = numbers.map((number) => html`<i>${number}</i>`);
  return html`<div class="line ${style}">${gutter}<b>${sign}</b><span>${clip(text, LINE_CHARACTERS)}</span>${note && html`<em>${note}</em>`}</div>`;
}

export function fileCardHtml(file: string, remark: Content, open: boolean, body: Content): Markup {
  return html`<details class="card file" ${open && 'open'}><summary><h3><code>${file}</code></h3><span class="remark">${remark}</span></summary>${body}</details>`;
}

export function unlistedHtml(): Markup {
  return html`<p class="intro">Not shown here: it is not text, is too long, or is not in the bundle.</p>`;
}
