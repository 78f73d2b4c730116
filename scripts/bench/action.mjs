import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { forgetWarmState, runAction } from '../../test/support/github/runner.mjs';
import { median, run } from './measure.mjs';

const idleMs = () => cpus().reduce((sum, { times }) => sum + times.idle, 0);

/** Runs the action on a runner that has only the image. `seconds` ends when the check is posted. */
export async function timeAction(github, workflowRun, { node, dist, image, inputs }) {
  forgetWarmState(github);
  await run('sync', []);
  const marks = {};
  const stopWatching = watchForMarker(() => {
    marks.restored ??= Date.now();
  });
  const onStart = (child) => {
    marks.idle = idleMs();
    child.stdout.on('data', (chunk) => {
      if (/onus: restoring/.test(chunk)) marks.restoring ??= Date.now();
      if (/onus: (head|base|build)/.test(chunk)) marks.running ??= Date.now();
    });
  };
  const settings = { 'sandbox-image': image, 'fail-on': 'none', ...inputs };
  const job = await runAction(github, workflowRun, { node, dist, onStart, inputs: settings }).finally(stopWatching);
  const busy = 1 - (idleMs() - marks.idle) / cpus().length / (Date.now() - job.startedAt);
  rmSync(job.home, { recursive: true, force: true });
  if (job.exitCode !== 0 || job.report?.verdict === 'inconclusive')
    throw new Error(`The action gave no verdict:\n${job.log}`);

  const posted = github.checks.at(-1)?.postedAt;
  const between = (from, to) => (to - from) / 1000;
  const phases = {
    start: between(job.startedAt, marks.restoring),
    restore: between(marks.restoring, marks.restored),
    sandboxes: between(marks.restored, marks.running),
    runs: between(marks.running, posted),
  };
  return { report: job.report, seconds: between(job.startedAt, posted), phases, busy };
}

/** A warm state is whole once its marker volume is made. Returns a way to stop watching. */
function watchForMarker(onMade) {
  const filters = ['--filter', 'type=volume', '--filter', 'event=create'];
  const events = spawn('docker', ['events', ...filters, '--format', '{{.Actor.ID}}']);
  events.stdout.on('data', (chunk) => /-ready$/m.test(chunk) && onMade());
  return () => events.kill();
}

export function printPhases(verdicts) {
  const restored = verdicts.filter(({ phases }) => phases.restore > 0 && phases.runs > 0);
  if (restored.length === 0) return;
  const of = (pick) => median(restored.map(pick));
  const parts = Object.keys(restored[0].phases).map(
    (name) => `${name} ${of(({ phases }) => phases[name]).toFixed(2)} s`,
  );
  const busy = Math.round(100 * of((verdict) => verdict.busy));
  console.log(`Medians of ${restored.length} warm verdicts: ${parts.join(', ')}. The cores were ${busy}% busy.\n`);
}
