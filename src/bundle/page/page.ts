import { createHash } from 'node:crypto';
import { documentOf } from '../../report/compose.ts';
import { coverageSentences } from '../../report/coverage-section.ts';
import { count, type Section } from '../../report/document.ts';
import { lineHtml, sectionHtml } from '../../report/html.ts';
import { type Content, html, Markup } from '../../report/markup.ts';
import type { CaseResults } from '../case-results.ts';
import type { OpenBundle } from '../open.ts';
import type { RecordedRun } from '../recording.ts';
import type { Watching } from '../watching.ts';
import { attachmentsHtml, type ShownAttachment } from './attachments.ts';
import script from './browser.js?raw';
import { casesHtml } from './cases.ts';
import { changeHtml } from './change.ts';
import { type CoveredFile, coveredFilesHtml } from './coverage.ts';
import type { FileSides } from './diff.ts';
import { logLinks } from './links.ts';
import { filesWithoutResult, noResultSection } from './no-result.ts';
import style from './page.css?raw';
import { testFilesHtml } from './test-files.ts';
import { breaksHtml, type RunLogs, timelineHtml } from './timeline.ts';

export interface PageContents {
  bundle: OpenBundle;
  /** What, if anything, showed where the bundle came from. */
  origin: 'signature' | 'digest' | 'unchecked';
  cases: CaseResults[];
  recorded: RecordedRun[];
  watching: Watching;
  sources: FileSides[];
  tests: FileSides[];
  covered: CoveredFile[];
  attachments: ShownAttachment[];
  logsOf(manifest: string): RunLogs;
}

const ORIGINS: Record<PageContents['origin'], string> = {
  signature: 'Every file matched its hash, and the signature matched the given key.',
  digest: 'Every file matched its hash, and the digest matched the one given.',
  unchecked: 'Every file matched its hash. To know where the bundle came from, compare its digest with the check’s.',
};

/** One file that loads nothing: its policy allows its own script and styles, and no request at all. */
export function renderPage(contents: PageContents): string {
  const { report, manifest, digest } = contents.bundle;
  const { verdict, headline, summary, sections, footer } = documentOf(report, digest);
  const parts = partsOf(contents, sections);
  const scriptHash = createHash('sha256').update(script).digest('base64');
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; media-src data:; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'; base-uri 'none'; form-action 'none'">
<title>${headline}</title><style>${new Markup(style)}</style></head><body>
<header class="${verdict}"><div><p class="kicker">${['Onus', manifest.repository, `run ${manifest.runId}`].filter(Boolean).join(' · ')}</p>
<h1>${lineHtml([headline])}</h1><p>${lineHtml(summary)}</p><p class="provenance">${lineHtml(footer)}<br>${ORIGINS[contents.origin]}</p></div></header>
<nav><div>${parts.map(({ id, title, size }) => html`<a href="#${id}">${title} <small>${size && count(size)}</small></a>`)}</div></nav>
<main>${parts.map(({ id, title, body }) => html`<section id="${id}"><h2>${title}</h2>${body}</section>`)}</main>
<script>${new Markup(script)}</script></body></html>
`.source;
}

function partsOf(
  contents: PageContents,
  sections: Section[],
): { id: string; title: string; size?: number; body: Content }[] {
  const { bundle, cases, recorded, watching, sources, tests, covered, attachments, logsOf } = contents;
  const { report } = bundle;
  const { runs } = report.behavior;
  const { breaks, headLine } = watching;
  const silent = filesWithoutResult('head', report, recorded);
  const findings = sections.filter(({ columns }) => !columns);
  const failures = findings.filter(({ tone }) => tone === 'fail').length;
  if (silent.size > 0) findings.splice(failures, 0, noResultSection(silent));
  const linksOf = logLinks(report, recorded, breaks);
  const inDiff = new Set(sources.filter(({ head }) => head !== undefined).map(({ file }) => file));
  const coverageIntro = html`<p class="lead">${coverageSentences(report.coverage).join(' ')}</p>`;
  const change = {
    id: 'change',
    title: 'Change',
    size: sources.length,
    body: sources.length > 0 && changeHtml(sources, report, watching),
  };
  const hasDiff = inDiff.size > 0;
  return [
    ...(hasDiff ? [change] : []),
    {
      id: 'findings',
      title: 'Findings',
      body: findings.length > 0 && findings.map((section) => sectionHtml(section, linksOf)),
    },
    {
      id: 'attachments',
      title: 'Screenshots and traces',
      size: attachments.length,
      body: attachments.length > 0 && attachmentsHtml(attachments),
    },
    // With no sources to show, as in a bundle from before they were kept, the change is only a list of names.
    ...(hasDiff ? [] : [change]),
    {
      id: 'tests',
      title: 'Test files',
      size: tests.length,
      body: tests.length > 0 && testFilesHtml(tests, report, headLine),
    },
    {
      id: 'coverage',
      title: 'Coverage',
      body: covered.length > 0 && [coverageIntro, coveredFilesHtml(covered, inDiff)],
    },
    { id: 'runs', title: 'Runs', size: runs.length, body: runs.length > 0 && timelineHtml(runs, logsOf) },
    { id: 'breaks', title: 'Breaks', size: breaks.length, body: breaks.length > 0 && breaksHtml(breaks, logsOf) },
    { id: 'cases', title: 'Cases', size: cases.length, body: cases.length > 0 && casesHtml(cases, report, recorded) },
    { id: 'bundle', title: 'Bundle', body: factsHtml(bundle) },
  ].filter(({ body }) => body);
}

function factsHtml({ manifest: { commits, tools, files, missing, formatVersion } }: OpenBundle): Markup {
  const fact = (name: string, values: Content[]): Content =>
    values.length > 0 && html`<dt>${name}</dt><dd>${values.map((value) => html`<p>${value}</p>`)}</dd>`;
  return html`<dl class="card">${[
    fact('Base', [html`<code>${commits.base}</code>`]),
    fact('Head', [html`<code>${commits.head}</code>`]),
    fact(
      'Images',
      tools.images.map(
        ({ image, id }) => html`<code>${image}</code> ${id !== image && html`<small><code>${id}</code></small>`}`,
      ),
    ),
    fact('Packed by', [`Onus ${tools.onus}, format ${formatVersion}, ${count(Object.keys(files).length)} files`]),
    fact(
      'Does not hold',
      missing.map(({ path, reason }) => html`<code>${path}</code> <small>${reason}</small>`),
    ),
  ]}</dl>`;
}
