import type { CaseRef } from '../model/report.ts';

/** One line of `runs.jsonl`: a run of the whole suite on the default branch. */
export interface RunRecord {
  schema: 1;
  id: string;
  /** Unix seconds. */
  at: number;
  commit: string;
  verdict: string;
  bundleDigest?: string;
  flaky: CaseRef[];
  /** By test file. A line holds only the times that are new or have moved. */
  seconds: Record<string, number>;
}

export interface RunHistory {
  seconds: Record<string, number>;
  flaky: (CaseRef & { times: number })[];
}

const MOVED = { ratio: 0.25, seconds: 0.5 };

/** The latest time of each file, and how often each case has flaked. */
export function historyOf(text: string): RunHistory {
  const seconds = new Map<string, number>();
  const flaky = new Map<string, CaseRef & { times: number }>();
  for (const record of readRuns(text).values()) {
    for (const [file, time] of Object.entries(record.seconds)) seconds.set(file, time);
    for (const { file, name } of record.flaky) {
      const key = `${file}\0${name}`;
      flaky.set(key, { file, name, times: (flaky.get(key)?.times ?? 0) + 1 });
    }
  }
  return { seconds: Object.fromEntries(seconds), flaky: [...flaky.values()] };
}

/** Leaves out times already on record, so that the file grows by what changed and not by the size of the suite. */
export function newRunLines(existing: string, record: RunRecord): string[] {
  if (readRuns(existing).has(record.id)) return [];
  const known = new Map(Object.entries(historyOf(existing).seconds));
  const moved = Object.entries(record.seconds)
    .map(([file, time]) => [file, Math.round(time * 1000) / 1000] as const)
    .filter(([file, time]) => {
      const before = known.get(file);
      return before === undefined || Math.abs(time - before) > Math.max(MOVED.seconds, before * MOVED.ratio);
    });
  return [JSON.stringify({ ...record, seconds: Object.fromEntries(moved) })];
}

/** The first line with an id wins. History is only advice, so a line that this version cannot read is passed over. */
function readRuns(text: string): Map<string, RunRecord> {
  const records = new Map<string, RunRecord>();
  for (const line of text.split('\n')) {
    const record = parseRecord(line);
    if (record && !records.has(record.id)) records.set(record.id, record);
  }
  return records;
}

function parseRecord(line: string): RunRecord | undefined {
  try {
    const record: RunRecord = JSON.parse(line);
    const sound =
      record.schema === 1 &&
      record.flaky.every(({ file, name }) => typeof file === 'string' && typeof name === 'string') &&
      Object.values(record.seconds).every((time) => Number.isFinite(time) && time >= 0);
    return sound ? record : undefined;
  } catch {
    return undefined;
  }
}
