import { nameSome } from '../../core/lists.ts';
import { list, numberOf, strings, type Table, table, text } from '../../formats/loose.ts';
import { readYaml } from '../../formats/manifests.ts';
import type { Tree } from '../../git/tree.ts';
import type { EditedCheck } from '../../model/strength-events.ts';

type Loosening = [setting: string, how: string];

/** Limits, each with what holds when it is not set. A smaller budget gives `inconclusive`, and so hides nothing. */
const LIMITS = { breaks: 10, maxFiles: Number.POSITIVE_INFINITY, depth: Number.POSITIVE_INFINITY };

export async function loosenedDeclaration(base: Tree, head: Tree, file: string): Promise<EditedCheck[]> {
  const [before = {}, after = {}] = await Promise.all([readYaml(base, file), readYaml(head, file)]);
  const [old, now] = [behaviorsOf(before), behaviorsOf(after)];
  const found: Loosening[] = [
    ...[...now].flatMap(([root, behavior]) => loosenedBehavior(old.get(root) ?? old.get(undefined) ?? {}, behavior)),
    ...[...old.keys()]
      .filter((root) => !now.has(root) && now.size > 1)
      .map((root): Loosening => ['suites', `no longer has the suite in ${root}`]),
    ...narrowedTests(strings(table(before, 'tests').globs), strings(table(after, 'tests').globs)),
    ...loosenedCoverage(table(before, 'lanes', 'inputs', 'coverage'), table(after, 'lanes', 'inputs', 'coverage')),
  ];
  return found.map(([name, how]) => ({ file, name, message: `After this change, \`${name}\` ${how}.` }));
}

/** By the suite's root, and under `undefined` the defaults. */
function behaviorsOf(declaration: Table): Map<string | undefined, Table> {
  const defaults = table(declaration, 'environment', 'behavior');
  const suites = list(declaration.suites).map(
    (suite) => [text(table(suite).root), { ...defaults, ...table(suite, 'behavior') }] as const,
  );
  return new Map([[undefined, defaults], ...suites]);
}

function loosenedBehavior(before: Table, after: Table): Loosening[] {
  const lists = ['ignore', 'knownFailing'].flatMap((key): Loosening[] => {
    const added = strings(after[key]).filter((item) => !strings(before[key]).includes(item));
    return added.length > 0 ? [[`behavior.${key}`, `also excuses ${nameSome(added)}`]] : [];
  });
  const limits = Object.entries(LIMITS).flatMap(([key, unset]): Loosening[] => {
    const [from, to] = [numberOf(before[key] ?? unset), numberOf(after[key] ?? unset)];
    return to < from ? [[`behavior.${key}`, `is lowered to ${to}`]] : [];
  });
  const command = text(after.command);
  const ignoresResult = (each: string | undefined): boolean =>
    /\|\|\s*(true|:|exit 0)|^\s*(true|echo)\b/.test(each ?? '');
  const commands: Loosening[] =
    ignoresResult(command) && !ignoresResult(text(before.command)) ? [['behavior.command', 'cannot fail']] : [];
  return [...lists, ...limits, ...commands];
}

function narrowedTests(before: string[], after: string[]): Loosening[] {
  const dropped = before.filter((glob) => !glob.startsWith('!') && !after.includes(glob));
  const added = after.filter((glob) => !before.includes(glob));
  const negated = added.filter((glob) => glob.startsWith('!'));
  // A glob that is replaced by another most likely follows tests that moved.
  const lost = after.length > 0 && added.length === negated.length ? [...dropped, ...negated] : negated;
  return lost.length > 0 ? [['tests.globs', `leaves out ${nameSome(lost.map((glob) => glob.replace(/^!/, '')))}`]] : [];
}

function loosenedCoverage(before: Table, after: Table): Loosening[] {
  const found: Loosening[] = [];
  const [from, to] = [numberOf(before.minChanged ?? 0), numberOf(after.minChanged ?? 0)];
  if (to < from) found.push(['coverage.minChanged', `is lowered from ${from} to ${to}`]);
  if (before.required === true && after.required !== true) found.push(['coverage.required', 'is off']);
  return found;
}
