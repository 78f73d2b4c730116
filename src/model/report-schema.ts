import * as z from 'zod';
import type { Report } from './report.ts';
import { SUBJECTS, SUBKINDS } from './row-kinds.ts';

const text = z.string();
const number = z.number();
const flag = z.boolean();
export const sideSchema = z.enum(['head', 'base', 'cross', 'reverse']);
const changeKind = z.enum(['added', 'modified', 'deleted']);
const lineRanges = z.array(z.tuple([z.int(), z.int()]));
// Loose objects, so that fields added by a later release survive.
const object = z.looseObject;
const caseRef = object({ file: text, name: text });

const row = object({
  id: text,
  subkind: z.enum(SUBKINDS),
  component: text,
  title: text,
  confidence: z.enum(['traced', 'inferred']),
  cases: z.array(
    caseRef.extend({
      about: z.enum(SUBJECTS).optional(),
      line: number.optional(),
      message: text.optional(),
      reproduce: text.optional(),
      edits: z.array(object({ file: text, diff: text })).optional(),
    }),
  ),
});

const run = object({
  side: z.union([sideSchema, z.literal('retry')]),
  retries: sideSchema.optional(),
  commit: text,
  manifest: text,
  exitCode: number,
  timedOut: flag,
  reused: flag,
  cleanRoom: z.literal(true).optional(),
  replaced: z.literal(true).optional(),
  suite: text,
  variant: text,
  files: number,
  passed: number,
  failed: number,
  skipped: number,
  startedAt: number,
  seconds: number,
});

const behavior = object({
  status: z.enum(['complete', 'partial', 'skipped']),
  reason: text.optional(),
  selected: z.array(object({ file: text, changed: flag, depth: number, via: text.optional(), base: flag, head: flag })),
  truncated: number,
  widened: z.array(object({ path: text, reason: text })),
  runs: z.array(run),
  flaky: z.array(caseRef.extend({ flakedBefore: number.optional() })),
  alreadyFailing: z.array(caseRef),
  newTests: z.array(caseRef.extend({ atBase: z.enum(['failed', 'passed', 'not-loaded']) })),
  notVerified: z.array(text),
});

const changedFile = object({
  path: text,
  kind: changeKind,
  component: text,
  role: z.enum(['test', 'harness', 'code', 'other', 'inert']),
  symbols: z.array(object({ name: text, kind: changeKind, line: number })),
  tests: z.array(text),
  sameTestsAs: text.optional(),
});

const coverage = object({
  available: flag,
  reason: text.optional(),
  head_percent: number.optional(),
  base_percent: number.optional(),
  delta_percent: number.optional(),
  changed: object({ lines: number, ran: number }).optional(),
  files: z
    .array(
      object({ file: text, changedRan: lineRanges, changedNotRan: lineRanges, gained: lineRanges, lost: lineRanges }),
    )
    .optional(),
  sources: z
    .array(object({ name: text, format: text, origin: z.enum(['recorded', 'supplied']), command: text.optional() }))
    .optional(),
});

const sandboxFinding = object({
  rule: z.enum(['SBX001', 'SBX002', 'SBX003', 'SBX004', 'SBX005']),
  severity: z.enum(['critical', 'high', 'medium', 'info']),
  evidence: text,
});

export const reportSchema: z.ZodType<Report> = object({
  schemaVersion: z.literal(1),
  base: text,
  head: text,
  verdict: z.enum(['fail', 'inconclusive', 'review', 'pass']),
  changes: z.array(row),
  files: z.array(changedFile),
  behavior,
  coverage,
  sandbox: object({ findings: z.array(sandboxFinding) }).optional(),
  notes: z.array(text),
});

export const lineCoverageSchema = z.record(text, z.object({ covered: z.array(z.int()), uncovered: z.array(z.int()) }));
