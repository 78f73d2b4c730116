import { createPatch, OMIT_HEADERS } from 'diff';
import { compareText } from '../core/lists.ts';
import type { StatementBreak, TextEdit } from '../model/strength.ts';
import type { Break } from '../model/strength-events.ts';
import type { ChangedCode } from './changed-code.ts';
import { renamesOnly } from './renames.ts';
import type { CodeUnit, Source } from './source.ts';

/** A statement such as `__version__ = "1.2.0"`, which a test could only repeat. */
const STATES_VERSION = /^[\w .]*?(?<![a-z])_*version_*(?: *: *\w+)? *:?= *(["'`])v?\d[\w.+-]*\1;?$/i;

/** A break that could be tried. */
export interface BreakCandidate extends Pick<Break, 'id' | 'kind' | 'probes' | 'telling'> {
  unit: CodeUnit;
  edit: TextEdit;
}

/** The breaks of the changed statements that ran: a list for each function, the most changed function first. */
export function candidatesOf({ probes, diff }: ChangedCode, ran: (probe: number) => boolean): BreakCandidate[][] {
  const functions = [...probes].flatMap(([source, own]) =>
    source.units.flatMap((unit) => {
      const statements = unit.members.filter((index) => own.has(index) && ran(own.get(index) as number));
      const breakable = statements.filter((index) => isBreakable(source, index));
      if (breakable.length === 0) return [];
      const probesOf = (indexes: number[]): number[] => indexes.map((index) => own.get(index) as number);
      const isRenamed = renamesOnly(unit, diff.earlierUnit(unit));
      const lists = breakable.map((index) => {
        // Leaving out a whole branch, such as a shortcut, may change nothing though tests check all that it holds.
        const speaksForItself = !source.statementsIn(index).some((inner) => own.has(inner));
        return breaksOfStatement(source, index, probesOf([index])).map((candidate) => ({
          ...candidate,
          telling: candidate.telling && speaksForItself && !isRenamed(index),
        }));
      });
      const rest = interleave(lists).sort((a, b) => Number(b.telling) - Number(a.telling));
      const whole = breakOfFunction(unit, diff.earlierUnit(unit), probesOf(breakable));
      return [{ unit, size: breakable.length, candidates: [...whole, ...rest] }];
    }),
  );
  return functions
    .sort(
      (a, b) =>
        Number(a.unit.root === 0) - Number(b.unit.root === 0) ||
        b.size - a.size ||
        compareText(a.unit.source.path, b.unit.source.path),
    )
    .map(({ candidates }) => candidates);
}

/** A statement that only guards logging, or the passing on of an error, is as little worth a finding as those. */
export function isBreakable(source: Source, index: number): boolean {
  const inside = source.statementsIn(index);
  const onlyGuardsQuiet = inside.length > 0 && inside.every((inner) => source.site(inner).quiet);
  const site = source.site(index);
  return (site.breaks?.length ?? 0) > 0 && !onlyGuardsQuiet && !STATES_VERSION.test(source.textOf(site));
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

function breakOfFunction(unit: CodeUnit, earlier: CodeUnit | undefined, probes: number[]): BreakCandidate[] {
  const { source, root } = unit;
  const site = source.site(root);
  if (!site.body) return [];
  const shared = { id: `${source.path}:${root}`, unit, probes, telling: false };
  const old = earlier?.source.site(earlier.root);
  if (!earlier || !old?.body) {
    const edit = { ...site.body, text: site.body.emptied };
    return isEmptyAlready(unit, edit.text) ? [] : [{ ...shared, kind: 'emptied', edit }];
  }
  // The old body needs the old parameters, but a function that was renamed has to keep its new name.
  const whole = old.shape !== site.shape && old.name === site.name;
  const { start, end } = whole ? site : site.body;
  return [{ ...shared, kind: 'undone', edit: { start, end, text: earlier.source.textOf(whole ? old : old.body) } }];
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

export function describeBreak({ id, kind, unit, edit, probes, telling }: BreakCandidate): Break {
  const { source, root, name } = unit;
  const broken = source.edited(edit);
  const [before, after] = [source.text.split(/\r?\n/), broken.split(/\r?\n/)];
  const shorter = Math.min(before.length, after.length);
  let [above, below] = [0, 0];
  while (above < shorter && before[above] === after[above]) above++;
  while (above + below < shorter && before.at(-1 - below) === after.at(-1 - below)) below++;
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
  };
}
