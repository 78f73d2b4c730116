import { groupBy, unique } from '../../core/lists.ts';
import type { Suite } from '../../model/project.ts';
import type { BreakEvent, BreakOutcome, StrengthEvent } from '../../model/strength-events.ts';
import { StepFailed } from '../../sandbox/sandbox.ts';
import { type BreakCandidate, candidatesOf, describeBreak } from '../../strength/candidates.ts';
import type { ChangedCode } from '../../strength/changed-code.ts';
import { nextBreak } from '../../strength/choose.ts';
import { undosWithoutFinding } from '../../strength/findings.ts';
import type { LentBuild } from '../shortcuts.ts';
import { BreakQueue } from './break-queue.ts';
import { compilesInRun, hasRoomForMore } from './break-sandbox.ts';
import { BreakTrials, type Trial } from './break-trials.ts';
import { ChangedCodeBreaks, type ChangedCodeBreaksInput } from './changed-code-breaks.ts';
import { seenDifferences, type TriedCandidate } from './seen-differences.ts';
import { type EditedTestsInput, type Suspicion, surveyEditedTests, WeakenedTestBreaks } from './weakened-tests.ts';

/** A second sandbox costs two runs of its own, before and after its breaks. */
const LEAST_FOR_TWO = 4;
const NOTICED: BreakOutcome = { kind: 'noticed', by: { file: '', name: '' } };

export interface BreaksInput
  extends Omit<EditedTestsInput, 'code'>,
    Pick<ChangedCodeBreaksInput, 'runs' | 'testsOf' | 'changedTests'> {
  code: ChangedCode;
  /** `behavior.breaks` */
  limit: number;
  isSharded: boolean;
  emit(event: StrengthEvent): void;
  showProgress(work: () => Promise<void>): Promise<void>;
}

/** Breaks that the time or a failing sandbox does not allow stay untried. */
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
  const doubtsTests = suspicions.some(({ candidates }) => candidates.length > 0);
  // A lent build has no probes in unchanged code, so nothing would show that a test ran the built copy of it.
  const lent = doubtsTests ? undefined : await lentBuilds(input, ofChange.flat());
  const trials = new BreakTrials(host, head, lists.flat(), lent);
  const count = Math.min(limit, lists.flat().length);
  const hasRoom = doubtsTests ? hasRoomForMore(host, input.lanes) && ofChange.length > 0 : host.capacity > 1;
  const looksAhead = hasRoom && count >= LEAST_FOR_TWO && !lists.flat().some(compilesInRun);
  const all = looksAhead ? [trials, new BreakTrials(host, head, lists.flat(), lent)] : [trials];
  // The search for weakened tests then has the first sandbox to itself.
  const ofChangedCode = doubtsTests ? all.slice(-1) : all;
  const changed = new BreakQueue(
    ofChangedCode.map((own) => new ChangedCodeBreaks({ ...input, trials: own, candidates: ofChange.flat() })),
  );
  const weakened = new WeakenedTestBreaks(editedTests, trials, suspicions);
  const suspicionOf = (candidate: BreakCandidate): Suspicion | undefined =>
    suspicions.find(({ candidates }) => candidates.includes(candidate));
  const outcomes = new Map<string, BreakOutcome>();
  const tried: TriedCandidate[] = [];
  const costly = ({ unit }: BreakCandidate): boolean => unit.source.watcher.startsSlowly === true;
  const next = (known: typeof outcomes): BreakCandidate | undefined =>
    nextBreak(lists, known, { costly, isSharded: input.isSharded });
  const checkWitnesses = async (): Promise<void> => {
    for (const event of (await Promise.all(all.map((own) => own.checkWitnesses()))).flat()) {
      const voids = event.voids.filter((id) => outcomes.has(id));
      if (voids.length > 0) emit({ ...event, voids });
    }
  };
  try {
    while (outcomes.size < limit) {
      const candidate = next(outcomes);
      if (!candidate) break;
      const suspicion = suspicionOf(candidate);
      const pending = suspicion ? weakened.try(candidate, suspicion) : changed.try(candidate);
      // Most breaks are noticed, so the one that would then come next starts now. A wrong guess changes no choice.
      const likely = looksAhead && outcomes.size + 1 < limit && next(new Map(outcomes).set(candidate.id, NOTICED));
      if (likely && !suspicionOf(likely)) void changed.try(likely);
      const trial = await pending;
      outcomes.set(candidate.id, trial.outcome);
      const event = eventOf(suspicion ? { ...candidate, probes: [] } : candidate, trial);
      tried.push({ ...event, candidate });
      emit(event);
      // One break shows that a test was weakened.
      if (suspicion && trial.outcome.kind === 'unnoticed') lists.splice(lists.indexOf(suspicion.candidates), 1);
    }
    await changed.idle();
    // The time may run out during the comparisons.
    await checkWitnesses();
    const undos = undosWithoutFinding(tried);
    for await (const { undo, seen, manifests } of seenDifferences(input, ofChangedCode[0] as BreakTrials, undos)) {
      // The first trial left out the tests that only a finding must be set against.
      const trial = await changed.try({ ...undo.candidate, isShown: true });
      const outcome = trial.outcome.kind === 'unnoticed' ? { ...trial.outcome, seen } : trial.outcome;
      emit({ type: 'break', break: undo.break, outcome, manifests: [...trial.manifests, ...manifests] });
    }
    await checkWitnesses();
  } finally {
    await changed.idle();
    await Promise.all([...all, weakened].map((each) => each.close()));
  }
}

function eventOf(candidate: BreakCandidate, { outcome, manifests, widened }: Trial): BreakEvent {
  const own = describeBreak(candidate);
  const described = widened ? { ...describeBreak({ ...candidate, ...candidate.wider }), aimedLine: own.line } : own;
  return { type: 'break', break: described, outcome, manifests };
}

/** The head's build for each suite whose tests of these breaks can all do with it. */
async function lentBuilds({ host, runs }: BreaksInput, candidates: BreakCandidate[]): Promise<Map<Suite, LentBuild>> {
  const probes = unique(candidates.flatMap((candidate) => candidate.probes));
  const lent = new Map<Suite, LentBuild>();
  for (const [suite, own] of groupBy(runs, (run) => run.suite)) {
    const [first, ...others] = await Promise.all(
      own.map((run) => host.lend(run, unique(run.hits.casesThatMayRun(probes).map(({ file }) => file)))),
    );
    if (first && others.every(Boolean)) lent.set(suite, first);
  }
  return lent;
}
