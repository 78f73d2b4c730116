import { groupBy } from '../../../core/lists.ts';
import type { SwitchedBody, WatchedSource } from '../../../model/strength.ts';
import { fieldOf, fieldsOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { partsOf, spanOf } from '../../shared/watch/syntax.ts';
import { placesOf } from '../watch/places.ts';
import { GoRuntime } from '../watch/runtime.ts';

/** A function can have each label only once. */
const LABEL = /^\s*(?!default\b)\w+:\s*(?:\/\/.*)?$/m;
const DECLARED_NAMES = /[\p{L}\p{N}_]+(?:, *[\p{L}\p{N}_]+)+(?= *:=)/gu;

/** Each other body becomes a branch beside the function's own. A body that would mean something else there is left out. */
export function withSwitches(
  root: Syntax,
  { path, text }: Omit<WatchedSource, 'probes'>,
  bodies: readonly SwitchedBody[],
): string {
  const runtime = new GoRuntime(path);
  const bySite = groupBy(bodies, ({ site }) => site);
  const wrappings = placesOf(root, path, text).flatMap(({ node }, index) => {
    const own = fieldOf(node, 'body');
    const others = bySite.get(index);
    if (!own || !others) return [];
    const names = signatureNames(node, text);
    // In the function's own block `a, err :=` assigns to a parameter or result, and in a branch it would hide it.
    const fitsBranch = (body: string): boolean =>
      !LABEL.test(body) &&
      !body.match(DECLARED_NAMES)?.some((list) => list.split(/, */).some((name) => names.has(name)));
    const branches = (fitsBranch(textOf(own, text)) ? others : [])
      .filter((other) => fitsBranch(other.text))
      .map((other) => `if ${runtime.isOn(other.id)} ${other.text} else `);
    return branches.length > 0 ? { ...spanOf(own), before: `{ ${branches.join('')}`, after: ' }' } : [];
  });
  return runtime.around(root, text, wrappings);
}

function signatureNames(declaration: Syntax, text: string): Set<string> {
  const names = ['receiver', 'parameters', 'result']
    .flatMap((field) => partsOf(fieldOf(declaration, field)))
    .flatMap((parameter) => fieldsOf(parameter, 'name'))
    .map((name) => textOf(name, text));
  return new Set(names.filter((name) => name !== '_'));
}
