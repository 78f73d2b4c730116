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

type Check = [expected: string, holds: (value: unknown) => boolean];
const TEXT: Check = ['a string', (value) => typeof value === 'string'];
const NAME: Check = ['a string that is not empty', (value) => typeof value === 'string' && value !== ''];
const WHOLE: Check = ['a whole number', (value) => Number.isSafeInteger(value) && (value as number) >= 0];
const TIME: Check = [
  'Unix seconds or a date',
  (value) => WHOLE[1](value) || (typeof value === 'string' && !Number.isNaN(Date.parse(value))),
];
const OBJECT: Check = ['an object', isTable];
const optional = ([expected, holds]: Check): Check => [expected, (value) => value === undefined || holds(value)];

const TRACE_FIELDS: Record<string, Check> = {
  id: NAME,
  kind: NAME,
  at: TIME,
  source: TEXT,
  commit: optional(TEXT),
  components: optional(['a list of strings', (value) => Array.isArray(value) && value.every(TEXT[1])]),
  calls: [`a list of at most ${MAX_CALLS} calls`, (value) => Array.isArray(value) && value.length <= MAX_CALLS],
};
const CALL_FIELDS: Record<string, Check> = { from: OBJECT, to: OBJECT, count: WHOLE };
const END_FIELDS: Record<string, Check> = {
  service: optional(TEXT),
  file: optional(TEXT),
  function: optional(TEXT),
  namespace: optional(TEXT),
  line: optional(WHOLE),
};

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
  if (!NAME[1](signal.id)) return `id must be ${NAME[0]}`;
  if (!KINDS.includes(signal.kind as string)) return `kind must be one of ${KINDS.join(', ')}`;
  if (signal.kind !== 'trace') return undefined;
  let problem = fieldProblem(signal, TRACE_FIELDS, '');
  for (const [index, call] of problem ? [] : (signal.calls as unknown[]).entries()) {
    if (!isTable(call)) return `calls[${index}] must be an object`;
    problem =
      fieldProblem(call, CALL_FIELDS, `calls[${index}].`) ??
      fieldProblem(call.from as Table, END_FIELDS, `calls[${index}].from.`) ??
      fieldProblem(call.to as Table, END_FIELDS, `calls[${index}].to.`);
    if (problem) break;
  }
  return problem;
}

function fieldProblem(object: Table, fields: Record<string, Check>, prefix: string): string | undefined {
  for (const key in object) if (!Object.hasOwn(fields, key)) return `${prefix}${key} is not a known field`;
  for (const key in fields) {
    const [expected, holds] = fields[key] as Check;
    if (!holds(object[key])) return `${prefix}${key} must be ${expected}`;
  }
  return undefined;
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
  origin: Pick<TraceSignal, 'at' | 'source' | 'commit' | 'components'>,
): TraceSignal {
  const busiestFirst = new CallTally()
    .add(all)
    .calls()
    .sort((a, b) => b.count - a.count);
  const calls = new CallTally().add(busiestFirst.slice(0, MAX_CALLS)).calls();
  const { at, source, commit, components } = origin;
  return {
    id: `trace:${sha256(JSON.stringify(calls)).slice(0, 16)}`,
    kind: 'trace',
    at,
    source,
    commit,
    components,
    calls,
  };
}
