import type { Manifest } from '../../model/manifest.ts';
import type { RunSummary, Verdict } from '../../model/report.ts';
import { runName, suiteName } from '../../report/background-sections.ts';
import { code, duration, type Line, shortCommit } from '../../report/document.ts';
import { outcomeCounts } from '../../report/headline.ts';
import { blockHtml, lineHtml } from '../../report/html.ts';
import { type Content, html, type Markup } from '../../report/markup.ts';
import { OUTPUT } from '../layout.ts';

export interface LoggedRun {
  summary: RunSummary;
  manifest?: Manifest;
  logs: { path: string; text: string }[];
}

export function timelineHtml(runs: LoggedRun[]): Markup {
  // A reused result is from another day, and has no place on this run's clock.
  const fresh = runs.map(({ summary }) => summary).filter(({ reused }) => !reused);
  const start = fresh.reduce((first, run) => Math.min(first, run.startedAt), Infinity);
  const span = fresh.reduce((longest, run) => Math.max(longest, run.startedAt + run.seconds - start), 0);
  const share = (seconds: number): string => ((100 * seconds) / (span || 1)).toFixed(2);
  const manySuites = new Set(runs.map(({ summary }) => suiteName(summary))).size > 1;
  const rows = runs
    .toSorted((a, b) => a.summary.startedAt - b.summary.startedAt)
    .map((run) => {
      const { summary } = run;
      const bar = summary.reused
        ? html`<small>reused from an earlier run</small>`
        : html`<span class="bar ${toneOf(summary)}" style="left:${share(summary.startedAt - start)}%;width:${share(summary.seconds)}%"></span>`;
      return html`<details class="run"><summary><span class="who">${runName(summary)}${manySuites && html`<small>${suiteName(summary)}</small>`}</span>
<span class="track">${bar}</span><span class="remark">${summary.timedOut ? 'stopped' : outcomeCounts(summary)} · ${duration(summary.seconds)}</span></summary>
${detailsHtml(run)}</details>`;
    });
  return html`<div class="card">${rows}<div class="axis"><span>0 s</span><span>${duration(span)}</span></div></div>`;
}

function toneOf({ side, retries, timedOut, failed, exitCode }: RunSummary): Verdict {
  // New tests are meant to fail on the old code.
  if ((retries ?? side) === 'reverse') return 'inconclusive';
  if (!timedOut && failed === 0 && exitCode === 0) return 'pass';
  return (retries ?? side) === 'cross' ? 'review' : 'fail';
}

function detailsHtml({ summary, manifest, logs }: LoggedRun): Content {
  if (!manifest) return html`<p class="intro">This run's manifest is not in the bundle.</p>`;
  const { environment, overlay, command } = manifest;
  const place: Line = environment.isolated
    ? [' in ', code(environment.image)]
    : [' on the machine itself, not isolated'];
  const facts: Line = [
    'Commit ',
    code(shortCommit(summary.commit)),
    ...(overlay ? [' with tests from ', code(shortCommit(overlay.fromCommit))] : []),
    ...place,
    `. Exit code ${summary.exitCode}. Evidence `,
    code(summary.manifest.slice(0, 12)),
  ];
  return html`<div class="body"><p>${lineHtml(facts)}</p>${blockHtml({ kind: 'command', label: ['Command'], text: command })}
${logs.map(({ path, text }) => blockHtml({ kind: 'message', label: [path === OUTPUT ? 'Output' : code(path)], text: text || '(no output)' }))}</div>`;
}
