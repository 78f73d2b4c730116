import { createPatch, OMIT_HEADERS } from 'diff';
import { compareText, unique, uniqueBy } from '../core/lists.ts';
import type { StatementBreak, TextEdit } from '../model/strength.ts';
import type { Break } from '../model/strength-events.ts';
import type { ChangedCode } from './changed-code.ts';
import { type AimedBreak, aimedBreaks } from './edited-statements.ts';
import { renamesOnly } from './renames.ts';
import type { CodeUnit, Source } from './source.ts';

/** Ends the id of a break that puts its whole file back. */
export const AS_AT_BASE = 'base';
/** Ends the id of a break that puts back the function of the same name in the same file. */
export const UNDONE = 'undone';

/** A break that could be tried. */
export interface BreakCandidate extends Pick<Break, 'id' | 'kind' | 'probes' | 'telling' | 'undoes' | 'restores'> {
  unit: CodeUnit;
  edit: TextEdit;
  /** For an undo that may not compile by itself, such as for an import: the whole file as it was. */
  wider?: Pick<BreakCandidate, 'id' | 'edit'>;
  /** For an undo that would be a finding by itself. */
  isShown?: boolean;
}

/** The breaks of the changed statements that ran: a list for each function, the most changed function first. */
export async function candidatesOf(
  { probes, diff }: ChangedCode,
  ran: (probe: number) => boolean,
): Promise<BreakCandidate[][]> {
  const functions: { unit: CodeUnit; size: number; candidates: BreakCandidate[] }[] = [];
  for (const [source, own] of probes) {
    if (![...own.values()].some(ran)) continue;
    const aimed = await aimedBreaks(source, diff);
    const edited = unique([...own.keys()].map((index) => source.unitOf(index))).filter((unit) =>
      diff.earlierUnit(unit),
    );
    for (const unit of source.units) {
      const isOnlyEdited = edited.every((each) => each === unit || each.root === 0);
      const change = { unit, earlier: diff.earlierUnit(unit), aimed: aimed.get(unit) ?? [], isOnlyEdited, own, ran };
      const candidates = candidatesIn(change);
      const size = new Set(candidates.flatMap((each) => each.probes)).size;
      if (size > 0) functions.push({ unit, size, candidates });
    }
  }
  return functions
    .sort(
      (a, b) =>
        Number(a.unit.root === 0) - Number(b.unit.root === 0) ||
        b.size - a.size ||
        compareText(a.unit.source.path, b.unit.source.path),
    )
    .map(({ candidates }) => candidates);
}

interface ChangedUnit {
  unit: CodeUnit;
  earlier: CodeUnit | undefined;
  aimed: readonly AimedBreak[];
  /** No other function of its file is edited. Where several must be undone together, an edit may just follow a new type. */
  isOnlyEdited: boolean;
  /** Probe ids by the index of their site. */
  own: ReadonlyMap<number, number>;
  ran(probe: number): boolean;
}

/** The break of the whole edit comes first, and then those that tell whether a statement is checked at all. */
function candidatesIn({ unit, earlier, aimed, isOnlyEdited, own, ran }: ChangedUnit): BreakCandidate[] {
  const { source } = unit;
  const probesOf = (indexes: number[]): number[] => indexes.map((index) => own.get(index) as number);
  const hasRun = (index: number): boolean => own.has(index) && ran(own.get(index) as number);
  if (hasRun(unit.root)) return restorations(unit, earlier, probesOf([unit.root]));
  const isRenamed = renamesOnly(unit, earlier);
  const breakable = unit.members.filter((index) => hasRun(index) && isBreakable(source, index));
  const coarse = interleave(
    breakable.map((index) => {
      // Breaking a whole branch says less than breaking the changed statements in it.
      const speaksForItself = !source.statementsIn(index).some((inner) => own.has(inner));
      return breaksOfStatement(source, index, probesOf([index])).map((candidate) => ({
        ...candidate,
        telling: candidate.telling && speaksForItself && !isRenamed(index),
      }));
    }),
  );
  const fine = aimed
    .filter(({ index }) => hasRun(index) && isWorthBreaking(source, index) && !isRenamed(index))
    // A branch that never ran has a row for that.
    .filter(({ index }) => source.statementsIn(index).every((inner) => !own.has(inner) || hasRun(inner)))
    .map(({ index, edit, undoes }): BreakCandidate => {
      const described = { id: idOfEdit(source, edit), kind: edit.kind, probes: probesOf([index]) };
      return {
        ...described,
        unit,
        edit,
        telling: true,
        ...(undoes && { undoes, wider: isOnlyEdited ? undoOfFile(unit, earlier, index) : undefined }),
      };
    });
  const undoing = fine.filter(({ undoes }) => undoes);
  const telling = interleave([coarse.filter((each) => each.telling), fine]);
  // A condition that is made always true and always false need not be turned as well.
  const isCovered = ({ kind, probes }: BreakCandidate): boolean =>
    kind === 'condition' && fine.some((each) => each.kind === kind && each.probes[0] === probes[0]);
  const all = uniqueBy(
    [...undoing, ...telling, ...coarse.filter((each) => !isCovered(each))],
    ({ edit }) => `${edit.start}:${edit.end}:${edit.text}`,
  );
  if (undoing.length > 0 || all.length === 0) return all;
  return [...breakOfFunction(unit, earlier, unique(all.flatMap(({ probes }) => probes))), ...all];
}

/** Such a break cannot be found again from the head alone, so its id spells it out. */
function idOfEdit(source: Source, edit: TextEdit): string {
  const [old, now] = [[...source.textOf(edit)], [...edit.text]];
  const [above, below] = sharedEnds(old, now);
  const start = edit.start + old.slice(0, above).join('').length;
  const end = edit.end - old.slice(old.length - below).join('').length;
  const text = now.slice(above, now.length - below).join('');
  return `${source.path}:${start}-${end}:${Buffer.from(text).toString('base64url')}`;
}

/** How many items two lists share at their start, and then at their end. */
function sharedEnds(before: readonly string[], after: readonly string[]): [above: number, below: number] {
  const shorter = Math.min(before.length, after.length);
  let [above, below] = [0, 0];
  while (above < shorter && before[above] === after[above]) above++;
  while (above + below < shorter && before.at(-1 - below) === after.at(-1 - below)) below++;
  return [above, below];
}

export function isBreakable(source: Source, index: number): boolean {
  return (source.site(index).breaks?.length ?? 0) > 0 && isWorthBreaking(source, index);
}

/** A statement that only guards logging, or the passing on of an error, is as little worth a finding as those. */
function isWorthBreaking(source: Source, index: number): boolean {
  const inside = source.statementsIn(index);
  return inside.length === 0 || inside.some((inner) => !source.site(inner).quiet);
}

/** The telling one comes first. */
export function breaksOfStatement(source: Source, index: number, probes: number[]): BreakCandidate[] {
  const { breaks = [] } = source.site(index);
  const first = (wanted: StatementBreak['kind']): StatementBreak | undefined =>
    breaks.find(({ kind }) => kind === wanted);
  const telling = first('value') ?? first('left-out');
  return breaks
    .map((edit, nth) => ({
      id: `${source.path}:${index}:${nth}`,
      kind: edit.kind,
      unit: source.unitOf(index),
      edit,
      probes,
      telling: edit === telling,
    }))
    .sort((a, b) => Number(b.telling) - Number(a.telling));
}

/** For a unit that only loses or rearranges statements. Top-level code is put back with the rest of its file. */
function restorations(unit: CodeUnit, earlier: CodeUnit | undefined, probes: number[]): BreakCandidate[] {
  const ofFile = unit.root === 0 && undoOfFile(unit, earlier, 0);
  if (ofFile) return [{ ...ofFile, kind: 'undone', unit, probes, telling: false, restores: true }];
  return breakOfFunction(unit, earlier, probes).map((candidate) => ({ ...candidate, restores: true }));
}

export function breakOfFunction(unit: CodeUnit, earlier: CodeUnit | undefined, probes: number[]): BreakCandidate[] {
  const { source, root } = unit;
  const site = source.site(root);
  if (!site.body) return [];
  const shared = { unit, probes, telling: false };
  const old = earlier?.source.site(earlier.root);
  if (!earlier || !old?.body) {
    const edit = { ...site.body, text: site.body.emptied };
    return isEmptyAlready(unit, edit.text) ? [] : [{ ...shared, id: `${source.path}:${root}`, kind: 'emptied', edit }];
  }
  // The old body needs the old parameters, but a function that was renamed has to keep its new name.
  const whole = old.shape !== site.shape && old.name === site.name;
  const { start, end } = whole ? site : site.body;
  const edit = { start, end, text: earlier.source.textOf(whole ? old : old.body) };
  const stayed = earlier.source.path === source.path && old.name !== undefined && old.name === site.name;
  const id = stayed ? `${source.path}:${root}:${UNDONE}` : idOfEdit(source, edit);
  return [{ ...shared, id, kind: 'undone', edit, wider: undoOfFile(unit, earlier, root) }];
}

function undoOfFile({ source }: CodeUnit, earlier: CodeUnit | undefined, index: number): BreakCandidate['wider'] {
  if (earlier?.source.path !== source.path) return undefined;
  return {
    id: `${source.path}:${index}:${AS_AT_BASE}`,
    edit: { start: 0, end: source.text.length, text: earlier.source.text },
  };
}

/** Emptying changes nothing in a function that only returns an empty value. */
function isEmptyAlready({ source, members: [only, ...others] }: CodeUnit, emptied: string): boolean {
  const bare = (text: string): string => text.replace(/[\s{}]|\breturn\b/g, '').replace(/;.*/, '');
  return only !== undefined && others.length === 0 && bare(source.textOf(source.site(only))) === bare(emptied);
}

/** The first of each list, then the second of each, and so on. */
export function interleave<T>(lists: readonly T[][]): T[] {
  return lists
    .flatMap((list) => list.map((item, place) => ({ item, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

export function describeBreak({ id, kind, unit, edit, probes, telling, undoes, restores }: BreakCandidate): Break {
  const { source, root, name } = unit;
  const broken = source.edited(edit);
  const [before, after] = [source.text.split(/\r?\n/), broken.split(/\r?\n/)];
  const [above, below] = sharedEnds(before, after);
  const differing = (lines: string[]): string => lines.slice(above, lines.length - below).join('\n');
  const diff = createPatch(source.path, source.text, broken, '', '', { context: 1, headerOptions: OMIT_HEADERS });
  return {
    id,
    kind,
    file: source.path,
    line: above + 1,
    within: { name, line: source.lineAt(source.site(root).start) },
    before: differing(before),
    after: differing(after),
    diff,
    probes,
    telling,
    ...(undoes && { undoes }),
    ...(restores && { restores }),
  };
}
