import { groupBy, unique, uniqueBy } from '../../core/lists.ts';
import type { Tree } from '../../git/tree.ts';
import type { Suite } from '../../model/project.ts';
import type { CaseRef } from '../../model/report.ts';
import type { RunResult, TestCase } from '../../model/runner.ts';
import type { BreakOutcome, ControlFailedEvent } from '../../model/strength-events.ts';
import { StepFailed } from '../../sandbox/sandbox.ts';
import type { BreakCandidate } from '../../strength/candidates.ts';
import { failuresOf, newFailures, outcomeOf } from '../../strength/outcome.ts';
import { withTexts } from '../../strength/probes.ts';
import { askedOf } from '../retry-order.ts';
import type { LentBuild } from '../shortcuts.ts';
import { limitOfExpectedHang } from '../time-limit.ts';
import {
  type BreakHost,
  BreakSandbox,
  hasRoomForMore,
  type Scope,
  type ScopeRun,
  type TestCommand,
} from './break-sandbox.ts';

/** A run with no break, which says what fails anyway and how long the tests take. */
export interface Reference extends TestCommand {
  files: string[];
  result: RunResult;
  seconds: number;
}

export interface Trial {
  outcome: BreakOutcome;
  manifests: string[];
  /** The break's wider form was made in its place. */
  widened?: boolean;
  /** The tests did not compile or load with the break. */
  failedToLoad?: boolean;
}

/** One tree's tests, set against breaks. */
export class BreakTrials {
  readonly #host: BreakHost;
  readonly #tree: Tree;
  readonly #candidates: readonly BreakCandidate[];
  readonly #lent: ReadonlyMap<Suite, LentBuild>;
  readonly #sandboxes = new Map<Suite, BreakSandbox>();
  readonly #witnesses: { id: string; by: CaseRef; reference: Reference }[] = [];

  /** `candidates` are all the breaks that may be tried. */
  constructor(host: BreakHost, tree: Tree, candidates: readonly BreakCandidate[], lent = new Map<Suite, LentBuild>()) {
    this.#lent = lent;
    this.#host = host;
    this.#tree = tree;
    this.#candidates = candidates;
  }

  async control(scope: Scope): Promise<ScopeRun> {
    return (await this.#sandboxOf(scope.suite)).run(scope);
  }

  async runWith(candidate: BreakCandidate, scope: Scope): Promise<ScopeRun | undefined> {
    return (await this.#sandboxOf(scope.suite)).runWith(candidate, scope);
  }

  /** `scope` is a part of what `reference` ran. */
  async attempt(candidate: BreakCandidate, scope: Scope, reference: Reference): Promise<Trial & { run?: ScopeRun }> {
    const run = await this.#runToFirstNewFailure(candidate, scope, reference.result);
    if (!run) return { outcome: { kind: 'uncounted' }, manifests: [] };
    const outcome = outcomeOf(run, reference.result);
    if (outcome.kind === 'noticed') this.#witnesses.push({ id: candidate.id, by: outcome.by, reference });
    const failedToLoad = newFailures(run.result, reference.result).some(({ loading }) => loading);
    return { outcome, manifests: [run.manifest], failedToLoad, run };
  }

  /** For tests that a probe would fail. Their failure is not counted, since nothing shows that they ran the break. */
  async attemptUnwatched(
    { unit: { source }, edit }: BreakCandidate,
    scope: Scope,
    reference: Reference,
  ): Promise<Trial> {
    if (!hasRoomForMore(this.#host, [scope])) await this.close();
    const broken = withTexts(this.#tree, new Map([[source.path, source.edited(edit)]]));
    const sandbox = new BreakSandbox(this.#host, scope.suite, this.#tree, broken);
    try {
      const run = await sandbox.run(scope);
      const passes = outcomeOf({ ...run, reached: true }, reference.result).kind === 'unnoticed';
      return { outcome: { kind: passes ? 'unnoticed' : 'uncounted' }, manifests: [run.manifest] };
    } catch (error) {
      if (!(error instanceof StepFailed)) throw error;
      return { outcome: { kind: 'uncounted' }, manifests: [] };
    } finally {
      await sandbox.close();
    }
  }

  /**
   * Runs the tests that noticed breaks once more with none. One that fails now did not fail because of its break, but
   * for want of the tests around it, or from damage that a break did outside the repository's files.
   */
  async checkWitnesses(): Promise<ControlFailedEvent[]> {
    const events: ControlFailedEvent[] = [];
    for (const witnesses of groupBy(this.#witnesses.splice(0), ({ reference }) => reference.invocation).values()) {
      const { reference } = witnesses.reduce((a, b) => (b.reference.seconds > a.reference.seconds ? b : a));
      const run = await this.control(
        scopeOf(
          reference,
          witnesses.map(({ by }) => by),
        ),
      );
      const voids = witnesses
        .filter(({ by, reference: { result } }) =>
          newFailures(run.result, result).some(
            ({ file, name }) => name === '' || by.name === '' || (file === by.file && name === by.name),
          ),
        )
        .map(({ id }) => id);
      if (voids.length > 0) events.push({ type: 'control-failed', manifest: run.manifest, voids });
    }
    return events;
  }

  async close(): Promise<void> {
    for (const sandbox of this.#sandboxes.values()) await sandbox.close();
  }

  /** A test that fails anyway would stop the run before the others had their say. */
  async #runToFirstNewFailure(
    candidate: BreakCandidate,
    scope: Scope,
    unbroken: RunResult,
  ): Promise<ScopeRun | undefined> {
    const sandbox = await this.#sandboxOf(scope.suite);
    const isAsked = askedOf(scope);
    if (!failuresOf(unbroken).some(isAsked)) {
      const run = await sandbox.runWith(candidate, { ...scope, bail: true });
      const own = run ? newFailures(run.result, unbroken) : [];
      // A runner may run more than it was asked to.
      if (!run || own.some(({ name }) => name !== '') || own.length === failuresOf(run.result).length) return run;
    }
    return sandbox.runWith(candidate, scope);
  }

  async #sandboxOf(suite: Suite): Promise<BreakSandbox> {
    const known = this.#sandboxes.get(suite);
    if (known) return known;
    const sandbox = new BreakSandbox(this.#host, suite, this.#tree);
    this.#sandboxes.set(suite, sandbox);
    await sandbox.compileIn(this.#candidates, this.#lent.get(suite));
    return sandbox;
  }
}

/** These cases of a run, within a multiple of its time. A case with no name stands for its file, and one with no file for all. */
export function scopeOf(reference: Reference, cases: readonly (CaseRef | TestCase)[]): Scope {
  const { suite, invocation, loadsAll, files, seconds } = reference;
  const scope = { suite, invocation, loadsAll, files, limitSeconds: limitOfExpectedHang(seconds) };
  if (cases.some(({ file }) => !files.includes(file))) return scope;
  const named = uniqueBy(cases, ({ file, name }) => `${file}\0${name}`).map(({ file, name }) => ({ file, name }));
  return {
    ...scope,
    files: unique(cases.map(({ file }) => file)),
    cases: named.every(({ name }) => name !== '') ? named : undefined,
  };
}

export function wholeFiles(files: readonly string[]): CaseRef[] {
  return files.map((file) => ({ file, name: '' }));
}
