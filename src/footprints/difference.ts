import { folderOf, selfAndParents } from '../core/paths.ts';
import { inlineEntry, type Tree, type TreeEntry } from '../git/tree.ts';
import { languageOf, sourceOf } from '../languages/sources.ts';
import { FactsCache } from '../map/graph/facts-cache.ts';
import { LOAD } from '../map/graph/symbol-graph.ts';
import { readEdits } from '../map/selection/changed-sources.ts';
import type { Observed } from '../map/selection/observed.ts';
import { changesOnlyMetadata } from '../map/selection/settings.ts';
import { displayName } from '../model/facts.ts';
import type { ChangedFile, Selection } from '../model/selection.ts';
import { NamePlacer } from './by-name.ts';
import { differsOnlyInDormantParts } from './dormant-parts.ts';
import { type Footprints, type Mark, ran, touched } from './footprints.ts';
import {
  calledAlike,
  changedFunctions,
  functionsIn,
  infersTypes,
  isRecordable,
  type SourceFunctions,
  withBodiesOf,
} from './functions.ts';

/** The map's selection, with no limit on its size. */
export type SelectByMap = (base: Tree, head: Tree, observed?: Observed) => Promise<Selection>;

export interface FootprintedChange {
  base: Tree;
  head: Tree;
  selectByMap: SelectByMap;
  /** The files that `behavior.ignore` names. */
  isIgnored(path: string): boolean;
  /** A build may copy this file to where its readers go unseen. */
  isBuiltFrom(path: string): boolean;
  /** One for each command. They hold at `base`. */
  footprints: readonly Footprints[];
}

/** How two trees differ, split into what footprints show and what is left to the map. */
export interface SplitDifference {
  /** The map's selection for all of it. */
  whole: Selection;
  /** The map's selection for what footprints do not show. */
  rest: Selection;
  /** For each changed file, the tests whose footprints meet its change. */
  met: Map<string, string[]>;
  /** A type checker infers types from a body that was edited, and so reads it for tests that do not run it. */
  editsInferredTypes: boolean;
}

export async function differenceOf(comparison: FootprintedChange): Promise<SplitDifference> {
  const { base, head, selectByMap, isIgnored, footprints } = comparison;
  const whole = await selectByMap(base, head);
  const testsWith = (marks: Mark[]): string[] => footprints.flatMap((each) => each.testsWith(marks));
  const [before, after] = [pathsAndFolders(base), pathsAndFolders(head)];
  const met = new Map<string, string[]>();
  const withNewBodies = new Map<string, TreeEntry>();
  const alike = new Map<string, string[]>();
  const seenRead = new Set<string>();
  let editsInferredTypes = false;
  for (const change of whole.changes.filter(({ path }) => !isIgnored(path))) {
    const { path, kind, role } = change;
    const marks = [touched('read', path)];
    for (const place of selfAndParents(path).filter((each) => before.has(each) !== after.has(each)))
      marks.push(touched('sought', place), touched('listed', place), touched('listed', folderOf(place)));
    const keepsMode = base.entries.get(path)?.mode === head.entries.get(path)?.mode;
    // Looking for a file also tells its size and mode. Module loaders look for every source, and use neither.
    const isSource = languageOf(path) !== undefined || (await isRecordable(path));
    // Runners look for a manifest to read its settings, which a new version or description leaves alone.
    const keepsSettings = await changesOnlyMetadata(change, base, head);
    if (!(isSource || keepsSettings) || !keepsMode) marks.push(touched('sought', path));

    // Native code and compilers read files unseen. A file that no footprint shows may be one of theirs.
    const isRead = testsWith([touched('read', path)]).length > 0;
    if (kind === 'modified' && keepsMode && isRead && !isSource && !comparison.isBuiltFrom(path)) seenRead.add(path);
    const old = role !== 'inert' && testsWith([touched('loaded', path)]).length > 0 && (await functionsIn(base, path));
    if (old) {
      const now = await functionsIn(head, path);
      marks.push(...(now ? changedFunctions(old, now).map((name) => ran(path, name)) : [touched('loaded', path)]));
      editsInferredTypes ||= !now || infersTypes(old, now);
      if (now) alike.set(path, calledAlike(old, now));
      const shown = now && role === 'code' && keepsMode && (await withShownEdits(change, base, old, now));
      if (shown) withNewBodies.set(path, shown);
    }
    met.set(path, testsWith(marks));
  }
  const placer = new NamePlacer(head, testsWith, alike);
  const observed: Observed = {
    read: seenRead,
    seesReadersOf: (path) => !comparison.isBuiltFrom(path),
    testsMeeting: (change) => placer.testsMeeting(change),
  };
  const rest = whole.selected.length === 0 ? whole : await selectByMap(base.with(withNewBodies), head, observed);
  return { whole, rest, met, editsInferredTypes };
}

function pathsAndFolders(tree: Tree): Set<string> {
  return new Set(tree.paths().flatMap(selfAndParents));
}

/** The base's file with those of its edits that only a test which runs an edited function can meet. */
async function withShownEdits(
  change: ChangedFile,
  base: Tree,
  old: SourceFunctions,
  now: SourceFunctions,
): Promise<TreeEntry | undefined> {
  const mode = base.entries.get(change.path)?.mode;
  const text = withBodiesOf(old, now);
  if (await differsOnlyInDormantParts(old, text, now)) return inlineEntry(now.source.text, mode);
  const entry = inlineEntry(text, mode);
  return text !== old.source.text && (await keepsBindings(change, base, entry)) ? entry : undefined;
}

/** A compiler may drop an import that no body uses any more, and so change what loading the file does. */
async function keepsBindings(change: ChangedFile, base: Tree, entry: TreeEntry): Promise<boolean> {
  if (!sourceOf(change.path)) return true;
  const edits = await readEdits([change], base, base.with([[change.path, entry]]), new FactsCache(undefined));
  const edit = edits.get(change.path);
  if (!edit || edit.problem || edit.importsChanged) return false;
  const edited = new Set(edit.symbols.map(({ name }) => name));
  return edit.names.every((name) => name === LOAD || edited.has(displayName(name)));
}

/**
 * The footprints that still hold at `head`. A mistake here would outlive the change, so a test that loaded a source whose
 * edit goes beyond bodies loses its footprint, whether or not the map leads to it.
 */
export async function carryFootprints(comparison: FootprintedChange, commit: string): Promise<Footprints[]> {
  const { whole, rest, met } = await differenceOf(comparison);
  const stale = new Set([...rest.selected.map(({ file }) => file), ...[...met.values()].flat()]);
  const mapped = new Set(whole.selected.map(({ file }) => file));
  const loads = rest.changes.filter(({ role }) => role !== 'inert').map(({ path }) => touched('loaded', path));
  return comparison.footprints.map((footprints) => {
    const loaders = new Set(footprints.testsWith(loads));
    const holds = (test: string): boolean =>
      footprints.has(test) ? !stale.has(test) && !loaders.has(test) : !mapped.has(test);
    return footprints.carriedTo(commit, (test) => comparison.head.has(test) && holds(test));
  });
}
