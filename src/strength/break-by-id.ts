import { UserError } from '../core/errors.ts';
import type { Tree } from '../git/tree.ts';
import type { TextEdit, Watcher } from '../model/strength.ts';
import { AS_AT_BASE, breaksOfStatement } from './candidates.ts';
import { readSource } from './changed-code.ts';
import { withTexts } from './probes.ts';
import type { Source } from './source.ts';

/** The tree with the break of a statement that a finding names. */
export async function withBreak(watchers: readonly Watcher[], tree: Tree, id: string, base: Tree): Promise<Tree> {
  const [, path = '', place = '', detail = ''] = /^(.*):(\d+(?:-\d+)?):([\w-]*)$/s.exec(id) ?? [];
  const atBase = base.entries.get(path);
  if (detail === AS_AT_BASE && atBase) return tree.with([[path, atBase]]);
  const source = await readSource(watchers, tree, path);
  const [start = 0, end] = place.split('-').map(Number);
  const editIn = (source: Source): TextEdit | undefined => {
    if (end === undefined)
      return start < source.sites.length
        ? breaksOfStatement(source, start, []).find((each) => each.id === id)?.edit
        : undefined;
    return start <= end && end <= source.text.length
      ? { start, end, text: Buffer.from(detail, 'base64url').toString() }
      : undefined;
  };
  const edit = typeof source === 'string' ? undefined : editIn(source);
  if (typeof source === 'string' || !edit)
    throw new UserError(`This commit has no break ${JSON.stringify(id)}. Copy the command from the report.`);
  return withTexts(tree, new Map([[path, source.edited(edit)]]));
}
