import { diffArrays } from 'diff';
import { groupBy, unique } from '../core/lists.ts';
import type { CodeUnit, Source } from './source.ts';

const MAX_EDITS = 1000;
/** A statement that more units than this have says nothing about which of them was renamed. */
const MAX_NAMESAKES = 20;

interface SiteRef {
  source: Source;
  index: number;
}

/** Which statements and arms a change adds or alters. Reformatting, renaming a function and moving code do neither. */
export class SiteDiff {
  readonly #earlierUnits = new Map<CodeUnit, CodeUnit>();
  readonly #earlierSites = new Map<Source, Map<number, SiteRef>>();
  readonly #kept = new Map<Source, Set<number>>();

  constructor(base: readonly Source[], head: readonly Source[]) {
    const [before, after] = [base.flatMap(({ units }) => units), head.flatMap(({ units }) => units)];
    this.#pairByName(before, after);
    this.#pairByContent(before, after);
    for (const [unit, earlier] of this.#earlierUnits) this.#align(earlier, unit);
    this.#findMoves(before, after);
  }

  /** The base's version of a unit of the head. */
  earlierUnit(unit: CodeUnit): CodeUnit | undefined {
    return this.#earlierUnits.get(unit);
  }

  /** The base's version of a site of the head that is not changed. */
  earlierSite(source: Source, index: number): SiteRef | undefined {
    return this.#earlierSites.get(source)?.get(index);
  }

  /** The members of a unit of the head that the base does not have. */
  changedIn({ source, members }: CodeUnit): number[] {
    return members.filter((index) => !this.earlierSite(source, index));
  }

  /** The members of a unit of the base that the head does not have. */
  removedFrom({ source, members }: CodeUnit): number[] {
    return members.filter((index) => !this.#kept.get(source)?.has(index));
  }

  /** For each constant of a unit of the head that the change gives another value, its site at the base. */
  editedConstants(unit: CodeUnit): Map<number, number> {
    const earlier = this.earlierUnit(unit);
    const old = groupBy(earlier ? this.removedFrom(earlier) : [], (index) => earlier?.source.site(index).constant);
    old.delete(undefined);
    return new Map(
      this.changedIn(unit).flatMap((index) => {
        const former = old.get(unit.source.site(index).constant)?.shift();
        return former === undefined ? [] : [[index, former]];
      }),
    );
  }

  #pairByName(before: readonly CodeUnit[], after: readonly CodeUnit[]): void {
    const byName = groupBy(before, fullName);
    for (const unit of after) {
      const earlier = byName.get(fullName(unit))?.shift();
      if (earlier) this.#earlierUnits.set(unit, earlier);
    }
  }

  /** A function that was renamed or moved to another file keeps most of its statements. */
  #pairByContent(before: readonly CodeUnit[], after: readonly CodeUnit[]): void {
    const taken = new Set(this.#earlierUnits.values());
    const keysOf = ({ source, members }: CodeUnit): string[] => unique(members.map((index) => keyOf(source, index)));
    const holders = groupBy(
      before.filter((unit) => !taken.has(unit)).flatMap((unit) => keysOf(unit).map((key) => ({ key, unit }))),
      ({ key }) => key,
    );
    for (const unit of after.filter((each) => !this.#earlierUnits.has(each))) {
      const keys = keysOf(unit);
      const votes = keys
        .map((key) => holders.get(key) ?? [])
        .flatMap((namesakes) => (namesakes.length > MAX_NAMESAKES ? [] : namesakes))
        .filter((vote) => !taken.has(vote.unit) && (vote.unit.root === 0) === (unit.root === 0));
      const [best] = [...groupBy(votes, (vote) => vote.unit)].sort(([, a], [, b]) => b.length - a.length);
      if (!best || best[1].length * 2 <= keys.length) continue;
      taken.add(best[0]);
      this.#earlierUnits.set(unit, best[0]);
    }
  }

  #align(earlier: CodeUnit, unit: CodeUnit): void {
    // With its parent in the key, a `return` in a new branch is not taken for the old one after it.
    const keysOf = ({ source, members, root }: CodeUnit): string[] =>
      members.map((index) => {
        const { parent = root } = source.site(index);
        return `${parent === root ? '' : source.site(parent).shape}\0${keyOf(source, index)}`;
      });
    let [from, to] = [0, 0];
    for (const part of diffArrays(keysOf(earlier), keysOf(unit), { maxEditLength: MAX_EDITS }) ?? []) {
      for (let step = 0; step < part.count && !part.added && !part.removed; step++) {
        const index = earlier.members[from + step] as number;
        this.#pair({ source: earlier.source, index }, unit.source, unit.members[to + step] as number);
      }
      if (!part.added) from += part.count;
      if (!part.removed) to += part.count;
    }
    const spare = this.#spareIn([earlier]);
    for (const index of this.changedIn(unit))
      this.#pair(spare.get(keyOf(unit.source, index))?.shift(), unit.source, index);
  }

  #findMoves(before: readonly CodeUnit[], after: readonly CodeUnit[]): void {
    const spare = this.#spareIn(before);
    for (const unit of after) {
      const { source } = unit;
      for (const index of this.changedIn(unit)) {
        // What a new branch holds is new, even if the same statement was deleted elsewhere.
        const { parent = 0 } = source.site(index);
        if (source.site(parent).kind === 'statement' && !this.earlierSite(source, parent)) continue;
        this.#pair(spare.get(keyOf(source, index))?.shift(), source, index);
      }
    }
  }

  #spareIn(units: readonly CodeUnit[]): Map<string, SiteRef[]> {
    const places = units.flatMap((unit) => this.removedFrom(unit).map((index) => ({ source: unit.source, index })));
    return groupBy(places, ({ source, index }) => keyOf(source, index));
  }

  #pair(earlier: SiteRef | undefined, source: Source, index: number): void {
    if (!earlier) return;
    this.#earlierSites.set(source, (this.#earlierSites.get(source) ?? new Map<number, SiteRef>()).set(index, earlier));
    this.#kept.set(earlier.source, (this.#kept.get(earlier.source) ?? new Set<number>()).add(earlier.index));
  }
}

function keyOf(source: Source, index: number): string {
  const { kind, shape } = source.site(index);
  return `${kind} ${shape}`;
}

/** A callback is known by the statement that holds it. */
function fullName({ source, root }: CodeUnit): string {
  const { name, parent } = source.site(root);
  if (parent === undefined) return source.path;
  return `${fullName(source.unitOf(parent))}\0${name ?? source.site(parent).shape}`;
}
