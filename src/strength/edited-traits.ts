import { groupBy } from '../core/lists.ts';
import type { DeclaredItem } from '../model/strength.ts';
import type { Source } from './source.ts';

const TRAIT = 'no probe shows the effect of an edit to a decorator, annotation, base class or the like';
const OVERRIDE = 'that class lost a method, and no probe shows whether tests run one that it inherits in its place';

/** The declarations that the change edits outside statements. A new one acts only through changed statements. */
export async function editedTraits(
  source: Source,
  earlier: Source | undefined,
): Promise<{ start: number; unwatched: string }[]> {
  const byName = async ({ watcher, path, text }: Source): Promise<Map<string, DeclaredItem[]>> =>
    groupBy((await watcher.declarationsOf(path, text)) ?? [], ({ name }) => name);
  if (!earlier || earlier.site(0).quiet || earlier.site(0).test) return [];
  const [before, after] = [await byName(earlier), await byName(source)];
  return [...after].flatMap(([name, now]) => {
    const old = before.get(name) ?? [];
    return [
      ...withOtherTraits(old, now).map(({ start }) => ({ start, unwatched: TRAIT })),
      ...withFewerOverrides(old, now).map(({ start }) => ({ start, unwatched: OVERRIDE })),
    ];
  });
}

/** Overloads share a name, so each is first matched with an old one that has the same traits. */
function withOtherTraits(old: DeclaredItem[], now: DeclaredItem[]): DeclaredItem[] {
  const spare = old.map(({ traits }) => JSON.stringify(traits));
  const unmatched = now.filter(({ traits }) => {
    const at = spare.indexOf(JSON.stringify(traits));
    if (at >= 0) spare.splice(at, 1);
    return at < 0;
  });
  return unmatched.slice(0, spare.length);
}

function withFewerOverrides(old: DeclaredItem[], now: DeclaredItem[]): DeclaredItem[] {
  const kept = new Set(now.flatMap(({ overriding = [] }) => overriding));
  return old.some(({ overriding = [] }) => overriding.some((method) => !kept.has(method))) ? now.slice(0, 1) : [];
}
