import type { Side } from '../model/report.ts';
import type { RunResult } from '../model/runner.ts';
import type { RecordedCommand } from '../sandbox/sandbox.ts';
import type { SlimImages } from '../sandbox/slim-images.ts';
import { failuresOf } from '../strength/outcome.ts';

interface EndedRun {
  recorded: RecordedCommand;
  result: RunResult;
}

export function endedCleanly({ recorded, result }: EndedRun): boolean {
  return recorded.manifest.exitCode === 0 && failuresOf(result).length === 0;
}

export function casesThatEnded(status: 'passed' | 'skipped', { cases }: RunResult): string[] {
  return cases
    .filter((each) => each.status === status)
    .map(({ file, name, project }) => JSON.stringify([file, name, project]));
}

/** Whether a run has to be repeated in the declared image, because the slim one may lack something that a test needs. */
export function needsFullImage(slim: SlimImages, side: Side, run: EndedRun): boolean {
  const offer = slim.offerOf(run.recorded.manifest.environment.image);
  if (!offer) return false;
  // New tests are expected to fail on the old code, and the head's run shows whether they can pass in this image.
  if (side === 'reverse' && !slim.hasEnded) return false;
  const known = new Set(offer.skipped);
  return !endedCleanly(run) || casesThatEnded('skipped', run.result).some((each) => !known.has(each));
}
