import { commitWorkingTree } from '../../git/working-tree.ts';
import { shortCommit } from '../../report/document.ts';
import type { Context, ReportRequest } from '../request.ts';

export type RequestedHead = Pick<ReportRequest, 'head' | 'changeName' | 'notes'>;

/** The working tree as the head of a request. `leaveOut` is asked about each untracked file, by its path on disk. */
export async function workingHead(
  { repository, log }: Context,
  leaveOut: (file: string) => boolean,
): Promise<RequestedHead> {
  const head = await commitWorkingTree(repository, leaveOut);
  const isClean = head === (await repository.resolveCommit('HEAD'));
  if (isClean) log.info('head: the working tree, which has no uncommitted work');
  const note = `The working tree was checked, with its uncommitted work, as commit ${shortCommit(head)}.`;
  return { head, changeName: 'HEAD', notes: isClean ? [] : [note] };
}
