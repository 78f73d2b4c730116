import { UserError } from '../core/errors.ts';
import type { Hunk } from '../git/diff.ts';
import type { Acceptance } from './acceptance.ts';
import type { TestCounts } from './manifest.ts';
import type { Invocation } from './project.ts';
import type { CaseRef, CoverageBlock, RunSummary, SandboxFinding, Side, Verdict } from './report.ts';
import type { RunResult } from './runner.ts';
import type { Selection } from './selection.ts';
import type { StrengthEvent } from './strength-events.ts';
import { foldTestLists, unfoldTestLists } from './test-lists.ts';

export interface Shard {
  /** Counts from 1. */
  index: number;
  count: number;
}

/** Opens a stream. A merged stream has one for each shard. */
export interface StartEvent {
  type: 'start';
  schemaVersion: 1;
  baseTip: string;
  baseCommit: string;
  headCommit: string;
  /** What ran as the head, where that is not `headCommit`: its merge into the base. */
  testedCommit?: string;
  request: { behavior: boolean; budgetSeconds: number; cleanRoom?: { compareBase: boolean }; shard?: Shard };
}

/** One invocation of one suite, and the test files it has on each side. */
export interface Lane {
  suite: string;
  invocation: Invocation;
  /** What the head and the reverse run use in its place, where the head's test script differs. */
  headInvocation?: Invocation;
  files: Record<'head' | 'base' | 'cross', string[]>;
  /** The head runs even with no files, since the runner compiles a changed source. */
  compiles?: true;
  /** The changed files that the runner compiles. */
  changed?: string[];
  /** When the test files that were not selected are loaded beside those that run, in a runner that has one process. */
  siblings?: 'loaded' | 'on-failure';
  /** Why the head may fail to install or load through no fault of its code, such as a move to another runner. */
  mayNotStart?: string;
}

export interface EditHunk {
  oldStart: number;
  newStart: number;
  removed: string[];
  added: string[];
}

/** What to run, and all that comparing the runs needs. A later plan replaces an earlier one. */
export interface PlanEvent {
  type: 'plan';
  selection: Selection;
  /** In a shard, with that shard's files only. */
  lanes: Lane[];
  retries: number;
  /** False when only tests and their harness changed: then the cross run is the base's, and the reverse run the head's. */
  codeChanged: boolean;
  /** The tests, harness and settings that differ between the sides, with their changed lines where those are text. */
  harness: { file: string; tests: string[]; sameTestsAs?: string; hunks?: EditHunk[] }[];
  irreversible: { path: string; reason: string }[];
  /** Selected files that no suite runs. */
  withoutRunner: string[];
  notVerified: string[];
  /** Why no run can make the answer complete, such as a change to code whose tests Onus cannot run. */
  gaps?: string[];
  /** The base's `behavior.knownFailing`. */
  knownFailing?: string[];
  /** The flags that `onus reproduce` needs to build the same environments. */
  reproduceFlags?: string[];
  flakedBefore: (CaseRef & { times: number })[];
}

export interface RunOrder {
  side: Side;
  files: string[];
  /** A repeat of that side's run: with the same tests, or `narrow`ed to some of its files or cases. */
  retry?: 'same' | 'narrow';
  /** Every test file is loaded, though only `files` run. */
  loadsAll?: true;
  /** The whole suite, as the runner collects it. */
  all?: boolean;
  /** Whether to measure coverage, where that is not left to the suite's environment. */
  coverage?: boolean;
  /** Only these cases of `files`. */
  cases?: CaseRef[];
}

export interface Run extends RunOrder {
  suite: string;
  variant: string;
  commit: string;
  manifest: string;
  exitCode: number;
  /** `limit` means that the run exceeded its own time limit, which counts as a hang. `budget` says nothing about the code. */
  stoppedBy?: 'limit' | 'budget';
  /** The runner never started. The result's `errors` hold the end of this step's output. */
  failedStep?: 'setup' | 'build' | 'seed' | 'service';
  reused: boolean;
  startedAt: number;
  seconds: number;
  result: RunResult;
  /** The end of the log. This field and those below it are set only in a `suite-run`. */
  outputTail?: string;
  /** From the JUnit files that the run left. */
  counts?: TestCounts;
  /** The runner was asked for coverage, or also wrote some. */
  measured?: 'asked' | 'written';
}

/** A run that is compared across sides. */
export interface RunEvent extends Run {
  type: 'run';
}

/** A run of the clean room, of the default branch's whole suite, or of a command that the judge repeats. */
export interface SuiteRunEvent extends Run {
  type: 'suite-run';
}

/** A suite's environment gave way to another, so its runs up to here do not count. */
export interface RestartEvent {
  type: 'restart';
  suite: string;
}

/** How each test or changed file differs from `testedCommit` to `headCommit`. */
export interface MovedLinesEvent {
  type: 'moved-lines';
  hunks: [file: string, hunks: Hunk[]][];
}

/** Something kept runs from happening. */
export interface ProblemEvent {
  type: 'problem';
  reason: string;
  budgetEnded?: true;
}

export interface NoteEvent {
  type: 'note';
  text: string;
}

/** Lines that ran and did not, by file. */
export type LineCoverage = Record<string, { covered: number[]; uncovered: number[] }>;

export interface CoverageEvent {
  type: 'coverage';
  block: CoverageBlock;
  before?: LineCoverage;
  after?: LineCoverage;
  /** Runs outside this stream whose coverage was read. */
  manifests: string[];
}

export interface CleanRoomEvent {
  type: 'clean-room';
  findings: SandboxFinding[];
  runs: RunSummary[];
  skippedReason?: string;
  notVerified: string[];
}

/** Follows the runs, when people have accepted some of their findings. */
export interface AcceptedEvent {
  type: 'accepted';
  acceptances: Acceptance[];
}

export interface VerdictEvent {
  type: 'verdict';
  verdict: Verdict;
}

export type Event =
  | StartEvent
  | PlanEvent
  | RunEvent
  | SuiteRunEvent
  | RestartEvent
  | MovedLinesEvent
  | ProblemEvent
  | NoteEvent
  | StrengthEvent
  | CoverageEvent
  | CleanRoomEvent
  | AcceptedEvent
  | VerdictEvent;

export function eventsOfType<T extends Event['type']>(
  events: readonly Event[],
  type: T,
): Extract<Event, { type: T }>[] {
  return events.filter((event): event is Extract<Event, { type: T }> => event.type === type);
}

/** The runs of a comparison, without those that a restart voided. */
export function comparedRuns(events: readonly Event[]): RunEvent[] {
  const restarts = new Map(events.flatMap((event, index) => (event.type === 'restart' ? [[event.suite, index]] : [])));
  return events.filter(
    (event, index): event is RunEvent => event.type === 'run' && index > (restarts.get(event.suite) ?? -1),
  );
}

export function runsInLane(events: readonly Event[], lane: Lane, type: 'run' | 'suite-run' = 'run'): Run[] {
  const runs: Run[] = type === 'run' ? comparedRuns(events) : eventsOfType(events, type);
  return runs.filter(({ suite, variant }) => suite === lane.suite && variant === lane.invocation.variant);
}

export function startOf(events: readonly Event[]): StartEvent {
  const [first] = events;
  if (first?.type !== 'start') throw new UserError('The event stream does not open with a start event.');
  if (first.schemaVersion !== 1) {
    throw new UserError(`The event stream has version ${first.schemaVersion}, which needs a newer Onus.`);
  }
  return first;
}

export function serializeEvents(events: readonly Event[]): string {
  return events.map((event) => `${JSON.stringify(withTestLists(event, foldTestLists))}\n`).join('');
}

function withTestLists(event: Event, convert: typeof foldTestLists): Event {
  if (event.type !== 'plan') return event;
  const { selection, harness } = event;
  return {
    ...event,
    selection: { ...selection, changes: convert(selection.changes, ({ path }) => path) },
    harness: convert(harness, ({ file }) => file),
  };
}

export function parseEvents(text: string): Event[] {
  const events = text.split('\n').flatMap((line, index): Event[] => {
    if (line.trim() === '') return [];
    try {
      return [withTestLists({ ...JSON.parse(line) }, unfoldTestLists)];
    } catch (cause) {
      throw new UserError(`Line ${index + 1} of the event stream is not an event in JSON.`, { cause });
    }
  });
  startOf(events);
  return events;
}

export function noteOf(text: string): NoteEvent {
  return { type: 'note', text };
}

export function invocationOf({ invocation, headInvocation = invocation }: Lane, side: Side): Invocation {
  return side === 'head' || side === 'reverse' ? headInvocation : invocation;
}
