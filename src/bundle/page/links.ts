import { uniqueBy } from '../../core/lists.ts';
import type { FindingCase, Report } from '../../model/report.ts';
import { SIDE_NAMES } from '../../report/background-sections.ts';
import type { Item } from '../../report/document.ts';
import { type Content, html, type Markup } from '../../report/markup.ts';
import type { RecordedRun } from '../recording.ts';
import type { TriedBreak } from '../watching.ts';
import { breakId, runId } from './timeline.ts';

/** For an item of the report that is a finding: links to the logs that show it. */
export function logLinks(report: Report, runs: RecordedRun[], breaks: TriedBreak[]): (item: Item) => Content {
  const untested = new Set(
    report.changes.flatMap(({ subkind, cases }) => (subkind === 'behavior-untested' ? cases : [])),
  );
  const linksHtml = (links: Markup[]): Content => links.length > 0 && html`<p class="links">${links}</p>`;
  return ({ finding }) => {
    if (!finding) return undefined;
    const shown = breaks.find(({ file, diff }) =>
      finding.edits?.some((edit) => edit.file === file && edit.diff === diff),
    );
    if (shown) return linksHtml([html`<a href="#${breakId(shown)}">Log: with the break</a>`]);
    const behind = untested.has(finding)
      ? runs.filter(({ side }) => side === 'head').slice(0, 1)
      : runsBehind(finding, runs);
    return linksHtml(
      behind.map(({ manifest, side }) => html`<a href="#${runId(manifest)}">Log: ${SIDE_NAMES[side]}</a>`),
    );
  };
}

/** On each side, the first run in which the finding's subject failed. If it never did, the first that had it. */
function runsBehind({ file, name, about }: FindingCase, runs: RecordedRun[]): RecordedRun[] {
  const hasCase = (run: RecordedRun, status?: string): boolean =>
    run.result.cases.some((each) => each.file === file && each.name === name && (!status || each.status === status));
  const failed = runs.filter((run) => {
    // New tests are meant to fail on the old code.
    if (run.side === 'reverse') return false;
    if (about === 'run') return run.exitCode !== 0;
    if (about === 'file') return run.result.files.some((each) => each.file === file && each.state !== 'ran');
    return hasCase(run, 'failed');
  });
  const atHead = runs.filter((run) => run.side === 'head' && run.result.files.some((each) => each.file === file));
  const shown = failed.length > 0 ? failed : [...atHead, ...runs.filter((run) => run.side === 'base' && hasCase(run))];
  return uniqueBy(shown, ({ side }) => side);
}
