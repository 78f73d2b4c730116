import { groupBy } from '../../../core/lists.ts';
import type { SwitchedBody, WatchedSource } from '../../../model/strength.ts';
import { type Wrapping, wrapped } from '../../shared/watch/wrappings.ts';
import { ProbeRuntime } from '../watch/runtime.ts';

const DELEGATES = /^\{(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*(?:this|super)\s*\(/;

/** Each other body becomes a branch beside the method's own, so that all of them are checked as that one is. */
export function withSwitches(
  { path, text, sites }: Omit<WatchedSource, 'probes'>,
  bodies: readonly SwitchedBody[],
): string {
  const runtime = new ProbeRuntime(path);
  const wrappings = [...groupBy(bodies, ({ site }) => site)].flatMap(([site, own]): Wrapping | [] => {
    const body = sites[site]?.body;
    if (!body) return [];
    // A call of another constructor has to stay first. A body with another such call cannot be switched on.
    const isDelegating = DELEGATES.test(text.slice(body.start, body.end));
    const delegation = isDelegating ? sites.find(({ parent }) => parent === site) : undefined;
    const call = delegation ? text.slice(delegation.start, delegation.end) : '{';
    const branches = own
      .filter((other) => other.text.includes(call) && DELEGATES.test(other.text) === isDelegating)
      .map(({ id, text }) => `if (${runtime.add(id).chosen}) {${text.slice(text.indexOf(call) + call.length)} else `);
    return { start: delegation?.end ?? body.start + 1, end: body.end, before: `${branches.join('')}{`, after: '}' };
  });
  return (
    wrapped(
      text,
      wrappings.toSorted((one, other) => one.start - other.start),
    ) + runtime.declaration({})
  );
}
