import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { shellJoin, shellQuote } from '../../core/shell.ts';
import { runScript, type SandboxWorkspace } from './workspace.ts';

/** Writes a tar of the files that `work` adds to these folders of `$ONUS_STATE`, and deletes their other files. */
export async function packAdded(
  workspace: SandboxWorkspace,
  { folders, file, signal }: { folders: string[]; file: string; signal: AbortSignal },
  work: () => Promise<void>,
): Promise<void> {
  const enter = `cd ${shellQuote(workspace.root)}/state || exit`;
  const names = shellJoin(folders);
  const list = `${enter}\nmkdir -p ${names} && find ${names} -type f -print0 >../run/cached`;
  await runScript(workspace, "list the compiler's cache", list, { signal });
  await work();
  const draft = `${file}.${randomUUID()}`;
  await mkdir(dirname(file), { recursive: true });
  const target = await open(draft, 'w');
  try {
    const script = `${enter}\nxargs -0 rm -f -- <../run/cached && tar -cf - ${names}`;
    await runScript(workspace, "pack the compiler's cache", script, { files: { stdout: target.fd }, signal });
    await rename(draft, file);
  } finally {
    await Promise.all([target.close(), rm(draft, { force: true })]);
  }
}

/** A tar that has gone is a miss. Rejects for a damaged one, which may have left part of a file behind. */
export async function unpackCache(workspace: SandboxWorkspace, file: string, signal: AbortSignal): Promise<void> {
  const source = await open(file).catch(() => undefined);
  if (!source) return;
  try {
    const script = `umask 022 && tar -xomf - -C ${shellQuote(workspace.root)}/state`;
    await runScript(workspace, "copy the compiler's cache", script, { files: { stdin: source.fd }, signal });
  } finally {
    await source.close();
  }
}
