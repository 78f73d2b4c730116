import { compareText, groupBy } from '../core/lists.ts';
import type { Break, BreakOutcome, SeenDifference, StrengthEvent } from '../model/strength-events.ts';

/** The events of each shard. Those of other types are passed over. */
export type Shards = readonly (readonly { type: string }[])[];

export interface JudgedBreak {
  break: Break;
  outcome: BreakOutcome;
}

export function eventsOf<T extends StrengthEvent['type']>(
  events: readonly { type: string }[],
  type: T,
): Extract<StrengthEvent, { type: T }>[] {
  return events.filter((event): event is Extract<StrengthEvent, { type: T }> => event.type === type);
}

/** One outcome for each break. It is unnoticed only if it was so in every shard whose tests ran its code. */
export function trialsOf(shards: Shards): JudgedBreak[] {
  const recorded = shards.map((events) => {
    const voided = new Set(eventsOf(events, 'control-failed').flatMap(({ voids }) => voids));
    const trials = eventsOf(events, 'break').map(
      (event): JudgedBreak =>
        voided.has(event.break.id) ? { break: event.break, outcome: { kind: 'uncounted' } } : event,
    );
    return { trials, ran: new Set(eventsOf(events, 'watched').flatMap(({ ran }) => ran)) };
  });
  const byBreak = groupBy(
    recorded.flatMap(({ trials }) => trials),
    (trial) => trial.break.id,
  );
  const merged = [...byBreak].flatMap(([id, trials]): JudgedBreak[] => {
    const decisive = trials.find(({ outcome }) => outcome.kind === 'noticed') ?? trials.find((each) => !isMissed(each));
    if (decisive) return [decisive];
    const probes = trials.flatMap((trial) => trial.break.probes);
    const triedEverywhere = recorded.every(
      (shard) => shard.trials.some((trial) => trial.break.id === id) || !probes.some((probe) => shard.ran.has(probe)),
    );
    return triedEverywhere ? [trials.find(differenceSeenIn) ?? (trials[0] as JudgedBreak)] : [];
  });
  return merged.sort(
    ({ break: a }, { break: b }) => compareText(a.file, b.file) || a.line - b.line || compareText(a.id, b.id),
  );
}

export function isMissed({ outcome }: JudgedBreak): boolean {
  return outcome.kind === 'unnoticed';
}

export function differenceSeenIn({ outcome }: JudgedBreak): SeenDifference | undefined {
  return outcome.kind === 'unnoticed' ? outcome.seen : undefined;
}

export function isOfChange(trial: JudgedBreak): boolean {
  return trial.break.probes.length > 0;
}

export function functionOf({ file, within }: Break): string {
  return `${file}:${within.line}:${within.name}`;
}
