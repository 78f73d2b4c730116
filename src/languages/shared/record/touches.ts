import { selfAndParents } from '../../../core/paths.ts';
import { jsonOrUndefined } from '../../../core/text.ts';
import type { Recorder, Touches } from '../../../model/footprint.ts';
import { blindnessFrom } from './programs.ts';

/**
 * Every process of a recording run appends to this file in `$ONUS_OUT` before it acts, so a crash loses nothing. A line
 * is the JSON of a kind and a text: a key of `Touches` and a path, `blind` and a reason, or `started` and nothing. The
 * kind `absent` is for a path that is missing, or is about to be emptied. `program` has the words of a command that is not
 * followed, with NUL between them. `constant` is for a generated file that is the same at every commit.
 */
const TOUCHES_FILE = 'touches';
const PROBE_RUNTIME = /^\.onus-watch\.\w+$/;
const KINDS = /^(?:loaded|read|sought|listed|absent|blind|program|constant)$/;

/** `litter` matches the paths of caches and the like, which tools keep in the tree and no result depends on. */
export function touchesReader(litter?: RegExp): Recorder['read'] {
  return async ({ tree }, { files, timedOut }) => {
    const touches: Touches = { loaded: [], read: [], sought: [], listed: [] };
    const absent = new Set<string>();
    const lines = new Set(files.get(TOUCHES_FILE)?.toString().split('\n'));
    lines.delete('');
    const isConstant = (path: string): boolean => lines.has(JSON.stringify(['constant', path]));
    if (timedOut) return { blind: 'its run timed out' };
    if (!lines.delete('["started",""]')) return { blind: 'the recorder did not start in its run' };
    for (const line of lines) {
      const [kind, text]: unknown[] = [jsonOrUndefined(line)].flat();
      if (typeof text !== 'string' || !KINDS.test(String(kind))) return { blind: 'its record is damaged' };
      const blind = kind === 'program' ? blindnessFrom(text.split('\0')) : undefined;
      if (blind || kind === 'blind') return { blind: blind ?? text };
      if (kind === 'program' || kind === 'constant') continue;
      if (kind === 'absent') absent.add(text);
      const isTracked = tree.has(text);
      if (PROBE_RUNTIME.test(text) || (!isTracked && (isConstant(text) || litter?.test(text)))) continue;
      // What the run itself has put into the tree is no input.
      const isMade = kind !== 'listed' && !isTracked && selfAndParents(text).some((path) => absent.has(path));
      touches[kind === 'absent' ? (isTracked ? 'read' : 'sought') : isMade ? 'sought' : (kind as keyof Touches)].push(
        text,
      );
    }
    return touches;
  };
}
