import { UserError } from '../core/errors.ts';
import { parseEvents, type StartEvent, serializeEvents } from '../model/events.ts';
import { reportOf } from './report.ts';
import { segmentsOf } from './shards.ts';

/** One stream from those of a run's shards, in any order. A lost shard makes its report `partial`. */
export function mergeShards(streams: readonly string[]): string {
  const segments = streams.flatMap((stream) => segmentsOf(parseEvents(stream)));
  const identity = ({ baseCommit, headCommit, request }: StartEvent): string =>
    `${baseCommit.slice(0, 12)}..${headCommit.slice(0, 12)} in ${request.shard?.count ?? 1}`;
  const runs = new Set(segments.map(({ start }) => identity(start)));
  if (runs.size > 1) throw new UserError(`These are not shards of one run: ${[...runs].join(', ')}.`);
  const indexOf = ({ start }: { start: StartEvent }): number => start.request.shard?.index ?? 1;
  segments.sort((a, b) => indexOf(a) - indexOf(b));
  const repeated = segments.map(indexOf).find((index, position, all) => index === all[position - 1]);
  if (repeated) throw new UserError(`Shard ${repeated} was given twice.`);
  const events = segments.flatMap((segment) => segment.events.filter(({ type }) => type !== 'verdict'));
  return serializeEvents([...events, { type: 'verdict', verdict: reportOf(events).verdict }]);
}
