import * as z from 'zod';
import { UserError } from '../core/errors.ts';
import { sha256 } from '../core/hash.ts';
import type { JsonDocument } from './json-documents.ts';
import { isTable, type Table } from './loose.ts';

export interface CallEnd {
  service?: string;
  file?: string;
  function?: string;
  namespace?: string;
  line?: number;
}

export interface TracedCall {
  from: CallEnd;
  to: CallEnd;
  count: number;
}

export interface TraceSignal {
  id: string;
  kind: 'trace';
  /** Unix seconds. */
  at: number;
  source: string;
  commit?: string;
  components?: string[];
  calls: TracedCall[];
}

export interface Signal {
  id: string;
  /** Other kinds are kept and skipped. */
  trace?: TraceSignal;
}

const MAX_CALLS = 5000;
const KINDS = ['trace', 'incident', 'error-spike', 'latency', 'metric', 'rollback', 'rollout', 'deploy'];

const text = z.string('must be a string');
const whole = z.int('must be a whole number').min(0, 'must be a whole number');
const object = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> =>
  z.strictObject(shape, 'must be an object');
const anySignal = z.object({
  id: z.string('must be a string that is not empty').min(1, 'must be a string that is not empty'),
  kind: z.enum(KINDS, `must be one of ${KINDS.join(', ')}`),
});
const callEnd = object({ service: text, file: text, function: text, namespace: text, line: whole }).partial();
const traceSignal = object({
  ...anySignal.shape,
  at: z.custom(
    (at) => whole.safeParse(at).success || (typeof at === 'string' && !Number.isNaN(Date.parse(at))),
    'must be Unix seconds or a date',
  ),
  source: text,
  commit: text.optional(),
  components: z.array(text, 'must be a list of strings').optional(),
  calls: z
    .array(object({ from: callEnd, to: callEnd, count: whole }), `must be a list of at most ${MAX_CALLS} calls`)
    .max(MAX_CALLS, `must be a list of at most ${MAX_CALLS} calls`),
});

export function isSignal(value: unknown): boolean {
  return isTable(value) && typeof value.kind === 'string';
}

/** Checks one signal. Other tools share the file and refuse unknown fields, so a trace may have none. */
export function signalOf({ value, line }: JsonDocument, name: string): Signal {
  const signal = value as Table;
  const problem = problemOf(signal);
  if (problem) throw new UserError(`${name}, line ${line}: not a signal: ${problem}.`);
  const trace = signal.kind === 'trace' ? (value as TraceSignal) : undefined;
  return { id: signal.id as string, trace };
}

function problemOf(signal: Table): string | undefined {
  const [issue] = (signal.kind === 'trace' ? traceSignal : anySignal).safeParse(signal).error?.issues ?? [];
  if (issue?.code !== 'unrecognized_keys') return issue && `${z.core.toDotPath(issue.path)} ${issue.message}`;
  return `${z.core.toDotPath([...issue.path, ...issue.keys.slice(0, 1)])} is not a known field`;
}

/** Equal for the same end, in whatever order its fields were written. */
export function endKey({ service, file, function: name, namespace, line }: CallEnd): string {
  return JSON.stringify({ service, file, function: name, namespace, line });
}

/** One entry for each pair of ends, with the counts summed. */
export class CallTally {
  readonly #byEnds = new Map<string, TracedCall>();

  add(calls: Iterable<TracedCall>): this {
    for (const call of calls) {
      const key = endKey(call.from) + endKey(call.to);
      const known = this.#byEnds.get(key);
      if (known) known.count += call.count;
      else this.#byEnds.set(key, { ...call });
    }
    return this;
  }

  /** In the order of their ends. */
  calls(): TracedCall[] {
    return [...this.#byEnds].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, call]) => call);
  }
}

export function makeTraceSignal(
  all: Iterable<TracedCall>,
  { at, source, commit, components }: Pick<TraceSignal, 'at' | 'source' | 'commit' | 'components'>,
): TraceSignal {
  const busiestFirst = new CallTally()
    .add(all)
    .calls()
    .sort((a, b) => b.count - a.count);
  const calls = new CallTally().add(busiestFirst.slice(0, MAX_CALLS)).calls();
  const id = `trace:${sha256(JSON.stringify(calls)).slice(0, 16)}`;
  return { id, kind: 'trace', at, source, commit, components, calls };
}
