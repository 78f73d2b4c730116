import { mkdtemp, readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { ArtifactClient, FindOptions } from '@actions/artifact';
import type { Octokit } from '@octokit/rest';
import { messageOf, UserError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Shard } from '../../model/events.ts';
import type { Job } from '../job.ts';
import { DEFAULT_CHECK_NAME } from '../settings.ts';
import { within } from './waits.ts';

async function loadClient(): Promise<ArtifactClient> {
  return (await import('@actions/artifact')).default;
}

/** The name of both the file and its artifact, which must be unique in a run. */
export function bundleName({ settings }: Job, runId: number, shard?: Shard): string {
  const check =
    settings.checkName === DEFAULT_CHECK_NAME ? '' : `-${settings.checkName.replace(/[^\p{L}\p{N}]+/gu, '-')}`;
  return `evidence-${runId}${check}${shard ? `-shard-${shard.index}-of-${shard.count}` : ''}.tar.zst`;
}

/** Unzipped, so that what a reviewer downloads is the file itself. */
export async function uploadFile({ settings }: Job, file: string): Promise<void> {
  const client = await loadClient();
  const options = { skipArchive: true, retentionDays: settings.retentionDays };
  await within('artifact', () => client.uploadArtifact(basename(file), [file], dirname(file), options));
}

/** The ids of this run's artifacts, by name. Where attempts share a name, the latest counts. */
export async function listOwnArtifacts(): Promise<Map<string, number>> {
  const client = await loadClient();
  const { artifacts } = await within('artifact', () => client.listArtifacts({ latest: true }));
  return new Map(artifacts.map(({ name, id }) => [name, id]));
}

/** Into a new folder outside the workspace, and never unzipped. */
export async function downloadArtifact(job: Job, id: number, findBy?: FindOptions['findBy']): Promise<string> {
  const [client, path] = await Promise.all([loadClient(), mkdtemp(join(job.dir, 'download-'))]);
  await within('artifact', () => client.downloadArtifact(id, { path, findBy, skipDecompress: true }));
  const [name = ''] = await readdir(path);
  return join(path, name);
}

export async function downloadBundleOf(api: Octokit, job: Job, runId: number): Promise<string> {
  const name = bundleName(job, runId);
  const unreachable = (cause: unknown): never => {
    throw new UserError(
      `Could not get the bundle of run ${runId}: ${messageOf(cause)}. Check the id, and that the job has \`actions: read\`.`,
    );
  };
  const artifacts = await api
    .paginate(api.actions.listWorkflowRunArtifacts, { ...job.repo, run_id: runId, name, per_page: 100 })
    .catch(unreachable);
  const [latest] = artifacts.sort((a, b) => b.id - a.id);
  if (!latest)
    throw new UserError(
      `Run ${runId} has no artifact ${name}: it stopped with an error, or its artifacts are gone. Run the check again.`,
    );
  if (latest.expired) {
    throw new UserError(
      `The bundle of run ${runId} has expired. Run the check again; \`retention-days\` keeps bundles longer.`,
    );
  }
  if (latest.size_in_bytes > LIMITS.bundleBytes) throw new UserError(`${name} is over the limit of 4 GB.`);
  const { owner: repositoryOwner, repo: repositoryName } = job.repo;
  const findBy = { token: job.settings.token, workflowRunId: runId, repositoryOwner, repositoryName };
  return downloadArtifact(job, latest.id, findBy).catch(unreachable);
}
