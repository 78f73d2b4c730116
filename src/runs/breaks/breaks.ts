import type { BreakOutcome, StrengthEvent } from '../../model/strength-events.ts';
import { StepFailed } from '../../sandbox/sandbox.ts';
import { type BreakCandidate, candidatesOf, describeBreak } from '../../strength/candidates.ts';
import type { ChangedCode } from '../../strength/changed-code.ts';
import { nextBreak } from '../../strength/choose.ts';
import { compilesInRun } from './break-sandbox.ts';
import { BreakTrials } from './break-trials.ts';
import { ChangedCodeBreaks, type ChangedCodeBreaksInput } from './changed-code-breaks.ts';
import { type EditedTestsInput, surveyEditedTests, WeakenedTestBreaks } from './weakened-tests.ts';

export interface BreaksInput
  extends Omit<EditedTestsInput, 'code'>,
    Pick<ChangedCodeBreaksInput, 'runs' | 'testsOf' | 'changedTests'> {
  code: ChangedCode;
  /** `behavior.breaks` */
  limit: number;
  emit(event: StrengthEvent): void;
  showProgress(work: () => Promise<void>): Promise<void>;
}

/** Tries breaks one after another. Those that the time or a failing sandbox does not allow stay untried. */
export async function runBreaks(input: BreaksInput): Promise<void> {
  const { code, runs, limit, emit, host } = input;
  const lists = await candidatesOf(code, (probe) => runs.some(({ hits }) => hits.ranInPassingTest(probe)));
  emit({ type: 'breaks-planned', count: lists.flat().length });
  if (limit === 0) return;
  try {
    // No choice of `limit` breaks gets further than this.
    const reachable = lists.slice(0, limit).map((list) => list.slice(0, limit));
    await input.showProgress(() => tryBreaks(input, reachable));
  } catch (error) {
    if (!host.signal.aborted && !(error instanceof StepFailed)) throw error;
  }
}

async function tryBreaks(input: BreaksInput, ofChange: BreakCandidate[][]): Promise<void> {
  const { host, head, limit, emit } = input;
  const editedTests = { ...input, code: input.code.event };
  const suspicions = await surveyEditedTests(editedTests, limit).catch((error: unknown) =>
    // Old tests that do not build with the new code can show nothing.
    error instanceof StepFailed ? [] : Promise.reject(error),
  );
  const lists = [...suspicions.map(({ candidates }) => candidates), ...ofChange];
  const trials = new BreakTrials(host, head, lists.flat());
  const changed = new ChangedCodeBreaks({ ...input, trials, candidates: ofChange.flat() });
  const weakened = new WeakenedTestBreaks(editedTests, trials, suspicions);
  const outcomes = new Map<string, BreakOutcome>();
  try {
    while (outcomes.size < limit) {
      const candidate = nextBreak(lists, outcomes, compilesInRun);
      if (!candidate) break;
      const suspicion = suspicions.find(({ candidates }) => candidates.includes(candidate));
      const trial = await (suspicion ? weakened.try(candidate, suspicion) : changed.try(candidate));
      outcomes.set(candidate.id, trial.outcome);
      const own = describeBreak(suspicion ? { ...candidate, probes: [] } : candidate);
      const described = trial.widened
        ? { ...describeBreak({ ...candidate, ...candidate.wider }), line: own.line }
        : own;
      emit({ type: 'break', break: described, outcome: trial.outcome, manifests: trial.manifests });
      // One break shows that a test was weakened.
      if (suspicion && trial.outcome.kind === 'unnoticed') lists.splice(lists.indexOf(suspicion.candidates), 1);
    }
    for (const event of await trials.checkWitnesses()) emit(event);
  } finally {
    await Promise.all([trials.close(), weakened.close()]);
  }
}
