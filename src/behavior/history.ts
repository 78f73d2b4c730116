import { remember } from '../core/collections.ts';
import type { Lane, Run } from '../model/events.ts';
import type { Side } from '../model/report.ts';
import type { FileResult, TestCase } from '../model/runner.ts';
import { isBroken } from '../model/runner.ts';
import { isAmongCases } from '../runs/retry-order.ts';
import { unstableNames } from './unstable-names.ts';

export interface Sighting {
  status: TestCase['status'];
  run: Run;
  line?: number;
  message?: string;
  flaky?: boolean;
  /** For a file, how it failed. */
  state?: FileResult['state'];
}

/** What is compared across sides: a case, a file's loading and finishing, or a run's ending cleanly. */
export interface Subject {
  kind: 'case' | 'file' | 'run';
  file: string;
  name: string;
  project?: string;
  seen: Record<Side, Sighting[]>;
}

const NONE: Sighting[] = [];
const UNSEEN = { head: NONE, base: NONE, cross: NONE, reverse: NONE };
const LAST_OF_LANE = new WeakMap<Lane, { runs: readonly Run[]; history: History }>();
const FAILED_FIRST = { failed: 0, passed: 1, skipped: 2 };

/** A lane's runs indexed by subject: what each side saw of every case and file. */
export class History {
  readonly lane: Lane;
  /** The runs that count; a fuller run of a side replaces earlier ones. */
  readonly runs: Run[];
  readonly whole: Subject;
  /** The lane's runs load every test file. */
  readonly loadsAll: boolean;
  readonly #files: Record<keyof Lane['files'], Set<string>>;
  readonly #subjects = new Map<string, Subject>();
  /** The side and name of each file whose cases are all known. */
  readonly #answered = new Set<string>();
  /** The base's files that have only a reused result. */
  readonly #reused: Set<string>;

  /** The planner and the report ask about the same runs again and again, and a large suite takes seconds to index. */
  static of(lane: Lane, runs: readonly Run[]): History {
    const last = LAST_OF_LANE.get(lane);
    if (last?.runs.length === runs.length && last.runs.every((run, index) => run === runs[index])) return last.history;
    const history = new History(lane, runs);
    LAST_OF_LANE.set(lane, { runs: [...runs], history });
    return history;
  }

  constructor(planned: Lane, runs: readonly Run[]) {
    const lane = asRun(planned, runs);
    this.lane = lane;
    this.#files = { head: new Set(lane.files.head), base: new Set(lane.files.base), cross: new Set(lane.files.cross) };
    this.runs = currentRuns(lane, runs);
    this.whole = this.#subject('run', { file: '', name: '' });
    this.loadsAll = loadsAll(lane, runs);
    const firstAtBase = this.runs.filter(({ side, retry }) => side === 'base' && !retry);
    const fresh = new Set(firstAtBase.flatMap(({ reused, files }) => (reused ? [] : files)));
    this.#reused = new Set(firstAtBase.flatMap(({ files }) => files).filter((file) => !fresh.has(file)));
    const isUnstable = unstableNames(this.runs);
    for (const run of this.runs) this.#add(run, isUnstable);
  }

  subjects(): Subject[] {
    return [...this.#subjects.values()];
  }

  fileSubject(file: string): Subject {
    const subject = { kind: 'file' as const, file, name: '' };
    return this.#subjects.get(keyOf(subject)) ?? { ...subject, seen: UNSEEN };
  }

  /** Whether the lane runs the file on that side. An empty name asks whether it runs any file there. */
  runsOn(side: keyof Lane['files'], file: string): boolean {
    return file === '' ? this.#files[side].size > 0 : this.#files[side].has(file);
  }

  /** Whether all of the file's cases on that side are known, so that a missing case does not exist there. */
  knowsCases(side: Side, file: string): boolean {
    return this.#answered.has(`${side} ${file}`) || ((side === 'head' || side === 'base') && !this.runsOn(side, file));
  }

  isReused(file: string): boolean {
    return this.#reused.has(file);
  }

  #subject(
    kind: Subject['kind'],
    { file, name, project }: Pick<Subject, 'file' | 'name' | 'project'>,
    nth = 0,
    knownAs = name,
  ): Subject {
    const key = keyOf({ kind, file, name: knownAs, project }, nth);
    return remember(this.#subjects, key, () => ({ kind, file, name, project, seen: { ...UNSEEN } }));
  }

  #add(run: Run, isUnstable: (testCase: TestCase) => boolean): void {
    const { side, result } = run;
    const stillHolds = ({ file }: { file: string }): boolean => !run.reused || this.#reused.has(file);
    // Some runners list the cases that a filter left out as skipped.
    const cases = result.cases.filter(stillHolds).filter(isAmongCases(run.cases ?? []));
    // Cases that share a name are numbered with failures first, so a pass never hides one.
    const occurrences = new Map<Subject, number>();
    for (const testCase of cases.toSorted((a, b) => FAILED_FIRST[a.status] - FAILED_FIRST[b.status])) {
      const knownAs = isUnstable(testCase) ? '\0' : testCase.name;
      const first = this.#subject('case', testCase, 0, knownAs);
      const nth = occurrences.get(first) ?? 0;
      occurrences.set(first, nth + 1);
      const { status, line, message, flaky } = testCase;
      const subject = nth === 0 ? first : this.#subject('case', testCase, nth, knownAs);
      addSighting(subject, { status, run, line, message, flaky });
    }
    for (const { file, state, message } of result.files.filter(stillHolds)) {
      if (state === 'ran' || state === 'not-collected') this.#answered.add(`${side} ${file}`);
      if (state === 'not-collected' || (state === 'unanswered' && run.stoppedBy === 'budget')) continue;
      addSighting(this.#subject('file', { file, name: '' }), {
        status: state === 'ran' ? 'passed' : 'failed',
        run,
        message,
        state,
      });
    }
    if (result.files.length > 0 && !result.files.some(isBroken)) this.#answered.add(`${side} `);
    if (run.stoppedBy !== 'budget' && !run.reused && run.retry !== 'narrow') {
      const message = unexplainedFailure(run);
      addSighting(this.whole, { status: message === undefined ? 'passed' : 'failed', run, message });
    }
  }
}

function keyOf({ kind, file, name, project = '' }: Omit<Subject, 'seen'>, nth = 0): string {
  return `${kind}\0${file}\0${name}\0${project}\0${nth}`;
}

/** `concat` saves memory here: `push` reserves 16 spare slots in each list, and every case has several lists. */
function addSighting({ seen }: Subject, sighting: Sighting): void {
  seen[sighting.run.side] = seen[sighting.run.side].concat(sighting);
}

/** Once a cross run has taken all of the base's files, they are the files of that side. */
function asRun(lane: Lane, runs: readonly Run[]): Lane {
  const isWidened = runs.some(({ side, files }) => side === 'cross' && files.length > lane.files.cross.length);
  return isWidened ? { ...lane, files: { ...lane.files, cross: lane.files.base } } : lane;
}

function loadsAll(lane: Lane, runs: readonly Run[]): boolean {
  return lane.siblings === 'loaded' || runs.some((run) => run.loadsAll && !run.retry);
}

export function currentRuns(lane: Lane, all: readonly Run[]): Run[] {
  const runs = loadsAll(lane, all) ? all.filter((run) => run.loadsAll) : all;
  const baseRanInFull = runs.some((run) => run.side === 'base' && !run.retry && isFullRun(lane, run));
  const pieceOfBase = (run: Run): boolean => run.side === 'base' && !baseRanInFull;
  return runs.filter((run) => run.retry === 'narrow' || isFullRun(lane, run) || pieceOfBase(run));
}

export function isFullRun(lane: Lane, { side, reused, files }: Run): boolean {
  return side === 'reverse' || (!reused && files.length === lane.files[side].length);
}

/** How a run went wrong in a way that none of its cases or files shows. */
function unexplainedFailure({ result, exitCode, stoppedBy, seconds }: Run): string | undefined {
  if (result.errors.length > 0) return result.errors.join('\n');
  if (stoppedBy && !result.files.some(({ state }) => state === 'unanswered')) {
    return `The runner did not exit, and was stopped after ${Math.round(seconds)} s.`;
  }
  const explained = result.files.some(isBroken) || result.cases.some(({ status }) => status === 'failed');
  const hadTests = result.files.some(({ state }) => state === 'ran');
  return exitCode !== 0 && hadTests && !explained
    ? `The runner exited with code ${exitCode}, though no case failed.`
    : undefined;
}
