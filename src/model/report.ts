import type { FindingSubject, Subkind } from './row-kinds.ts';
import type { ChangedFile, SelectedTest } from './selection.ts';

export type Verdict = 'fail' | 'inconclusive' | 'review' | 'pass';

export type Side = 'head' | 'base' | 'cross' | 'reverse';

export type { Subkind };

export interface CaseRef {
  /** Empty when the finding is about a whole run, such as a failed install. */
  file: string;
  name: string;
}

export interface FindingCase extends CaseRef {
  about?: FindingSubject;
  /** At the head, where the file still has the case. */
  line?: number;
  message?: string;
  /** The `onus` command that shows the finding again, in a sandbox. */
  reproduce?: string;
  /** For `behavior-changed`: the old and new lines of the test or its harness, as unified diffs without headers. */
  edits?: { file: string; diff: string }[];
}

export interface Row {
  /** `<subkind>:<component>` */
  id: string;
  subkind: Subkind;
  component: string;
  title: string;
  /** `inferred` when a confirming run did not happen. */
  confidence: 'traced' | 'inferred';
  cases: FindingCase[];
}

export interface RunSummary {
  side: Side | 'retry';
  /** For a retry, the side that it repeats. */
  retries?: Side;
  /** A run of the whole suite. */
  cleanRoom?: true;
  /** A later, fuller run of the same side took its place. */
  replaced?: true;
  commit: string;
  manifest: string;
  exitCode: number;
  timedOut: boolean;
  reused: boolean;
  suite: string;
  variant: string;
  files: number;
  passed: number;
  failed: number;
  skipped: number;
  /** Unix seconds. */
  startedAt: number;
  seconds: number;
}

export interface Behavior {
  status: 'complete' | 'partial' | 'skipped';
  reason?: string;
  selected: SelectedTest[];
  truncated: number;
  widened: { path: string; reason: string }[];
  runs: RunSummary[];
  flaky: (CaseRef & { flakedBefore?: number })[];
  alreadyFailing: CaseRef[];
  newTests: (CaseRef & { atBase: 'failed' | 'passed' | 'not-loaded' })[];
  /** What was not verified and why, as sentences. */
  notVerified: string[];
}

/** Inclusive line ranges. */
export type LineRanges = [number, number][];

export interface FileCoverage {
  file: string;
  /** Changed lines that ran and that did not, at the head. */
  changedRan: LineRanges;
  changedNotRan: LineRanges;
  /** Unchanged lines whose coverage moved, by their number at the head. */
  gained: LineRanges;
  lost: LineRanges;
}

export interface CoverageBlock {
  available: boolean;
  reason?: string;
  head_percent?: number;
  base_percent?: number;
  delta_percent?: number;
  /** Measurable changed lines, and how many of them ran. */
  changed?: { lines: number; ran: number };
  files?: FileCoverage[];
  sources?: { name: string; format: string; origin: 'recorded' | 'supplied'; command?: string }[];
}

export interface SandboxFinding {
  rule: 'SBX001' | 'SBX002' | 'SBX003' | 'SBX004' | 'SBX005';
  severity: 'critical' | 'high' | 'medium' | 'info';
  evidence: string;
}

export interface Report {
  schemaVersion: 1;
  /** The base's tip, or the merge base where the change conflicts with the tip; and the head. */
  base: string;
  head: string;
  verdict: Verdict;
  changes: Row[];
  /** A long list of tests stands once. A later file with the same list has its start, and names the file that has all. */
  files: (ChangedFile & { sameTestsAs?: string })[];
  behavior: Behavior;
  coverage: CoverageBlock;
  sandbox?: { findings: SandboxFinding[] };
  notes: string[];
}
