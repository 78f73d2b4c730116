import { shellQuote } from '../core/shell.ts';
import { inlineEntry, Tree } from '../git/tree.ts';
import { nameBytes, tarOf } from './tree-tar.ts';
import { runScript, type Workspace } from './workspace.ts';

/** Writes a tree into `repo`, and `tools` where `$ONUS_TOOLS` points, as the image's own user. */
export async function copyIn(
  workspace: Workspace,
  files: { tree: Tree; workdir: string; tools?: Record<string, string>; overInstall?: boolean },
  signal: AbortSignal,
): Promise<void> {
  const tools = Object.entries(files.tools ?? {}).map(
    ([name, text]) => [name, inlineEntry(text, 'executable')] as const,
  );
  const empty = new Tree(new Map());
  const input = tarOf({ repo: files.tree, 'run/tools': empty.with(tools), 'run/scratch': empty, 'run/tmp': empty });
  const root = shellQuote(workspace.root);
  const workdir = shellQuote(`repo/${files.workdir}`);
  // An engine mounts a volume that has been removed as a new, empty one.
  const check = files.overInstall ? '[ -d state ] || { echo the warm state was removed; exit 1; }' : ':';
  const script = `umask 022 && cd ${root} && { ${check}; } && tar -xof - && mkdir -p state/home ${workdir}`;
  await runScript(workspace, "copy the commit's files", script, { input, signal });
}

export async function removeFiles(workspace: Workspace, files: Tree, signal: AbortSignal): Promise<void> {
  if (files.entries.size === 0) return;
  const input = Buffer.concat([...files.entries].flatMap((entry) => [nameBytes(...entry), Buffer.alloc(1)]));
  const script = `cd ${shellQuote(workspace.root)}/repo && xargs -0 rm -rf --`;
  await runScript(workspace, 'remove the files that setup was given', script, { input, signal });
}
