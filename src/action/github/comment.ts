import type { Octokit } from '@octokit/rest';
import { sha256 } from '../../core/hash.ts';
import type { Job } from '../job.ts';
import { isDenied, writeOnce } from './api.ts';

/** Writes the one comment that this check keeps on a pull request. */
export async function keepComment(api: Octokit, job: Job, pullRequest: number, markdown: string): Promise<void> {
  const marker = `<!-- onus ${sha256(job.settings.checkName).slice(0, 12)} -->`;
  const body = `${marker}\n${markdown}`;
  const issue = { ...job.repo, issue_number: pullRequest };
  const find = async (): Promise<{ id: number } | undefined> => {
    const comments = await api.paginate(api.issues.listComments, { ...issue, per_page: 100 });
    const marked = comments.filter((comment) => comment.body?.startsWith(marker));
    // Anyone can paste the marker, and could go on editing a report written into their comment.
    const login = marked.some(({ user }) => user?.type !== 'Bot') ? await personOf(api) : undefined;
    return marked.find(({ user }) => (login ? user?.login === login : user?.type === 'Bot'));
  };
  const existing = await find();
  if (existing) await api.issues.updateComment({ ...job.repo, comment_id: existing.id, body });
  else await writeOnce((request) => api.issues.createComment({ ...issue, body, request }), find);
}

/** The owner of a personal token. A workflow's or an app's token has none. */
async function personOf(api: Octokit): Promise<string | undefined> {
  try {
    return (await api.users.getAuthenticated()).data.login;
  } catch (error) {
    if (isDenied(error)) return undefined;
    throw error;
  }
}
