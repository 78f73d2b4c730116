import { groupBy } from '../../../core/lists.ts';
import type { SwitchedBody, WatchedSource } from '../../../model/strength.ts';
import { type Wrapping, wrapped } from '../../shared/watch/wrappings.ts';
import { ProbeRuntime } from '../watch/runtime.ts';

/** A method, a class or a constant, by the way that it is written. */
const DECLARED_ELSEWHERE = /(?<![.\w$])(?:[A-Za-z_$][\w$]*(?=\s*\()|[A-Z][\w$]*)/g;
const NOT_CODE = /"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[\s\S]*?\*\//g;
const ALWAYS_KNOWN = /^(?:if|for|while|switch|catch|return|synchronized|try|Math|String|Integer|Illegal\w+Exception)$/;

/**
 * Each other body becomes a branch beside the method's own. An old body that needs a name which the file no longer has
 * is left out, so that it cannot keep the others from compiling.
 */
export function withSwitches(
  { path, text, sites }: Omit<WatchedSource, 'probes'>,
  bodies: readonly SwitchedBody[],
): string {
  const runtime = new ProbeRuntime(path);
  const words = new Set(text.replace(NOT_CODE, '').match(/[\w$]+/g));
  const mayCompile = (body: SwitchedBody): boolean =>
    (body.text.replace(NOT_CODE, '').match(DECLARED_ELSEWHERE) ?? []).every(
      (name) => words.has(name) || ALWAYS_KNOWN.test(name),
    );
  const wrappings = [...groupBy(bodies.filter(mayCompile), ({ site }) => site)].flatMap(
    ([site, own]): Wrapping | [] => {
      const body = sites[site]?.body;
      if (!body) return [];
      // A call of another constructor has to stay first. A body with another such call cannot be switched on.
      const isDelegating = delegates(text.slice(body.start, body.end));
      const delegation = isDelegating ? sites.find(({ parent }) => parent === site) : undefined;
      const call = delegation ? text.slice(delegation.start, delegation.end) : '{';
      const branches = own
        .filter((other) => other.text.includes(call) && delegates(other.text) === isDelegating)
        .map(({ id, text }) => `if (${runtime.add(id).chosen}) {${text.slice(text.indexOf(call) + call.length)} else `);
      return { start: delegation?.end ?? body.start + 1, end: body.end, before: `${branches.join('')}{`, after: '}' };
    },
  );
  return (
    wrapped(
      text,
      wrappings.toSorted((one, other) => one.start - other.start),
    ) + runtime.declaration({})
  );
}

function delegates(body: string): boolean {
  return /^\{\s*(?:this|super)\s*\(/.test(body.replace(NOT_CODE, ''));
}
