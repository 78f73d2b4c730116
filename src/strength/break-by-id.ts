import { UserError } from '../core/errors.ts';
import type { Tree } from '../git/tree.ts';
import type { TextEdit, Watcher } from '../model/strength.ts';
import { AS_AT_BASE, breakOfFunction, breaksOfStatement, UNDONE } from './candidates.ts';
import { readSource } from './changed-code.ts';
import { withTexts } from './probes.ts';
import { SiteDiff } from './site-diff.ts';
import type { Source } from './source.ts';

/** The tree with the break that a finding names. */
export async function withBreak(watchers: readonly Watcher[], tree: Tree, id: string, base: Tree): Promise<Tree> {
  const [, path = '', place = '', detail = ''] = /^(.*):(\d+(?:-\d+)?):([\w-]*)$/s.exec(id) ?? [];
  const atBase = base.entries.get(path);
  if (detail === AS_AT_BASE && atBase) return tree.with([[path, atBase]]);
  const source = await readSource(watchers, tree, path);
  const [start = 0, end] = place.split('-').map(Number);
  const editIn = async (source: Source): Promise<TextEdit | undefined> => {
    if (end !== undefined)
      return start <= end && end <= source.text.length
        ? { start, end, text: Buffer.from(detail, 'base64url').toString() }
        : undefined;
    if (start >= source.sites.length) return undefined;
    const old = detail === UNDONE && (await readSource(watchers, base, path));
    const unit = source.unitOf(start);
    const candidates =
      typeof old === 'object'
        ? breakOfFunction(unit, new SiteDiff([old], [source]).earlierUnit(unit), [])
        : breaksOfStatement(source, start, []);
    return candidates.find((each) => each.id === id)?.edit;
  };
  const edit = typeof source === 'string' ? undefined : await editIn(source);
  if (typeof source === 'string' || !edit)
    throw new UserError(`This commit has no break ${JSON.stringify(id)}. Copy the command from the report.`);
  return withTexts(tree, new Map([[path, source.edited(edit)]]));
}
