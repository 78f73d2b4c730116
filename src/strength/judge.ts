import { groupBy, nameSome, unique, uniqueBy } from '../core/lists.ts';
import type { ReportedBreak, Strength } from '../model/report.ts';
import type { Break, ChangedSite } from '../model/strength-events.ts';
import { isOfWholeFunction } from './choose.ts';
import { doubtAbout } from './doubt.ts';
import {
  type SkippedTests,
  type StrengthFinding,
  uncheckedFunctions,
  undosWithoutFinding,
  untestedIn,
  weakenedTests,
} from './findings.ts';
import { eventsOf, functionOf, isMissed, isOfChange, type JudgedBreak, type Shards, trialsOf } from './trials.ts';
import { watchableCode } from './unwatched-sites.ts';

const MAX_LISTED = 7;
/** Benchmarks, examples, documentation, type tests and maintenance scripts. Below a folder of sources, such a name may be the product's own. */
const SHOWCASE =
  /^scripts\/|^((?!(src|lib|app|internal|pkg)\/)[^/]+\/)*(bench(es|marks?)?[/.]|(_?examples?|demos?|docs?|test-d)\/)|\.(bench|test-d|tst)\.\w+$/;

export interface StrengthInput {
  shards: Shards;
  /** Every selected test ran, so code that no probe saw did not run. */
  complete: boolean;
  /** A test newly fails or is flaky. Code that ran only in failing tests then needs no row of its own. */
  failuresReported: boolean;
  /** Some tests passed only in a later run, which had no probes. */
  passedUnwatched?: boolean;
  skippedTests: SkippedTests;
  /** Changed files that may be scripts of the build. */
  tools?: readonly string[];
  /** Changed code to which the map leads no test. */
  unreached?: readonly string[];
}

export interface StrengthJudgement {
  /** Absent for a stream that watched nothing, such as one that an earlier version recorded. */
  strength?: Strength;
  findings: StrengthFinding[];
  /** The files that were judged by what ran. The map judges all others. */
  judgedFiles: Set<string>;
  /** The files in which a passing test ran some changed code. */
  ranFiles: string[];
  notVerified: string[];
}

/** What the tests check, from recorded events alone. */
export function judgeStrength(input: StrengthInput): StrengthJudgement {
  const events = input.shards.flat();
  const checks = (eventsOf(events, 'checks-edited')[0]?.edits ?? []).map(
    (edit): StrengthFinding => ({ subkind: 'behavior-checks-edited', ...edit }),
  );
  const code = eventsOf(events, 'changed-code').at(-1);
  if (!code) return { findings: checks, judgedFiles: new Set(), ranFiles: [], notVerified: [] };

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
  const pathsWhere = (hasRun: boolean): string[] =>
    watchable.files.filter(({ sites }) => sites.some(({ probe }) => ran.has(probe)) === hasRun).map(({ path }) => path);
  const ranFiles = pathsWhere(true);
  const showcases = unique([...pathsWhere(false), ...(input.unreached ?? [])]).filter(
    (path) => (SHOWCASE.test(path) || input.tools?.includes(path)) && !ranFiles.includes(path),
  );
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
  const undone = undosWithoutFinding(trials).flatMap((trial) => (trial.break.restores ? [] : trial.break));
  const counted = trials.filter((trial) => trial.outcome.kind !== 'uncounted' && !undone.includes(trial.break));
  const controlFailed = eventsOf(events, 'control-failed').length > 0;
  const tried = trials.filter(isOfChange).length;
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
      untried: Math.max(0, planned - tried),
    },
    findings: [...weakened, ...unchecked, ...untested, ...checks],
    judgedFiles,
    ranFiles,
    notVerified: [
      ...(undone.length > 0 ? [mentionOfUndone(undone)] : []),
      ...(showcases.length > 0
        ? [`No test runs these benchmarks, examples, type tests or scripts: ${nameSome(showcases)}.`]
        : []),
      ...[...groupBy(unwatched, ({ reason }) => reason)].map(
        ([reason, files]) =>
          `Onus did not see which statements ran in ${nameSome(files.map(({ path }) => path))}, because ${reason}. It went by the imports instead.`,
      ),
      ...(doubt && trials.length === 0 && statements.length > 0
        ? [`Onus cannot tell whether tests notice a break of the changed code, because ${doubt}.`]
        : []),
      ...(statements.length > 0 && tried > 0 && counted.length + undone.length === 0 && !controlFailed
        ? [
            `Onus cannot tell whether tests notice a break of the changed code: it tried ${tried}, and none both compiled and was seen to run.`,
          ]
        : []),
      ...watchable.notes,
      ...(controlFailed
        ? ['Some breaks were not counted, because the tests that run their code also fail without them when run apart.']
        : []),
    ],
  };
}

function mentionOfUndone(breaks: readonly Break[]): string {
  const functions = nameSome(breaks.map(({ file, within }) => `${within.name} (${file}:${within.line})`));
  return `The tests also pass with the old code of ${functions}. Unless that is a refactoring, no test checks what is new in it.`;
}

function reportedBreak({ break: { kind, file, line, before, after }, outcome }: JudgedBreak): ReportedBreak {
  return { kind, file, line, before, after, ...(outcome.kind === 'noticed' && { noticedBy: outcome.by }) };
}
