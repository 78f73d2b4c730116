import * as z from 'zod';
import { groupBy } from '../core/lists.ts';
import { carryLine } from '../git/diff.ts';
import type { ReportedBreak } from '../model/report.ts';
import type { Break, ChangedSite } from '../model/strength-events.ts';
import { doubtAbout } from '../strength/doubt.ts';
import type { OpenBundle } from './open.ts';
import type { Recording } from './recording.ts';

/** Where a line of the tested merge is in the head commit, whose lines the report names. */
export type HeadLine = (file: string, line: number) => number;

export interface WatchedStatement extends Pick<ChangedSite, 'kind' | 'line'> {
  state: 'not-run' | 'failing' | 'unknown' | 'run' | 'checked';
}

/** A break that the report counts, at its line in the tested sources. */
export interface TriedBreak extends ReportedBreak, Pick<Break, 'diff' | 'probes'> {
  /** Its place among the report's breaks. */
  index: number;
  manifests: string[];
}

/** What probes and breaks showed of the changed code. Empty for a run that watched nothing. */
export interface Watching {
  statements: Map<string, WatchedStatement[]>;
  /** The reason, by path. */
  unwatched: Map<string, string>;
  breaks: TriedBreak[];
  headLine: HeadLine;
}

const [text, int] = [z.string(), z.int()];
const site = z.object({ probe: int, kind: z.enum(['statement', 'arm']), line: int });
const codeSchema = z.object({
  files: z.array(z.object({ path: text, sites: z.array(site), traced: z.boolean().optional() })),
  unwatched: z.array(z.object({ path: text, reason: text })),
});
const watchedSchema = z.object({
  ran: z.array(int),
  ranWithoutPassing: z.array(int),
  compiled: z.array(int).optional(),
  doubt: text.optional(),
  sparesHeardFiles: z.boolean().optional(),
});
const breakSchema = z.object({
  break: z.object({
    kind: text,
    file: text,
    line: int,
    before: text,
    after: text,
    diff: text,
    probes: z.array(int),
  }),
  outcome: z.object({ kind: text }),
  manifests: z.array(text),
});
const hunk = z.object({ oldStart: int, oldCount: int, newStart: int, newCount: int });
const movedSchema = z.object({ hunks: z.array(z.tuple([text, z.array(hunk)])) });

export function watchingOf({ report }: OpenBundle, { eventsOf }: Recording): Watching {
  const moved = new Map(eventsOf('moved-lines', movedSchema)[0]?.hunks);
  const headLine: HeadLine = (file, line) => carryLine(moved.get(file) ?? [], line);

  // The report has each break's outcome over all shards, and the events have its statements and logs.
  const keyOf = (
    { kind, file, before, after }: Pick<ReportedBreak, 'file' | 'before' | 'after'> & { kind: string },
    line: number,
  ): string => JSON.stringify([kind, file, line, before, after]);
  const trials = groupBy(eventsOf('break', breakSchema), (trial) =>
    keyOf(trial.break, headLine(trial.break.file, trial.break.line)),
  );
  const breaks = (report.strength?.breaks ?? []).flatMap((reported, index): TriedBreak[] => {
    const outcome = reported.noticedBy ? 'noticed' : 'unnoticed';
    const trial = trials.get(keyOf(reported, reported.line))?.find((each) => each.outcome.kind === outcome);
    if (!trial) return [];
    const { line, diff, probes } = trial.break;
    return [{ ...reported, index, line, diff, probes, manifests: trial.manifests }];
  });

  const watched = eventsOf('watched', watchedSchema);
  const ran = new Set(watched.flatMap((run) => run.ran));
  const ranWithoutPassing = new Set(watched.flatMap((run) => run.ranWithoutPassing));
  const compiled = watched.some((run) => run.compiled) && new Set(watched.flatMap((run) => run.compiled ?? []));
  // A break of several statements at once does not show which of them the test checks.
  const ofOne = groupBy(
    breaks.filter(({ probes }) => probes.length === 1),
    ({ probes }) => probes[0],
  );
  const stateOf = (probe: number, sawAll: boolean, traced?: boolean): WatchedStatement['state'] => {
    if (ran.has(probe)) return ofOne.get(probe)?.every(({ noticedBy }) => noticedBy) ? 'checked' : 'run';
    if (ranWithoutPassing.has(probe)) return 'failing';
    // Code that the build left out, as for another platform, had no chance to run.
    if (traced && compiled && !compiled.has(probe)) return 'unknown';
    return sawAll ? 'not-run' : 'unknown';
  };
  const code = eventsOf('changed-code', codeSchema).at(-1);
  return {
    statements: new Map(
      code?.files.map(({ path, sites, traced }) => {
        const sawAll = report.behavior.status === 'complete' && !doubtAbout(sites, watched);
        return [path, sites.map(({ probe, ...at }) => ({ ...at, state: stateOf(probe, sawAll, traced) }))];
      }),
    ),
    unwatched: new Map(code?.unwatched.map(({ path, reason }) => [path, reason])),
    breaks,
    headLine,
  };
}
