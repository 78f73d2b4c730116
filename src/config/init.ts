import { existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf, UserError } from '../core/errors.ts';
import { treeOfFolder } from '../git/folder.ts';
import { Repository } from '../git/repository.ts';
import type { Explain } from '../model/detection.ts';
import type { Project } from '../model/project.ts';
import { DECLARATION_NAMES, loadProject } from './load.ts';
import { starterDeclaration, starterWorkflow } from './starter.ts';

const WORKFLOW_NAMES = ['.github/workflows/onus.yml', '.github/workflows/onus.yaml'] as const;
const ACTION = /^[\w-]+\/[\w.-]+@[\w./+-]+$/;

export interface Initialised {
  project: Project;
  /** `kept` files were there already, and are left as they are. A workflow `needs action` when its `uses:` is unknown. */
  files: { path: string; state: 'written' | 'kept' | 'would write' | 'needs action' }[];
}

export async function initialise(
  repository: Repository,
  { dryRun = false, explain, action }: { dryRun?: boolean; explain?: Explain; action?: string },
): Promise<Initialised> {
  if (action !== undefined && !ACTION.test(action)) {
    throw new UserError(
      `--action takes OWNER/REPOSITORY@REF, the copy of Onus on GitHub, and not ${JSON.stringify(action)}.`,
    );
  }
  const uses = action ?? (await installedAction());
  const { root } = repository;
  const tree = await treeOfFolder(root);
  const project = await loadProject(tree, { explain });
  const wanted = [
    { names: DECLARATION_NAMES, content: await starterDeclaration(tree, project) },
    { names: WORKFLOW_NAMES, content: uses && starterWorkflow(await defaultBranch(repository), uses) },
  ];
  const files = wanted.map(({ names, content }): Initialised['files'][number] => {
    try {
      const existing = names.find((name) => lstatSync(join(root, name), { throwIfNoEntry: false }));
      if (existing) return { path: existing, state: 'kept' };
      if (content === undefined) return { path: names[0], state: 'needs action' };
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

/** Where GitHub has this copy of Onus, if the command runs from a clone: its origin, at the last commit that they share. */
async function installedAction(): Promise<string | undefined> {
  const home = fileURLToPath(new URL('..', import.meta.url));
  if (!existsSync(join(home, '.git'))) return undefined;
  const clone = await Repository.open(home);
  const read = async (...args: string[]): Promise<string> => (await clone.tryGit(args)).stdout.toString().trim();
  const [, name] =
    /[@/]github\.com[:/]([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(await read('remote', 'get-url', 'origin')) ?? [];
  const commit = await read('merge-base', 'HEAD', 'origin/HEAD');
  return name && commit ? `${name}@${commit}` : undefined;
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
