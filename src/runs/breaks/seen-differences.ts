import { unique, uniqueBy } from '../../core/lists.ts';
import type { Tree } from '../../git/tree.ts';
import type { TestCase } from '../../model/runner.ts';
import type { Watcher } from '../../model/strength.ts';
import type { SeenDifference } from '../../model/strength-events.ts';
import type { BreakCandidate } from '../../strength/candidates.ts';
import { differenceIn, type Reading, type Tap, tappedTests } from '../../strength/taps.ts';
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

interface Comparison {
  seen: SeenDifference;
  manifests: string[];
}

/** Tells fixes from refactorings: gives those of the unnoticed `undos` from which the change's tests get another value. */
export async function* seenDifferences(
  { watchers, head, runs, changedTests }: ComparisonInput,
  trials: BreakTrials,
  undos: readonly TriedCandidate[],
): AsyncGenerator<Comparison & { undo: TriedCandidate }> {
  const open = new Set(uniqueBy(undos, ({ break: { file, diff } }) => file + diff));
  for (const run of runs) {
    const casesOf = ({ candidate }: TriedCandidate): TestCase[] =>
      run.hits.casesThatMayRun(candidate.probes).filter(({ file }) => changedTests.has(file) || process.env.ALLTAPS);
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
  readonly #ofNew: Reading[] = [];
  #manifest = '';

  constructor(trials: BreakTrials, scope: Scope, taps: readonly Tap[]) {
    this.#trials = trials;
    this.#scope = scope;
    this.#taps = taps;
  }

  async compare(undo: BreakCandidate): Promise<Comparison | undefined> {
    const ofOld: Reading[] = [];
    for (;;) {
      if (this.#ofNew.length === ofOld.length) {
        const control = await this.#trials.control(this.#scope);
        this.#ofNew.push(control.values);
        this.#manifest = control.manifest;
      }
      const undone = this.#ofNew[0]?.size ? await this.#trials.runWith(undo, this.#scope) : undefined;
      if (!undone?.reached) return undefined;
      ofOld.push(undone.values);
      const seen = differenceIn(this.#taps, this.#ofNew, ofOld);
      if (process.env.TAPLOG)
        console.error(
          'TAPS',
          undo.id.slice(0, 60),
          this.#taps.length,
          this.#ofNew[0]?.size,
          ofOld.at(-1)?.size,
          undone.seconds,
          undone.result.cases.filter((c) => c.status === 'failed').length,
          seen,
        );
      if (!seen) return undefined;
      if (ofOld.length === ROUNDS) return { seen, manifests: [this.#manifest, undone.manifest] };
    }
  }
}
