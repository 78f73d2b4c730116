import { stripVTControlCharacters } from 'node:util';
import { groupBy } from '../../core/lists.ts';
import type { PlanEvent } from '../../model/events.ts';
import type { Behavior, Subkind } from '../../model/report.ts';
import type { History, Sighting, Subject } from '../history.ts';
import { knownFailingMatcher } from '../known-failing.ts';
import {
  always,
  crossSide,
  failed,
  failsSteadily,
  isFlaky,
  isGone,
  isHiddenFailure,
  isNew,
  isNewlyFailing,
  isNewlyPassing,
  isUnverified,
  passed,
  reverseSide,
  skipped,
} from '../rules.ts';
import type { Edits } from './edits.ts';
import { findRenames, withoutVolatileParts } from './renames.ts';

export interface Finding {
  subkind: Subkind;
  history: History;
  subject: Subject;
  /** The sightings that show the finding. */
  shownBy: Sighting[];
}

export interface Comparison {
  findings: Finding[];
  flaky: Subject[];
  alreadyFailing: Subject[];
  newTests: Behavior['newTests'];
}

export function compare(plan: PlanEvent, histories: readonly History[], edits: Edits): Comparison {
  const successors = findRenames(plan, histories, edits);
  const predecessors = new Map([...successors].map(([old, successor]) => [successor, old]));
  const comparison: Comparison = { findings: [], flaky: [], alreadyFailing: [], newTests: [] };
  for (const history of histories) {
    for (const own of history.subjects()) {
      if (predecessors.has(own)) {
        // A renamed case gets its other findings under its old name, since the cross run and the edits know it by that name.
        const subject = { ...own, seen: { ...own.seen, base: predecessors.get(own)?.seen.base ?? [] } };
        judgeHead(history, subject, comparison);
        continue;
      }
      const successor = successors.get(own);
      const subject = successor ? followedBy(own, successor) : own;
      if (!successor) judgeHead(history, subject, comparison);
      judgeOldTest(plan, history, subject, comparison);
      if (subject.kind === 'case' && isNew(history, subject)) noteNewTest(plan, history, subject, comparison);
    }
  }
  const isKnown = knownFailingMatcher(plan.knownFailing ?? []);
  const findings = withoutShiftedSkips(withoutEchoes(comparison.findings)).filter(
    ({ subkind, subject }) => subkind !== 'behavior-unverified' || !isKnown(subject),
  );
  return { ...comparison, findings };
}

/** The old case with its successor's results. Line numbers are dropped if the case moved to another file. */
function followedBy(old: Subject, { file, seen }: Subject): Subject {
  const head = file === old.file ? seen.head : seen.head.map((sighting) => ({ ...sighting, line: undefined }));
  return { ...old, seen: { ...old.seen, head } };
}

function judgeHead(history: History, subject: Subject, { findings, flaky, alreadyFailing }: Comparison): void {
  const { base, head } = subject.seen;
  const found = (subkind: Subkind): void => void findings.push({ subkind, history, subject, shownBy: head });
  if (isNewlyFailing(history, subject)) {
    found('behavior-newly-failing');
  } else if (always(head, skipped) && base.some((sighting) => !skipped(sighting))) {
    found('behavior-newly-skipped');
  } else if (isFlaky(subject)) {
    flaky.push(subject);
  } else if (failsSteadily(head) && failsSteadily(base) && !head[0]?.run.failedStep) {
    alreadyFailing.push(subject);
    if (isUnverified(history, subject)) found('behavior-unverified');
    if (failsDifferently(subject)) found('behavior-output-changed');
  }
}

function judgeOldTest(plan: PlanEvent, history: History, subject: Subject, { findings }: Comparison): void {
  const found = (subkind: Subkind, shownBy: Sighting[]): void =>
    void findings.push({ subkind, history, subject, shownBy });
  const { base, cross } = subject.seen;
  if (isHiddenFailure(plan, history, subject)) found('behavior-changed', subject.seen[crossSide(plan)]);
  else if (isNewlyPassing(subject) && !cross.some(failed)) found('behavior-newly-passing', base);
  if (isGone(history, subject) && !base.every(skipped)) {
    // Where results name no files, a case that vanishes although no test was edited means that the run ended early.
    const cutShort = subject.file === '' && !history.runsOn('cross', '');
    found(cutShort ? 'behavior-newly-failing' : 'behavior-test-removed', base);
  }
}

function noteNewTest(plan: PlanEvent, history: History, { file, name, seen }: Subject, { newTests }: Comparison): void {
  const side = reverseSide(plan);
  const [atBase] = seen[side];
  const tried = history.runs.some(
    (run) => run.side === side && run.stoppedBy !== 'budget' && (file === '' || run.files.includes(file)),
  );
  if (seen.head.every(skipped) || !tried) return;
  newTests.push({
    file,
    name,
    atBase: atBase && passed(atBase) ? 'passed' : atBase && failed(atBase) ? 'failed' : 'not-loaded',
  });
}

/** A different message at the head counts only if the base's message was the same in every run. */
function failsDifferently({ seen }: Subject): boolean {
  const before = new Set(seen.base.filter(failed).map(steadyMessage));
  return before.size === 1 && !seen.head.some((sighting) => before.has(steadyMessage(sighting)));
}

export function steadyMessage({ message = '' }: Pick<Sighting, 'message'>): string {
  return stripVTControlCharacters(message)
    .replace(/\d{4}-\d\d-\d\d[T ][\d:.]+Z?|\b\d\d:\d\d:\d\d(\.\d+)?|\b1\d{9}(\d{3})?\b/g, 'TIME')
    .replace(/\b\d+(\.\d+)?\s?(ns|µs|ms|s|seconds?)\b/g, 'TIME')
    .replace(/\b0x[\da-f]+|\b\d{1,3}(\.\d{1,3}){3}(:\d+)?|\blocalhost:\d+/gi, 'ADDRESS')
    .replace(/(\.\w+)(?::\d+(?::\d+)?|:\[\d+,\d+\]|\(\d+,\d+\)(?=:))|, line \d+|^[ >]*\d*(?= \|| -->)/gm, '$1');
}

/** When a whole run fails, the files that it left unanswered are not listed as further findings. */
function withoutEchoes(findings: Finding[]): Finding[] {
  const wholeRuns = findings.filter(({ subject }) => subject.kind === 'run');
  return findings.filter(
    ({ history, subkind, shownBy }) =>
      shownBy[0]?.state !== 'unanswered' ||
      !wholeRuns.some((whole) => whole.history === history && whole.subkind === subkind),
  );
}

/** Cases that are numbered by position trade names when one is inserted. They count as newly skipped only if more of them are skipped. */
function withoutShiftedSkips(findings: Finding[]): Finding[] {
  const familyOf = ({ file, name }: Subject): string => `${file}\0${withoutVolatileParts(name)}`;
  const families = new Map<History, Map<string, Subject[]>>();
  return findings.filter(({ subkind, history, subject }) => {
    if (subkind !== 'behavior-newly-skipped') return true;
    const byFamily = families.get(history) ?? groupBy(history.subjects(), familyOf);
    families.set(history, byFamily);
    const family = byFamily.get(familyOf(subject)) ?? [];
    const count = (side: 'base' | 'head', holds: (sighting: Sighting) => boolean): number =>
      family.filter(({ seen }) => always(seen[side], holds)).length;
    const shifted = count('head', () => true) !== count('base', () => true);
    return !shifted || count('head', skipped) > count('base', skipped);
  });
}
