import { UserError } from '../core/errors.ts';
import type { Tree } from '../git/tree.ts';
import type { Watcher } from '../model/strength.ts';
import { breaksOfStatement } from './candidates.ts';
import { readSource } from './changed-code.ts';
import { withTexts } from './probes.ts';

/** The tree with the break of a statement that a finding names. */
export async function withBreak(watchers: readonly Watcher[], tree: Tree, id: string): Promise<Tree> {
  const [, path = '', index] = /^(.*):(\d+):\d+$/s.exec(id) ?? [];
  const source = await readSource(watchers, tree, path);
  const hasSite = typeof source !== 'string' && Number(index) < source.sites.length;
  const found = hasSite ? breaksOfStatement(source, Number(index), []).find((each) => each.id === id) : undefined;
  if (!found) throw new UserError(`This commit has no break ${JSON.stringify(id)}. Copy the command from the report.`);
  return withTexts(tree, new Map([[path, found.unit.source.edited(found.edit)]]));
}
