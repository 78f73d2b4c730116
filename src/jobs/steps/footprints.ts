import { groupBy } from '../../core/lists.ts';
import { plural } from '../../core/text.ts';
import { carryFootprints, type FootprintedChange } from '../../footprints/difference.ts';
import type { Footprints } from '../../footprints/footprints.ts';
import { selectByFootprints } from '../../footprints/narrow.ts';
import { loadFootprints } from '../../footprints/store.ts';
import { globMatcher } from '../../formats/globs.ts';
import type { Repository } from '../../git/repository.ts';
import type { Target } from '../../map/selection/project-layout.ts';
import { withinLimits } from '../../map/selection/ranking.ts';
import { type SelectionInput, selectTests } from '../../map/selection/select.ts';
import type { Selection } from '../../model/selection.ts';
import type { Engine } from '../../runs/engine.ts';

export type FootprintsByTarget = ReadonlyMap<Target, Footprints>;

export interface FootprintsRequest extends Pick<SelectionInput, 'project' | 'layout' | 'base'> {
  repository: Repository;
  cacheDir: string;
  /** The commit that `base` is, or was derived from. */
  commit: string;
  /** Tells whether the warm key is the recorded one. Without it, the key is taken to be. */
  engine?: Engine;
}

/** The stored footprints that hold at `base`: its own, or those of an earlier commit that nothing since has touched. */
export async function footprintsAt(request: FootprintsRequest): Promise<FootprintsByTarget> {
  const { project, layout, base, cacheDir, repository, commit } = request;
  const stored: [Target, Footprints][] = [];
  for (const target of layout.targets) {
    const footprints = await loadFootprints(cacheDir, target);
    if (footprints && (await isUsable(request, target, footprints))) stored.push([target, footprints]);
  }
  const holding = new Map<Target, Footprints>();
  for (const [recordedAt, group] of groupBy(stored, ([, footprints]) => footprints.commit)) {
    const earlier = await repository.tree(recordedAt);
    const recorded = group.map(([, footprints]) => footprints);
    const since = { project, layout, cacheDir, base: earlier, head: base, calls: [], testLines: {} };
    const carried =
      earlier.digest() === base.digest()
        ? recorded.map((footprints) => footprints.carriedTo(commit, () => true))
        : await carryFootprints(comparisonOf(since, recorded), commit);
    for (const [index, [target]] of group.entries()) {
      const footprints = carried[index];
      if (footprints?.tests.length) holding.set(target, footprints);
    }
  }
  return holding;
}

async function isUsable(
  { repository, commit, engine, base }: FootprintsRequest,
  { suite, rescripted }: Target,
  footprints: Footprints,
): Promise<boolean> {
  if (rescripted || (suite.atHead && suite.atHead.build !== suite.environment.build)) return false;
  if ((await repository.tryGit(['merge-base', '--is-ancestor', footprints.commit, commit])).exitCode !== 0)
    return false;
  if (!engine) return true;
  try {
    const environments = await engine.environments();
    return footprints.warmKey === (await environments.sandboxes.warmKey(await environments.warmRequest(suite, base)));
  } catch {
    // The runs report what is wrong with the environment.
    return false;
  }
}

export async function selectWithFootprints(request: SelectionInput, holding: FootprintsByTarget): Promise<Selection> {
  const { project, layout, explain } = request;
  const isKnown = (test: string): boolean => {
    const targets = layout.targetsFor(test);
    // A type checker reads bodies without running them.
    const checksTypes = layout.checksTypes(test) || layout.typeChecks.some((isPart) => isPart(test));
    return !checksTypes && targets.length > 0 && targets.every((target) => holding.get(target)?.has(test));
  };
  const selection = await selectByFootprints(comparisonOf(request, [...holding.values()]), isKnown);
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
    selectByMap: (base, head, seenRead) =>
      selectTests({ ...request, project, base, head, seenRead, explain: seenRead ? undefined : request.explain }),
  };
}
