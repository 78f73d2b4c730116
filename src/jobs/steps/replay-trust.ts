import type { Recording } from '../../bundle/recording.ts';
import { UserError } from '../../core/errors.ts';
import type { Repository } from '../../git/repository.ts';
import type { Project } from '../../model/project.ts';
import { shortCommit } from '../../report/document.ts';
import { ContainerEngine } from '../../sandbox/container/engine.ts';
import type { Context } from '../request.ts';
import { defaultBase } from './default-base.ts';
import { type Refs, sidesOf } from './sides.ts';

type Commits = Pick<Recording['start'], 'baseTip' | 'baseCommit' | 'headCommit' | 'testedCommit'>;

export async function requireCommits(repository: Repository, commits: string[]): Promise<void> {
  for (const commit of commits) {
    if ((await repository.findCommit(commit)) === commit) continue;
    throw new UserError(
      `The bundle's commit ${shortCommit(commit)} is not in this repository. Replay it in a clone of the one it was made in, after \`git fetch origin ${commit}\`.`,
    );
  }
}

/**
 * The commit whose declaration a replay follows. A bundle can name any commit as its base, its own head too, so the
 * recorded one counts only where it is in the history of `vouched` or of the default branch.
 */
export async function declaringCommit(context: Context, recorded: Commits, vouched?: string): Promise<string> {
  const { repository } = context;
  const isAncestor = async (commit: string, of: string): Promise<boolean> =>
    (await repository.tryGit(['merge-base', '--is-ancestor', commit, of])).exitCode === 0;
  const branch = vouched ?? (await defaultBase(context));
  const tip = branch === undefined ? undefined : await repository.resolveCommit(branch);
  const onBranch = tip !== undefined && (await isAncestor(recorded.baseTip, tip));
  if (tip === undefined || (!onBranch && vouched === undefined)) {
    throw new UserError(
      `The bundle's base ${shortCommit(recorded.baseTip)} is not on this repository's default branch, so it may not decide how tests are run. Fetch that branch, or name the one that the change targets with --base.`,
    );
  }
  const declaring = onBranch ? recorded.baseTip : tip;
  if (recorded.testedCommit) return declaring;
  const shallow = (await repository.git(['rev-parse', '--is-shallow-repository'])) === 'true';
  const { baseCommit, headCommit } = recorded;
  if (shallow || ((await isAncestor(baseCommit, declaring)) && (await isAncestor(baseCommit, headCommit))))
    return declaring;
  throw new UserError(
    `The bundle compares its head with ${shortCommit(baseCommit)}, which is not in the history of both that head and the base branch.`,
  );
}

/** The refs under which the replay checks the recorded sides. A recorded merge is made again, never taken on trust. */
export async function recordedRefs(
  repository: Repository,
  { baseCommit, headCommit: head, testedCommit }: Commits,
  { base, mergeBase }: Pick<Refs, 'base' | 'mergeBase'>,
): Promise<Refs> {
  if (!testedCommit) return { base, head, mergeBase: baseCommit, unmerged: true };
  const sides = await sidesOf(repository, { base, head, mergeBase });
  if (sides.baseCommit === baseCommit && sides.testedCommit === testedCommit) return { base, head, mergeBase };
  throw new UserError(
    `The bundle checked ${shortCommit(testedCommit)}, which is not the merge of its head into ${shortCommit(base)}.`,
  );
}

/**
 * The recorded image's id, where the declared name now means another image and the engine still has the recorded one.
 * A bundle is untrusted, so no image is pulled for it and its image names are not used.
 */
export async function recordedImage(
  context: Context,
  project: Project,
  images: { id: string }[],
): Promise<string | undefined> {
  const [id, ...otherIds] = images.map((image) => image.id);
  const [name, ...otherNames] = new Set(project.suites.map(({ environment }) => environment.image));
  const { sandbox, sandboxImage } = context;
  if (sandbox === 'local' || sandbox === 'none' || sandboxImage !== undefined) return undefined;
  if (!id || !/^sha256:[0-9a-f]{64}$/.test(id) || typeof name !== 'string') return undefined;
  if (otherIds.length + otherNames.length > 0) return undefined;
  const engine = await ContainerEngine.find(sandbox);
  const idOf = async (image: string): Promise<string | undefined> =>
    (await engine.inspect<{ Id: string }>('image', [image]))[0]?.Id;
  const [recorded, declared] = await Promise.all([idOf(id), idOf(name)]);
  return recorded !== undefined && recorded !== declared ? id : undefined;
}
