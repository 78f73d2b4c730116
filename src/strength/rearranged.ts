import type { TextSpan } from '../model/strength.ts';
import type { SiteDiff } from './site-diff.ts';
import type { CodeUnit, Source } from './source.ts';

const LEAVES = /^(return|throw|raise|break|continue)\b/;
const ASSIGNED = /^(?:[\w$<>[\]]+ )*?(?:[\w$]+\.)*([\w$]+)(?: ?:[^=\n]*| ?)=(?!=)/;
const COMMENT = /\/\*.*?\*\/|(?:#|\/\/)[^\n]*/gs;
const STARTS_BRANCH = /\b(?:else|except|catch|finally|case|default)\b/g;

/** Whether a unit may act differently for what it lost, or for where its statements and parameters now stand. */
export function isRearranged(unit: CodeUnit, earlier: CodeUnit, diff: SiteDiff): boolean {
  const { source } = earlier;
  const assignedBy = (index: number): string | undefined => ASSIGNED.exec(source.textOf(source.site(index)))?.[1];
  // At the top level, a name that is moved or removed shows in the code that uses it.
  const counts = (index: number): boolean =>
    source.site(index).kind === 'statement' &&
    (unit.root > 0 || (isStep(source, index) && !assignedBy(index))) &&
    !source.outwardFrom(index).some((each) => source.site(each).quiet || source.site(each).excluded);
  // A variable that goes together with its last use did nothing.
  const acts = (index: number): boolean => {
    const name = assignedBy(index);
    return (
      isStep(source, index) || (name !== undefined && wordsIn(unit.source, unit.source.site(unit.root)).includes(name))
    );
  };
  if (diff.removedFrom(earlier).filter(counts).some(acts) || swapsParameters(unit, earlier)) return true;

  const own = new Set(earlier.members);
  const kept = unit.members.flatMap((index) => {
    const was = diff.earlierSite(unit.source, index);
    return was?.source === source && own.has(was.index) && counts(was.index) ? [{ index, was: was.index }] : [];
  });
  const [before, after] = [branchesIn(earlier), branchesIn(unit)];
  return kept.some(({ index, was }, at) => was < (kept[at - 1]?.was ?? 0) || before.get(was) !== after.get(index));
}

function isStep(source: Source, index: number): boolean {
  const site = source.site(index);
  return LEAVES.test(source.textOf(site)) || site.breaks?.some(({ kind }) => kind === 'left-out') === true;
}

function wordsIn(source: Source, span: TextSpan): string[] {
  return source.textOf(span).match(/[\w$]+/g) ?? [];
}

function swapsParameters(...units: [CodeUnit, CodeUnit]): boolean {
  const [now, old] = units.map(({ source, root }) => {
    const { start, body, shape } = source.site(root);
    const words = wordsIn(source, { start, end: body?.start ?? start });
    return { shape, ordered: words.join(), sorted: words.sort().join() };
  });
  return now?.shape !== old?.shape && now?.ordered !== old?.ordered && now?.sorted === old?.sorted;
}

/** For each statement that is inside others, the branch of each of those that leads to it. */
function branchesIn({ source, members }: CodeUnit): Map<number, string> {
  const branches = new Map<number, string>();
  for (const holder of members) {
    let [from, branch] = [source.site(holder).start, 0];
    for (const index of source.statementsIn(holder)) {
      const { start, end } = source.site(index);
      branch += source.text.slice(from, start).replace(COMMENT, '').match(STARTS_BRANCH)?.length ?? 0;
      branches.set(index, `${branches.get(holder) ?? ''}/${branch}`);
      from = end;
    }
  }
  return branches;
}
