import { unique } from '../core/lists.ts';
import { runnerFor } from '../languages/runners.ts';
import type { Lane, Run } from '../model/events.ts';
import type { Invocation } from '../model/project.ts';
import { withoutParents } from '../model/subtests.ts';

/** What the clean room saw of one test command, or of one side as a whole. */
export interface Observation {
  /** Each failing case, file or command, as evidence for a person. */
  failures: string[];
  /** Why some or all of the tests did not run, as sentences. */
  gaps: string[];
  /** What else a reader should know, as sentences. */
  notes: string[];
  /** Cases that passed or failed. Unknown for a script that reports no cases. */
  executed?: number;
  skipped: number;
  filesWithCases: string[];
  /** Files whose runner leaves the siblings of an `.only` out of its results, rather than listing them as skipped. */
  filesHidingUnfocused: string[];
}

const NOTHING: Observation = {
  failures: [],
  gaps: [],
  notes: [],
  executed: 0,
  skipped: 0,
  filesWithCases: [],
  filesHidingUnfocused: [],
};
const TAIL_LINES = 20;
const SCRIPT_SKIP_COUNT = /\b(\d+) (?:tests? |specs? )?(?:skipped|pending|todo)\b|^# (?:skip|skipped|todo) +(\d+)/gm;

export function notRun(reason: string): Observation {
  return { ...NOTHING, gaps: [reason] };
}

export function failing(failures: string[]): Observation {
  return { ...NOTHING, failures };
}

export function observeRun({ invocation }: Lane, run: Run): Observation {
  if (run.failedStep) {
    return run.stoppedBy ? notRun(stopped(`the ${run.failedStep}`)) : failing(run.result.errors);
  }
  return invocation.step ? observeStep(invocation.step.command, run) : observeRunner(invocation, run);
}

function observeRunner({ runner, custom }: Invocation, run: Run): Observation {
  const { exitCode, stoppedBy: timedOut, result } = run;
  const failures = [
    ...withoutParents(result.cases.filter(({ status }) => status === 'failed')).map(({ file, name, message }) =>
      withCause([file, name].filter(Boolean).join(' > '), message),
    ),
    ...result.files
      .filter(({ state }) => state === 'load-failed')
      .map(({ file, message }) => withCause(`${file} did not load`, message)),
  ];
  const gaps = timedOut ? [stopped(runner)] : [];
  if (!timedOut && failures.length === 0) {
    const unanswered = result.files.filter(({ state }) => state === 'unanswered').map(({ file }) => file);
    const silence = unanswered.length > 0 ? `, with no result from ${unanswered.slice(0, 5).join(', ')}` : '';
    const ending = `${custom ? 'The test command' : runner} exited with ${exitCode}${silence}`;
    // Onus may have guessed a custom command's test files wrongly, so a file with no result is a gap and not a failure.
    if (exitCode !== 0 || result.errors.length > 0 || (silence && !custom)) {
      failures.push(withTail(withCause(ending, result.errors[0]), run));
    } else if (silence) gaps.push(`${ending}. If those are not its tests, set \`tests.globs\`.`);
  }
  const filesWithCases = unique(result.cases.map(({ file }) => file));
  const skipped = result.cases.filter(({ status }) => status === 'skipped').length;
  return {
    failures,
    gaps,
    notes: [],
    executed: result.cases.length - skipped,
    skipped,
    filesWithCases,
    filesHidingUnfocused: runnerFor(runner).hidesUnfocused ? filesWithCases : [],
  };
}

/** For a test script whose runner Onus does not know: its exit code, and the counts of any JUnit that it left. */
function observeStep(command: string, run: Run): Observation {
  const { exitCode, stoppedBy, outputTail = '', counts } = run;
  if (stoppedBy) return notRun(stopped(command));
  const printedSkips = [...outputTail.matchAll(SCRIPT_SKIP_COUNT)].map((match) => Number(match[1] ?? match[2]));
  const failed = exitCode !== 0 || (counts !== undefined && counts.failures + counts.errors > 0);
  return {
    ...NOTHING,
    failures: failed ? [withTail(`${command} failed, with exit code ${exitCode}`, run)] : [],
    executed: counts && counts.tests - counts.skipped,
    skipped: counts?.skipped ?? Math.max(0, ...printedSkips),
  };
}

export function combine(parts: Observation[]): Observation {
  const sum = (counts: (number | undefined)[]): number => counts.reduce<number>((a, b) => a + (b ?? 0), 0);
  const executed = parts.map((part) => part.executed);
  return {
    failures: unique(parts.flatMap((part) => part.failures)),
    gaps: unique(parts.flatMap((part) => part.gaps)),
    notes: parts.flatMap((part) => part.notes),
    executed: executed.includes(undefined) ? undefined : sum(executed),
    skipped: sum(parts.map((part) => part.skipped)),
    filesWithCases: parts.flatMap((part) => part.filesWithCases),
    filesHidingUnfocused: parts.flatMap((part) => part.filesHidingUnfocused),
  };
}

export function withTail(what: string, { manifest: id, outputTail = '' }: Run): string {
  const tail = outputTail.trimEnd().split('\n').slice(-TAIL_LINES).join('\n');
  return `${what} (log: onus evidence show ${id.slice(0, 12)} --artifact -)${tail && `\n${tail}`}`;
}

function withCause(what: string, message = ''): string {
  // A first line that ends in a colon only announces the next one.
  const cause = message
    .trim()
    .replace(/^(.*:)\s*\n\s*/, '$1 ')
    .split('\n', 1)[0]
    ?.slice(0, 200);
  return cause ? `${what}: ${cause}` : what;
}

export function stopped(what: string): string {
  return `The time limit stopped ${what}. Look for a hang, or raise --sandbox-timeout.`;
}
