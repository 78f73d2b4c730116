import * as z from 'zod';
import { SUBJECTS, SUBKINDS } from './row-kinds.ts';
import { changedFile, object, selectedTest } from './selection.ts';

const text = z.string();
const number = z.number();
const flag = z.boolean();
export const sideSchema = z.enum(['head', 'base', 'cross', 'reverse']);
/** Each range includes both ends. */
const lineRanges = z.array(z.tuple([z.int(), z.int()]));

const caseRef = object({
  /** Empty when the finding is about a whole run, such as a failed install. */
  file: text,
  name: text,
});

const acceptance = {
  /** What `/onus accept` takes. Only a finding that asks for a review has an id. */
  id: text.optional(),
  /** The login of the person who accepted the finding, which then no longer counts toward the verdict. */
  acceptedBy: text.optional(),
};

const findingCase = caseRef.extend({
  ...acceptance,
  about: z.enum(SUBJECTS).optional(),
  /** The case's line at the head, where the file still has it. */
  line: number.optional(),
  message: text.optional(),
  /** For a test that fails on both sides in different ways: how it fails at the base. */
  baseMessage: text.optional(),
  /** The `onus` command that shows the finding again, in a sandbox. */
  reproduce: text.optional(),
  /** The old and new lines of the test or its harness, as unified diffs without headers. */
  edits: z.array(object({ file: text, diff: text })).optional(),
});

const row = object({
  /** `<subkind>:<component>` */
  id: text,
  subkind: z.enum(SUBKINDS),
  component: text,
  title: text,
  /** `inferred` when no second run confirmed the row. */
  confidence: z.enum(['traced', 'inferred']),
  cases: z.array(findingCase),
});

const run = object({
  side: z.union([sideSchema, z.literal('retry')]),
  /** For a retry, the side that it repeats. */
  retries: sideSchema.optional(),
  /** A run of the whole suite. */
  cleanRoom: z.literal(true).optional(),
  /** A later, fuller run of the same side took this run's place. */
  replaced: z.literal(true).optional(),
  commit: text,
  manifest: text,
  exitCode: number,
  timedOut: flag,
  reused: flag,
  suite: text,
  variant: text,
  files: number,
  /** Those of its test files that did not load or did not finish. */
  noResult: z.array(text).optional(),
  passed: number,
  failed: number,
  skipped: number,
  /** Unix seconds. */
  startedAt: number,
  seconds: number,
});

const behavior = object({
  status: z.enum(['complete', 'partial', 'skipped']),
  reason: text.optional(),
  selected: z.array(selectedTest),
  /** Absent in the reports of earlier versions, which had only the map. */
  selectedBy: z.enum(['map', 'footprints']).optional(),
  truncated: number,
  widened: z.array(object({ path: text, reason: text })),
  runs: z.array(run),
  flaky: z.array(caseRef.extend({ flakedBefore: number.optional() })),
  alreadyFailing: z.array(caseRef),
  newTests: z.array(caseRef.extend({ atBase: z.enum(['failed', 'passed', 'not-loaded']) })),
  /** What was not verified and why, as sentences. */
  notVerified: z.array(text),
});

/** A long list of tests stands once. A later file with the same list has its start, and names the file that has all. */
const foldedFile = changedFile.extend({ sameTestsAs: text.optional() });

const fileCoverage = object({
  file: text,
  /** Changed lines that ran and that did not, at the head. */
  changedRan: lineRanges,
  changedNotRan: lineRanges,
  /** Unchanged lines whose coverage moved, by their number at the head. */
  gained: lineRanges,
  lost: lineRanges,
});

const coverage = object({
  available: flag,
  reason: text.optional(),
  head_percent: number.optional(),
  base_percent: number.optional(),
  delta_percent: number.optional(),
  /** The changed lines that can be measured, and how many of them ran. */
  changed: object({ lines: number, ran: number }).optional(),
  files: z.array(fileCoverage).optional(),
  sources: z
    .array(object({ name: text, format: text, origin: z.enum(['recorded', 'supplied']), command: text.optional() }))
    .optional(),
});

const reportedBreak = object({
  kind: z.enum(['left-out', 'value', 'condition', 'boundary', 'undone', 'emptied']),
  file: text,
  line: number,
  /** The whole lines that differ. */
  before: text,
  after: text,
  noticedBy: caseRef.optional(),
  /** It is unnoticed, and one of the few that are shown though they give no row. */
  listed: z.literal(true).optional(),
});

const strength = object({
  statements: object({ changed: number, ran: number, ranWithoutPassing: number.optional() }),
  breaks: z.array(reportedBreak),
  untried: number,
});

const sandboxFinding = object({
  rule: z.enum(['SBX001', 'SBX002', 'SBX003', 'SBX004', 'SBX005']),
  severity: z.enum(['critical', 'high', 'medium', 'info']),
  evidence: text,
  ...acceptance,
});

export const reportSchema = object({
  schemaVersion: z.literal(1),
  /** The base's tip, or the merge base where the change conflicts with the tip. */
  base: text,
  head: text,
  verdict: z.enum(['fail', 'inconclusive', 'review', 'pass']),
  changes: z.array(row),
  files: z.array(foldedFile),
  behavior,
  /** Absent when no tests were asked for. */
  strength: strength.optional(),
  coverage,
  sandbox: object({ findings: z.array(sandboxFinding) }).optional(),
  notes: z.array(text),
});

export const lineCoverageSchema = z.record(text, z.object({ covered: z.array(z.int()), uncovered: z.array(z.int()) }));

export type Report = z.infer<typeof reportSchema>;
export type Verdict = Report['verdict'];
export type Side = z.infer<typeof sideSchema>;
export type CaseRef = z.infer<typeof caseRef>;
export type FindingCase = z.infer<typeof findingCase>;
export type Row = z.infer<typeof row>;
export type RunSummary = z.infer<typeof run>;
export type Behavior = z.infer<typeof behavior>;
export type LineRanges = z.infer<typeof lineRanges>;
export type FileCoverage = z.infer<typeof fileCoverage>;
export type CoverageBlock = z.infer<typeof coverage>;
export type SandboxFinding = z.infer<typeof sandboxFinding>;
export type { Subkind } from './row-kinds.ts';
export type Strength = z.infer<typeof strength>;
export type ReportedBreak = z.infer<typeof reportedBreak>;
