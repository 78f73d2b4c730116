import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { UserError } from '../core/errors.ts';
import { uniqueBy } from '../core/lists.ts';
import { jsonOrUndefined } from '../core/text.ts';
import { jsonDocuments } from '../formats/json-documents.ts';
import { table } from '../formats/loose.ts';
import { Spans, traceDocuments } from '../formats/otlp.ts';
import { readReportFile, readReportText, reportText } from '../formats/report-file.ts';
import {
  CallTally,
  isSignal,
  makeTraceSignal,
  signalOf,
  type TracedCall,
  type TraceSignal,
} from '../formats/signals.ts';

/** A file on disk, or one already in memory. */
export type InputFile = string | { name: string; bytes: Uint8Array };

interface SignalLine {
  id: string;
  /** The signal on one line. */
  text: string;
}

async function openText(file: InputFile): Promise<[text: string, name: string]> {
  return typeof file === 'string' ? [await readReportText(file), file] : [reportText(file.bytes, file.name), file.name];
}

/** The calls in OTLP exports and in the trace lines of `signals.jsonl` files. */
export async function readCalls(files: readonly InputFile[]): Promise<TracedCall[]> {
  const spans = new Spans();
  const tally = new CallTally();
  const ids = new Set<string>();
  for (const file of files) {
    const [text, name] = await openText(file);
    for (const document of traceDocuments(text, name)) {
      if (!isSignal(document.value)) {
        spans.add(document, name);
      } else if ((document.value as TraceSignal).kind === 'trace') {
        const { id, trace } = signalOf(document, name);
        if (!ids.has(id)) tally.add(trace?.calls ?? []);
        ids.add(id);
      }
    }
  }
  return tally.add(spans.calls()).calls();
}

/** One signal for all the calls in these files. With no calls there is nothing to record. */
export async function traceSignal(
  files: readonly InputFile[],
  origin: Pick<TraceSignal, 'at' | 'source' | 'commit' | 'components'>,
): Promise<TraceSignal | undefined> {
  const calls = await readCalls(files);
  return calls.length > 0 ? makeTraceSignal(calls, origin) : undefined;
}

/** The incoming signals whose ids are new, each as one line without its newline. One invalid signal refuses them all. */
export function newSignalLines(existingText: string, incomingText: string): string[] {
  return linesNotIn(existingText, readSignals(incomingText, 'The new signals'));
}

/** Appends the new signals to a file, or none if any is invalid. */
export async function ingestSignals(
  files: readonly InputFile[],
  into: string,
): Promise<{ added: number; known: number }> {
  const incoming = (await Promise.all(files.map(openText))).flatMap(([text, name]) => readSignals(text, name));
  const existing = existsSync(into) ? await readReportFile(into) : Buffer.alloc(0);
  if (!isUtf8(existing)) throw new UserError(`${into} is not UTF-8, so appending would damage it. Save it as UTF-8.`);
  const text = reportText(existing, into);
  const lines = linesNotIn(text, incoming);
  const separator = text === '' || text.endsWith('\n') ? '' : '\n';
  if (lines.length > 0) await appendFile(into, `${separator}${lines.join('\n')}\n`);
  return { added: lines.length, known: incoming.length - lines.length };
}

function readSignals(text: string, name: string): SignalLine[] {
  return Array.from(jsonDocuments(text, name), (document) => ({
    id: signalOf(document, name).id,
    text: document.text.replace(/(?<!\s)\s*[\r\n]\s*/g, ''),
  }));
}

function linesNotIn(existingText: string, incoming: readonly SignalLine[]): string[] {
  // Other tools write to the file too, so an existing line that cannot be read is left alone.
  const known = new Set(existingText.split('\n').map((line) => table(jsonOrUndefined(line.trim())).id));
  return uniqueBy(incoming, ({ id }) => id).flatMap(({ id, text }) => (known.has(id) ? [] : text));
}
