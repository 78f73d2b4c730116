import { UserError } from '../core/errors.ts';
import { isTable, numberOf, type Table } from './loose.ts';
import type { JsonDocument } from './report-file.ts';
import { type CallEnd, endKey, type TracedCall } from './signals.ts';

interface Span {
  parent: string | undefined;
  end: CallEnd;
  hasCode: boolean;
}

const DOCUMENT_KEYS = ['resourceSpans', 'resource_spans', 'resourceLogs', 'resourceMetrics', 'resourceProfiles'];
const CODE_KEYS = ['code.filepath', 'code.function', 'code.file.path', 'code.function.name'];

/** An export with nothing in it is `{}`. */
export function isOtlp(value: unknown): boolean {
  return isTable(value) && (DOCUMENT_KEYS.some((key) => key in value) || Object.keys(value).length === 0);
}

/** The spans of any number of OTLP documents. A span's parent may come in a later document or another file. */
export class Spans {
  count = 0;
  withCode = 0;
  readonly #byId = new Map<string, Span>();
  /** Equal ends are one object: a million spans name only a few functions. */
  readonly #ends = new Map<string, CallEnd>();

  add({ value, line }: JsonDocument, name: string): void {
    if (!isOtlp(value)) throw new UserError(`${name}, line ${line}: not OTLP JSON: it has no resourceSpans.`);
    const listAt = (parent: Table, ...keys: string[]): Table[] =>
      keys.flatMap((key) => {
        const list = parent[key] ?? [];
        if (Array.isArray(list) && list.every(isTable)) return list;
        throw new UserError(`${name}, line ${line}: not OTLP JSON: ${key} must be a list of objects.`);
      });
    const attributesOf = (holder: unknown): Map<unknown, unknown> =>
      new Map(
        isTable(holder)
          ? listAt(holder, 'attributes').map(({ key, value: held }) => [
              key,
              isTable(held) ? Object.values(held)[0] : held,
            ])
          : [],
      );
    for (const resource of listAt(value as Table, 'resourceSpans', 'resource_spans')) {
      const service = asText(attributesOf(resource.resource).get('service.name'));
      for (const scope of listAt(resource, 'scopeSpans', 'scope_spans', 'instrumentationLibrarySpans')) {
        for (const span of listAt(scope, 'spans')) this.#addSpan(span, attributesOf(span), service);
      }
    }
  }

  #addSpan(span: Table, attributes: Map<unknown, unknown>, service: string | undefined): void {
    const either = (current: string, old: string): unknown => attributes.get(current) ?? attributes.get(old);
    const line = numberOf(either('code.line.number', 'code.lineno'));
    const hasCode = CODE_KEYS.some((key) => attributes.has(key));
    const code: CallEnd = {
      file: asText(either('code.file.path', 'code.filepath')),
      function: asText(either('code.function.name', 'code.function')),
      namespace: asText(attributes.get('code.namespace')),
      line: Number.isSafeInteger(line) && line > 0 ? line : undefined,
    };
    const key = endKey(hasCode ? { service, ...code } : { service });
    if (!this.#ends.has(key)) this.#ends.set(key, JSON.parse(key));
    // Hex ids are case-insensitive.
    const idOf = (id: unknown): string | undefined =>
      asText(id) && `${asText(span.traceId ?? span.trace_id)}/${id}`.toLowerCase();
    const id = idOf(span.spanId ?? span.span_id);
    if (id)
      this.#byId.set(id, {
        parent: idOf(span.parentSpanId ?? span.parent_span_id),
        end: this.#ends.get(key) as CallEnd,
        hasCode,
      });
    this.count++;
    if (hasCode) this.withCode++;
  }

  /**
   * A call for each span that names code or enters another service. Its caller is the nearest span above it that names
   * code, since client and middleware spans often stand between the two.
   */
  calls(): TracedCall[] {
    const counts = new Map<CallEnd, Map<CallEnd, number>>();
    const callers = new Map<Span, CallEnd>();
    for (const span of this.#byId.values()) {
      const parent = this.#parentOf(span);
      if (!parent || (!span.hasCode && parent.end.service === span.end.service)) continue;
      const from = this.#callerAt(parent, callers);
      if (from === span.end || endKey(from) === '{}' || endKey(span.end) === '{}') continue;
      const callees = counts.get(from) ?? new Map<CallEnd, number>();
      counts.set(from, callees.set(span.end, (callees.get(span.end) ?? 0) + 1));
    }
    return [...counts].flatMap(([from, callees]) => [...callees].map(([to, count]) => ({ from, to, count })));
  }

  #parentOf({ parent }: Span): Span | undefined {
    return parent === undefined ? undefined : this.#byId.get(parent);
  }

  #callerAt(start: Span, known: Map<Span, CallEnd>): CallEnd {
    const climbed = new Set<Span>();
    let span: Span | undefined = start;
    while (span && !span.hasCode && !known.has(span) && !climbed.has(span)) {
      climbed.add(span);
      span = this.#parentOf(span);
    }
    const found = span && (span.hasCode ? span.end : known.get(span));
    const named = found && (found.file ?? found.function) !== undefined ? found : undefined;
    for (const each of climbed) known.set(each, named ?? each.end);
    return named ?? start.end;
  }
}

function asText(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}
