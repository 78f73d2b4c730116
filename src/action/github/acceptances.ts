import type { Octokit } from '@octokit/rest';
import { ACCEPT_COMMAND, type Acceptance } from '../../model/acceptance.ts';
import type { Job } from '../job.ts';
import { statusOf } from './api.ts';
import { within } from './waits.ts';

interface PullRequestComment {
  body?: string | null;
  user: { login: string; type: string } | null;
  created_at: string;
  updated_at: string;
}

/** A comment that asks to accept findings, and why it does not count, if it does not. */
export interface AcceptComment {
  by: string;
  ids: string[];
  refusal?: string;
}

/** The command must open the comment: a report, or a reply that quotes one, holds the same line further down. */
function idsIn(body: string): string[] | undefined {
  const words = (body.trimStart().split('\n', 1)[0] ?? '').trim().split(/\s+/);
  return words.slice(0, 2).join(' ') === ACCEPT_COMMAND ? words.slice(2) : undefined;
}

/** Oldest first. They are read from GitHub each time, as an event's copy of a comment may have been edited since. */
export function readAcceptComments(api: Octokit, job: Job, pullRequest: number): Promise<AcceptComment[]> {
  return within('check', async () => {
    const query = { ...job.repo, issue_number: pullRequest, per_page: 100 };
    const commands = (await api.paginate(api.issues.listComments, query)).flatMap((comment) => {
      const ids = idsIn(comment.body ?? '');
      return ids && comment.user ? [{ comment, ids, by: comment.user.login }] : [];
    });
    if (commands.length === 0) return [];
    const author = (await api.pulls.get({ ...job.repo, pull_number: pullRequest })).data.user.login;
    const writers = new Map<string, boolean>();
    const refusalOf = async (comment: PullRequestComment, by: string): Promise<string | undefined> => {
      // Anyone with write access can edit another person's comment.
      if (comment.updated_at !== comment.created_at) return 'it was edited. Post a new comment';
      if (comment.user?.type !== 'User') return 'a bot wrote it';
      if (by === author && job.settings.acceptBy !== 'author') return "the pull request's author wrote it";
      if (!writers.has(by)) writers.set(by, await canWrite(api, job, by));
      return writers.get(by) ? undefined : `${by} has no write access`;
    };
    const judged: AcceptComment[] = [];
    for (const { comment, ids, by } of commands) judged.push({ by, ids, refusal: await refusalOf(comment, by) });
    return judged;
  });
}

export function acceptancesOf(comments: readonly AcceptComment[]): Acceptance[] {
  return comments.flatMap(({ by, ids, refusal }) => (refusal ? [] : ids.map((id) => ({ id, by }))));
}

/** A comment's `author_association` would not do: a member or a collaborator may have read access only. */
async function canWrite(api: Octokit, job: Job, username: string): Promise<boolean> {
  try {
    const { data } = await api.repos.getCollaboratorPermissionLevel({ ...job.repo, username });
    return ['admin', 'write'].includes(data.permission);
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}
