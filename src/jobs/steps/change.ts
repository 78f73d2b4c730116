import { join } from 'node:path';
import { withHeadScripts } from '../../config/head-scripts.ts';
import { loadProject } from '../../config/load.ts';
import { UserError } from '../../core/errors.ts';
import type { Tree } from '../../git/tree.ts';
import type { Project } from '../../model/project.ts';
import type { Context } from '../request.ts';
import { type Refs, type Sides, sidesOf } from './sides.ts';

export interface Change extends Sides {
  /** The trees that run: those of `baseCommit`, and of `testedCommit` or else `headCommit`. */
  base: Tree;
  head: Tree;
  /** The tree of `headCommit`. */
  ownHead: Tree;
  project: Project;
}

export async function openChange(context: Context, refs: Refs): Promise<Change> {
  const { repository } = context;
  const sides = await sidesOf(repository, refs);
  const [declared, base, head, ownHead] = await Promise.all([
    repository.tree(sides.baseTip).then((tree) => projectOf(context, tree)),
    repository.tree(sides.baseCommit),
    repository.tree(sides.testedCommit ?? sides.headCommit),
    repository.tree(sides.headCommit),
  ]);
  const project = await withHeadScripts(declared, { base, head }, (tree) => declaredByHead(context, { head: tree }));
  return { ...sides, base, head, ownHead, project };
}

export function projectOf(context: Context, tree: Tree, explain = context.log.debug): Promise<Project> {
  const { config, workingDirectory, sandboxImage, setupNetwork } = context;
  return loadProject(tree, { config, workingDirectory, image: sandboxImage, setupNetwork, explain });
}

/** What the head's own files declare, if they can be read. It never supplies an environment. */
export function declaredByHead(context: Context, { head }: Pick<Change, 'head'>): Promise<Project | undefined> {
  return projectOf(context, head, () => {}).catch((error: unknown) => {
    if (error instanceof UserError) return undefined;
    throw error;
  });
}

export function cacheDirOf(context: Pick<Context, 'repository' | 'cacheDir'>): string {
  return context.cacheDir ?? join(context.repository.commonDir, 'onus/cache');
}
