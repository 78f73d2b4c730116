import { groupBy, unique } from '../core/lists.ts';
import { folderOf } from '../core/paths.ts';
import { languageOf } from '../languages/sources.ts';
import type { SelectedTest, Selection } from '../model/selection.ts';
import { differenceOf, type FootprintedChange } from './difference.ts';
import { touched } from './footprints.ts';

/**
 * The map's selection, without the tests that are shown to be unaffected, and with those that the map missed.
 * `isKnown` says whether a test's footprints show all that running it involves, and `isTyped` whether its types are checked.
 */
export async function selectByFootprints(
  comparison: FootprintedChange,
  { isKnown, isTyped }: Record<'isKnown' | 'isTyped', (test: string) => boolean>,
): Promise<Selection> {
  const { base, head, footprints } = comparison;
  const { whole, rest, met, editsInferredTypes } = await differenceOf(comparison);
  const mapped = new Set(whole.selected.map(({ file }) => file));
  const affected = new Set([
    ...whole.selected
      .filter(({ file, changed }) => changed || !isKnown(file) || (editsInferredTypes && isTyped(file)))
      .map(({ file }) => file),
    ...rest.selected.map(({ file }) => file).filter((file) => mapped.has(file)),
    ...[...met.values()].flat(),
  ]);

  // Only the real toolchain can tell whether an edited source still loads. Some check more from the source's own folder.
  const running = new Set(affected);
  const missed = new Map<string, string>();
  for (const { path } of whole.changes.filter(({ role }) => role !== 'inert')) {
    for (const each of footprints) {
      const loaders = each.testsWith([touched('loaded', path)]).filter((test) => head.has(test));
      const byNearness = groupBy(loaders, (test) => folderOf(test) === folderOf(path));
      const candidates = byNearness.get(true) ?? loaders;
      const loader = candidates.find((test) => mapped.has(test)) ?? candidates[0];
      if (loader === undefined || candidates.some((test) => running.has(test))) continue;
      running.add(loader);
      if (!mapped.has(loader)) missed.set(loader, path);
    }
  }
  // No footprint shows a new source, so the map names a test that loads it.
  for (const { path, kind, role, tests } of whole.changes) {
    if (kind !== 'added' || role === 'inert' || !languageOf(path) || tests.some((test) => running.has(test))) continue;
    const loader = tests[0] ?? whole.selected.find(({ via }) => via === path)?.file;
    if (loader !== undefined) running.add(loader);
  }
  for (const [path, tests] of met) for (const test of tests) if (!mapped.has(test)) missed.set(test, path);

  const added = [...missed].map(
    ([file, via]): SelectedTest => ({
      file,
      changed: false,
      depth: 0,
      via,
      base: base.has(file),
      head: head.has(file),
    }),
  );
  const selected = [...whole.selected.filter(({ file }) => running.has(file)), ...added];
  const wideners = new Set([...selected.map(({ widenedBy }) => widenedBy), ...rest.widened.map(({ path }) => path)]);
  return {
    ...whole,
    selected,
    widened: whole.widened.filter(({ path }) => wideners.has(path)),
    changes: whole.changes.map((change) => {
      const seen = met.get(change.path) ?? [];
      const tests = unique([...change.tests.filter((test) => affected.has(test) || !mapped.has(test)), ...seen]).sort();
      const role = change.role === 'inert' && seen.length > 0 ? 'other' : change.role;
      // Changes that reach the same tests share one array, so an unchanged list is kept.
      return { ...change, role, tests: tests.join('\0') === change.tests.join('\0') ? change.tests : tests };
    }),
    footprints: { dropped: mapped.size + added.length - selected.length, added: added.length },
  };
}
