import type { Tree } from '../git/tree.ts';
import type { Recorder, Touches } from '../model/footprint.ts';
import type { Probes } from '../strength/changed-code.ts';
import { probedFiles, withTexts } from '../strength/probes.ts';
import { type Mark, ran, touched } from './footprints.ts';
import { allFunctions, functionsIn } from './functions.ts';

export interface ProbedTree {
  tree: Tree;
  /** What it means when a probe fires, by the probe's id. */
  marks: Mark[];
}

/** Gives each of `paths` a probe for its loading, and one for each function that footprints tell apart. */
export async function probeTree(tree: Tree, paths: readonly string[], recorders: Recorder[]): Promise<ProbedTree> {
  const marks: Mark[] = [];
  const probes: Probes = new Map();
  for (const path of paths) {
    const functions = await functionsIn(tree, path);
    if (!functions) continue;
    const own = new Map([[0, marks.push(touched('loaded', path)) - 1]]);
    for (const { site, name } of allFunctions(functions)) own.set(site, marks.push(ran(path, name)) - 1);
    probes.set(functions.source, own);
  }
  let probed = withTexts(tree, await probedFiles(probes, tree));
  for (const recorder of recorders) probed = withTexts(probed, (await recorder.files?.(probed)) ?? new Map());
  return { tree: probed, marks };
}

/** One run's footprint, or why it may be incomplete. */
export function footprintOf(
  { tree, marks }: ProbedTree,
  fired: readonly number[],
  touches: Touches,
  installed: RegExp | undefined,
): Mark[] | string {
  const hits = new Set(fired.flatMap((probe) => marks[probe] ?? []));
  const isOwn = (path: string): boolean => tree.has(path) || !installed?.test(path);
  // A source that was loaded and fired no probe was used in some other way, such as for its text.
  const unprobed = touches.loaded.filter((path) => !hits.has(touched('loaded', path)));
  const read = [...touches.read, ...unprobed].filter(isOwn);
  const derived = read.find((path) => (tree.entries.get(path)?.mode ?? 'symlink') === 'symlink');
  if (derived !== undefined) return `it reads ${derived}, which is generated or a link, so its source is not known`;
  return [
    ...hits,
    ...read.map((path) => touched('read', path)),
    ...touches.sought.filter(isOwn).map((path) => touched('sought', path)),
    ...touches.listed.filter(isOwn).map((path) => touched('listed', path)),
  ];
}
