import type { WatchedSource } from '../../../model/strength.ts';
import { fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { spanOf } from '../../shared/watch/syntax.ts';
import { insertion, type Wrapping } from '../../shared/watch/wrappings.ts';
import { type GoPlace, placesOf } from './places.ts';
import { GoRuntime } from './runtime.ts';

export function withProbes(root: Syntax, { path, text, probes }: WatchedSource): string {
  const runtime = new GoRuntime(path);
  const atLoad: string[] = [];
  const copied = new Set<Syntax>();
  const wrappings = placesOf(root, path, text).flatMap((place, index) => {
    const id = probes.get(index);
    if (id === undefined) return [];
    const call = runtime.hit(id);
    if (place.condition && !copied.has(place.condition)) {
      copied.add(place.condition);
      return [withCopy(place.condition, text), probeAt(place, call)];
    }
    if (place.holder !== root || place.kind === 'function') return probeAt(place, call);
    atLoad.push(`var _ = ${call}\n`);
    return [];
  });
  return runtime.around(root, text, wrappings) + atLoad.join('');
}

/** Probes between its operands would hide a faulty condition from `go vet`, so a copy that never runs stays beside it. */
function withCopy(condition: Syntax, text: string): Wrapping {
  const sameLine = condition.end > condition.line ? `/*line :${condition.line}:1*/` : '';
  return { ...spanOf(condition), before: `(false && (${textOf(condition, text)}) || ${sameLine}(`, after: '))' };
}

function probeAt({ kind, node, holder }: GoPlace, call: string): Wrapping {
  // A comparison is untyped, so it goes with any boolean type.
  if (kind === 'arm') return { ...spanOf(node), before: `(${call} == true && (`, after: '))' };
  if (kind === 'function') return insertion((fieldOf(node, 'body') ?? node).start + 1, `${call};`);
  if (node.field === 'alternative') return { ...spanOf(node), before: `{${call};`, after: '}' };
  // `break` and `continue` need their label to stay on its statement.
  const keepsLabel = holder.type === 'labeled_statement' && /^(?:for|select|\w+_switch)_statement$/.test(node.type);
  return insertion(keepsLabel ? holder.start : node.start, `${call};`);
}
