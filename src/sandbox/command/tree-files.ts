import { shellQuote } from '../../core/shell.ts';
import { inlineEntry, nameBytes, Tree } from '../../git/tree.ts';
import { tarOf } from './tree-tar.ts';
import { runScript, type SandboxWorkspace } from './workspace.ts';

const EMPTY_GIT_FOLDERS = ['refs/heads', 'refs/tags', 'hooks', 'info'];
/** Until the index has the files' times, `git diff-index` takes every file for edited. The image may have no git. */
const REFRESH_INDEX = '{ git -C repo update-index -q --refresh >/dev/null 2>&1 || true; }';

/** Writes a tree into `repo` with `git` as its `.git`, and `tools` where `$ONUS_TOOLS` points, as the image's own user. */
export async function copyIn(
  workspace: SandboxWorkspace,
  files: { tree: Tree; git?: Tree; workdir: string; tools?: Record<string, string>; overInstall?: boolean },
  signal: AbortSignal,
): Promise<void> {
  const empty = new Tree(new Map());
  const git = files.git && {
    'repo/.git': files.git,
    ...Object.fromEntries(EMPTY_GIT_FOLDERS.map((folder) => [`repo/.git/${folder}`, empty])),
  };
  const input = tarOf({
    repo: files.tree,
    ...git,
    'run/tools': treeOfTools(files.tools),
    'run/scratch': empty,
    'run/tmp': empty,
  });
  const root = shellQuote(workspace.root);
  const workdir = shellQuote(`repo/${files.workdir}`);
  // An engine mounts a volume that has been removed as a new, empty one.
  const check = files.overInstall ? '[ -d state ] || { echo the warm state was removed; exit 1; }' : ':';
  const unpack = git ? `rm -rf repo/.git && tar -xof - && ${REFRESH_INDEX}` : 'tar -xof -';
  const script = `umask 022 && cd ${root} && { ${check}; } && ${unpack} && mkdir -p state/home ${workdir}`;
  await runScript(workspace, "copy the commit's files", script, { input, signal });
}

export async function copyTools(
  workspace: SandboxWorkspace,
  tools: Record<string, string> | undefined,
  signal: AbortSignal,
): Promise<void> {
  const input = tarOf({ 'run/tools': treeOfTools(tools) });
  const script = `umask 022 && cd ${shellQuote(workspace.root)} && tar -xof -`;
  await runScript(workspace, "copy the runner's files", script, { input, signal });
}

function treeOfTools(tools: Record<string, string> = {}): Tree {
  return new Tree(new Map(Object.entries(tools).map(([name, text]) => [name, inlineEntry(text, 'executable')])));
}

export async function removeFiles(workspace: SandboxWorkspace, files: Tree, signal: AbortSignal): Promise<void> {
  if (files.entries.size === 0) return;
  const input = Buffer.concat([...files.entries].flatMap((entry) => [nameBytes(...entry), Buffer.alloc(1)]));
  const script = `cd ${shellQuote(workspace.root)}/repo && xargs -0 rm -rf --`;
  await runScript(workspace, 'remove the files that setup was given', script, { input, signal });
}
