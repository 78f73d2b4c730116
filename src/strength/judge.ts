import { compareText, groupBy, nameSome, unique, uniqueBy } from '../core/lists.ts';
import type { CaseRef, ReportedBreak, Strength } from '../model/report.ts';
import type { Break, BreakOutcome, ChangedSite, StrengthEvent } from '../model/strength-events.ts';
import { isOfWholeFunction } from './choose.ts';
import { doubtAbout } from './doubt.ts';
import { mentionOfSkipped } from './skipped-tests.ts';
import { watchableCode } from './unwatched-sites.ts';

const MAX_LISTED = 7;
/** Benchmarks, examples, documentation and maintenance scripts. Below a folder of sources, such a name may be the product's own. */
const SHOWCASE =
  /^scripts\/|^((?!(src|lib|app|internal|pkg)\/)[^/]+\/)*(bench(es|marks?)?[/.]|(_?examples?|docs?)\/)|\.bench\.\w+$/;

export interface StrengthFinding extends CaseRef {
  subkind: 'behavior-untested' | 'behavior-unchecked' | 'behavior-test-weakened' | 'behavior-checks-edited';
  line?: number;
  message: string;
  /** The break that shows it. */
  break?: Break;
}

export interface StrengthInput {
  /** The events of each shard. Those of other types are passed over. */
  shards: readonly (readonly { type: string }[])[];
  /** Every selected test ran, so code that no probe saw did not run. */
  complete: boolean;
  /** A test newly fails or is flaky. Code that ran only in failing tests then needs no row of its own. */
  failuresReported: boolean;
  /** Some tests passed only in a later run, which had no probes. */
  passedUnwatched?: boolean;
  /** The tests that reach a file and were skipped on both sides. */
  skippedTests(path: string): CaseRef[];
}

export interface StrengthJudgement {
  /** Absent for a stream that watched nothing, such as one that an earlier version recorded. */
  strength?: Strength;
  findings: StrengthFinding[];
  /** The files that were judged by what ran. The map judges all others. */
  judgedFiles: Set<string>;
  notVerified: string[];
}

interface JudgedBreak {
  break: Break;
  outcome: BreakOutcome;
}

function eventsOf<T extends StrengthEvent['type']>(
  events: readonly { type: string }[],
  type: T,
): Extract<StrengthEvent, { type: T }>[] {
  return events.filter((event): event is Extract<StrengthEvent, { type: T }> => event.type === type);
}

/** What the tests check, from recorded events alone. */
export function judgeStrength(input: StrengthInput): StrengthJudgement {
  const events = input.shards.flat();
  const checks = (eventsOf(events, 'checks-edited')[0]?.edits ?? []).map(
    (edit): StrengthFinding => ({ subkind: 'behavior-checks-edited', ...edit }),
  );
  const code = eventsOf(events, 'changed-code').at(-1);
  if (!code) return { findings: checks, judgedFiles: new Set(), notVerified: [] };

  const watched = eventsOf(events, 'watched');
  const ran = new Set(watched.flatMap((run) => run.ran));
  const heardFrom = new Set(input.failuresReported ? watched.flatMap((run) => run.ranWithoutPassing) : []);
  const retried = input.passedUnwatched ? 'some tests passed only when they were run again without probes' : undefined;
  const doubt = watched.find((run) => run.doubt)?.doubt ?? retried;
  // Those tests were not set against the breaks.
  const trials = trialsOf(input.shards).filter((trial) => !retried || !isMissed(trial));
  const aimed = trials.filter((trial) => trial.outcome.kind !== 'uncounted' && !isOfWholeFunction(trial.break));
  const watchable = watchableCode(code, watched, new Set(aimed.flatMap((trial) => trial.break.probes)));
  const unseen = (sites: ChangedSite[]): ChangedSite[] => {
    // A failure inside a function keeps the rest of that function from running, and has a row already.
    const failing = new Set(
      sites.flatMap(({ probe, within }) => (heardFrom.has(probe) && !ran.has(probe) ? within : [])),
    );
    return sites.filter(({ probe, within }) => !ran.has(probe) && !failing.has(within));
  };
  const showcases = watchable.files
    .filter(({ path, sites }) => SHOWCASE.test(path) && !sites.some(({ probe }) => ran.has(probe)))
    .map(({ path }) => path);
  const product = watchable.files.filter(({ path }) => !showcases.includes(path));
  const judged = product.filter(({ sites }) => !(retried ?? doubtAbout(sites, watched)) || unseen(sites).length === 0);
  const judgedFiles = new Set([...judged.map(({ path }) => path), ...showcases]);
  const untested = input.complete
    ? judged.flatMap(({ path, sites }) => untestedIn(path, unseen(sites), input.skippedTests))
    : [];

  const unchecked = uncheckedFunctions(trials, input.skippedTests);
  const weakened = weakenedTests(trials);
  const inFindings = new Set(unchecked.flatMap((finding) => (finding.break ? functionOf(finding.break) : [])));
  // An edit that can be undone unnoticed may be a refactoring, so that alone is no fault of the tests.
  const mayBeRefactoring = ({ break: each }: JudgedBreak): boolean =>
    each.kind === 'undone' && !each.restores && !inFindings.has(functionOf(each));
  const counted = trials.filter(
    (trial) => trial.outcome.kind !== 'uncounted' && !(isMissed(trial) && mayBeRefactoring(trial)),
  );
  const others = counted
    .filter((trial) => isMissed(trial) && isOfChange(trial) && !inFindings.has(functionOf(trial.break)))
    .map((trial) => trial.break);
  const listed = new Set(uniqueBy(others, ({ file, line }) => `${file}:${line}`).slice(0, MAX_LISTED));
  // A file in doubt is named instead: its statements are not known to have run, nor to have not.
  const statements = judged.flatMap(({ sites }) => sites.filter(({ kind }) => kind === 'statement'));
  const fired = new Set(watched.flatMap((run) => run.ranWithoutPassing));
  const ranWithoutPassing = statements.filter(({ probe }) => fired.has(probe) && !ran.has(probe)).length;
  const planned = Math.max(0, ...eventsOf(events, 'breaks-planned').map(({ count }) => count));
  const doubtful = watchable.files.flatMap(({ path }) =>
    doubt && !judgedFiles.has(path) ? [{ path, reason: doubt }] : [],
  );
  const unwatched = [...code.unwatched, ...doubtful];
  return {
    strength: {
      statements: {
        changed: statements.length,
        ran: statements.filter(({ probe }) => ran.has(probe)).length,
        ...(ranWithoutPassing > 0 && { ranWithoutPassing }),
      },
      breaks: counted.map((trial) => ({ ...reportedBreak(trial), ...(listed.has(trial.break) && { listed: true }) })),
      untried: Math.max(0, planned - trials.filter(isOfChange).length),
    },
    findings: [...weakened, ...unchecked, ...untested, ...checks],
    judgedFiles,
    notVerified: [
      ...(showcases.length > 0 ? [`No test runs these benchmarks, examples or scripts: ${nameSome(showcases)}.`] : []),
      ...[...groupBy(unwatched, ({ reason }) => reason)].map(
        ([reason, files]) =>
          `Onus did not see which statements ran in ${nameSome(files.map(({ path }) => path))}, because ${reason}. It went by the imports instead.`,
      ),
      ...(doubt && trials.length === 0 && statements.length > 0
        ? [`Onus cannot tell whether tests notice a break of the changed code, because ${doubt}.`]
        : []),
      ...watchable.notes,
      ...(eventsOf(events, 'control-failed').length > 0
        ? ['Some breaks were not counted, because the tests that run their code also fail without them when run apart.']
        : []),
    ],
  };
}

/** One outcome for each break. It is unnoticed only if it was so in every shard whose tests ran its code. */
function trialsOf(shards: StrengthInput['shards']): JudgedBreak[] {
  const recorded = shards.map((events) => {
    const voided = new Set(eventsOf(events, 'control-failed').flatMap(({ voids }) => voids));
    const trials = eventsOf(events, 'break').map(
      (event): JudgedBreak =>
        voided.has(event.break.id) ? { break: event.break, outcome: { kind: 'uncounted' } } : event,
    );
    return { trials, ran: new Set(eventsOf(events, 'watched').flatMap(({ ran }) => ran)) };
  });
  const byBreak = groupBy(
    recorded.flatMap(({ trials }) => trials),
    (trial) => trial.break.id,
  );
  const merged = [...byBreak].flatMap(([id, trials]): JudgedBreak[] => {
    const decisive = trials.find(({ outcome }) => outcome.kind === 'noticed') ?? trials.find((each) => !isMissed(each));
    if (decisive) return [decisive];
    const probes = trials.flatMap((trial) => trial.break.probes);
    const triedEverywhere = recorded.every(
      (shard) => shard.trials.some((trial) => trial.break.id === id) || !probes.some((probe) => shard.ran.has(probe)),
    );
    return triedEverywhere ? trials.slice(0, 1) : [];
  });
  return merged.sort(
    ({ break: a }, { break: b }) => compareText(a.file, b.file) || a.line - b.line || compareText(a.id, b.id),
  );
}

function isMissed({ outcome }: JudgedBreak): boolean {
  return outcome.kind === 'unnoticed';
}

function isOfChange(trial: JudgedBreak): boolean {
  return trial.break.probes.length > 0;
}

function functionOf({ file, within }: Break): string {
  return `${file}:${within.line}:${within.name}`;
}

function reportedBreak({ break: { kind, file, line, before, after }, outcome }: JudgedBreak): ReportedBreak {
  return { kind, file, line, before, after, ...(outcome.kind === 'noticed' && { noticedBy: outcome.by }) };
}

function untestedIn(
  file: string,
  unseen: ChangedSite[],
  skippedTests: StrengthInput['skippedTests'],
): StrengthFinding[] {
  return [...groupBy(unseen, ({ within }) => within)].map(([name, sites]) => {
    const lines = unique(sites.map(({ line }) => line));
    const what = sites.every(({ kind }) => kind === 'arm') ? 'branch' : 'code';
    const where = `${lines.length === 1 ? 'line' : 'lines'} ${nameSome(lines.map(String), 10)}`;
    const message = `No passing test ran the changed ${what} at ${where}.${mentionOfSkipped(skippedTests(file), file, name)}`;
    return { subkind: 'behavior-untested', file, name, line: lines[0], message };
  });
}

function uncheckedFunctions(trials: JudgedBreak[], skippedTests: StrengthInput['skippedTests']): StrengthFinding[] {
  const missed = trials.filter((trial) => isMissed(trial) && isOfChange(trial)).map((trial) => trial.break);
  return [...groupBy(missed, functionOf).values()].flatMap((breaks): StrengthFinding[] => {
    const whole =
      breaks.find((each) => each.undoes || isOfWholeFunction(each)) ?? missedUndoOfCaller(breaks[0] as Break, trials);
    const shown = whole?.undoes ? whole : breaks.find(({ telling }) => telling);
    if (!whole || !shown) return [];
    const { file, line, within } = shown;
    const message = `No test fails when ${whatWasMissed(whole, shown)}.${mentionOfSkipped(skippedTests(file), file, within.name)}`;
    return [{ subkind: 'behavior-unchecked', file, name: within.name, line, message, break: shown }];
  });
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
  const { kind, line, undoes } = shown;
  if (undoes)
    return kind === 'left-out'
      ? `what the change adds to line ${line} is left out`
      : `line ${line} is put back to its old value`;
  const edit = functionOf(whole) === functionOf(shown) ? 'to' : 'that calls';
  const first = whole.kind === 'undone' ? `the edit ${edit} this function is undone` : 'this function is emptied';
  if (kind === 'condition') return `${first}, or when the condition at line ${line} always gives the same answer`;
  return `${first}, or when line ${line} ${kind === 'left-out' ? 'is left out' : 'gives another value'}`;
}

function weakenedTests(trials: JudgedBreak[]): StrengthFinding[] {
  const findings = trials.flatMap(({ break: shown, outcome }): StrengthFinding[] => {
    if (outcome.kind !== 'unnoticed' || !outcome.oldTest) return [];
    const message = `Before the edit, this test noticed a break at ${shown.file}:${shown.line}. Now no test does.`;
    return [{ subkind: 'behavior-test-weakened', ...outcome.oldTest, message, break: shown }];
  });
  return uniqueBy(findings, ({ file, name }) => `${file}\0${name}`);
}
