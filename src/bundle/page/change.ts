import { groupBy, nameSome, unique } from '../../core/lists.ts';
import { plural } from '../../core/text.ts';
import type { FileCoverage, Report } from '../../model/report.ts';
import { code, count, shortList } from '../../report/document.ts';
import { diffBlock } from '../../report/finding-sections.ts';
import { blockHtml, sectionHtml } from '../../report/html.ts';
import { type Content, html, type Markup } from '../../report/markup.ts';
import { breakDiff } from '../../report/strength-section.ts';
import type { TriedBreak, Watching } from '../watching.ts';
import { diffLinesOf, type FileSides, sizesHtml } from './diff.ts';
import {
  fileCardHtml,
  type LineMark,
  type ListedLine,
  linesOf,
  listingHtml,
  markHtml,
  OPEN_FILES,
  unlistedHtml,
} from './listing.ts';
import { BREAK_NAMES, breakId } from './timeline.ts';

/** Further files are only named, so that the page opens at once. */
const MAX_FILES = 300;

const LEGEND: [LineMark, string][] = [
  ['not-run', 'No test ran it.'],
  ['partly-run', 'No test ran one of its branches.'],
  ['failing', 'Only tests that did not pass ran it.'],
  ['unknown', 'Some tests did not run or could not be watched, and no other ran it.'],
  ['run', 'A test ran it, which does not show that the result is checked.'],
  ['checked', 'Onus broke it, and a test failed.'],
];

interface MarkedFile extends FileSides {
  /** By the line's number on the side that was tested. */
  marks: Map<number, LineMark>;
  unnoticed: TriedBreak[];
}

/** The page's main view: each source file's diff, with what the tests did to each changed statement. */
export function changeHtml(sources: FileSides[], report: Report, watching: Watching): Markup {
  const covered = new Map(report.coverage.files?.map((each) => [each.file, each]));
  const unnoticed = groupBy(
    watching.breaks.filter(({ noticedBy }) => !noticedBy),
    ({ file }) => file,
  );
  const files = sources
    .map((sides): MarkedFile => {
      const marks = statementMarks(sides.file, watching) ?? coverageMarks(sides, covered.get(sides.file));
      return { ...sides, marks, unnoticed: unnoticed.get(sides.file) ?? [] };
    })
    .sort((a, b) => urgencyOf(b) - urgencyOf(a));
  const kinds = new Map(report.files.map(({ path, kind }) => [path, kind]));
  if (files.every(({ head, unnoticed }) => head === undefined && unnoticed.length === 0)) {
    const items = shortList(sources, ({ file }) => ({ line: [code(file), `: ${kinds.get(file)}`] }));
    return sectionHtml({ title: 'Changed files', intro: 'The bundle does not keep their text.', items });
  }
  const cards = files.slice(0, MAX_FILES).map((marked, index) => {
    const reason = watching.unwatched.get(marked.file);
    return fileHtml(marked, kinds.get(marked.file) ?? 'unchanged', reason, index < OPEN_FILES);
  });
  const unlisted = [
    ...files.slice(MAX_FILES).map(({ file }) => file),
    ...report.files.filter(({ role }) => role === 'inert').map(({ path }) => path),
  ];
  return html`${legendHtml(files)}${cards}${unlisted.length > 0 && html`<p class="lead">Also changed: ${nameSome(unlisted, 20)}.</p>`}`;
}

function legendHtml(files: MarkedFile[]): Content {
  const used = new Set(files.flatMap(({ marks }) => unique(marks.values())));
  const entries = LEGEND.filter(([mark]) => used.has(mark));
  return (
    entries.length > 0 &&
    html`<ul class="legend">${entries.map(([mark, meaning]) => html`<li>${markHtml(mark)}<span>${meaning}</span></li>`)}</ul>`
  );
}

function urgencyOf({ marks, unnoticed }: MarkedFile): number {
  if (unnoticed.length > 0 || [...marks.values()].some((mark) => mark !== 'run' && mark !== 'checked')) return 2;
  return Number(marks.size > 0);
}

/** A statement is marked on its first line. A line with several statements gets the weakest of their marks. */
function statementMarks(file: string, { statements }: Watching): Map<number, LineMark> | undefined {
  const own = statements.get(file);
  if (!own) return undefined;
  const marks = new Map<number, LineMark>();
  for (const [line, onLine] of groupBy(own, ({ line }) => line)) {
    const states = new Set<LineMark>(onLine.map(({ state }) => state));
    // Onus breaks statements and not branches, so a branch that ran does not weaken its statement's mark.
    if (states.has('checked') && !onLine.some(({ kind, state }) => kind === 'statement' && state === 'run'))
      states.delete('run');
    const [weakest = 'unknown'] = LEGEND.find(([mark]) => states.has(mark)) ?? [];
    marks.set(line, weakest === 'not-run' && states.size > 1 ? 'partly-run' : weakest);
  }
  return marks;
}

/** Where no statement was watched, the project's own line coverage may still say what ran. */
function coverageMarks({ head = '' }: FileSides, coverage: FileCoverage | undefined): Map<number, LineMark> {
  const marks = new Map<number, LineMark>();
  if (!coverage) return marks;
  const last = linesOf(head).length;
  for (const [mark, ranges] of [
    ['run', coverage.changedRan],
    ['not-run', coverage.changedNotRan],
  ] as const) {
    for (const [from, to] of ranges)
      for (let line = Math.max(1, from); line <= Math.min(to, last); line++) marks.set(line, mark);
  }
  return marks;
}

function fileHtml(
  { file, base, head, marks, unnoticed }: MarkedFile,
  kind: string,
  unwatched: string | undefined,
  open: boolean,
): Markup {
  const byMark = groupBy(marks.values(), (mark) => mark);
  const tally = [
    LEGEND.map(([mark]) => byMark.has(mark) && markHtml(mark, byMark.get(mark)?.length)),
    unnoticed.length > 0 && html`<em class="mark review">! ${plural(unnoticed.length, 'unnoticed break')}</em>`,
  ];
  if (base === undefined || head === undefined) {
    return fileCardHtml(file, [tally, kind], open, [unlistedHtml(), unnoticed.map(unnoticedHtml)]);
  }
  // A break goes under the last line that it altered.
  const breaksAt = groupBy(unnoticed, ({ line, before }) => line + before.split('\n').length - 1);
  const lines = diffLinesOf(base, head).map((line): ListedLine => {
    const number = line.numbers[1] || 0;
    const [mark, below] = [marks.get(number), breaksAt.get(number)?.map(unnoticedHtml)];
    return mark || below ? { ...line, mark, below, notable: true } : line;
  });
  const note =
    unwatched && html`<p class="intro">Onus did not see which statements ran here, because ${unwatched}.</p>`;
  const measured = marks.size > 0 || head === '' || kind === 'unchanged';
  return fileCardHtml(
    file,
    [tally, html`<span>${!measured && 'not measured · '}${kind}${sizesHtml(lines)}</span>`],
    open,
    [note, listingHtml(lines)],
  );
}

function unnoticedHtml(tried: TriedBreak): Markup {
  const what = `${BREAK_NAMES[tried.kind]} at line ${count(tried.line)}`;
  return html`<div class="break review"><p><strong>Unnoticed break:</strong> ${what}, and the tests still passed. <a href="#${breakId(tried)}">Log</a></p>${blockHtml(diffBlock(breakDiff(tried)))}</div>`;
}
