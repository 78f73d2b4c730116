import { groupBy } from '../core/lists.ts';
import { type Edits, leafName } from './edits.ts';
import type { PlanEvent } from './events.ts';
import type { History, Subject } from './history.ts';
import { crossSide, failed, isGone, isNew, skipped } from './rules.ts';

interface Placed {
  history: History;
  subject: Subject;
}

/** Pairs cases that are gone at the head with the new ones they became, across files, lanes and shards. */
export function findRenames(plan: PlanEvent, histories: readonly History[], edits: Edits): Map<Subject, Subject> {
  const cases = histories.flatMap((history) =>
    history.subjects().flatMap((subject) => (subject.kind === 'case' ? [{ history, subject }] : [])),
  );
  const gone = new Set(cases.filter(({ history, subject }) => isGone(history, subject)));
  const added = new Set(cases.filter(({ history, subject }) => isNew(history, subject)));
  const successors = new Map<Subject, Subject>();

  const pair = (keyOf: (placed: Placed) => string, eligible: (placed: Placed) => boolean = () => true): void => {
    const candidates = groupBy([...added].reverse(), keyOf);
    for (const old of gone) {
      const sameKey = candidates.get(keyOf(old));
      const successor = sameKey?.length && eligible(old) ? sameKey.pop() : undefined;
      if (!successor) continue;
      successors.set(old.subject, successor.subject);
      gone.delete(old);
      added.delete(successor);
    }
  };
  // A case that the head's code makes vanish from the base's own file was not renamed by any edit.
  const editedAway = ({ history, subject }: Placed): boolean => {
    const side = crossSide(plan);
    const vanishes = subject.seen[side].length === 0 && history.knowsCases(side, subject.file);
    return history.runsOn('cross', subject.file) && !vanishes;
  };
  const renamed = (placed: Placed): boolean => editedAway(placed) && edits.keepsBody(placed.subject);
  const variant = ({ history }: Placed): string => history.lane.invocation.variant;
  const where = (placed: Placed): string => `${variant(placed)}\0${placed.subject.file}`;
  // Only a like result pairs under another name, so a new failure cannot take an old one's place by chance.
  const result = ({ subject: { seen } }: Placed): string => {
    const sightings = seen.base.length > 0 ? seen.base : seen.head;
    return sightings.every(failed) ? 'failed' : sightings.every(skipped) ? 'skipped' : 'passed';
  };

  pair((placed) => `${where(placed)}\0${placed.subject.name}`);
  pair(
    (placed) => `${where(placed)}\0${withoutVolatileParts(placed.subject.name)}`,
    (placed) => !editedAway(placed),
  );
  pair((placed) => `${variant(placed)}\0${placed.subject.name}`, editedAway);
  pair(({ subject }) => subject.name, editedAway);
  pair((placed) => `${variant(placed)}\0${result(placed)}\0${leafName(placed.subject)}`, renamed);
  pair((placed) => `${where(placed)}\0${result(placed)}`, renamed);
  pair(
    (placed) => `${variant(placed)}\0${result(placed)}`,
    (placed) => renamed(placed) && placed.subject.seen.base[0]?.line !== undefined,
  );
  return successors;
}

/** Numbers, ids and addresses, which some suites put in their names and which differ from run to run. */
function withoutVolatileParts(name: string): string {
  return name.replace(/\w*\d\w*/g, '#');
}
