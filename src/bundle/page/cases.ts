import { printable } from '../../core/text.ts';
import { SIDE_NAMES } from '../../report/background-sections.ts';
import { html, Markup } from '../../report/markup.ts';
import { clip, oneLine } from '../../report/spans.ts';
import { type CaseResults, SIDES } from '../case-results.ts';

const MESSAGE_CHARACTERS = 2000;
/** All messages share this budget, so that a suite in which everything fails still makes a small page. */
const ALL_MESSAGES_CHARACTERS = 8_000_000;

/** The cases travel as data, and the page's script shows a few at a time. */
export function casesHtml(cases: CaseResults[]): Markup {
  const sides = SIDES.filter((side) => cases.some(({ results }) => results[side]));
  const failing = cases.filter(({ message }) => message).length;
  const messageLength = Math.max(80, Math.min(MESSAGE_CHARACTERS, ALL_MESSAGES_CHARACTERS / failing));
  const places = new Map<string, number>();
  const rows = cases.map(({ file, group, name, results, message }) => {
    const place = [file, group].filter(Boolean).join(' · ');
    if (!places.has(place)) places.set(place, places.size);
    const letters = sides.map((side) => (results[side] ?? []).map((status) => status[0]).join(''));
    const differs = new Set(letters.join('')).size > 1 || !results.base || !results.head;
    const shownMessage = message ? printable(clip(message, messageLength)) : '';
    return [places.get(place), oneLine(name), letters, Number(differs), shownMessage] as const;
  });
  const weight = ([, , letters, differs]: (typeof rows)[number]): number =>
    2 * differs + Number(letters.join('').includes('f'));
  const data = {
    places: [...places.keys()].map((place) => oneLine(place)),
    rows: rows.sort((a, b) => weight(b) - weight(a)),
  };
  return html`<div class="card"><div class="controls"><input id="case-search" type="search" placeholder="Filter by name or file" aria-label="Filter cases"></div>
<div class="scroll"><table><thead><tr><th>Case</th>${sides.map((side) => html`<th>${SIDE_NAMES[side]}</th>`)}</tr></thead><tbody id="case-rows"></tbody></table></div>
<div class="controls"><button id="case-more">Show more</button><span id="case-status" class="remark" role="status"></span></div>
<noscript><p class="intro">This table needs JavaScript. The same cases are in <code>verdicts.ndjson</code>.</p></noscript></div>
<script id="case-data" type="application/json">${new Markup(JSON.stringify(data).replaceAll('<', '\\u003c'))}</script>`;
}
