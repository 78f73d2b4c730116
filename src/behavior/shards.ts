import { UserError } from '../core/errors.ts';
import { unique } from '../core/lists.ts';
import { type Event, eventsOfType, type PlanEvent, type Shard, type StartEvent, startOf } from '../model/events.ts';

/** The files of one shard: longest first, each to the shard with the least work so far. */
export function filesOfShard(
  files: readonly string[],
  shard: Shard,
  seconds: Record<string, number> = {},
): Set<string> {
  const known = new Map(Object.entries(seconds));
  const typical = [...known.values()].sort((a, b) => a - b)[known.size >> 1] ?? 1;
  // Each file costs at least a runner's start-up, so files recorded as taking no time are still spread out.
  const timeOf = (file: string): number => Math.max(0.05, known.get(file) ?? typical);
  const loads = new Array<number>(shard.count).fill(0);
  const mine = new Set<string>();
  for (const file of files.toSorted((a, b) => timeOf(b) - timeOf(a) || (a < b ? -1 : 1))) {
    const least = Math.min(...loads);
    const lightest = loads.indexOf(least);
    loads[lightest] = least + timeOf(file);
    if (lightest === shard.index - 1) mine.add(file);
  }
  return mine;
}

export interface Segment {
  start: StartEvent;
  plan: PlanEvent;
  events: Event[];
}

/** A stream's events by shard; an unsharded stream is one segment. */
export function segmentsOf(events: readonly Event[]): [Segment, ...Segment[]] {
  const starts = events.flatMap(({ type }, index) => (type === 'start' ? [index] : []));
  const segmentAt = (from: number, nth: number): Segment => {
    const own = events.slice(from, starts[nth + 1]);
    const plan = eventsOfType(own, 'plan').at(-1);
    if (!plan) throw new UserError('The event stream has no plan.');
    return { start: startOf(own), plan, events: own };
  };
  return [segmentAt(0, 0), ...starts.slice(1).map((from, nth) => segmentAt(from, nth + 1))];
}

/** Why these shards do not add up to the whole run, if they do not. */
export function missingShards(segments: readonly Segment[]): string[] {
  const count = segments[0]?.start.request.shard?.count ?? 1;
  const present = new Set(segments.map(({ start }) => start.request.shard?.index ?? 1));
  const lost = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !present.has(index));
  if (lost.length > 0)
    return [`This report lacks ${lost.length === 1 ? 'shard' : 'shards'} ${lost.join(', ')} of ${count}.`];
  // Shards that read different recorded times can split the files differently.
  const taken = new Set(
    segments.flatMap(({ plan }) => [
      ...plan.withoutRunner,
      ...plan.lanes.flatMap(({ files }) => [...files.head, ...files.base]),
    ]),
  );
  const dropped = unique(segments.flatMap(({ plan }) => plan.selection.selected.map(({ file }) => file))).filter(
    (file) => !taken.has(file),
  );
  return count > 1 && dropped.length > 0
    ? [`No shard ran ${dropped.length} of the selected files. Run all the shards again.`]
    : [];
}
