import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, UserError } from '../core/errors.ts';
import { treeOfFolder } from '../git/folder.ts';
import type { Repository } from '../git/repository.ts';
import type { Explain } from '../model/detection.ts';
import type { Project } from '../model/project.ts';
import { DECLARATION_NAMES, loadProject } from './load.ts';
import { starterDeclaration, starterWorkflow } from './starter.ts';

const WORKFLOW_NAMES = ['.github/workflows/onus.yml', '.github/workflows/onus.yaml'] as const;

export interface Initialised {
  project: Project;
  /** `kept` files were there already, and are left as they are. */
  files: { path: string; state: 'written' | 'kept' | 'would write' }[];
}

export async function initialise(
  repository: Repository,
  { dryRun = false, explain }: { dryRun?: boolean; explain?: Explain },
): Promise<Initialised> {
  const { root } = repository;
  const tree = await treeOfFolder(root);
  const project = await loadProject(tree, { explain });
  const wanted = [
    { names: DECLARATION_NAMES, content: await starterDeclaration(tree, project) },
    { names: WORKFLOW_NAMES, content: starterWorkflow(await defaultBranch(repository)) },
  ];
  const files = wanted.map(({ names, content }): Initialised['files'][number] => {
    try {
      const existing = names.find((name) => lstatSync(join(root, name), { throwIfNoEntry: false }));
      if (existing) return { path: existing, state: 'kept' };
      if (dryRun) return { path: names[0], state: 'would write' };
      mkdirSync(dirname(join(root, names[0])), { recursive: true });
      writeFileSync(join(root, names[0]), content, { flag: 'wx' });
      return { path: names[0], state: 'written' };
    } catch (cause) {
      throw new UserError(`Cannot write ${names[0]}: ${messageOf(cause)}`, { cause });
    }
  });
  return { project, files };
}

/** The remote's default, else a branch with a usual name, else the current one. */
async function defaultBranch(repository: Repository): Promise<string> {
  for (const args of [
    ['symbolic-ref', '-q', 'refs/remotes/origin/HEAD'],
    ['for-each-ref', '--count=1', '--format=%(refname)', 'refs/heads/main', 'refs/heads/master'],
    ['symbolic-ref', '-q', 'HEAD'],
  ]) {
    const ref = (await repository.tryGit(args)).stdout.toString().trim();
    if (ref) return ref.replace(/^refs\/(heads|remotes\/origin)\//, '');
  }
  return 'main';
}
