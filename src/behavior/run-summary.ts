import type { Run } from '../model/events.ts';
import type { RunSummary } from '../model/report.ts';
import type { TestCase } from '../model/runner.ts';
import { withoutParents } from '../model/subtests.ts';

export function summaryOf(run: Run): RunSummary {
  const { side, retry, commit, manifest, exitCode, reused, suite, variant, startedAt, seconds, counts } = run;
  const withStatus = (wanted: string): TestCase[] => run.result.cases.filter(({ status }) => status === wanted);
  const failed = counts ? counts.failures + counts.errors : withoutParents(withStatus('failed')).length;
  const skipped = counts?.skipped ?? withStatus('skipped').length;
  const asked = new Set(run.files);
  const noResult = run.result.files
    .filter(({ file, state }) => (state === 'load-failed' || state === 'unanswered') && (run.all || asked.has(file)))
    .map(({ file }) => file);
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
    ...(noResult.length > 0 && { noResult }),
    passed: counts ? Math.max(0, counts.tests - failed - skipped) : withStatus('passed').length,
    failed,
    skipped,
    startedAt,
    seconds,
  };
}
