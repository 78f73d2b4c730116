import { printable } from '../../core/text.ts';
import type { Report, Side } from '../../model/report.ts';
import { SIDE_NAMES } from '../../report/background-sections.ts';
import { html, Markup } from '../../report/markup.ts';
import { clip, oneLine } from '../../report/spans.ts';
import { type CaseResults, SIDES } from '../case-results.ts';
import type { RecordedRun } from '../recording.ts';
import { filesWithoutResult } from './no-result.ts';

const MESSAGE_CHARACTERS = 2000;
/** All messages share this budget, so that a suite in which everything fails still makes a small page. */
const ALL_MESSAGES_CHARACTERS = 8_000_000;
/** Stands for a case whose file gave no result. The other letters are the first of each status. */
const NO_RESULT = 'n';

/** The cases travel as data, and the page's script shows a few at a time. */
export function casesHtml(cases: CaseResults[], report: Report, runs: RecordedRun[]): Markup {
  const sides = SIDES.filter((side) => side === 'base' || side === 'head' || runs.some((run) => run.side === side));
  const silent = new Map(sides.map((side) => [side, filesWithoutResult(side, report, runs)]));
  const lettersOf = ({ file, results }: CaseResults, side: Side): string => {
    const files = silent.get(side);
    // A case that names no file may be from any of them.
    const none = (file === '' ? files?.size : files?.has(file)) ? NO_RESULT : '';
    return results[side]?.map((status) => status[0]).join('') ?? none;
  };
  const failures = cases.reduce((total, { messages }) => total + Object.keys(messages).length, 0);
  const messageLength = Math.max(80, Math.min(MESSAGE_CHARACTERS, ALL_MESSAGES_CHARACTERS / failures));
  const places = new Map<string, number>();
  const rows = cases.map((entry) => {
    const { file, group, name, namesake, results, messages } = entry;
    const place = JSON.stringify([oneLine(file), oneLine(group)]);
    if (!places.has(place)) places.set(place, places.size);
    const letters = sides.map((side) => lettersOf(entry, side));
    const differs = new Set(letters.join('')).size > 1 || !results.base || !results.head;
    const shownMessages = sides.flatMap((side, index) => {
      const message = messages[side];
      return message ? [[index, printable(clip(message, messageLength))]] : [];
    });
    return [places.get(place), oneLine(name), letters, Number(differs), shownMessages, namesake ?? 0] as const;
  });
  const weight = ([, , letters, differs]: (typeof rows)[number]): number =>
    2 * differs + Number(/[fn]/.test(letters.join(''))) + Number(/[fn]/.test(letters[1] ?? ''));
  const data = {
    sideNames: sides.map((side) => SIDE_NAMES[side]),
    places: [...places.keys()].map((place): unknown => JSON.parse(place)),
    rows: rows.sort((a, b) => weight(b) - weight(a)),
  };
  return html`<div class="card"><div class="controls"><input id="case-search" type="search" placeholder="Name, file or pasted finding" aria-label="Filter cases"></div>
<table class="cases"><thead><tr><th>Case</th>${data.sideNames.map((name) => html`<th>${name}</th>`)}</tr></thead><tbody id="case-rows"></tbody></table>
<div class="controls"><button id="case-more">Show more</button><span id="case-status" class="remark" role="status"></span></div>
<noscript><p class="intro">This table needs JavaScript. The same cases are in <code>verdicts.ndjson</code>.</p></noscript></div>
<script id="case-data" type="application/json">${new Markup(JSON.stringify(data).replaceAll('<', '\\u003c'))}</script>`;
}
