import { ROW_KINDS } from '../../src/model/row-kinds.ts';

export const BASE = 'a1'.repeat(20);
export const HEAD = 'b2'.repeat(20);
export const DIGEST = 'c3'.repeat(32);

export function run(side, fields = {}) {
  return {
    side,
    commit: side === 'base' ? BASE : HEAD,
    manifest: 'd4'.repeat(32),
    exitCode: 0,
    timedOut: false,
    reused: false,
    suite: 'root',
    variant: '',
    files: 2,
    passed: 12,
    failed: 0,
    skipped: 0,
    startedAt: 1_800_000_000,
    seconds: 1.5,
    ...fields,
  };
}

export function row(subkind, cases, fields = {}) {
  return {
    id: `${subkind}:root`,
    subkind,
    component: 'root',
    title: ROW_KINDS[subkind].title(cases.length),
    confidence: 'traced',
    cases,
    ...fields,
  };
}

/** A clean change's report, with `fields` laid over it. */
export function report({ behavior = {}, ...fields }: { behavior?: object; [field: string]: unknown } = {}) {
  return {
    schemaVersion: 1,
    base: BASE,
    head: HEAD,
    verdict: 'pass',
    changes: [],
    files: [
      {
        path: 'src/price.js',
        kind: 'modified',
        component: 'root',
        role: 'code',
        symbols: [{ name: 'total', kind: 'modified', line: 3 }],
        tests: ['test/price.test.js'],
      },
    ],
    behavior: {
      status: 'complete',
      selected: [{ file: 'test/price.test.js', changed: false, depth: 0, via: 'src/price.js', base: true, head: true }],
      truncated: 0,
      widened: [],
      runs: [run('head'), run('base')],
      flaky: [],
      alreadyFailing: [],
      newTests: [],
      notVerified: [],
      ...behavior,
    },
    coverage: { available: false, reason: 'No coverage was given.' },
    notes: [],
    ...fields,
  };
}

/** A report with `text` wherever a user's words can be. */
export function reportSaying(text) {
  const ref = { file: text, name: text + text };
  const finding = { ...ref, message: text, reproduce: text, edits: [{ file: text, diff: `-${text}\n+${text}` }] };
  return report({
    verdict: 'fail',
    changes: [row('behavior-newly-failing', [finding], { title: `In ${text}` }), row('behavior-changed', [finding])],
    behavior: {
      status: 'partial',
      reason: `${text} ran out`,
      selected: [{ file: text, changed: false, depth: 1, via: text, base: true, head: true }],
      widened: [{ path: text, reason: text }],
      runs: [run('head', { suite: text, variant: 'a' }), run('base', { suite: text, variant: 'b' })],
      flaky: [ref],
      alreadyFailing: [ref],
      newTests: [{ ...ref, atBase: 'passed' }],
      notVerified: [`${text} was not run`],
    },
    coverage: {
      available: true,
      files: [{ file: text, changedRan: [], changedNotRan: [[1, 2]], gained: [], lost: [] }],
    },
    sandbox: { findings: [{ rule: 'SBX001', severity: 'critical', evidence: `Failed ${text}\nsee ${text}.` }] },
    notes: [`${text} is a note`],
  });
}
