import { join } from 'node:path';
import { withAddedPackages } from '../config/added-packages.ts';
import { loadProject } from '../config/load.ts';
import type { Project } from '../config/project.ts';
import { UserError } from '../core/errors.ts';
import type { Tree } from '../git/tree.ts';
import type { Context, ReportRequest } from './request.ts';

export interface Change {
  /** The tip of `--base`, which declares the project. */
  baseTip: string;
  /** The merge base. */
  baseCommit: string;
  headCommit: string;
  base: Tree;
  head: Tree;
  project: Project;
}

export async function openChange(
  context: Context,
  refs: Pick<ReportRequest, 'base' | 'head' | 'mergeBase'>,
): Promise<Change> {
  const { repository } = context;
  const [baseTip, headCommit] = await Promise.all([
    repository.resolveCommit(refs.base),
    repository.resolveCommit(refs.head),
  ]);
  const baseCommit = refs.mergeBase ?? (await repository.mergeBase(baseTip, headCommit));
  const [declared, base, head] = await Promise.all([
    repository.tree(baseTip).then((tree) => projectOf(context, tree)),
    repository.tree(baseCommit),
    repository.tree(headCommit),
  ]);
  const project = await withAddedPackages(declared, { base, head }, () => declaredByHead(context, { head }));
  return { baseTip, baseCommit, headCommit, base, head, project };
}

export function projectOf(context: Context, tree: Tree): Promise<Project> {
  const { config, workingDirectory, sandboxImage } = context;
  return loadProject(tree, { config, workingDirectory, image: sandboxImage });
}

/** What the head's own files declare, if they can be read. It never supplies a command or an environment. */
export function declaredByHead(context: Context, { head }: Pick<Change, 'head'>): Promise<Project | undefined> {
  return projectOf(context, head).catch((error: unknown) => {
    if (error instanceof UserError) return undefined;
    throw error;
  });
}

export function cacheDirOf(context: Pick<Context, 'repository' | 'cacheDir'>): string {
  return context.cacheDir ?? join(context.repository.commonDir, 'onus/cache');
}

export function storeDirOf(context: Context): string {
  return context.storeDir ?? join(context.repository.commonDir, 'onus/evidence');
}
