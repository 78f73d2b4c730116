import type { Break, BreakOutcome } from '../model/strength-events.ts';

/** How many statements are tried at once in a function whose whole edit went unnoticed. */
const FOLLOW_UPS = 4;

type Choice = Pick<Break, 'id' | 'kind' | 'telling' | 'undoes' | 'probes'>;

export function isOfWholeFunction({ kind }: Pick<Break, 'kind'>): boolean {
  return kind === 'undone' || kind === 'emptied';
}

/**
 * The next break to try, from a list for each function or edited test. The lists take turns, except that a likely finding
 * is followed up at once, and a list that can give no further finding waits for the others. Of such a list,
 * breaks that are `costly` are not tried at all, nor any once it has a finding that no other shard can take back.
 */
export function nextBreak<T extends Choice>(
  lists: readonly (readonly T[])[],
  outcomes: ReadonlyMap<string, BreakOutcome>,
  { costly = () => false, isSharded = false }: { costly?(choice: T): boolean; isSharded?: boolean } = {},
): T | undefined {
  const turns = lists.flatMap((list) => {
    const tried = list.filter(({ id }) => outcomes.has(id));
    const missed = ({ id }: Choice): boolean => outcomes.get(id)?.kind === 'unnoticed';
    // A statement is listed once, however many of its breaks go unnoticed.
    const listed = isSharded ? [] : tried.filter((each) => missed(each) && !isOfWholeFunction(each));
    const isRepeat = ({ telling, probes: [probe] }: Choice): boolean =>
      !telling && probe !== undefined && listed.some(({ probes }) => probes[0] === probe);
    const next = list.find((each) => !outcomes.has(each.id) && !isRepeat(each));
    if (!next) return [];
    const isCounted = ({ id }: Choice): boolean => outcomes.get(id)?.kind !== 'uncounted';
    const whole = tried.find(isOfWholeFunction);
    const hasFinding = tried.some((each) => each.telling && missed(each) && (each.undoes || (whole && missed(whole))));
    if (hasFinding && !isSharded) return [];
    const isUndone = tried.some(({ undoes }) => undoes) && !next.undoes;
    const open = !tried.some((each) => each.telling && missed(each)) && (whole ? missed(whole) : !isUndone);
    // A new helper's statement can still make a finding together with the edit that calls it.
    const isSettled = !open && tried.length > Number(whole?.kind === 'emptied') && tried.some(isCounted);
    if (isSettled && costly(next)) return [];
    const followsUp = open && whole !== undefined && next.telling && tried.length <= FOLLOW_UPS;
    return [{ next, urgency: followsUp ? 2 : Number(open), tried: tried.length }];
  });
  return turns.sort((a, b) => b.urgency - a.urgency || a.tried - b.tried)[0]?.next;
}
