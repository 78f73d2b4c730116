import type { CaseRef } from './report.ts';
import type { StatementBreak } from './strength.ts';

/** A changed statement or branch arm that tests should run. */
export interface ChangedSite {
  probe: number;
  kind: 'statement' | 'arm';
  line: number;
  endLine: number;
  /** The name of the function that holds it. */
  within: string;
  /** Of its text, apart from white space. */
  digest?: string;
  /** It is a value in a declaration, whose probe does not show that a test used it. */
  isConstant?: boolean;
}

/** What the change asks of the tests. Every shard records the same. */
export interface ChangedCodeEvent {
  type: 'changed-code';
  /** Files that are judged by what ran. One whose changes are not worth a finding has no sites. */
  files: {
    path: string;
    sites: ChangedSite[];
    /** Changed statements that can have no probe. */
    unwatched?: { line: number; reason: string }[];
    /** Runs say which of its probes were compiled. */
    traced?: boolean;
  }[];
  /** Files that are judged by the map. */
  unwatched: { path: string; reason: string }[];
}

/** What the probes saw in one run of the head. */
export interface WatchedEvent {
  type: 'watched';
  manifest: string;
  /** Probes that fired in a passing test, and those that fired only in other tests. */
  ran: number[];
  ranWithoutPassing: number[];
  /** The probes in traced files that the build kept. */
  compiled?: number[];
  /** Why a probe that did not fire proves nothing. */
  doubt?: string;
  /** The doubt is only whether probes work at all, so it spares a file in which one fired. */
  sparesHeardFiles?: boolean;
}

export interface Break {
  /** The same in every shard, and what `onus reproduce --break` takes. */
  id: string;
  kind: StatementBreak['kind'] | 'undone' | 'emptied';
  file: string;
  /** Where `before` starts. */
  line: number;
  /** Where the edit that it was made for starts, if the whole file was put back in its place. */
  aimedLine?: number;
  /** The name of the function that it breaks, and the line where that starts. */
  within: { name: string; line: number };
  /** The whole lines that differ. */
  before: string;
  after: string;
  /** A unified diff without the files' names. */
  diff: string;
  /** The probes of the changed statements that it breaks. None for a break of unchanged code. */
  probes: number[];
  /** Tests that miss this break do not check its statement at all. */
  telling: boolean;
  /** It puts its statement back as it was, and the change does nothing else to that function or constant. */
  undoes?: boolean;
  /** It puts back what was removed or rearranged in code that gains nothing. */
  restores?: boolean;
}

/** An expression in a test, with the value that it has, and the one that it has when an edit is undone. */
export interface SeenDifference {
  file: string;
  line: number;
  code: string;
  now: string;
  before: string;
}

export type BreakOutcome =
  /** `by` has no name when the run hung or crashed. */
  | { kind: 'noticed'; by: CaseRef }
  /** `oldTest` is an edited test that noticed it before the edit. */
  | { kind: 'unnoticed'; oldTest?: CaseRef; seen?: SeenDifference }
  /** It did not compile, load or run, or was of unchanged code that no test ever checked. */
  | { kind: 'uncounted' };

/** An undo has a second event if a test was then seen to get another value from it. */
export interface BreakEvent {
  type: 'break';
  break: Break;
  outcome: BreakOutcome;
  manifests: string[];
}

/** Comes before the breaks of the changed code, with how many there are to choose from. */
export interface BreaksPlannedEvent {
  type: 'breaks-planned';
  count: number;
}

/** Tests failed with no break in place, so the breaks that they seemed to notice do not count. */
export interface ControlFailedEvent {
  type: 'control-failed';
  manifest: string;
  voids: string[];
}

/** An edit that makes the project's own checks ask for less. */
export interface EditedCheck {
  file: string;
  /** The job, setting or rule. */
  name: string;
  line?: number;
  message: string;
}

export interface ChecksEditedEvent {
  type: 'checks-edited';
  edits: EditedCheck[];
}

export type StrengthEvent =
  ChangedCodeEvent | WatchedEvent | BreaksPlannedEvent | BreakEvent | ControlFailedEvent | ChecksEditedEvent;
