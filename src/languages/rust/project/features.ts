import { closureOf } from '../../../core/collections.ts';
import { strings, type Table, table } from '../../../formats/loose.ts';
import { dependenciesIn } from './packages.ts';

/** A package's features that are off by default, without those that are or would turn on one of `spared`. */
export function optionalFeatures(manifest: Table, spared: readonly string[]): string[] {
  const declared = table(manifest.features);
  const turnedOnBy = (feature: string): Set<string> => closureOf([feature], (name) => strings(declared[name]));
  const named = Object.values(declared).flatMap(strings);
  // An optional dependency is a feature of its own, unless another names it with `dep:`.
  const implied = [...dependenciesIn(manifest, 'normal'), ...dependenciesIn(manifest, 'build')]
    .filter(([name, settings]) => table(settings).optional && !named.includes(`dep:${name}`))
    .map(([name]) => name);
  const byDefault = turnedOnBy('default');
  return [...new Set([...Object.keys(declared), ...implied])].filter(
    (feature) => !byDefault.has(feature) && !spared.some((name) => turnedOnBy(feature).has(name)),
  );
}
