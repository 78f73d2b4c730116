import { plural } from '../../core/text.ts';
import type { Report, Side } from '../../model/report.ts';
import { code, type Section, shortList } from '../../report/document.ts';
import type { RecordedRun } from '../recording.ts';

/** The test files that gave no result on a side, each with the reason. */
export function filesWithoutResult(side: Side, report: Report, runs: RecordedRun[]): Map<string, string> {
  const reasons = new Map<string, string>();
  const attempted = new Set<string>();
  for (const { result, stoppedBy } of runs.filter((run) => run.side === side)) {
    for (const { file, state } of result.files) {
      attempted.add(file);
      if (state === 'load-failed') reasons.set(file, 'did not load');
      if (state === 'unanswered')
        reasons.set(file, stoppedBy === 'budget' ? 'the budget ended first' : 'did not finish');
    }
  }
  if (side !== 'head' || (runs.length === 0 && report.behavior.status !== 'partial')) return reasons;
  for (const { file, head } of report.behavior.selected)
    if (head && !attempted.has(file)) reasons.set(file, 'was not run');
  return reasons;
}

export function noResultSection(reasons: Map<string, string>): Section {
  return {
    title: `${plural(reasons.size, 'test file')} gave no result at the head`,
    tone: 'inconclusive',
    items: shortList([...reasons], ([file, reason]) => ({ line: [code(file), `: ${reason}`] })),
  };
}
