import { groupBy, uniqueBy } from '../../core/lists.ts';
import type { FindingCase, Report, Row } from '../../model/report.ts';
import { SIDE_NAMES } from '../../report/background-sections.ts';
import type { Item } from '../../report/document.ts';
import { caseLine } from '../../report/finding-sections.ts';
import { type Content, html } from '../../report/markup.ts';
import type { RecordedRun } from '../recording.ts';
import type { TriedBreak } from '../watching.ts';
import { breakId, runId } from './timeline.ts';

/** For an item of the report that is a finding: links to the logs that show it. */
export function logLinks(report: Report, runs: RecordedRun[], breaks: TriedBreak[]): (item: Item) => Content {
  const findings = groupBy(
    report.changes.flatMap(({ subkind, cases }) => cases.map((finding) => ({ subkind, finding }))),
    ({ finding }) => JSON.stringify(caseLine(finding)),
  );
  return ({ line }) => {
    const links = (findings.get(JSON.stringify(line)) ?? []).flatMap(({ subkind, finding }) => {
      const shown = breaks.find(({ file, diff }) =>
        finding.edits?.some((edit) => edit.file === file && edit.diff === diff),
      );
      if (shown) return [{ id: breakId(shown), name: 'with the break' }];
      return runsBehind(subkind, finding, runs).map(({ manifest, side }) => ({
        id: runId(manifest),
        name: SIDE_NAMES[side],
      }));
    });
    const anchors = uniqueBy(links, ({ id }) => id).map(({ id, name }) => html`<a href="#${id}">Log: ${name}</a>`);
    return anchors.length > 0 && html`<p class="links">${anchors}</p>`;
  };
}

/** On each side, the first run in which the finding's subject failed. If it never did, the first that had it. */
function runsBehind(subkind: Row['subkind'], { file, name, about }: FindingCase, runs: RecordedRun[]): RecordedRun[] {
  if (subkind === 'behavior-untested') return runs.filter(({ side }) => side === 'head').slice(0, 1);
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
