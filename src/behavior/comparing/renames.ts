import { compareText, groupBy } from '../../core/lists.ts';
import { folderOf } from '../../core/paths.ts';
import type { PlanEvent } from '../../model/events.ts';
import type { History, Subject } from '../history.ts';
import { failed, isGone, isNew, skipped, vanishesUnedited } from '../rules.ts';
import { type Edits, leafName } from './edits.ts';

interface Placed {
  history: History;
  subject: Subject;
}

/** Pairs cases that are gone at the head with the new ones they became, across files, lanes and shards. */
export function findRenames(plan: PlanEvent, histories: readonly History[], edits: Edits): Map<Subject, Subject> {
  // A whole step is named by its command, and another command is another test.
  const cases = histories.flatMap((history) =>
    history
      .subjects()
      .flatMap((subject) => (subject.kind === 'case' && !history.lane.invocation.step ? [{ history, subject }] : [])),
  );
  // Sorting makes the same pairs form however the files were sharded.
  cases.sort((a, b) => compareText(a.subject.file, b.subject.file));
  const gone = new Set(cases.filter(({ history, subject }) => isGone(history, subject)));
  const added = new Set(cases.filter(({ history, subject }) => isNew(history, subject)));
  const successors = new Map<Subject, Subject>();

  const pair = (alike: ((placed: Placed) => string)[], eligible: (placed: Placed) => boolean): void => {
    const keyOf = (placed: Placed): string => alike.map((trait) => trait(placed)).join('\0');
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
  const editedAway = ({ history, subject }: Placed): boolean => !vanishesUnedited(plan, history, subject);
  const renamed = (placed: Placed): boolean => editedAway(placed) && edits.keepsBody(placed.subject);
  const variant = ({ history }: Placed): string => history.lane.invocation.variant;
  const file = ({ subject }: Placed): string => subject.file;
  // Cases with different names pair only if their results match, so that a new failure cannot pose as an old one.
  const result = ({ subject: { seen } }: Placed): string => {
    const sightings = seen.base.length > 0 ? seen.base : seen.head;
    return sightings.every(failed) ? 'failed' : sightings.every(skipped) ? 'skipped' : 'passed';
  };

  const name = ({ subject }: Placed): string => subject.name;
  const nameBeforeParameters = (placed: Placed): string =>
    added.has(placed) ? name(placed).replace(/\[.*\]$/s, '') : name(placed);
  const folder = ({ subject }: Placed): string => folderOf(subject.file);
  const hasLine = ({ subject }: Placed): boolean => subject.seen.base[0]?.line !== undefined;

  // The surest likenesses are tried first.
  pair([variant, file, name], () => true);
  pair([variant, file, (placed) => withoutVolatileParts(name(placed))], (placed) => !editedAway(placed));
  pair([variant, file, result, nameBeforeParameters], editedAway);
  pair([variant, folder, name], renamed);
  pair([variant, file, result, ({ subject }) => leafName(subject)], renamed);
  pair([variant, file, result], renamed);
  pair([variant, name], renamed);
  pair([name], renamed);
  pair([variant, result, ({ subject }) => leafName(subject)], renamed);
  pair([variant, result], (placed) => renamed(placed) && hasLine(placed));
  return successors;
}

/** Numbers, ids and addresses, which some suites put in their names and which differ from run to run. */
export function withoutVolatileParts(name: string): string {
  return name.replace(/\w*\d\w*/g, '#');
}
