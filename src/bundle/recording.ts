import * as z from 'zod';
import { comparedRuns, type Event } from '../model/events.ts';
import { sideSchema } from '../model/report.ts';
import { BundleFailure, checkedJson, checkedValue } from './failure.ts';
import { EVENTS } from './layout.ts';
import { type OpenBundle, refusing } from './open.ts';

/** The part of a bundle's events that is shown or run again. */
export interface Recording {
  start: z.infer<typeof startSchema>;
  runs: RecordedRun[];
  /** The events of one type. The bundle is refused if one of them does not fit `schema`. */
  eventsOf<T>(type: Event['type'], schema: z.ZodType<T>): T[];
}

export type RecordedRun = z.infer<typeof runSchema>;

const MAX_SHARDS = 10_000;

/** Commits must be full ids, since a name such as `HEAD` would mean whatever the reader has checked out. */
const commit = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);

const startSchema = z.object({
  type: z.literal('start'),
  baseTip: commit,
  baseCommit: commit,
  headCommit: commit,
  testedCommit: commit.optional(),
  request: z.object({
    behavior: z.boolean(),
    cleanRoom: z.object({ compareBase: z.boolean() }).optional(),
    shard: z.object({ index: z.int().min(1), count: z.int().min(1).max(MAX_SHARDS) }).optional(),
  }),
});

const runSchema = z.object({
  side: sideSchema,
  suite: z.string(),
  variant: z.string(),
  manifest: z.string(),
  exitCode: z.number(),
  stoppedBy: z.string().optional(),
  result: z.object({
    files: z.array(z.object({ file: z.string(), state: z.string() })),
    cases: z.array(
      z.object({
        file: z.string(),
        name: z.string(),
        project: z.string().optional(),
        status: z.enum(['passed', 'failed', 'skipped']),
        line: z.number().optional(),
        message: z.string().optional(),
      }),
    ),
  }),
});

const eventSchema = z.looseObject({ type: z.string() });

export function recordingOf(bundle: OpenBundle): Recording {
  return refusing(bundle, () => {
    const lines = bundle.events.trimEnd().split('\n');
    const place = (index: number): string => `${EVENTS} line ${index + 1}`;
    const events = lines.map((line, index) => checkedJson(place(index), line, eventSchema));
    const start = checkedValue(place(0), events[0], startSchema);
    const { base, baseTip, head } = bundle.manifest.commits;
    if (start.baseCommit !== base || start.baseTip !== baseTip || start.headCommit !== head) {
      throw new BundleFailure(`file invalid: ${EVENTS} is about other commits than the manifest`);
    }
    const counted = new Set<unknown>(comparedRuns(events as unknown as Event[]));
    const runs = events.flatMap((event, index) =>
      counted.has(event) ? checkedValue(place(index), event, runSchema) : [],
    );
    const eventsOf: Recording['eventsOf'] = (type, schema) =>
      refusing(bundle, () =>
        events.flatMap((event, index) => (event.type === type ? [checkedValue(place(index), event, schema)] : [])),
      );
    return { start, runs, eventsOf };
  });
}
