import { Spans } from '../formats/otlp.ts';
import { jsonDocuments, readReportFile, reportText } from '../formats/report-file.ts';
import {
  isSignal,
  makeTraceSignal,
  mergeCalls,
  signalOf,
  type TracedCall,
  type TraceSignal,
} from '../formats/signals.ts';

/** A file on disk, or one already in memory. */
export type TraceFile = string | { name: string; bytes: Uint8Array };

/** The calls in OTLP exports and in the trace lines of `signals.jsonl` files. */
export async function readCalls(files: readonly TraceFile[]): Promise<TracedCall[]> {
  const spans = new Spans();
  const traces = new Map<string, TracedCall[]>();
  for (const file of files) {
    const { name, bytes } = typeof file === 'string' ? { name: file, bytes: await readReportFile(file) } : file;
    for (const document of jsonDocuments(reportText(bytes, name), name)) {
      if (!isSignal(document.value)) {
        spans.add(document, name);
      } else if ((document.value as TraceSignal).kind === 'trace') {
        const { id, trace } = signalOf(document, name);
        if (!traces.has(id)) traces.set(id, trace?.calls ?? []);
      }
    }
  }
  return mergeCalls([...traces.values(), spans.calls()].flat());
}

/** One signal for all the calls in these files. With no calls there is nothing to record. */
export async function traceSignal(
  files: readonly TraceFile[],
  origin: Pick<TraceSignal, 'at' | 'source' | 'commit' | 'components'>,
): Promise<TraceSignal | undefined> {
  const calls = await readCalls(files);
  return calls.length > 0 ? makeTraceSignal(calls, origin) : undefined;
}

/** The incoming signals whose ids are new, each as one line without its newline. One invalid signal refuses them all. */
export function newSignalLines(existingText: string, incomingText: string, incomingName = 'The new signals'): string[] {
  const known = new Set(existingText.split('\n').map(idOf));
  const lines: string[] = [];
  for (const document of jsonDocuments(incomingText, incomingName)) {
    const { id, text } = signalOf(document, incomingName);
    if (!known.has(id)) lines.push(text);
    known.add(id);
  }
  return lines;
}

/** Lines that are already there belong to whoever wrote them: one that cannot be read is left alone. */
function idOf(line: string): unknown {
  try {
    return JSON.parse(line.trim()).id;
  } catch {
    return undefined;
  }
}
