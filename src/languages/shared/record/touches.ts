import { jsonOrUndefined } from '../../../core/text.ts';
import type { Recorder, Touches } from '../../../model/footprint.ts';

/**
 * Every process of a recording run appends to this file in `$ONUS_OUT` before it acts, so a crash loses nothing. A line
 * is the JSON of a kind and a text: a key of `Touches` and a path, `blind` and a reason, or `started` and nothing.
 */
const TOUCHES_FILE = 'touches';

export const readTouches: Recorder['read'] = async (_, { files, timedOut }) => {
  const touches: Touches = { loaded: [], read: [], sought: [], listed: [] };
  const lines = new Set(files.get(TOUCHES_FILE)?.toString().split('\n'));
  lines.delete('');
  if (timedOut) return { blind: 'its run timed out' };
  if (!lines.delete('["started",""]')) return { blind: 'the recorder did not start in its run' };
  for (const line of lines) {
    const [kind, text]: unknown[] = [jsonOrUndefined(line)].flat();
    if (typeof text !== 'string' || typeof kind !== 'string' || !(kind === 'blind' || Object.hasOwn(touches, kind)))
      return { blind: 'its record is damaged' };
    if (kind === 'blind') return { blind: text };
    touches[kind as keyof Touches].push(text);
  }
  return touches;
};
