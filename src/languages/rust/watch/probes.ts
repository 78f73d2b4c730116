import type { WatchedSource } from '../../../model/strength.ts';
import { fieldOf, type Syntax } from '../../shared/source/tree-sitter.ts';
import { spanOf } from '../../shared/watch/syntax.ts';
import { insertion, type Wrapping, wrapped } from '../../shared/watch/wrappings.ts';
import { constantProbe } from './compiled.ts';
import { depthOf, placesOf, type RustPlace } from './places.ts';
import { RustRuntime } from './runtime.ts';
import { BLOCK_LIKE, expressionOf, startOfStatements } from './syntax.ts';

export function withProbes(root: Syntax, { path, text, probes }: WatchedSource): string {
  const runtime = new RustRuntime(path);
  const wrappings = placesOf(root, path, text).flatMap((place, index) => {
    const id = probes.get(index);
    if (id === undefined || place.unwatched) return [];
    // Only constants stand outside functions, so the file's own probe is one of those.
    if (place.kind === 'module') return insertion(text.length, `\nconst _: () = { ${constantProbe(id)} };`);
    if (place.constant) return atStartOf(fieldOf(place.node, 'value') as Syntax, constantProbe(id));
    // A closure is seen to run by its statements.
    if (place.kind === 'function' && place.node.type !== 'function_item') return [];
    return probeAt(place, place.probe.attributes + runtime.hit(id, depthOf(place)));
  });
  return wrapped(text, wrappings) + runtime.text();
}

function probeAt({ kind, node, around: [holder], probe }: RustPlace, hit: string): Wrapping {
  if (kind === 'function' || node.type === 'match_arm')
    return atStartOf(fieldOf(node, kind === 'function' ? 'body' : 'value') as Syntax, hit);
  if (kind === 'arm') {
    const operator = fieldOf(holder, 'operator')?.type;
    return insertion(node.start, `{ ${hit} ${operator === '&&'} } ${operator} `);
  }
  return holder?.type === 'block' ? insertion(probe.start, `${hit} `) : atStartOf(node, hit);
}

function atStartOf(body: Syntax, hit: string): Wrapping {
  if (body.type === 'block') return insertion(startOfStatements(body), ` ${hit} `);
  // The compiler warns of parentheses around a block's value, so the block goes inside them.
  const value = expressionOf(body);
  const [open, close] = wouldEndEarly(value) ? ['(', ')'] : ['', ''];
  return { ...spanOf(value), before: `{ ${hit} ${open}`, after: `${close} }` };
}

/** At the start of a statement, `match a {} + 1` ends at its brace. */
function wouldEndEarly({ type, children: [first] }: Syntax): boolean {
  if (!first || !/^(?:binary|type_cast|range|call|index)_expression$/.test(type)) return false;
  return BLOCK_LIKE.test(first.type) || wouldEndEarly(first);
}
