import { unique } from '../../core/lists.ts';
import { allFinished } from '../../core/promises.ts';
import type { Tree } from '../../git/tree.ts';
import type { CaseRef } from '../../model/report.ts';
import type { Watcher } from '../../model/strength.ts';
import type { ChangedCodeEvent } from '../../model/strength-events.ts';
import { type BreakCandidate, isBreakable } from '../../strength/candidates.ts';
import { type Probes, readSource } from '../../strength/changed-code.ts';
import { candidatesForEdit, editedCases, type TestEdit, testEditOf } from '../../strength/edited-tests.ts';
import { outcomeOf } from '../../strength/outcome.ts';
import { probedFiles, withTexts } from '../../strength/probes.ts';
import { type BreakHost, BreakSandbox, hasRoomForMore, type TestCommand } from './break-sandbox.ts';
import { BreakTrials, type Reference, scopeOf, type Trial, wholeFiles } from './break-trials.ts';
import type { WatchedRun } from './changed-code-breaks.ts';
import { withOwnTests } from './own-tests.ts';

/** The nearest sources up to this size get probes, so that watching a test stays cheap. */
const MAX_SURVEYED_BYTES = 512 * 1024;

export interface TestFiles extends TestCommand {
  files: string[];
}

export interface EditedTestsInput {
  host: BreakHost;
  watchers: readonly Watcher[];
  base: Tree;
  head: Tree;
  /** The head's code under the base's tests. */
  cross: Tree;
  code: ChangedCodeEvent;
  /** The tests and helpers that the change edits, with the test files that they are or serve. */
  edited: readonly { path: string; tests: readonly string[]; isAlsoCode?: boolean }[];
  /** The test files that this shard runs on both sides. */
  lanes: readonly TestFiles[];
  /** The sources that these tests may run, nearest first, without tests and helpers. */
  sourcesReachedBy(tests: string[]): Promise<string[]>;
  /** Every test of the head that may run this source, selected or not. */
  testsReaching(path: string): Promise<TestFiles[]>;
}

/** An edit's breaks, with what its old and new tests ran. */
export interface Suspicion {
  candidates: BreakCandidate[];
  old: WatchedRun;
  now: WatchedRun;
}

/** Finds the edits that may weaken a test, at most `limit` of them, and watches their old and new forms. */
export async function surveyEditedTests(input: EditedTestsInput, limit: number): Promise<Suspicion[]> {
  const { watchers, base, head, cross } = input;
  const edits: { edit: TestEdit; tests: readonly string[]; lane: TestFiles }[] = [];
  for (const { path, tests, isAlsoCode } of input.edited) {
    const lane = input.lanes.find(({ files }) => files.some((file) => tests.includes(file)));
    if (!lane || edits.length === limit) continue;
    const [before, after] = [await readSource(watchers, base, path), await readSource(watchers, head, path)];
    const edit =
      typeof before === 'string' || typeof after === 'string' ? undefined : testEditOf(before, after, isAlsoCode);
    if (edit) edits.push({ edit, tests, lane });
  }
  const suspicions: Suspicion[] = [];
  for (const lane of unique(edits.map((each) => each.lane))) {
    const own = edits.filter((each) => each.lane === lane);
    const files = lane.files.filter((file) => own.some(({ tests }) => tests.includes(file)));
    const probes = await probesOnUnchangedCode(input, files);
    if (probes.size === 0) continue;
    const watchOn = (tree: Tree): Promise<WatchedRun> => watch(input.host, { ...lane, files }, tree, probes);
    const [old, now] = (await allFinished([cross, head].map(watchOn))) as [WatchedRun, WatchedRun];
    for (const { edit, tests } of own) {
      const cases = editedCases(
        edit,
        old.result.cases.filter(({ file }) => file === '' || tests.includes(file)),
      );
      suspicions.push({
        candidates: candidatesForEdit({ edit, probes, cases, old: old.hits, now: now.hits }),
        old,
        now,
      });
    }
  }
  return suspicions;
}

async function probesOnUnchangedCode(input: EditedTestsInput, tests: string[]): Promise<Probes> {
  const probes: Probes = new Map();
  let [bytes, nextProbe] = [0, 0];
  for (const path of await input.sourcesReachedBy(tests)) {
    if (bytes > MAX_SURVEYED_BYTES) break;
    const source = await readSource(input.watchers, input.head, path);
    if (typeof source === 'string') continue;
    bytes += source.text.length;
    const changedLines = new Set(input.code.files.find((file) => file.path === path)?.sites.map(({ line }) => line));
    const indexes = source.units
      .flatMap(({ root, members }) => (root === 0 ? [] : members))
      .filter((index) => isBreakable(source, index) && !source.isQuiet(index) && !source.site(index).test)
      .filter((index) => !changedLines.has(source.lineAt(source.site(index).start)));
    if (indexes.length > 0) probes.set(source, new Map(indexes.map((index) => [index, nextProbe++])));
  }
  return probes;
}

async function watch(host: BreakHost, tests: TestFiles, tree: Tree, probes: Probes): Promise<WatchedRun> {
  const texts = await withOwnTests({ tree, suite: tests.suite }, probes.keys(), await probedFiles(probes, tree));
  const sandbox = new BreakSandbox(host, tests.suite, tree, withTexts(tree, texts));
  try {
    return { ...tests, ...(await sandbox.run(tests)) };
  } finally {
    await sandbox.close();
  }
}

/** The files that ran a break's code. Their failing cases are left out, so that the run can stop at its first failure. */
function testsThatRan({ probes }: BreakCandidate, { hits, result }: WatchedRun): CaseRef[] {
  const files = new Set(hits.casesThatMayRun(probes).map(({ file }) => file));
  const cases = result.cases.filter(({ file }) => files.has(file));
  return cases.some(({ status }) => status === 'failed')
    ? cases.filter(({ status }) => status === 'passed')
    : wholeFiles([...files]);
}

/** Tries breaks of unchanged code against the new form of an edited test, its old form, and then all other tests. */
export class WeakenedTestBreaks {
  readonly #input: EditedTestsInput;
  readonly #head: BreakTrials;
  readonly #old: BreakTrials;
  readonly #references = new Map<string, Reference[]>();

  constructor(input: EditedTestsInput, head: BreakTrials, suspicions: readonly Suspicion[]) {
    this.#input = input;
    this.#head = head;
    this.#old = new BreakTrials(
      input.host,
      input.cross,
      suspicions.flatMap(({ candidates }) => candidates),
    );
  }

  async try(candidate: BreakCandidate, { old, now }: Suspicion): Promise<Trial> {
    const manifests: string[] = [];
    const ending = (outcome: Trial['outcome']): Trial => ({ outcome, manifests });
    const attempt = async (
      trials: BreakTrials,
      reference: Reference,
      cases: CaseRef[],
    ): ReturnType<BreakTrials['attempt']> => {
      const trial = await trials.attempt(candidate, scopeOf(reference, cases), reference);
      manifests.push(...trial.manifests);
      return trial;
    };
    const ranNow = testsThatRan(candidate, now);
    if (ranNow.length > 0) {
      const { outcome } = await attempt(this.#head, now, ranNow);
      if (outcome.kind !== 'unnoticed') return ending(outcome);
    }
    // Local sandboxes take turns in one folder, so one that stayed open would keep the next waiting for good.
    // Sandboxes with services take turns too, to save memory.
    const takesTurns = !hasRoomForMore(this.#input.host, [now]);
    if (takesTurns) await this.#head.close();
    const { outcome: before } = await attempt(this.#old, old, testsThatRan(candidate, old));
    const isDoubtful = (await this.#old.checkWitnesses()).length > 0;
    if (takesTurns) await this.#old.close();
    if (before.kind !== 'noticed' || before.by.name === '' || isDoubtful) return ending({ kind: 'uncounted' });

    for (const reference of await this.#otherTests(candidate.unit.source.path, now)) {
      const { outcome, run } = await attempt(this.#head, reference, wholeFiles(reference.files));
      if (outcome.kind === 'noticed') return ending(outcome);
      // These tests may well not run the broken code at all, but they have to pass.
      const passes = run && outcomeOf({ ...run, reached: true }, reference.result).kind === 'unnoticed';
      if (!passes) return ending({ kind: 'uncounted' });
    }
    return ending({ kind: 'unnoticed', oldTest: before.by });
  }

  close(): Promise<void> {
    return this.#old.close();
  }

  async #otherTests(path: string, now: WatchedRun): Promise<Reference[]> {
    const known = this.#references.get(path);
    if (known) return known;
    const references: Reference[] = [];
    for (const tests of await this.#input.testsReaching(path)) {
      const surveyed = tests.invocation === now.invocation && tests.files.every((file) => now.files.includes(file));
      const reference = surveyed ? now : { ...tests, ...(await this.#head.control(tests)) };
      if (reference.result.cases.some(({ status }) => status === 'passed')) references.push(reference);
    }
    this.#references.set(path, references);
    return references;
  }
}
