import { compareText, unique } from '../../core/lists.ts';
import { runnerFor } from '../../languages/runners.ts';
import type { CaseRef } from '../../model/report.ts';
import type { RunResult } from '../../model/runner.ts';
import type { ControlFailedEvent } from '../../model/strength-events.ts';
import type { BreakCandidate } from '../../strength/candidates.ts';
import { isOfWholeFunction } from '../../strength/choose.ts';
import { failuresOf, newFailures } from '../../strength/outcome.ts';
import type { Hits } from '../../strength/probes.ts';
import { type BreakTrials, type Reference, scopeOf, type Trial, wholeFiles } from './break-trials.ts';

/** Most breaks are noticed by the first few cases that run their code. */
const FIRST_CASES = 12;

/** A run of the head with probes in the changed code. */
export interface WatchedRun extends Reference {
  hits: Hits;
  /** The tests that fail only under probes, with the run in which they passed. */
  upset?: { tests: CaseRef[] } & Pick<Reference, 'result' | 'seconds'>;
}

interface Control {
  /** Cases that do not pass on their own are run with the rest of their file, and with all that the head's run loaded. */
  byFile: boolean;
  /** The control's result, if some cases fail even so. They need other files to run, and have their say only among all. */
  withFailures?: RunResult;
  seconds: number;
}

export interface ChangedCodeBreaksInput {
  trials: BreakTrials;
  runs: readonly WatchedRun[];
  /** All the breaks that may be tried. */
  candidates: readonly BreakCandidate[];
  /** The selected test files that the map links with a changed file. */
  testsOf(path: string): readonly string[];
  /** Test files that the change adds or edits, which are the likeliest to check it. */
  changedTests: ReadonlySet<string>;
  emit(event: ControlFailedEvent): void;
}

/** Tries breaks of the changed code against the cases that ran it. */
export class ChangedCodeBreaks {
  readonly #input: ChangedCodeBreaksInput;
  readonly #controls = new Map<WatchedRun, Control | undefined>();

  constructor(input: ChangedCodeBreaksInput) {
    this.#input = input;
  }

  async try(candidate: BreakCandidate): Promise<Trial> {
    const own = await this.#tryInEachRun(candidate);
    if (own.outcome.kind !== 'uncounted' || !candidate.wider) return own;
    // A test that fails when the whole file is undone may be checking any of its edits.
    const ofFile = this.#input.candidates.filter(({ unit }) => unit.source === candidate.unit.source);
    const probes = isShownWhenMissed(candidate) ? unique(ofFile.flatMap((each) => each.probes)) : candidate.probes;
    const wider = await this.#tryInEachRun({ ...candidate, ...candidate.wider, probes });
    return wider.outcome.kind === 'unnoticed' ? { ...wider, widened: true } : own;
  }

  async #tryInEachRun(candidate: BreakCandidate): Promise<Trial> {
    const trials: Trial[] = [];
    for (const run of this.#input.runs) {
      const last = trials.at(-1);
      // A break that does not compile for one command would most likely cost every other a build, and prove nothing.
      if (last?.outcome.kind === 'noticed' || last?.failedToLoad) break;
      if (candidate.probes.some((probe) => run.hits.ranInPassingTest(probe)))
        trials.push(await this.#tryIn(run, candidate));
    }
    const of = (wanted: string): Trial | undefined => trials.find(({ outcome }) => outcome.kind === wanted);
    const decisive = (): Trial | undefined => of('noticed') ?? of('uncounted') ?? of('unnoticed');
    for (const { upset, ...run } of this.#input.runs) {
      if (!upset || decisive()?.outcome.kind !== 'unnoticed') continue;
      const reference = { ...run, ...upset };
      trials.push(await this.#input.trials.attemptUnwatched(candidate, scopeOf(reference, upset.tests), reference));
    }
    return {
      outcome: decisive()?.outcome ?? { kind: 'uncounted' },
      manifests: trials.flatMap(({ manifests }) => manifests),
    };
  }

  async #tryIn(run: WatchedRun, candidate: BreakCandidate): Promise<Trial> {
    const { trials } = this.#input;
    if (!this.#controls.has(run)) this.#controls.set(run, await this.#control(run));
    const control = this.#controls.get(run);
    if (!control) return { outcome: { kind: 'uncounted' }, manifests: [] };
    const reference = referenceOf(run, control.byFile);
    const cases = this.#firstCases(run, [candidate], control.byFile);
    const first = await trials.attempt(candidate, scopeOf({ ...reference, seconds: control.seconds }, cases), {
      ...reference,
      result: control.withFailures ?? reference.result,
    });
    const all = this.#allCases(run, candidate);
    if (!first.run || hasRun(first.run.result, all)) return first;
    // The first cases can be a guess, so the others are tried if none of them ran the broken code.
    const wasPassedBy = !first.run.reached && failuresOf(first.run.result).length === 0;
    if (first.outcome.kind !== 'unnoticed' && !wasPassedBy) return first;
    const files = control.withFailures ? run.files : unique(all.map(({ file }) => file));
    const second = await trials.attempt(candidate, scopeOf(reference, wholeFiles(files)), reference);
    return { ...second, manifests: [...first.manifests, ...second.manifests] };
  }

  async #control(run: WatchedRun): Promise<Control | undefined> {
    const { trials, candidates, emit } = this.#input;
    for (const byFile of [false, true]) {
      const control = await trials.control(
        scopeOf(referenceOf(run, byFile), this.#firstCases(run, candidates, byFile)),
      );
      const failures = newFailures(control.result, run.result);
      if (failures.length === 0) return { byFile, seconds: control.seconds };
      if (!byFile) continue;
      const othersPass = control.result.cases.some(({ status }) => status === 'passed');
      if (othersPass && failures.every(({ name }) => name !== ''))
        return { byFile, withFailures: control.result, seconds: control.seconds };
      emit({ type: 'control-failed', manifest: control.manifest, voids: [] });
    }
    return undefined;
  }

  #firstCases({ hits }: WatchedRun, candidates: readonly BreakCandidate[], byFile: boolean): CaseRef[] {
    const isChanged = ({ file }: CaseRef): number => Number(this.#input.changedTests.has(file));
    const cases = candidates.flatMap(({ probes }) => {
      const known = hits.casesKnownToRun(probes);
      if (known.length === 0) {
        const possible = hits.casesThatMayRun(probes);
        const likeliest = possible.some(isChanged) ? possible.filter(isChanged) : possible;
        return wholeFiles(unique(likeliest.map(({ file }) => file)));
      }
      // The run's own order of files differs from one time to the next.
      const ordered = known.sort((a, b) => isChanged(b) - isChanged(a) || compareText(a.file, b.file));
      return ordered.slice(0, FIRST_CASES);
    });
    return byFile ? wholeFiles(cases.map(({ file }) => file)) : cases;
  }

  /** A case can check what another one computed and cached, so a break is shown only once its whole process missed it. */
  #allCases({ hits, result, invocation }: WatchedRun, candidate: BreakCandidate): CaseRef[] {
    const ran = hits.casesThatMayRun(candidate.probes);
    if (!isShownWhenMissed(candidate)) return ran;
    // Putting a file back also takes away declarations, which a test can use without running a probe.
    const reachesFurther =
      candidate.id === candidate.wider?.id || runnerFor(invocation.runner).sharesProcess?.(invocation);
    const neighbours = reachesFurther ? this.#input.testsOf(candidate.unit.source.path) : [];
    const files = new Set([...ran.map(({ file }) => file), ...neighbours]);
    return result.cases.filter(({ file, status }) => status === 'passed' && files.has(file));
  }
}

/** Undoing or emptying a function only backs up the break of one of its statements. */
function isShownWhenMissed(candidate: BreakCandidate): boolean {
  return !isOfWholeFunction(candidate) || candidate.restores === true || candidate.isShown === true;
}

function referenceOf(run: WatchedRun, byFile: boolean): Reference {
  return { ...run, loadsAll: byFile && run.loadsAll };
}

function hasRun(result: RunResult, cases: readonly CaseRef[]): boolean {
  const keyOf = ({ file, name }: CaseRef): string => `${file}\0${name}`;
  const passed = new Set(result.cases.filter(({ status }) => status === 'passed').map(keyOf));
  return cases.every((each) => passed.has(keyOf(each)));
}
