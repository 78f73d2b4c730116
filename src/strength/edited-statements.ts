import type { StatementBreak, Token } from '../model/strength.ts';
import { kindOfEdit } from './edit-kinds.ts';
import type { SiteDiff } from './site-diff.ts';
import type { CodeUnit, Source } from './source.ts';

/** A function with more pairs of old and new statements than this was rewritten, and not edited. */
const MAX_PAIRS = 2500;

/** A break that takes back what the change did to one statement. */
export interface AimedBreak {
  index: number;
  edit: StatementBreak;
  /** The change did nothing else to the statement's function, or the statement stands at the top level. */
  undoes: boolean;
}

/** A statement, with the tokens that come before any statement inside it. */
interface Head {
  index: number;
  tokens: Token[];
}

/**
 * Old tests notice the coarse breaks of a line that they always ran, so a small fix to it needs breaks that are aimed at
 * the fix. A statement that only says the same in other words gets none.
 */
export async function aimedBreaks(source: Source, diff: SiteDiff): Promise<Map<CodeUnit, AimedBreak[]>> {
  const tokens = new Map<Source, Token[]>();
  const headsOf = async (owner: Source, indexes: number[]): Promise<Head[]> => {
    const all = tokens.get(owner) ?? (await owner.watcher.tokensOf?.(owner.path, owner.text)) ?? [];
    tokens.set(owner, all);
    return indexes.map((index) => headOf(owner, index, all));
  };
  const edits = [];
  for (const unit of source.units) {
    const earlier = diff.earlierUnit(unit);
    if (!earlier) continue;
    const before = await headsOf(earlier.source, statementsAmong(earlier.source, diff.removedFrom(earlier)));
    const after = await headsOf(source, statementsAmong(source, diff.changedIn(unit)));
    const ofConstants: AimedBreak[] = [];
    for (const [index, former] of diff.editedConstants(unit)) {
      const [[old], [now]] = [await headsOf(earlier.source, [former]), await headsOf(source, [index])];
      for (const edit of formerForm(old as Head, earlier, now as Head, unit))
        ofConstants.push({ index, edit, undoes: true });
    }
    edits.push({ unit, earlier, before, after, ofConstants });
  }
  const removed = new Set(edits.flatMap(({ before }) => before.flatMap(wordsOf)));
  return new Map(
    edits.map(({ unit, earlier, before, after, ofConstants }) => {
      if (before.length * after.length > MAX_PAIRS) return [unit, ofConstants];
      const pairs = paired(before, after);
      const isOnlyEdit = after.length === 1 && keepsOrder(unit, earlier, diff);
      // Where old statements are gone, the new ones take their place and add nothing for certain.
      const isRewritten = pairs.size < before.length;
      const breaks = after.flatMap((head): AimedBreak[] => {
        const old = pairs.get(head);
        if (!old && isRewritten) return [];
        const found = old ? formerForm(old, earlier, head, unit) : withdrawals(source, head, removed);
        const undoes = old !== undefined && (isOnlyEdit || unit.root === 0);
        return found.map((edit) => ({ index: head.index, edit, undoes }));
      });
      return [unit, [...ofConstants, ...breaks]];
    }),
  );
}

/** The parameters are the same, and each statement stands where it, or the one that it replaces, stood. */
function keepsOrder(unit: CodeUnit, earlier: CodeUnit, diff: SiteDiff): boolean {
  const [old, now] = [statementsAmong(earlier.source, earlier.members), statementsAmong(unit.source, unit.members)];
  const [replaced] = statementsAmong(earlier.source, diff.removedFrom(earlier));
  return (
    unit.source.site(unit.root).shape === earlier.source.site(earlier.root).shape &&
    now.length === old.length &&
    now.every((index, place) => (diff.earlierSite(unit.source, index)?.index ?? replaced) === old[place])
  );
}

function statementsAmong(source: Source, indexes: readonly number[]): number[] {
  return indexes.filter((index) => source.site(index).kind === 'statement' && !source.site(index).constant);
}

function headOf(source: Source, index: number, all: readonly Token[]): Head {
  const site = source.site(index);
  const [inner] = source.statementsIn(index);
  const end = inner === undefined ? site.end : source.site(inner).start;
  const tokens = all.filter((token) => token.start >= site.start && token.end <= end);
  return { index, tokens: tokens.at(-1)?.text === '{' ? tokens.slice(0, -1) : tokens };
}

function wordsOf({ tokens }: Pick<Head, 'tokens'>): string[] {
  return tokens.flatMap(({ kind, text }) => (kind === 'syntax' ? [] : text));
}

/** The old statement that each new one was made from. The most alike are paired first. */
function paired(before: readonly Head[], after: readonly Head[]): Map<Head, Head> {
  const spelled = new Map([...before, ...after].map((head) => [head, new Set(head.tokens.map(({ text }) => text))]));
  const scored = before.flatMap((old) =>
    after.flatMap((now) => {
      const [from, to] = [spelled.get(old), spelled.get(now)] as [Set<string>, Set<string>];
      const shared = [...from].filter((text) => to.has(text)).length;
      // A field's value may be a single literal, which then has only its place to go by.
      const isLone = from.size === 1 && to.size === 1 && before.length === after.length;
      const isAlike = isLone ? before.indexOf(old) === after.indexOf(now) : shared * 2 > from.size;
      return isAlike ? [{ old, now, likeness: shared / (from.size + to.size) }] : [];
    }),
  );
  const pairs = new Map<Head, Head>();
  const taken = new Set<Head>();
  for (const { old, now } of scored.sort((a, b) => b.likeness - a.likeness)) {
    if (pairs.has(now) || taken.has(old)) continue;
    pairs.set(now, old);
    taken.add(old);
  }
  return pairs;
}

function formerForm(old: Head, earlier: CodeUnit, now: Head, unit: CodeUnit): StatementBreak[] {
  const textOf = ({ source, root }: CodeUnit): string => source.textOf(source.site(root));
  const isCalled = (name: string): boolean =>
    now.tokens.some(({ text }, at) => text === name && /^(?:\(|::)$/.test(now.tokens[at + 1]?.text ?? ''));
  const isVariableOfBoth = (name: string): boolean =>
    !isCalled(name) &&
    [earlier, unit].every((each) =>
      textOf(each)
        .split(/[^\w$.]+|\.[\w$]*/)
        .includes(name),
    );
  const kind = kindOfEdit(old.tokens, now.tokens, isVariableOfBoth);
  const spanOf = ({ tokens }: Head): { start: number; end: number } => ({
    start: tokens[0]?.start ?? 0,
    end: tokens.at(-1)?.end ?? 0,
  });
  return kind ? [{ kind, ...spanOf(now), text: earlier.source.textOf(spanOf(old)) }] : [];
}

/** The ways to do without a new statement. One that is made of the words of deleted code was moved or pulled out of it. */
function withdrawals(source: Source, { index, tokens }: Head, removed: ReadonlySet<string>): StatementBreak[] {
  const { breaks = [], withdrawals: own = [] } = source.site(index);
  return [...own, ...breaks.filter(({ kind }) => kind === 'left-out')].filter(({ start, end }) =>
    wordsOf({ tokens: tokens.filter((token) => token.start >= start && token.end <= end) }).some(
      (word) => !removed.has(word),
    ),
  );
}
