import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { shellJoin, shellQuote } from '../../core/shell.ts';
import { runScript, type SandboxWorkspace } from './workspace.ts';

/** Writes a tar of the files that `work` adds to these folders of `$ONUS_STATE`. A reader sees all of it or none. */
export async function packAdded(
  workspace: SandboxWorkspace,
  { folders, file, signal }: { folders: string[]; file: string; signal: AbortSignal },
  work: () => Promise<void>,
): Promise<void> {
  const enter = `cd ${shellQuote(workspace.root)}/state || exit`;
  const list = `${shellJoin(['find', ...folders, '-type', 'f'])} 2>/dev/null`;
  // BusyBox's grep takes an empty list for one that matches every line.
  await runScript(workspace, "list the compiler's cache", `${enter}\n{ ${list}; echo .; } >../run/cached`, { signal });
  await work();
  const draft = `${file}.${randomUUID()}`;
  await mkdir(dirname(file), { recursive: true });
  const target = await open(draft, 'w');
  try {
    const script = `${enter}\n${list} | grep -vxFf ../run/cached >../run/added || exit 0\ntar -cf - -T ../run/added`;
    await runScript(workspace, "pack the compiler's cache", script, { files: { stdout: target.fd }, signal });
    await rename(draft, file);
  } finally {
    await Promise.all([target.close(), rm(draft, { force: true })]);
  }
}

/** A tar that has gone is a miss. Rejects for a damaged one, which may have left part of a file behind. */
export async function unpackCache(workspace: SandboxWorkspace, file: string, signal: AbortSignal): Promise<void> {
  const source = await open(file).catch(() => undefined);
  try {
    if (!source || (await source.stat()).size === 0) return;
    const script = `umask 022 && tar -xomf - -C ${shellQuote(workspace.root)}/state`;
    await runScript(workspace, "copy the compiler's cache", script, { files: { stdin: source.fd }, signal });
  } finally {
    await source?.close();
  }
}
