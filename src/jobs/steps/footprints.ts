import { join } from 'node:path';
import { groupBy } from '../../core/lists.ts';
import { isInside } from '../../core/paths.ts';
import { plural } from '../../core/text.ts';
import type { EvidenceStore } from '../../evidence/store.ts';
import { carryFootprints, type FootprintedChange } from '../../footprints/difference.ts';
import type { Footprints } from '../../footprints/footprints.ts';
import { selectByFootprints } from '../../footprints/narrow.ts';
import { FootprintStore } from '../../footprints/store.ts';
import { globMatcher } from '../../formats/globs.ts';
import type { Tree } from '../../git/tree.ts';
import type { Target } from '../../map/selection/project-layout.ts';
import { withinLimits } from '../../map/selection/ranking.ts';
import { type SelectionInput, selectTests } from '../../map/selection/select.ts';
import type { Invocation } from '../../model/project.ts';
import type { Selection } from '../../model/selection.ts';
import type { Engine, StandIns } from '../../runs/engine.ts';
import type { Context } from '../request.ts';
import { cacheDirOf } from './change.ts';

export type FootprintsByTarget = ReadonlyMap<Target, Footprints>;

type FootprintsContext = Pick<Context, 'repository' | 'cacheDir' | 'footprintsDir' | 'isAncestor'>;

export interface FootprintsRequest extends Pick<SelectionInput, 'project' | 'layout' | 'base'> {
  /** The commit that `base` is, or was derived from. */
  commit: string;
}

export function footprintsDirOf(context: FootprintsContext): string {
  return context.footprintsDir ?? join(cacheDirOf(context), 'footprints');
}

/**
 * The stored footprints that hold at `base`: its own, or those of an earlier commit that nothing since has touched.
 * Their warm key is not checked.
 */
export async function footprintsAt(
  context: FootprintsContext,
  request: FootprintsRequest,
): Promise<FootprintsByTarget> {
  const { project, layout, base, commit } = request;
  const { repository } = context;
  const cacheDir = cacheDirOf(context);
  const stored: [Target, Footprints][] = [];
  for (const target of layout.targets) {
    const { suite, rescripted } = target;
    if (rescripted || (suite.atHead && suite.atHead.build !== suite.environment.build)) continue;
    const footprints = await new FootprintStore(footprintsDirOf(context), target).load();
    if (footprints) stored.push([target, footprints]);
  }
  const holding = new Map<Target, Footprints>();
  for (const [recordedAt, group] of groupBy(stored, ([, footprints]) => footprints.commit)) {
    if (recordedAt !== commit && !(await isAncestor(context, recordedAt, commit))) continue;
    const earlier = await repository.tree(recordedAt);
    const recorded = group.map(([, footprints]) => footprints);
    const since = { project, layout, cacheDir, base: earlier, head: base, calls: [], testLines: {} };
    const carried =
      earlier.digest() === base.digest()
        ? recorded.map((footprints) => footprints.carriedTo(commit, () => true))
        : await carryFootprints(comparisonOf(since, recorded), commit);
    for (const [index, [target]] of group.entries()) {
      const footprints = carried[index];
      if (footprints?.recorded.length) holding.set(target, footprints);
    }
  }
  return holding;
}

async function isAncestor(context: FootprintsContext, earlier: string, later: string): Promise<boolean> {
  if (context.isAncestor) return context.isAncestor(earlier, later);
  return (await context.repository.tryGit(['merge-base', '--is-ancestor', earlier, later])).exitCode === 0;
}

/** Those that were recorded in the image and install that `base` has now. Finding that out may take a pull. */
export async function inSameEnvironment(
  stored: FootprintsByTarget,
  engine: Engine,
  base: Tree,
): Promise<FootprintsByTarget> {
  const warmKeyOf = async ({ suite }: Target): Promise<string> => {
    const environments = await engine.environments();
    return environments.sandboxes.warmKey(await environments.warmRequest(suite, base));
  };
  const fitting = new Map<Target, Footprints>();
  for (const [target, footprints] of stored) {
    // The runs report what is wrong with the environment.
    if (footprints.warmKey === (await warmKeyOf(target).catch(() => undefined))) fitting.set(target, footprints);
  }
  return fitting;
}

export function footprintsOf(
  holding: FootprintsByTarget,
  suite: string,
  { variant }: Invocation,
): [Target, Footprints] | undefined {
  return [...holding].find(([target]) => target.suite.name === suite && target.invocation.variant === variant);
}

/** A file's recorded results stand in for the base's run for as long as its footprint holds. */
export function recordedResults(
  context: FootprintsContext,
  holding: FootprintsByTarget,
  evidence: EvidenceStore,
): StandIns {
  return async (lane, files) => {
    const [target, footprints] = footprintsOf(holding, lane.suite, lane.invocation) ?? [];
    // Coverage compares only between runs of the same files.
    if (!target || !footprints || target.suite.environment.coverage.length > 0) return [];
    const runs = await new FootprintStore(footprintsDirOf(context), target).loadResults(footprints, files, evidence);
    // Each file ran alone. If loading the others makes a difference at the head, the base runs with them too.
    return lane.siblings === 'loaded' ? runs.map((run) => ({ ...run, loadsAll: true })) : runs;
  };
}

export async function selectWithFootprints(request: SelectionInput, holding: FootprintsByTarget): Promise<Selection> {
  const { project, layout, explain } = request;
  const isKnown = (test: string): boolean => {
    const targets = layout.targetsFor(test);
    return targets.length > 0 && targets.every((target) => holding.get(target)?.has(test));
  };
  const isTyped = (test: string): boolean =>
    layout.checksTypes(test) || layout.typeChecks.some((isPart) => isPart(test));
  const selection = await selectByFootprints(comparisonOf(request, [...holding.values()]), { isKnown, isTyped });
  const { dropped = 0, added = 0 } = selection.footprints ?? {};
  const note = `Tests were selected by their footprints, which left out ${plural(dropped, 'test file')} that the map selects and added ${added}.`;
  explain?.(note);
  return { ...selection, ...withinLimits(selection.selected, project.behavior), notes: [...selection.notes, note] };
}

function comparisonOf(request: SelectionInput, footprints: Footprints[]): FootprintedChange {
  const { behavior } = request.project;
  const project = { ...request.project, behavior: { ...behavior, maxFiles: undefined, depth: undefined } };
  return {
    ...request,
    footprints,
    isIgnored: globMatcher(behavior.ignore, { dot: true }),
    isBuiltFrom: (path) => project.suites.some(({ root, environment }) => environment.build && isInside(path, root)),
    selectByMap: (base, head, observed) =>
      selectTests({ ...request, project, base, head, observed, explain: observed ? undefined : request.explain }),
  };
}
