import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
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
  /** Files that the engine's client reads and writes itself, so that their bytes never pass through this process. */
  stdinFile?: string;
  stdoutFile?: string;
  signal?: AbortSignal;
}

/** Runs a script in a volume as root, who alone can keep owners. Its container stays in `group`, stopped. */
export async function runInVolume(group: Group, job: VolumeScript): Promise<{ container: string; printed: string }> {
  const { stdinFile, stdoutFile, signal } = job;
  const container = group.add('container', 'copy');
  const { program, args, options } = group.engine.launch([
    ...group.runArgs(container, job.labels),
    ...['--interactive', '--log-driver', 'none', '--network', 'none', '--user', ROOT_USER, ...FILE_CAPABILITIES],
    ...['--volume', `${job.volume}:${ROOT}${stdoutFile ? ':ro' : ''}`, ...proxyFlags(), ...(job.options ?? [])],
    ...['--entrypoint', 'sh', job.imageId, '-c', `cd ${ROOT} || exit\n${job.script}`],
  ]);
  const source = stdinFile === undefined ? undefined : await open(stdinFile);
  const target = stdoutFile === undefined ? undefined : await open(stdoutFile, 'w');
  try {
    signal?.throwIfAborted();
    const child = spawn(program, args, {
      ...options,
      stdio: [source?.fd ?? 'ignore', target?.fd ?? 'pipe', 'pipe'],
      signal,
      killSignal: 'SIGKILL',
    });
    const [[exitCode], printed, complaint] = await Promise.all([
      once(child, 'close'),
      child.stdout ? text(child.stdout) : '',
      child.stderr ? text(child.stderr) : '',
    ]);
    if (exitCode !== 0) throw new UserError(`Could not copy the warm state: ${complaint.trim().slice(-500)}`);
    return { container, printed };
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    await Promise.all([source?.close(), target?.close()]);
  }
}
