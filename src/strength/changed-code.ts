import { isUtf8 } from 'node:buffer';
import { sha256 } from '../core/hash.ts';
import { LIMITS } from '../core/limits.ts';
import type { Tree } from '../git/tree.ts';
import type { Watcher } from '../model/strength.ts';
import type { ChangedCodeEvent } from '../model/strength-events.ts';
import { editedTraits } from './edited-traits.ts';
import { isRearranged } from './rearranged.ts';
import { SiteDiff } from './site-diff.ts';
import { type CodeUnit, Source } from './source.ts';

/** Bounds the time and memory of a very large change: a megabyte of dense source takes about 100 MB, with its base. */
const MAX_WATCHED_BYTES = 1024 * 1024;

/** Such as `__version__ = "1.2.0"`. A test could only repeat it, and build tools that search for its line would miss it behind a probe. */
const STATES_VERSION = /^[\w .]*?(?<![a-z])_*version_*(?: *: *[&\w' ]+)? *:?= *(["'`])v?\d[\w.+-]*\1;?$/i;

/** Probe ids by the index of their site. */
export type Probes = Map<Source, Map<number, number>>;

export interface ChangedCode {
  event: ChangedCodeEvent;
  diff: SiteDiff;
  /** One for each changed statement and arm that is worth a finding, and for each unit that only loses or rearranges some. */
  probes: Probes;
}

export interface CodeChange {
  base: Tree;
  head: Tree;
  /** The changed files that are code, deleted ones included. */
  paths: readonly string[];
  watchers: readonly Watcher[];
}

/** The parsed file, or why it cannot be watched. */
export async function readSource(watchers: readonly Watcher[], tree: Tree, path: string): Promise<Source | string> {
  const watcher = watchers.find((each) => each.handles(path));
  if (!watcher) return 'Onus cannot watch this kind of file';
  const entry = tree.entries.get(path);
  if (!entry || entry.mode === 'symlink') return 'it is not a regular file';
  const bytes = await entry.read();
  if (bytes.length > LIMITS.parsedSourceBytes) return 'it is too large';
  // Probes are put into the text, which has to turn back into the same bytes.
  if (!isUtf8(bytes)) return 'it is not UTF-8';
  return (await Source.parse(watcher, path, bytes.toString())) ?? 'Onus cannot parse it';
}

export async function changedCodeOf(change: CodeChange): Promise<ChangedCode> {
  const { before, after, unwatched } = await readBothSides(change);
  const diff = new SiteDiff([...before.values()], after);
  const exclusions = new Map<Watcher, Exclusions>();
  const files: ChangedCodeEvent['files'] = [];
  const probes: Probes = new Map();
  let nextProbe = 0;
  for (const source of after) {
    const { path, watcher } = source;
    const traits = await editedTraits(source, before.get(path));
    // An edit to imports or parameters changes no statement, and is left to the map.
    const isEdited = traits.length > 0 || source.units.some((unit) => changedSites(unit, diff).length > 0);
    if (source.site(0).quiet !== 'types' && !isEdited) continue;
    const excluded = exclusions.get(watcher) ?? (await exclusionsOf(watcher, change.base));
    exclusions.set(watcher, excluded);
    const counted = excluded.file(path) ? [] : countedSites(source, before.get(path), diff, excluded.lines);
    const own = new Map(counted.filter((index) => !source.site(index).unwatched).map((index) => [index, nextProbe++]));
    const unprobed = [...counted.map((index) => source.site(index)), ...traits].flatMap(
      ({ start, unwatched: reason }) => (reason ? { line: source.lineAt(start), reason } : []),
    );
    if (own.size > 0) probes.set(source, own);
    const sites = [...own].map(([index, probe]) => {
      const { kind, start, end, constant } = source.site(index);
      const lines = {
        line: source.lineAt(start),
        endLine: source.lineAt(kind === 'function' || kind === 'module' ? start : end - 1),
      };
      return {
        probe,
        kind: kind === 'arm' ? kind : ('statement' as const),
        ...lines,
        within: source.unitOf(index).name,
        digest: sha256(source.textOf({ start, end }).replace(/\s+/g, ' ')),
        ...(constant !== undefined && { isConstant: true }),
      };
    });
    files.push({
      path,
      sites,
      unwatched: unprobed.length > 0 ? unprobed : undefined,
      traced: watcher.tracesCompilation,
    });
  }
  return { event: { type: 'changed-code', files, unwatched }, diff, probes };
}

async function readBothSides({ base, head, paths, watchers }: CodeChange): Promise<{
  before: Map<string, Source>;
  after: Source[];
  unwatched: ChangedCodeEvent['unwatched'];
}> {
  const before = new Map<string, Source>();
  const after: Source[] = [];
  const unwatched: ChangedCodeEvent['unwatched'] = [];
  let bytes = 0;
  for (const path of paths) {
    const read = async (tree: Tree): Promise<Source | string> =>
      bytes > MAX_WATCHED_BYTES ? 'the change is too large to watch all of it' : readSource(watchers, tree, path);
    const [old, now] = [await read(base), await read(head)];
    if (typeof now !== 'string') after.push(now);
    else if (head.has(path)) unwatched.push({ path, reason: now });
    // The statements of a file that cannot be read at the head are not known to have left it.
    if (typeof old !== 'string' && (typeof now !== 'string' || !head.has(path))) before.set(path, old);
    bytes += Math.max(...[old, now].map((source) => (typeof source === 'string' ? 0 : source.text.length)));
  }
  return { before, after, unwatched };
}

/** A unit that only loses or rearranges statements has no changed one, so its start stands for the edit. */
function changedSites(unit: CodeUnit, diff: SiteDiff): number[] {
  const { source, root } = unit;
  const earlier = diff.earlierUnit(unit);
  const edited = diff.editedConstants(unit);
  // A new constant acts only through the changed statements that use it.
  const changed = diff.changedIn(unit).filter((index) => !source.site(index).constant || edited.has(index));
  const speaks = (index: number): boolean => !source.isQuiet(index) || source.isQuiet(0);
  if (!earlier || changed.some(speaks) || (root > 0 && !source.site(root).body)) return changed;
  return isRearranged(unit, earlier, diff) ? [root, ...changed] : changed;
}

interface Exclusions {
  file(path: string): boolean;
  lines: RegExp[];
}

async function exclusionsOf(watcher: Watcher, base: Tree): Promise<Exclusions> {
  return {
    file: (await watcher.excludedFiles?.(base)) ?? (() => false),
    lines: (await watcher.excludedLines?.(base)) ?? [],
  };
}

function countedSites(source: Source, earlier: Source | undefined, diff: SiteDiff, patterns: RegExp[]): number[] {
  // Calling an existing file generated is an exclusion that the change adds.
  const newlyGenerated = earlier !== undefined && earlier.site(0).quiet !== 'generated';
  const excused = new Set(source.units.flatMap((unit) => exclusionsFromBase(unit, diff)));
  const isExcused = (index: number): boolean => {
    const { quiet, excluded, test } = source.site(index);
    if (test || (source.unitOf(index).root === 0 && STATES_VERSION.test(source.textOf(source.site(index)))))
      return true;
    if (quiet) return !(quiet === 'generated' && newlyGenerated);
    // The base's patterns may well match the comment that the change adds.
    if (excluded) return excused.has(index);
    return index > 0 && patterns.some((pattern) => pattern.test(source.firstLineOf(index)));
  };
  return source.units
    .flatMap((unit) => changedSites(unit, diff))
    .filter((index) => !source.outwardFrom(index).some(isExcused))
    .sort((a, b) => a - b);
}

/** The sites of a unit whose comment that excludes them from coverage was there at the base. */
function exclusionsFromBase(unit: CodeUnit, diff: SiteDiff): number[] {
  const { source, root, members } = unit;
  const earlier = diff.earlierUnit(unit);
  let rewritten = earlier ? diff.removedFrom(earlier).filter((index) => earlier.source.site(index).excluded).length : 0;
  const kept = members.filter((index) => {
    if (!source.site(index).excluded) return false;
    const same = diff.earlierSite(source, index);
    return same ? same.source.site(same.index).excluded : rewritten-- > 0;
  });
  return earlier?.source.site(earlier.root).excluded ? [root, ...kept] : kept;
}
