import { UserError } from '../../core/errors.ts';
import type { Context } from '../request.ts';

/** The branch that changes merge into: a pull request's target in GitHub Actions, else the default branch. */
export async function defaultBase({ repository, targetBranch: target }: Context): Promise<string | undefined> {
  // Full names, so that a tag called `main` cannot stand in for the branch.
  const candidates = target
    ? [`refs/remotes/origin/${target}`]
    : ['HEAD', 'main', 'master']
        .map((name) => `refs/remotes/origin/${name}`)
        .concat('refs/heads/main', 'refs/heads/master');
  const commits = await Promise.all(candidates.map((ref) => repository.findCommit(ref)));
  return candidates.find((_, index) => commits[index]);
}

export async function baseOrDefault(context: Context, given: string | undefined): Promise<string> {
  const base = given ?? (await defaultBase(context));
  if (base !== undefined) return base;
  throw new UserError('There is no default branch here. Name the base with --base.');
}
