import { unique } from '../../core/lists.ts';
import type { Tree } from '../../git/tree.ts';
import type { ProjectLayout, Target } from '../../map/selection/project-layout.ts';
import type { Selection } from '../../model/selection.ts';

type Trees = { base: Tree; head: Tree };

/** Adds test files that no changed file was traced to. */
export function alsoSelecting(files: readonly string[], selection: Selection, { base, head }: Trees): Selection {
  const selected = new Set(selection.selected.map(({ file }) => file));
  const more = unique(files)
    .filter((file) => !selected.has(file) && (base.has(file) || head.has(file)))
    .map((file) => ({ file, changed: false, depth: 0, base: base.has(file), head: head.has(file) }));
  return { ...selection, selected: [...selection.selected, ...more] };
}

/** An edit to how an invocation runs reaches all of its tests, whichever file the edit is in. */
export function withRescriptedTests(selection: Selection, trees: Trees, layout: ProjectLayout): Selection {
  const isRescripted = ({ rescripted, suite: { atHead, environment } }: Target): boolean =>
    rescripted !== undefined || (atHead !== undefined && atHead.build !== environment.build);
  if (!layout.targets.some(isRescripted)) return selection;
  const isReached = (file: string): boolean => layout.targetsFor(file).some(isRescripted);
  return alsoSelecting([...trees.head.paths(), ...trees.base.paths()].filter(isReached), selection, trees);
}

/** A source that is also run as a test stays code: the cross run must not put the base's version back. */
export function withSourcesAsCode(selection: Selection, isSource: (path: string) => boolean): Selection {
  const changes = selection.changes.map((change) =>
    change.role === 'test' && isSource(change.path) ? { ...change, role: 'code' as const } : change,
  );
  return { ...selection, changes };
}
