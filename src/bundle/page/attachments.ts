import { groupBy } from '../../core/lists.ts';
import { folderOf, nameOf } from '../../core/paths.ts';
import type { RunSummary } from '../../model/report.ts';
import { runName } from '../../report/background-sections.ts';
import { html, type Markup } from '../../report/markup.ts';
import { runId } from './timeline.ts';

/** A screenshot, video or trace of a case that failed. */
export interface ShownAttachment {
  run: RunSummary;
  /** The case's name, then the file's. */
  path: string;
  /** Its path in the bundle. */
  member: string;
  /** Absent when the page has no room for it. */
  bytes?: Buffer;
}

/** Only formats that cannot hold a script are shown. Anything else is offered as a download. */
const SHOWN_TYPES: [RegExp, string][] = [
  [/\.png$/, 'image/png'],
  [/\.jpe?g$/, 'image/jpeg'],
  [/\.webm$/, 'video/webm'],
];
const OPEN_CARDS = 3;

export function attachmentsHtml(attachments: ShownAttachment[]): Markup[] {
  const cases = groupBy(attachments, ({ run, path }) => `${run.manifest}\0${folderOf(path)}`);
  return [...cases.values()].flatMap(([first, ...others], index) => {
    if (!first) return [];
    const { run, path } = first;
    return html`<details class="card"${index < OPEN_CARDS && html` open`}><summary><code>${folderOf(path)}</code>
<a class="remark" href="#${runId(run.manifest)}">${runName(run)}</a></summary>
<div class="attachments">${[first, ...others].map(figureOf)}</div></details>`;
  });
}

function figureOf({ path, member, bytes }: ShownAttachment): Markup {
  const name = nameOf(path);
  if (!bytes)
    return html`<p class="intro">${name} is too large for this page. It is <code>${member}</code> in the bundle.</p>`;
  const type = SHOWN_TYPES.find(([ending]) => ending.test(name))?.[1];
  const source = `data:${type ?? 'application/octet-stream'};base64,${bytes.toString('base64')}`;
  if (!type) return html`<p><a download="${name}" href="${source}">Download ${name}</a></p>`;
  const shown = type.startsWith('video/')
    ? html`<video controls preload="metadata" src="${source}"></video>`
    : html`<img alt="${name} of ${folderOf(path)}" src="${source}">`;
  return html`<figure>${shown}<figcaption><small>${name}</small></figcaption></figure>`;
}
