import { groupBy } from '../core/lists.ts';
import type { DeclaredItem } from '../model/strength.ts';
import type { Source } from './source.ts';

/** Where the declarations start whose traits the change edits. A new one acts only through changed statements. */
export async function editedTraits(source: Source, earlier: Source | undefined): Promise<number[]> {
  const byName = async ({ watcher, path, text }: Source): Promise<Map<string, DeclaredItem[]>> =>
    groupBy((await watcher.declarationsOf(path, text)) ?? [], ({ name }) => name);
  if (!earlier || earlier.site(0).quiet || earlier.site(0).test) return [];
  const [before, after] = [await byName(earlier), await byName(source)];
  return [...after].flatMap(([name, now]) => {
    // Overloads share a name, so each is first matched with an old one that has the same traits.
    const spare = (before.get(name) ?? []).map(({ traits }) => JSON.stringify(traits));
    const unmatched = now.filter(({ traits }) => {
      const at = spare.indexOf(JSON.stringify(traits));
      if (at >= 0) spare.splice(at, 1);
      return at < 0;
    });
    return unmatched.slice(0, spare.length).map(({ start }) => start);
  });
}
