import { type Block, count, type Item, type Line, type Section, sizeOf } from './document.ts';
import { type Content, html, type Markup } from './markup.ts';
import { spansOf } from './spans.ts';

/** A section shows at most this many items, so that the page opens at once. */
const MAX_ITEMS = 100;

const DIFF_CLASSES: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'gap' };

export function lineHtml(line: Line): Content {
  return spansOf(line).map((span) => (typeof span === 'string' ? span : html`<code>${span.code}</code>`));
}

/** `linksOf` adds to an item what only the page can offer, such as a link to its log. */
export function sectionHtml(section: Section, linksOf?: (item: Item) => Content): Markup {
  const { title, tone, folded, intro, columns, items } = section;
  const shown = items.slice(0, MAX_ITEMS);
  const rest = sizeOf(section) - shown.length;
  return html`<details class="card ${tone}" ${!folded && 'open'}><summary><h3>${lineHtml([title])}</h3></summary>
${intro && html`<p class="intro">${lineHtml([intro])}</p>`}
${columns ? tableHtml(columns, shown) : html`<ul class="items">${shown.map((item) => itemHtml(item, linksOf?.(item)))}</ul>`}
${rest > 0 && html`<p class="intro">…and ${count(rest)} more, all of them in <code>report.json</code>.</p>`}
</details>`;
}

export function blockHtml({ kind, label, text }: Block): Markup {
  const lines = kind === 'diff' && text.split('\n');
  const body = lines ? lines.map((line) => html`<span class="${DIFF_CLASSES[line[0] ?? '']}">${line}\n</span>`) : text;
  return html`<figure class="${kind}">${label && html`<figcaption>${lineHtml(label)}</figcaption>`}<pre>\n${body}</pre></figure>`;
}

function itemHtml({ line, blocks = [] }: Item, links: Content): Markup {
  return html`<li><p>${lineHtml(line)}</p>${links}${blocks.map(blockHtml)}</li>`;
}

function tableHtml(columns: string[], items: Item[]): Markup {
  const rows = items.map(({ line }) => html`<tr>${line.map((cell) => html`<td>${lineHtml([cell])}</td>`)}</tr>`);
  return html`<table><tr>${columns.map((column) => html`<th>${column}</th>`)}</tr>${rows}</table>`;
}
