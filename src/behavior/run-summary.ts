import type { Run } from '../model/events.ts';
import type { RunSummary } from '../model/report.ts';

export function summaryOf(run: Run): RunSummary {
  const { side, retry, commit, manifest, exitCode, reused, suite, variant, startedAt, seconds, counts } = run;
  const count = (wanted: string): number => run.result.cases.filter(({ status }) => status === wanted).length;
  const failed = counts ? counts.failures + counts.errors : count('failed');
  const skipped = counts?.skipped ?? count('skipped');
  return {
    side: retry ? 'retry' : side,
    retries: retry && side,
    commit,
    manifest,
    exitCode,
    timedOut: run.stoppedBy !== undefined,
    reused,
    suite,
    variant,
    files: run.all ? run.result.files.length : run.files.length,
    passed: counts ? Math.max(0, counts.tests - failed - skipped) : count('passed'),
    failed,
    skipped,
    startedAt,
    seconds,
  };
}
