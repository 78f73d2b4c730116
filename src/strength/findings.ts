import { groupBy, nameSome, unique, uniqueBy } from '../core/lists.ts';
import type { CaseRef } from '../model/report.ts';
import type { Break, ChangedSite } from '../model/strength-events.ts';
import { isOfWholeFunction } from './choose.ts';
import { mentionOfSkipped } from './skipped-tests.ts';
import { differenceSeenIn, functionOf, isMissed, isOfChange, type JudgedBreak } from './trials.ts';

export interface StrengthFinding extends CaseRef {
  subkind: 'behavior-untested' | 'behavior-unchecked' | 'behavior-test-weakened' | 'behavior-checks-edited';
  line?: number;
  message: string;
  /** The break that shows it. */
  break?: Break;
}

/** The tests that reach a file and were skipped on both sides. */
export type SkippedTests = (path: string) => CaseRef[];

export function untestedIn(file: string, unseen: ChangedSite[], skippedTests: SkippedTests): StrengthFinding[] {
  return [...groupBy(unseen, ({ within }) => within)].map(([name, sites]) => {
    const lines = unique(sites.map(({ line }) => line));
    const what = sites.every(({ kind }) => kind === 'arm') ? 'branch' : 'code';
    const where = `${lines.length === 1 ? 'line' : 'lines'} ${nameSome(lines.map(String), 10)}`;
    const message = `No passing test ran the changed ${what} at ${where}.${mentionOfSkipped(skippedTests(file), file, name)}`;
    return { subkind: 'behavior-untested', file, name, line: lines[0], message };
  });
}

export function uncheckedFunctions(trials: JudgedBreak[], skippedTests: SkippedTests): StrengthFinding[] {
  const missed = trials.filter((trial) => isMissed(trial) && isOfChange(trial));
  return [...groupBy(missed, (trial) => functionOf(trial.break)).values()].flatMap((own): StrengthFinding[] => {
    const [shown, when] = missedBreak(own, trials) ?? missedFix(own) ?? [];
    if (!shown) return [];
    const { file, within, aimedLine: line = shown.line } = shown;
    const message = `No test fails when ${when}.${mentionOfSkipped(skippedTests(file), file, within.name)}`;
    return [{ subkind: 'behavior-unchecked', file, name: within.name, line, message, break: shown }];
  });
}

/** The unnoticed undos of functions that have no finding. Each may be a refactoring. */
export function undosWithoutFinding<T extends JudgedBreak>(trials: T[]): T[] {
  const inFindings = new Set(uncheckedFunctions(trials, () => []).map((finding) => functionOf(finding.break as Break)));
  return trials.filter(
    (trial) => isMissed(trial) && trial.break.kind === 'undone' && !inFindings.has(functionOf(trial.break)),
  );
}

/** A break to show, and words for it that follow "No test fails when". */
type Miss = [shown: Break, when: string];

function missedBreak(own: JudgedBreak[], trials: JudgedBreak[]): Miss | undefined {
  const breaks = own.map((trial) => trial.break);
  const whole =
    breaks.find((each) => each.undoes || isOfWholeFunction(each)) ?? missedUndoOfCaller(breaks[0] as Break, trials);
  const shown = whole?.undoes ? whole : breaks.find(({ telling }) => telling);
  return whole && shown && [shown, whatWasMissed(whole, shown)];
}

function missedFix(own: JudgedBreak[]): Miss | undefined {
  const trial = own.find(differenceSeenIn);
  const seen = trial && differenceSeenIn(trial);
  if (!seen) return undefined;
  const edit = trial.break.aimedLine === undefined ? 'the edit to this function' : 'the edit to this file';
  const difference = `At ${seen.file}:${seen.line}, ${seen.code} is ${seen.now}, and with the old code ${seen.before}`;
  return [trial.break, `${edit} is undone, although a test then gets another value.\n${difference}`];
}

/** A new helper is a part of the edit that calls it. Old tests notice that it is emptied, whether or not they check what is new in it. */
function missedUndoOfCaller(helper: Break, trials: JudgedBreak[]): Break | undefined {
  const isNew = trials.some(({ break: each }) => each.kind === 'emptied' && functionOf(each) === functionOf(helper));
  const name = helper.within.name.split('.').at(-1) as string;
  const calls = (code: string): boolean => code.split(/[^\w$]+/).includes(name);
  const undos = trials.filter(
    ({ break: { kind, file, before, after } }) =>
      kind === 'undone' && file === helper.file && calls(before) && !calls(after),
  );
  return isNew && undos.every(isMissed) ? undos[0]?.break : undefined;
}

function whatWasMissed(whole: Break, shown: Break): string {
  const { kind, undoes, aimedLine: line = shown.line } = shown;
  if (undoes)
    return kind === 'left-out'
      ? `what the change adds to line ${line} is left out`
      : `line ${line} is put back to its old value`;
  const edit = functionOf(whole) === functionOf(shown) ? 'to' : 'that calls';
  const first = whole.kind === 'undone' ? `the edit ${edit} this function is undone` : 'this function is emptied';
  if (kind === 'condition') return `${first}, or when the condition at line ${line} always gives the same answer`;
  return `${first}, or when line ${line} ${kind === 'left-out' ? 'is left out' : 'gives another value'}`;
}

export function weakenedTests(trials: JudgedBreak[]): StrengthFinding[] {
  const findings = trials.flatMap(({ break: shown, outcome }): StrengthFinding[] => {
    if (outcome.kind !== 'unnoticed' || !outcome.oldTest) return [];
    const message = `Before the edit, this test noticed a break at ${shown.file}:${shown.line}. Now no test does.`;
    return [{ subkind: 'behavior-test-weakened', ...outcome.oldTest, message, break: shown }];
  });
  return uniqueBy(findings, ({ file, name }) => `${file}\0${name}`);
}
