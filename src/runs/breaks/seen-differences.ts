import { unique, uniqueBy } from '../../core/lists.ts';
import type { Tree } from '../../git/tree.ts';
import type { TestCase } from '../../model/runner.ts';
import type { Watcher } from '../../model/strength.ts';
import type { SeenDifference } from '../../model/strength-events.ts';
import type { BreakCandidate } from '../../strength/candidates.ts';
import { differenceIn, type Tap, type TappedValues, tappedTests } from '../../strength/taps.ts';
import type { JudgedBreak } from '../../strength/trials.ts';
import type { Scope } from './break-sandbox.ts';
import { type BreakTrials, scopeOf } from './break-trials.ts';
import type { WatchedRun } from './changed-code-breaks.ts';

/** Runs of each side, in turns. A test that tosses a coin seems to see a difference in 1 of 128 comparisons. */
const ROUNDS = 4;

export interface TriedCandidate extends JudgedBreak {
  candidate: BreakCandidate;
}

interface ComparisonInput {
  watchers: readonly Watcher[];
  head: Tree;
  runs: readonly WatchedRun[];
  changedTests: ReadonlySet<string>;
}

interface ShownDifference {
  seen: SeenDifference;
  manifests: string[];
}

/** Tells fixes from refactorings: gives those of the unnoticed `undos` from which the change's tests get another value. */
export async function* seenDifferences(
  { watchers, head, runs, changedTests }: ComparisonInput,
  trials: BreakTrials,
  undos: readonly TriedCandidate[],
): AsyncGenerator<ShownDifference & { undo: TriedCandidate }> {
  const open = new Set(uniqueBy(undos, ({ break: { file, diff } }) => file + diff));
  for (const run of runs) {
    const casesOf = ({ candidate }: TriedCandidate): TestCase[] =>
      run.hits.casesThatMayRun(candidate.probes).filter(({ file }) => changedTests.has(file));
    const reached = [...open].filter((undo) => casesOf(undo).length > 0);
    const cases = unique(reached.flatMap(casesOf));
    const { files, taps } = await tappedTests(watchers, head, unique(cases.map(({ file }) => file)));
    if (taps.length === 0) continue;
    const tests = new TappedRuns(trials, { ...scopeOf(run, cases), tapped: files }, taps);
    for (const undo of reached) {
      const wasWidened = undo.break.aimedLine !== undefined;
      const comparison = await tests.compare({ ...undo.candidate, ...(wasWidened && undo.candidate.wider) });
      if (comparison && open.delete(undo)) yield { ...comparison, undo };
    }
  }
}

/** Tests with taps in them. Their runs with no break serve every comparison. */
class TappedRuns {
  readonly #trials: BreakTrials;
  readonly #scope: Scope;
  readonly #taps: readonly Tap[];
  readonly #ofNew: TappedValues[] = [];
  #manifest = '';

  constructor(trials: BreakTrials, scope: Scope, taps: readonly Tap[]) {
    this.#trials = trials;
    this.#scope = scope;
    this.#taps = taps;
  }

  async compare(undo: BreakCandidate): Promise<ShownDifference | undefined> {
    const ofOld: TappedValues[] = [];
    let seen: SeenDifference | undefined;
    let manifest = '';
    let placebo: TappedValues[] = [];
    const difference = (): SeenDifference | undefined => differenceIn(this.#taps, [...this.#ofNew, ...placebo], ofOld);
    while (ofOld.length < ROUNDS) {
      if (ofOld.length === ROUNDS - 1) placebo = await this.#runPlacebo(undo);
      else if (this.#ofNew.length === ofOld.length) await this.#runNew();
      // Most differences are clocks and random names, which the second run of the new code gives away.
      if (seen ? !difference() : this.#ofNew[0]?.size === 0) return undefined;
      const undone = await this.#trials.runWith(undo, this.#scope);
      if (!undone?.reached) return undefined;
      ofOld.push(undone.values);
      [seen, manifest] = [difference(), undone.manifest];
      if (!seen) return undefined;
    }
    return seen && { seen, manifests: [this.#manifest, manifest] };
  }

  /** The new code, written and probed as a break is, since that alone can shift a value such as a file's descriptor. */
  async #runPlacebo(undo: BreakCandidate): Promise<TappedValues[]> {
    const edit = { ...undo.edit, text: undo.unit.source.textOf(undo.edit) };
    const run = await this.#trials.runWith({ ...undo, id: `${undo.id}:placebo`, edit }, this.#scope);
    return [run?.values ?? new Map()];
  }

  async #runNew(): Promise<void> {
    const { values, manifest } = await this.#trials.control(this.#scope);
    this.#ofNew.push(values);
    this.#manifest = manifest;
  }
}
