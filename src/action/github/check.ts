import type { Octokit } from '@octokit/rest';
import type { Job } from '../job.ts';
import type { Annotation } from './annotations.ts';
import { writeOnce } from './api.ts';

/** Where a check goes, and the run whose verdict it carries. */
export interface CheckTarget {
  headSha: string;
  run: Job['run'];
}

export interface CheckContent {
  conclusion: 'success' | 'neutral' | 'failure';
  title: string;
  summary: string;
  annotations: Annotation[];
}

interface PostedCheck {
  id: number;
  html_url: string | null;
}

const ANNOTATIONS_PER_REQUEST = 50;

function externalId({ run }: CheckTarget): string {
  return `onus:${run.id}:${run.attempt}`;
}

export async function findCheck(api: Octokit, job: Job, target: CheckTarget): Promise<PostedCheck | undefined> {
  const checks = await api.paginate(api.checks.listForRef, {
    ...job.repo,
    ref: target.headSha,
    check_name: job.settings.checkName,
    filter: 'all',
    per_page: 100,
  });
  return checks.find((check) => check.external_id === externalId(target));
}

/** Created complete, with its first annotations: a workflow's token may not change a check's conclusion later. */
export function createCheck(api: Octokit, job: Job, target: CheckTarget, content: CheckContent): Promise<PostedCheck> {
  const { conclusion, title, summary, annotations } = content;
  return writeOnce<PostedCheck>(
    (request) =>
      api.checks.create({
        ...job.repo,
        name: job.settings.checkName,
        head_sha: target.headSha,
        external_id: externalId(target),
        status: 'completed',
        conclusion,
        output: { title, summary, annotations: annotations.slice(0, ANNOTATIONS_PER_REQUEST) },
        request,
      }),
    () => findCheck(api, job, target),
  );
}

export async function addRemainingAnnotations(
  api: Octokit,
  job: Job,
  id: number,
  content: CheckContent,
): Promise<void> {
  const { title, summary } = content;
  const check = { ...job.repo, check_run_id: id };
  for (let sent = ANNOTATIONS_PER_REQUEST; sent < content.annotations.length; sent += ANNOTATIONS_PER_REQUEST) {
    const annotations = content.annotations.slice(sent, sent + ANNOTATIONS_PER_REQUEST);
    await writeOnce(
      (request) => api.checks.update({ ...check, output: { title, summary, annotations }, request }),
      async () => {
        const { data } = await api.checks.get(check);
        return data.output.annotations_count > sent ? data : undefined;
      },
    );
  }
}
