import pLimit from 'p-limit';
import { Environments } from '../runs/environments.ts';
import { startTimer } from '../runs/time-limit.ts';
import { UserError } from '../core/errors.ts';
import { unique, uniqueBy } from '../core/lists.ts';
import { openSandboxes } from '../environment/open.ts';
import type { Manifest } from '../evidence/manifest.ts';
import { EvidenceStore } from '../evidence/store.ts';
import { type Check, decisionOf, type Judgement } from '../judge/check.ts';
import { checkCoveragePolicy } from '../judge/coverage-policy.ts';
import { checkEvidence } from '../judge/evidence-checks.ts';
import { notRepeated, type Rerun, rerun } from '../judge/rerun.ts';
import { checkReport } from '../judge/run-checks.ts';
import type { Claims } from '../judge/submission.ts';
import { headline } from '../report/headline.ts';
import type { Report } from '../verdict/model.ts';
import { type Change, openChange, storeDirOf } from './change.ts';
import { coverageBlock, loadCoverage } from './coverage.ts';
import { runReport } from './report.ts';
import type { Context } from './request.ts';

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
  const store = new EvidenceStore(storeDirOf(context));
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
    checks.push(
      notRepeated(`The judge runs a change only in containers, not with --sandbox ${context.sandbox}.`).check,
    );
    return conclude();
  }

  const reruns = await rerunAll(context, change, store, submitted);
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

async function rerunAll(
  context: Context,
  change: Change,
  store: EvidenceStore,
  submitted: Manifest[],
): Promise<Rerun[]> {
  if (submitted.length === 0) return [];
  const { sandbox: choice, log } = context;
  const sandboxes = await openSandboxes({ choice, store, log }).catch((error: unknown) => {
    if (error instanceof UserError) return error;
    throw error;
  });
  if (sandboxes instanceof UserError) return [notRepeated(sandboxes.message)];

  const { project, base, head, headCommit } = change;
  const timer = startTimer(Promise.resolve(project.behavior.budget));
  const signal = AbortSignal.any([context.signal, timer.signal]);
  const environments = new Environments({ sandboxes, base, changeName: headCommit, signal, note: log.warn });
  const distinct = uniqueBy(submitted, ({ command, environment }) =>
    JSON.stringify([command, environment.suite, environment.image, environment.setup]),
  );
  try {
    const reruns = await pLimit(sandboxes.capacity).map(distinct, (manifest) =>
      rerun(manifest, { environments, suites: project.suites, head, log, signal }),
    );
    context.signal.throwIfAborted();
    return reruns;
  } finally {
    timer.cancel();
    await sandboxes.close();
  }
}

/** Only the judge's own runs count: an earlier command in the agent's environment could have rigged a submitted one. */
async function checkCoverage(
  { project: { coveragePolicy }, base, head }: Change,
  store: EvidenceStore,
  submitted: Manifest[],
  reruns: Rerun[],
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
