import { diffText } from '../git/diff.ts';
import type { TestCase } from '../model/runner.ts';
import { type BreakCandidate, breaksOfStatement, interleave, isBreakable } from './candidates.ts';
import type { Probes } from './changed-code.ts';
import type { Hits } from './probes.ts';
import { SiteDiff } from './site-diff.ts';
import type { Source } from './source.ts';

const BREAKS_FOR_EACH_EDIT = 6;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** An edit to a test or a helper after which it may check less. */
export interface TestEdit {
  path: string;
  /** The first lines of the cases and suites around the edited statements. */
  headings: string[];
  /** The words of the edited statements, and of the functions that hold them. */
  words: Set<string>;
  nearbyWords: Set<string>;
}

/** Nothing for an edit that only adds cases and assertions, or reformats or moves them. In a source, only its own tests count. */
export function testEditOf(before: Source, after: Source, isAlsoCode = false): TestEdit | undefined {
  const diff = new SiteDiff([before], [after]);
  // A table of cases that gains a row is a changed statement too, but loses no line.
  const losesLines = diffText(before.text, after.text).some(({ oldCount }) => oldCount > 0);
  const removed = losesLines ? before.units.flatMap((unit) => diff.removedFrom(unit)) : [];
  const bypassed = after.units.flatMap((unit) =>
    diff.changedIn(unit).flatMap((index) => bypassedBy(after, index, diff)),
  );
  const edited = [...removed, ...bypassed].filter(
    (index) => !before.isQuiet(index) && (!isAlsoCode || before.site(index).test),
  );
  if (edited.length === 0) return undefined;
  const wordsOf = (indexes: number[]): Set<string> =>
    new Set([...new Set(indexes)].flatMap((index) => before.textOf(before.site(index)).match(WORD) ?? []));
  const around = new Set(edited.flatMap((index) => before.outwardFrom(index).slice(0, -1)));
  return {
    path: after.path,
    headings: [...around].map((index) => `${before.site(index).name ?? ''} ${before.firstLineOf(index)}`),
    words: wordsOf(edited),
    nearbyWords: wordsOf(edited.map((index) => before.functionAround(before.site(index)))),
  };
}

/** The old statements that a new one wraps, as `try` does, or that come after a new `return` or `continue`. */
function bypassedBy(after: Source, index: number, diff: SiteDiff): number[] {
  const site = after.site(index);
  const leaves = /^(return|continue|break)\b/.test(after.textOf(site));
  const end = leaves ? after.site(after.functionAround(site)).end : site.end;
  return after
    .unitOf(index)
    .members.filter((other) => other > index && after.site(other).start < end)
    .flatMap((other) => diff.earlierSite(after, other)?.index ?? []);
}

/** The cases that the edit lies in; all of them where their names do not tell. */
export function editedCases({ headings }: TestEdit, cases: readonly TestCase[]): readonly TestCase[] {
  const isNamed = ({ name }: TestCase): boolean => {
    const own = name.split(' > ').at(-1) ?? name;
    const declared = [own.replace(/\[.*/s, ''), /^Test\w*/.exec(name)?.[0]];
    return headings.some((heading) => declared.some((each) => each && holdsWhole(heading, each)));
  };
  const named = cases.filter(isNamed);
  return named.length > 0 ? named : cases;
}

function holdsWhole(text: string, part: string): boolean {
  const at = text.indexOf(part);
  return at >= 0 && !/\w/.test(text.charAt(at - 1) + text.charAt(at + part.length));
}

export interface EditSurvey {
  edit: TestEdit;
  /** On the unchanged statements that the tests may run. */
  probes: Probes;
  /** The old tests' edited cases, and what the old and the new tests ran. */
  cases: readonly TestCase[];
  old: Hits;
  now: Hits;
}

/** Breaks of the unchanged code that the edited cases ran, those most likely to have lost their check first. */
export function candidatesForEdit({ edit, probes, cases, old, now }: EditSurvey): BreakCandidate[] {
  const edited = new Set(cases);
  const ranked = [...probes].flatMap(([source, own]) =>
    [...own].flatMap(([index, probe]) => {
      const runners = old.casesThatMayRun([probe]);
      if (!runners.some((each) => edited.has(each)) || !isBreakable(source, index)) return [];
      const name = source.unitOf(index).name.split(/\.|::/).at(-1) as string;
      const shared = new Set(
        source
          .firstLineOf(index)
          .match(WORD)
          ?.filter((word) => edit.words.has(word)),
      );
      const likelihood =
        (now.ranInPassingTest(probe) ? 0 : 8) +
        (runners.every((each) => edited.has(each)) ? 4 : 0) +
        (edit.words.has(name) ? 2 : Number(edit.nearbyWords.has(name))) +
        Math.min(2, shared.size / 2) +
        Number(source.statementsIn(index).length === 0);
      return [{ likelihood, runners: runners.length, breaks: breaksOfStatement(source, index, [probe]) }];
    }),
  );
  ranked.sort((a, b) => b.likelihood - a.likelihood || a.runners - b.runners);
  return interleave(ranked.slice(0, BREAKS_FOR_EACH_EDIT).map(({ breaks }) => breaks))
    .slice(0, BREAKS_FOR_EACH_EDIT)
    .map((candidate) => ({ ...candidate, telling: true }));
}
