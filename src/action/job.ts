import { mkdtempSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as core from '@actions/core';
import { context } from '@actions/github';
import { UserError } from '../core/errors.ts';
import { type Remote, remoteOf } from '../git/remote.ts';
import { readSettings, type Settings } from './settings.ts';

/** Null for a repository that has been deleted. */
type EventRepository = { full_name: string } | null;

interface PullRequestSide {
  sha: string;
  repo: EventRepository;
}

/** The parts of GitHub's event payloads that Onus reads. */
export interface Payload {
  action?: string;
  issue?: { number: number; state: string; pull_request?: object };
  repository?: { default_branch?: string };
  pull_request?: { number: number; updated_at?: string; base: PullRequestSide; head: PullRequestSide };
  merge_group?: { base_sha: string; head_sha: string; head_ref?: string; head_commit?: { timestamp: string } };
  workflow_run?: SourceRun;
}

export interface SourceRun {
  id: number;
  run_attempt: number;
  event: string;
  conclusion: string | null;
  head_sha: string;
  head_branch: string;
  head_repository: EventRepository;
}

/** All that the action takes from its runner, read once. */
export interface Job {
  settings: Settings;
  event: string;
  payload: Payload;
  ref: string;
  sha: string;
  run: { id: number; attempt: number };
  repo: { owner: string; repo: string };
  serverUrl: string;
  apiUrl: string;
  remote: Remote;
  workspace: string;
  /** This step's own folder, outside the workspace. */
  dir: string;
  /** Labels what this step makes in the container engine, for the post step to find. */
  owner: string;
  signal: AbortSignal;
}

export function startJob(signal: AbortSignal): Job {
  const { GITHUB_WORKSPACE: workspace, RUNNER_TEMP: temp } = process.env;
  if (!workspace || !temp) throw new UserError('This is the GitHub Action. Outside a workflow, run `onus report`.');
  const settings = readSettings(workspace);
  for (const value of Object.values(settings.setupEnv)) core.setSecret(value);
  const { eventName: event, payload, ref, sha, repo, serverUrl, apiUrl } = context;
  const dir = mkdtempSync(join(temp, 'onus-'));
  const owner = `${context.runId}-${basename(dir)}`;
  core.saveState('owner', owner);
  core.saveState('sandbox', settings.sandbox);
  return {
    settings,
    event,
    payload: payload as Payload,
    ref,
    sha,
    run: { id: context.runId, attempt: context.runAttempt },
    repo,
    serverUrl,
    apiUrl,
    remote: remoteOf(`${serverUrl}/${repo.owner}/${repo.repo}`, { serverUrl, token: settings.token }),
    workspace,
    dir,
    owner,
    signal,
  };
}

/** Tells the post step that this step has removed its own containers. */
export function skipSweep(): void {
  core.saveState('cleanedUp', 'true');
}

export function repositoryName({ repo }: Job): string {
  return `${repo.owner}/${repo.repo}`;
}

export function isFork(job: Job, repository: EventRepository | undefined): boolean {
  return repository !== undefined && repository?.full_name !== repositoryName(job);
}
