import { groupBy } from '../../../core/lists.ts';
import type { SwitchedBody, WatchedSource } from '../../../model/strength.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { spanOf } from '../../shared/watch/syntax.ts';
import { wrapped } from '../../shared/watch/wrappings.ts';
import { depthOf, placesOf } from '../watch/places.ts';
import { RustRuntime } from '../watch/runtime.ts';
import { GUESSED_VALUE } from './values.ts';

/** A body cannot be there twice with these in it, nor be a branch with an inner attribute. */
const ONLY_ONCE = /^\s*impl\b|#!\[|\/\/!|no_mangle|export_name|macro_export/m;

/** A body that may well not compile beside the function's own is left out, so that it cannot cost the others their build. */
export function withSwitches(
  root: Syntax,
  { path, text }: Omit<WatchedSource, 'probes'>,
  bodies: readonly SwitchedBody[],
): string {
  const runtime = new RustRuntime(path);
  const bySite = groupBy(bodies, ({ site }) => site);
  const wrappings = placesOf(root, path, text).flatMap((place, index) => {
    const own = fieldOf(place.node, 'body');
    const others = bySite.get(index);
    // Each copy of a closure has a type of its own, and `impl Trait` stands for only one.
    if (!own || !others || /\bimpl\b/.test(textOf(fieldOf(place.node, 'return_type'), text))) return [];
    const guesses = (body: string): number => body.split(GUESSED_VALUE).length;
    const branches = others
      .filter((other) => !ONLY_ONCE.test(other.text) && guesses(other.text) <= guesses(textOf(own, text)))
      .map((other) => `if ${runtime.isOn(other.id, depthOf(place))} ${other.text} else `);
    return branches.length > 0 ? { ...spanOf(own), before: `{ ${branches.join('')}`, after: ' }' } : [];
  });
  return wrapped(text, wrappings) + runtime.text();
}
