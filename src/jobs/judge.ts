import { unique } from '../core/lists.ts';
import { coverageBlock, loadCoverage } from '../coverage/load.ts';
import { storeOf } from '../evidence/default-store.ts';
import type { EvidenceStore } from '../evidence/store.ts';
import { type Check, decisionOf, type Judgement } from '../judge/check.ts';
import { checkCoveragePolicy } from '../judge/coverage-policy.ts';
import { checkEvidence } from '../judge/evidence-checks.ts';
import { notRepeated, rerunPlanner, rerunsOf } from '../judge/reruns.ts';
import { checkReport, checkRerun } from '../judge/run-checks.ts';
import type { Claims } from '../judge/submission.ts';
import { runsInLane } from '../model/events.ts';
import type { Manifest } from '../model/manifest.ts';
import type { Report } from '../model/report.ts';
import { headline } from '../report/headline.ts';
import { runReport } from './report.ts';
import type { Context } from './request.ts';
import { type Change, openChange } from './steps/change.ts';
import { engineFor } from './steps/engine.ts';

/** The caller's own refs. The base decides the environment and the policy, so a submission never picks it. */
export interface JudgeRequest {
  base: string;
  head?: string;
}

/** Cheap checks come first, and nothing is run for a submission that is already rejected. */
export async function judgeSubmission(
  context: Context,
  claims: Claims,
  request: JudgeRequest,
): Promise<Judgement & { report?: Report }> {
  const change = await openChange(context, { base: request.base, head: claims.head });
  const store = storeOf(context);
  const checks = await checkCommits(context, claims, request, change);
  const conclude = (report?: Report): Judgement & { report?: Report } => ({
    decision: decisionOf(checks),
    base: change.baseTip,
    head: change.headCommit,
    checks,
    report,
  });

  const submitted: Manifest[] = [];
  for (const claim of claims.evidence) {
    const evidence = await checkEvidence(store, claim, change.headCommit);
    checks.push(...evidence.checks);
    if (evidence.manifest) submitted.push(evidence.manifest);
  }
  if (decisionOf(checks) === 'reject') return conclude();
  if (context.sandbox === 'local' || context.sandbox === 'none') {
    checks.push(notRepeated(`The judge runs a change only in containers, not with --sandbox ${context.sandbox}.`));
    return conclude();
  }

  const reruns = await rerunAll(context, change, submitted);
  checks.push(...reruns.map(({ check }) => check));
  if (decisionOf(checks) === 'reject') return conclude();

  const { report } = await runReport(context, { base: change.baseTip, head: change.headCommit, behavior: true });
  checks.push(
    checkReport(report, headline(report)),
    ...(await checkCoverage(change, store, submitted, reruns, report)),
  );
  return conclude(report);
}

async function checkCommits(
  { repository }: Context,
  claims: Claims,
  request: JudgeRequest,
  change: Change,
): Promise<Check[]> {
  const checks: Check[] = [];
  const reject = (name: string, detail: string): void => void checks.push({ name, decision: 'reject', detail });
  const ancestry = await repository.tryGit(['merge-base', '--is-ancestor', claims.base, change.baseTip]);
  if (ancestry.exitCode !== 0) {
    reject(
      'base',
      `The submission's base ${claims.base.slice(0, 12)} is not on ${request.base}. If the change goes into another branch, name it with --base.`,
    );
  }
  if (request.head !== undefined && (await repository.resolveCommit(request.head)) !== change.headCommit) {
    reject('head', `The submission is of ${claims.head.slice(0, 12)}, which is not ${request.head}.`);
  }
  return checks;
}

interface Repeated {
  check: Check;
  recorded?: { id: string; manifest: Manifest };
}

async function rerunAll(
  context: Context,
  { project, base, head, headCommit }: Change,
  submitted: Manifest[],
): Promise<Repeated[]> {
  if (submitted.length > 0 && project.suites.length === 0) {
    const reason = 'The base declares no environment, and none was detected. Set environment.image in onus.yaml.';
    return [{ check: notRepeated(reason) }];
  }
  const engine = engineFor(context, { suites: project.suites, base, changeName: headCommit });
  const lanes = rerunsOf(submitted, project.suites);
  engine.setDeadline(project.behavior.budget);
  const interruption = await engine.drive(rerunPlanner(lanes, head)).finally(() => engine.close());
  return Promise.all(
    lanes.map(async (lane): Promise<Repeated> => {
      const { command } = lane.submitted;
      const outOfTime = `${command}: the budget ended.`;
      const [run] = runsInLane(engine.events, lane, 'suite-run');
      if (!run) return { check: notRepeated(interruption instanceof Error ? interruption.message : outOfTime) };
      // The behavior diff tries the base too, so it decides whether a failed install is the change's fault.
      if (run.failedStep) return { check: notRepeated(`${command}: the ${run.failedStep} step failed.`, run.manifest) };
      const { manifest } = await engine.store.readRun(run.manifest);
      return { check: checkRerun(lane.submitted, manifest, run), recorded: { id: run.manifest, manifest } };
    }),
  );
}

/** Only the judge's own runs count: an earlier command in the agent's environment could have rigged a submitted one. */
async function checkCoverage(
  { project: { coveragePolicy }, base, head }: Change,
  store: EvidenceStore,
  submitted: Manifest[],
  reruns: Repeated[],
  report: Report,
): Promise<Check[]> {
  const repeated = reruns.flatMap(({ recorded }) => recorded ?? []);
  const counted = repeated.filter(({ manifest }) => coveragePolicy.commands.includes(manifest.command));
  const after = await loadCoverage({ tree: head, store, manifests: counted.map(({ id }) => id) });
  const recording = [...submitted, ...repeated.map(({ manifest }) => manifest)].filter(({ artifacts }) =>
    artifacts.some(({ kind }) => kind === 'coverage'),
  );
  return checkCoveragePolicy(coveragePolicy, {
    recordedBy: unique(recording.map(({ command }) => command)),
    coverage: await coverageBlock({ base, head, after, sameTests: false }),
    changesCode: report.files.some(({ role, kind }) => role === 'code' && kind !== 'deleted'),
  });
}
