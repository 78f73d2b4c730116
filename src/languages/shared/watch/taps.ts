import type { TextSpan } from '../../../model/strength.ts';
import type { Wrapping } from './wrappings.ts';

/** Passes each expression through the function `name`, with its id. */
export function tapsAround(spans: readonly TextSpan[], name: string, firstId: number): Wrapping[] {
  return spans.map((span, nth) => ({ ...span, before: `${name}(${firstId + nth}, `, after: ')' }));
}
