import { open } from 'node:fs/promises';
import { UserError } from '../../core/errors.ts';
import type { Labels } from '../cleanup/ownership.ts';
import { FILE_CAPABILITIES, type Group, proxyFlags, ROOT, ROOT_USER } from './container.ts';

export interface VolumeScript {
  imageId: string;
  volume: string;
  script: string;
  /** For the container, and so for an image that is made of it. */
  labels?: Labels;
  options?: string[];
  /** Files on this machine that the script reads and writes. */
  stdinFile?: string;
  stdoutFile?: string;
  signal?: AbortSignal;
}

/** Runs a script in a volume as root, who alone can keep owners. Its container stays in `group`, stopped. */
export async function runInVolume(group: Group, job: VolumeScript): Promise<{ container: string; printed: string }> {
  const { stdinFile, stdoutFile, signal } = job;
  const container = group.add('container', 'copy');
  const args = [
    ...group.runArgs(container, job.labels),
    ...['--interactive', '--log-driver', 'none', '--network', 'none', '--user', ROOT_USER, ...FILE_CAPABILITIES],
    ...['--volume', `${job.volume}:${ROOT}${stdoutFile ? ':ro' : ''}`, ...proxyFlags(), ...(job.options ?? [])],
    ...['--entrypoint', 'sh', job.imageId, '-c', `cd ${ROOT} || exit\n${job.script}`],
  ];
  const source = stdinFile === undefined ? undefined : await open(stdinFile);
  const target = stdoutFile === undefined ? undefined : await open(stdoutFile, 'w');
  try {
    signal?.throwIfAborted();
    const files = { stdin: source?.fd, stdout: target?.fd };
    const { exitCode, stdout, stderr } = await group.engine.attempt(args, { files, signal, killSignal: 'SIGKILL' });
    if (exitCode !== 0) throw new UserError(`Could not copy the warm state: ${stderr.trim().slice(-500)}`);
    return { container, printed: stdout.toString() };
  } finally {
    await Promise.all([source?.close(), target?.close()]);
  }
}
