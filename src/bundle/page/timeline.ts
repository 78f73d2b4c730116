import type { Manifest } from '../../model/manifest.ts';
import type { RunSummary, Verdict } from '../../model/report.ts';
import { runName, suiteName } from '../../report/background-sections.ts';
import { code, duration, type Line, shortCommit } from '../../report/document.ts';
import { caseLine, diffBlock } from '../../report/finding-sections.ts';
import { outcomeCounts } from '../../report/headline.ts';
import { blockHtml, lineHtml } from '../../report/html.ts';
import { type Content, html, type Markup } from '../../report/markup.ts';
import { breakDiff } from '../../report/strength-section.ts';
import { OUTPUT } from '../layout.ts';
import type { TriedBreak } from '../watching.ts';

export interface RunLogs {
  manifest?: Manifest;
  logs: { path: string; text: string }[];
}

export const BREAK_NAMES: Record<TriedBreak['kind'], string> = {
  'left-out': 'Onus left out the statement',
  value: 'Onus gave another value',
  condition: 'Onus turned the condition',
  boundary: 'Onus moved the boundary',
  undone: 'Onus undid the edit',
  emptied: 'Onus emptied the function',
};

export function runId(manifest: string): string {
  return `run-${manifest.replace(/\W/g, '')}`;
}

export function breakId({ index }: TriedBreak): string {
  return `break-${index}`;
}

export function timelineHtml(runs: RunSummary[], logsOf: (manifest: string) => RunLogs): Markup {
  // A reused result is from another day, and has no place on this run's clock.
  const fresh = runs.filter(({ reused }) => !reused);
  const start = fresh.reduce((first, run) => Math.min(first, run.startedAt), Infinity);
  const span = fresh.reduce((longest, run) => Math.max(longest, run.startedAt + run.seconds - start), 0);
  const share = (seconds: number): string => ((100 * seconds) / (span || 1)).toFixed(2);
  const manySuites = new Set(runs.map(suiteName)).size > 1;
  const rows = runs
    .toSorted((a, b) => a.startedAt - b.startedAt)
    .map((summary) => {
      const bar = summary.reused
        ? html`<small>reused from an earlier run</small>`
        : html`<span class="bar ${toneOf(summary)}" style="left:${share(summary.startedAt - start)}%;width:${share(summary.seconds)}%"></span>`;
      return html`<details class="run" id="${runId(summary.manifest)}"><summary><span class="who">${runName(summary)}${manySuites && html`<small>${suiteName(summary)}</small>`}</span>
<span class="track">${bar}</span><span class="remark">${outcomeOf(summary)} · ${duration(summary.seconds)}</span></summary>
${detailsHtml(summary, logsOf(summary.manifest))}</details>`;
    });
  return html`<div class="card">${rows}<div class="axis"><span>0 s</span><span>${duration(span)}</span></div></div>`;
}

/** Each break that was counted, with the log of the run that decided it. */
export function breaksHtml(breaks: TriedBreak[], logsOf: (manifest: string) => RunLogs): Markup {
  const rows = breaks.map((tried) => {
    const { file, line, kind, noticedBy, manifests } = tried;
    const outcome: Line = noticedBy ? [', and ', ...caseLine(noticedBy), ' noticed.'] : [', and no test noticed.'];
    return html`<details class="run" id="${breakId(tried)}"><summary><span class="place">break at <code>${file}:${line}</code></span>
<em class="mark ${noticedBy ? 'pass' : 'review'}">${noticedBy ? '✓ noticed' : '! unnoticed'}</em></summary>
<div class="body"><p>${lineHtml([BREAK_NAMES[kind], ...outcome])}</p>${blockHtml(diffBlock(breakDiff(tried)))}${manifests.slice(-1).map((id) => logsHtml(logsOf(id)))}</div></details>`;
  });
  return html`<div class="card">${rows}</div>`;
}

function outcomeOf(summary: RunSummary): string {
  if (summary.timedOut) return 'stopped';
  const unexplained = summary.failed === 0 && summary.exitCode !== 0;
  return `${outcomeCounts(summary)}${unexplained ? `, exit code ${summary.exitCode}` : ''}`;
}

function toneOf({ side, retries, timedOut, failed, exitCode }: RunSummary): Verdict {
  // New tests are meant to fail on the old code.
  if ((retries ?? side) === 'reverse') return 'inconclusive';
  if (!timedOut && failed === 0 && exitCode === 0) return 'pass';
  return (retries ?? side) === 'cross' ? 'review' : 'fail';
}

function detailsHtml(summary: RunSummary, { manifest, logs }: RunLogs): Content {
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
  return html`<div class="body"><p>${lineHtml(facts)}</p>${blockHtml({ kind: 'command', label: ['Command'], text: command })}${logsHtml({ logs })}</div>`;
}

function logsHtml({ logs }: RunLogs): Markup[] {
  return logs.map(({ path, text }) =>
    blockHtml({ kind: 'message', label: [path === OUTPUT ? 'Output' : code(path)], text: text || '(no output)' }),
  );
}
