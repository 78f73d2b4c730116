import { groupBy, nameSome } from '../../core/lists.ts';
import { plural } from '../../core/text.ts';
import type { ChangedFile, SelectedTest, Selection } from '../../model/selection.ts';
import { isProse } from '../graph/file-kinds.ts';
import type { MapEntry, SurveyedChange } from './placement.ts';

export function roleOf(
  { path, kind, kindOfFile, edit, exposure }: SurveyedChange,
  { widening, acts }: MapEntry,
  reachesTests: boolean,
): { role: ChangedFile['role']; why: string } {
  const unlessInert = (matters: unknown, role: ChangedFile['role'], why: string): ReturnType<typeof roleOf> =>
    reachesTests || matters ? { role, why } : { role: 'inert', why: 'the edit cannot change the result of any test' };
  if (kindOfFile === 'test') return { role: 'test', why: 'a runner collects it' };
  if (kindOfFile === 'harness')
    return unlessInert(acts, 'harness', 'it serves the tests, and the product does not use it');
  const mayBeUsed = widening || exposure?.read || (acts && edit);
  if (isProse(path)) return unlessInert(mayBeUsed, 'other', 'it is prose that code or a build may use');
  if (!edit) return unlessInert(acts, 'other', 'it is not source that the map reads');
  if (widening && !edit.problem) return unlessInert(acts, 'other', `it ${widening.reason}`);
  if (kind !== 'deleted' && (edit.needsTest || edit.problem))
    return { role: 'code', why: edit.problem ? 'it is source that could not be parsed' : 'it adds or alters behavior' };
  if (reachesTests && (edit.names.length > 0 || edit.typesChanged))
    return { role: 'code', why: 'it changes names or types that tests use' };
  return unlessInert(acts, 'other', 'moved or deleted code needs no test, but a build may still refuse it');
}

/** A sentence for each changed file, each widening and each selected test. */
export function decisionsOf(selection: Selection, whyRole: (path: string) => string): string[] {
  const { changes, widened, selected, truncated } = selection;
  const widenedTo = groupBy(selected, ({ widenedBy }) => widenedBy);
  return [
    ...changes.map(
      ({ path, kind, role, tests }) =>
        `${path} was ${kind} and has the role "${role}": ${whyRole(path)}. It reaches ${plural(tests.length, 'test file')}.`,
    ),
    ...widened.map(({ path, reason }) => {
      const added = (widenedTo.get(path) ?? []).map(({ file }) => file);
      return `${path} ${reason}. Widening adds ${nameSome(added) || 'no further test file'}.`;
    }),
    ...selected.map((test) => `${test.file} is selected because ${whySelected(test)}.`),
    ...(truncated > 0 ? [`The limits on depth and number of files leave out ${plural(truncated, 'test file')}.`] : []),
  ];
}

function whySelected({ changed, depth, via, widenedBy }: SelectedTest): string {
  if (changed) return 'it changed';
  if (widenedBy) return `${widenedBy} widens the selection`;
  return `it reaches ${via}${depth > 0 ? ` through ${plural(depth, 'other file')}` : ''}`;
}
