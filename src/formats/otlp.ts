import { remember } from '../core/collections.ts';
import { UserError } from '../core/errors.ts';
import { type JsonDocument, jsonDocuments } from './json-documents.ts';
import { isTable, numberOf, type Table, table } from './loose.ts';
import { type CallEnd, endKey, type TracedCall } from './signals.ts';

interface TraceSpan {
  parent: TraceSpan | undefined;
  /** Unset while the span is known only as another's parent. */
  end: CallEnd | undefined;
  hasCode: boolean;
  /** For a span without code: who a call from it is put down to, once that has been looked for. */
  caller: CallEnd | undefined;
}

/** The list of spans is in a scope, in a list of those, in a resource, in a list of those, in the document. */
const SPANS_DEPTH = 6;
const DOCUMENT_KEYS = ['resourceSpans', 'resource_spans', 'resourceLogs', 'resourceMetrics', 'resourceProfiles'];
const CODE_KEYS = ['code.filepath', 'code.function', 'code.file.path', 'code.function.name'];

/** An export with nothing in it is `{}`. */
export function isOtlp(value: unknown): boolean {
  return isTable(value) && (DOCUMENT_KEYS.some((key) => key in value) || Object.keys(value).length === 0);
}

/** The documents of a file of OTLP or signals, as `Spans` takes them. */
export function traceDocuments(text: string, name: string): Iterable<JsonDocument> {
  return jsonDocuments(text, name, SPANS_DEPTH);
}

/** The spans of any number of OTLP documents. A span's parent may come in a later document or another file. */
export class Spans {
  count = 0;
  withCode = 0;
  /** Each trace's number, which makes its spans' keys short. */
  readonly #traces = new Map<string | undefined, number>();
  readonly #byId = new Map<string, TraceSpan>();
  /** Equal ends are one object: a million spans name only a few functions. */
  readonly #ends = new Map<string, CallEnd>();

  add(document: JsonDocument, name: string): void {
    const { value, line } = document;
    if (!isOtlp(value)) throw new UserError(`${name}, line ${line}: not OTLP JSON: it has no resourceSpans.`);
    const tables = (list: unknown, key: string): Table[] => {
      if (Array.isArray(list) && list.every(isTable)) return list;
      throw new UserError(`${name}, line ${line}: not OTLP JSON: ${key} must be a list of objects.`);
    };
    const listAt = (parent: Table, ...keys: string[]): Table[] => keys.flatMap((key) => tables(parent[key] ?? [], key));
    const attributesOf = (holder: unknown): Map<unknown, unknown> => {
      const attributes = new Map<unknown, unknown>();
      for (const { key, value: held } of tables(table(holder).attributes ?? [], 'attributes'))
        attributes.set(key, isTable(held) ? Object.values(held)[0] : held);
      return attributes;
    };
    for (const resource of listAt(value as Table, 'resourceSpans', 'resource_spans')) {
      const service = asText(attributesOf(resource.resource).get('service.name'));
      for (const { spans } of listAt(resource, 'scopeSpans', 'scope_spans', 'instrumentationLibrarySpans')) {
        for (const batch of Array.isArray(spans) ? document.batchesOf(spans) : [spans ?? []])
          for (const span of tables(batch, 'spans')) this.#addSpan(span, attributesOf(span), service);
      }
    }
  }

  #addSpan(fields: Table, attributes: Map<unknown, unknown>, service: string | undefined): void {
    const hasCode = CODE_KEYS.some((key) => attributes.has(key));
    this.count++;
    if (hasCode) this.withCode++;
    // Hex ids are case-insensitive.
    const traceId = asText(fields.traceId ?? fields.trace_id)?.toLowerCase();
    const trace = remember(this.#traces, traceId, () => this.#traces.size);
    const span = this.#spanOf(trace, fields.spanId ?? fields.span_id);
    if (!span) return;
    const key = endKey(hasCode ? codeEndOf(attributes, service) : { service });
    span.parent = this.#spanOf(trace, fields.parentSpanId ?? fields.parent_span_id);
    span.end = remember(this.#ends, key, () => JSON.parse(key));
    span.hasCode = hasCode;
  }

  #spanOf(trace: number, id: unknown): TraceSpan | undefined {
    if (!asText(id)) return undefined;
    const key = `${trace}/${id}`.toLowerCase();
    return remember(this.#byId, key, () => ({ parent: undefined, end: undefined, hasCode: false, caller: undefined }));
  }

  /**
   * A call for each span that names code or enters another service. Its caller is the nearest span above it that names
   * code, since client and middleware spans often stand between the two.
   */
  calls(): TracedCall[] {
    const counts = new Map<CallEnd, Map<CallEnd, number>>();
    const unnamed = this.#ends.get(endKey({}));
    for (const { parent, end, hasCode } of this.#byId.values()) {
      if (!end || !parent?.end || (!hasCode && parent.end.service === end.service)) continue;
      const from = codeAbove(parent) ?? parent.end;
      if (from === end || from === unnamed || end === unnamed) continue;
      const callees = counts.get(from) ?? new Map<CallEnd, number>();
      counts.set(from, callees.set(end, (callees.get(end) ?? 0) + 1));
    }
    return [...counts].flatMap(([from, callees]) => [...callees].map(([to, count]) => ({ from, to, count })));
  }
}

function codeEndOf(attributes: Map<unknown, unknown>, service: string | undefined): CallEnd {
  const either = (current: string, old: string): unknown => attributes.get(current) ?? attributes.get(old);
  const line = numberOf(either('code.line.number', 'code.lineno'));
  return {
    service,
    file: asText(either('code.file.path', 'code.filepath')),
    function: asText(either('code.function.name', 'code.function')),
    namespace: asText(attributes.get('code.namespace')),
    line: Number.isSafeInteger(line) && line > 0 ? line : undefined,
  };
}

/** The end of the nearest span with code, from `start` upwards. Each span is climbed once, even in a cycle. */
function codeAbove(start: TraceSpan): CallEnd | undefined {
  const climbed: TraceSpan[] = [];
  let span: TraceSpan | undefined = start;
  for (; span?.end && !span.hasCode && !span.caller; span = span.parent) {
    span.caller = span.end;
    climbed.push(span);
  }
  const found = span?.hasCode ? span.end : span?.caller;
  if ((found?.file ?? found?.function) === undefined) return undefined;
  for (const each of climbed) each.caller = found;
  return found;
}

function asText(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}
