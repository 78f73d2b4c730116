import { isInside } from '../../core/paths.ts';
import type { Tree } from '../../git/tree.ts';
import { runnerFor } from '../../languages/runners.ts';
import type { ProjectLayout, Target } from '../../map/selection/project-layout.ts';
import type { Lane } from '../../model/events.ts';
import type { ChangedFile, SelectedTest } from '../../model/selection.ts';

export interface LaneInput {
  layout: Pick<ProjectLayout, 'targetsFor' | 'compilersOf'>;
  base: Tree;
  head: Tree;
  /** The changed files, without those that `behavior.ignore` names. */
  changes: ChangedFile[];
  /** In a shard, only the tests that fall to it. */
  selected: SelectedTest[];
  /** The harness files that differ between the sides, and the tests that they serve. */
  crossed: ReadonlySet<string>;
  /** Work that cannot be shared out by test file falls to the first shard. */
  isFirstShard: boolean;
}

/** What one invocation has to run for this change, if anything. */
export function laneOf(target: Target, input: LaneInput): Lane | undefined {
  const { suite, invocation, rescripted } = target;
  const sides = rescripted ?? { base: invocation, head: invocation };
  const identity = { suite: suite.name, invocation, headInvocation: rescripted?.head };
  const isOwn = (file: string): boolean => input.layout.targetsFor(file).includes(target);
  const tests = invocation.step
    ? wholeStep(invocation.step.file, input)
    : input.selected.filter(({ file }) => isOwn(file));
  const changed = input.changes
    .filter(({ path, role }) => role !== 'inert' && input.layout.compilersOf(path).includes(target))
    .map(({ path }) => path);
  const compiles = input.isFirstShard && sides.head !== undefined && changed.length > 0;
  if (tests.length === 0 && !compiles) return undefined;

  const on = (side: 'base' | 'head'): string[] =>
    tests.filter((test) => sides[side] && test[side]).map(({ file }) => file);
  const crossesAll = rescripted !== undefined || (invocation.step !== undefined && input.crossed.size > 0);
  const files = {
    head: on('head'),
    base: on('base'),
    cross: on('base').filter((file) => crossesAll || input.crossed.has(file)),
  };
  return {
    ...identity,
    files,
    compiles: compiles || undefined,
    changed: changed.length > 0 ? changed : undefined,
    siblings: siblingsOf(target, files, input),
  };
}

/** Nothing tells what a whole step reads, so it runs for every change. */
function wholeStep(file: string, { changes, isFirstShard, base, head }: LaneInput): SelectedTest[] {
  if (changes.length === 0 || !isFirstShard) return [];
  return [{ file, changed: false, depth: 0, base: base.has(file), head: head.has(file) }];
}

function siblingsOf(target: Target, files: Lane['files'], { layout, head, changes }: LaneInput): Lane['siblings'] {
  const { runner, cwd } = target.invocation;
  if (!runnerFor(runner).sharesProcess?.(target.invocation)) return undefined;
  const isOwn = (file: string): boolean => isInside(file, cwd) && layout.targetsFor(file).includes(target);
  const running = new Set([...files.head, ...files.base]);
  if (!head.paths().some((file) => !running.has(file) && isOwn(file))) return undefined;
  return changes.some(({ path, role }) => role === 'test' && isOwn(path)) ? 'loaded' : 'on-failure';
}
