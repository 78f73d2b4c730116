import { appendFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Octokit } from '@octokit/rest';
import { signatureFile } from '../bundle/signature.ts';
import { messageOf } from '../core/errors.ts';
import type { Answer } from './answer.ts';
import { annotateJob } from './github/annotations.ts';
import { isDenied } from './github/api.ts';
import { uploadFile } from './github/artifacts.ts';
import { addRemainingAnnotations, type CheckTarget, createCheck } from './github/check.ts';
import { keepComment } from './github/comment.ts';
import { orWarn, within } from './github/waits.ts';
import { isFork, type Job } from './job.ts';
import { inert, runnerLog } from './log.ts';

export interface Destination {
  check?: CheckTarget;
  pullRequest?: number;
}

const SUMMARY_BYTES = 1024 * 1024;
const CHECK_BYTES = 65_535;
/** Leaves room for the comment's marker. */
const COMMENT_BYTES = 65_000;

/** Where to post this job's verdict. Only a pull request or a merge group gets a check, and never from one shard. */
export function ownDestination({ event, payload, run, settings }: Job): Destination {
  const pullRequest = event === 'pull_request' ? payload.pull_request : undefined;
  const headSha = pullRequest?.head.sha ?? payload.merge_group?.head_sha;
  if (!headSha || settings.shard || settings.replay) return {};
  return { check: { headSha, run }, pullRequest: pullRequest?.number };
}

/** Writes the answer to the job's log and summary, which needs no service and no permission. */
export async function tellJob(answer: Answer): Promise<void> {
  if (answer.conclusion === 'failure') core.setFailed(inert(answer.result ? answer.title : answer.text));
  if (answer.result || answer.conclusion !== 'failure') runnerLog.info(answer.text);
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary) await orWarn('write the job summary', appendFile(summary, answer.markdown(SUMMARY_BYTES)));
}

export async function deliver(
  job: Job,
  api: Promise<Octokit>,
  answer: Answer,
  destination: Destination,
): Promise<void> {
  await Promise.all([tellJob(answer), orWarn('set the outputs', setOutputs(job, answer))]);
  const { check, pullRequest } = destination;
  const [posted] = await Promise.all([
    check && postCheck(job, api, check, answer),
    job.settings.comment && pullRequest && postComment(job, api, pullRequest, answer),
  ]);
  if (!posted) annotateJob(answer.annotations);
}

/** Whether the bundle was uploaded. */
export async function uploadBundle(job: Job, { bundle }: Answer): Promise<boolean> {
  if (!bundle) return false;
  const signature = job.settings.signingKey && signatureFile(bundle.file);
  const [uploaded = false] = await Promise.all([
    orWarn(
      'upload the bundle',
      uploadFile(job, bundle.file).then(() => true),
    ),
    signature && orWarn("upload the bundle's signature", uploadFile(job, signature)),
  ]);
  return uploaded;
}

async function setOutputs(job: Job, { result, markdown, bundle }: Answer): Promise<void> {
  if (!result) return;
  core.setOutput('verdict', result.verdict);
  if (bundle) {
    core.setOutput('bundle', bundle.file);
    core.setOutput('bundle-digest', bundle.digest);
  }
  for (const [output, name, content] of [
    ['report', 'report.json', `${JSON.stringify(result, null, 2)}\n`],
    ['markdown', 'report.md', markdown(Number.POSITIVE_INFINITY)],
  ] as const) {
    await writeFile(join(job.dir, name), content);
    core.setOutput(output, join(job.dir, name));
  }
}

export async function postCheck(
  job: Job,
  opening: Promise<Octokit>,
  target: CheckTarget,
  answer: Answer,
): Promise<boolean> {
  const api = await opening;
  const content = { ...answer, summary: answer.markdown(CHECK_BYTES) };
  const check = await within('check', () => createCheck(api, job, target, content)).catch((error: unknown) =>
    explain(job, 'post the check', 'checks', error),
  );
  if (!check) return false;
  if (check.html_url) core.setOutput('check-url', check.html_url);
  await orWarn(
    'add every annotation',
    within('check', () => addRemainingAnnotations(api, job, check.id, content)),
  );
  return true;
}

async function postComment(job: Job, api: Promise<Octokit>, pullRequest: number, answer: Answer): Promise<void> {
  await within('check', async () => keepComment(await api, job, pullRequest, answer.markdown(COMMENT_BYTES))).catch(
    (error: unknown) => explain(job, 'write the comment', 'pull-requests', error),
  );
}

function explain(job: Job, step: string, permission: string, error: unknown): undefined {
  if (!isDenied(error)) runnerLog.warn(`Could not ${step}: ${messageOf(error)}`);
  else if (isFork(job, job.payload.pull_request?.head.repo))
    runnerLog.info(`a fork's token cannot ${step}; the job summary has the report`);
  else runnerLog.warn(`Could not ${step}: the token lacks \`${permission}: write\`. The job summary has the report.`);
  return undefined;
}
