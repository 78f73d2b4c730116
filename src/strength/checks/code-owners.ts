import { nameSome } from '../../core/lists.ts';
import { globMatcher } from '../../formats/globs.ts';
import type { Tree } from '../../git/tree.ts';
import type { EditedCheck } from '../../model/strength-events.ts';

/** GitHub reads the first of these that exists. */
const PLACES = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];

/** Any one owner may approve, so a file is guarded less when it has none, or one that it did not have. */
export async function loosenedOwners(
  base: Tree,
  head: Tree,
  isCheck: (path: string) => boolean,
): Promise<EditedCheck[]> {
  const [oldPlace, newPlace] = [base, head].map((tree) => PLACES.find((path) => tree.has(path)));
  if (oldPlace === undefined) return [];
  const [oldText = '', newText = ''] = await Promise.all([
    base.readText(oldPlace),
    head.readText(newPlace ?? oldPlace),
  ]);
  if (oldText === newText) return [];
  const [before, after] = [ownersBy(oldText), ownersBy(newText)];
  const loosened = base.paths().filter((path) => {
    if (!isCheck(path) || !head.has(path)) return false;
    const [old, now] = [before(path), after(path)];
    return old.length > 0 && (now.length === 0 || now.some((owner) => !old.includes(owner)));
  });
  if (loosened.length === 0) return [];
  const message = `After this change, edits to ${nameSome(loosened)} no longer need the approval of one of their present owners.`;
  return [{ file: newPlace ?? oldPlace, name: 'code owners', message }];
}

function ownersBy(source: string): (path: string) => string[] {
  const rules = source.split('\n').flatMap((line) => {
    const [pattern, ...owners] = line
      .replace(/(^|\s)#.*/, '')
      .trim()
      .split(/\s+/);
    return pattern ? [{ matches: matcherOf(pattern), owners: owners.map((owner) => owner.toLowerCase()) }] : [];
  });
  return (path) => rules.findLast(({ matches }) => matches(path))?.owners ?? [];
}

/** As in `.gitignore`, except that `folder/*` does not reach into the folders below. */
function matcherOf(pattern: string): (path: string) => boolean {
  const bare = pattern.replace(/\/$/, '');
  const glob = bare.includes('/') ? bare.replace(/^\//, '') : `**/${bare}`;
  return globMatcher([glob, ...(pattern.endsWith('/*') ? [] : [`${glob}/**`])].filter(Boolean), { dot: true });
}
