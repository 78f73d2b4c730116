import { rmSync } from 'node:fs';
import { forgetWarmState, runAction } from '../../test/support/github/runner.mjs';
import { run } from './measure.mjs';

/** Runs the action on a runner that has no warm state. `verdict` ends when the check is posted, and `job` with the step. */
export async function timeAction(github, workflowRun, { node, dist, image, inputs }) {
  forgetWarmState(github);
  await run('sync', []);
  const settings = { 'sandbox-image': image, 'fail-on': 'none', 'behavior-budget': '1800', ...inputs };
  const { home, exitCode, log, report, startedAt, seconds } = await runAction(github, workflowRun, {
    node,
    dist,
    inputs: settings,
  });
  rmSync(home, { recursive: true, force: true });
  if (exitCode !== 0) throw new Error(`The action failed:\n${log}`);
  if (process.env.ONUS_BENCH_VERBOSE) console.error(log);
  return { report, verdict: (github.checks.at(-1)?.postedAt - startedAt) / 1000, job: seconds };
}

/** The seconds during which at least one of a report's runs was under way. */
export function secondsInTests({ behavior }) {
  const runs = behavior.runs.filter(({ reused }) => !reused).toSorted((a, b) => a.startedAt - b.startedAt);
  let [total, counted] = [0, 0];
  for (const { startedAt, seconds } of runs) {
    total += Math.max(0, startedAt + seconds - Math.max(counted, startedAt));
    counted = Math.max(counted, startedAt + seconds);
  }
  return total;
}
