import { statfs } from 'node:fs/promises';
import { availableParallelism, totalmem } from 'node:os';
import { messageOf, UserError } from '../../core/errors.ts';
import { table, text } from '../../formats/loose.ts';
import { runScript, type SandboxWorkspace } from '../command/workspace.ts';

/** The machine that runs the containers. With Docker Desktop or a remote engine, that is not the one that runs Onus. */
export interface EngineHost {
  cpus: number;
  memoryBytes: number;
  hasAppArmor: boolean;
  /** Where the engine keeps images and volumes. */
  storage?: string;
}

export const DISK_REMEDY = "Free space on the engine's disk, or name a smaller image in environment.image.";
const DISK_RESERVE_BYTES = 2 ** 30;
const DISK_POLL_MS = 250;

/** Reads what Docker's or Podman's `info` prints as JSON. This machine stands in for whatever is missing. */
export function hostOf(info: unknown): EngineHost {
  const [docker, podman] = [table(info), table(info, 'host')];
  return {
    cpus: Number(docker.NCPU ?? podman.cpus) || availableParallelism(),
    memoryBytes: Number(docker.MemTotal ?? podman.memTotal) || totalmem(),
    hasAppArmor: /apparmor/.test(String(docker.SecurityOptions)) || table(podman.security).apparmorEnabled === true,
    storage: text(docker.DockerRootDir ?? table(info, 'store').graphRoot),
  };
}

/** Rejects, with the remedy, when the host's AppArmor rules keep a container from running tests as they run elsewhere. */
export async function checkConfinement({ storage }: EngineHost, container: SandboxWorkspace): Promise<void> {
  const script = 'sleep 9 >/dev/null 2>&1 & kill -9 $! || echo denied';
  const printed = await runScript(container, 'start a container', script).catch((error: unknown) => {
    if (!storage?.startsWith('/var/snap/')) throw error;
    throw new UserError(
      'The Snap package of Docker cannot run containers with no-new-privileges, which sandboxes need. ' +
        `Install Docker from your distribution's or Docker's own packages, or use --sandbox podman. ${messageOf(error)}`,
    );
  });
  if (!printed.includes('denied')) return;
  throw new UserError(
    "This host's AppArmor rules stop a container's processes from signalling each other, so test runners cannot stop " +
      'their workers. The change is not at fault. Before Onus, run ' +
      '`sudo sysctl kernel.apparmor_restrict_unprivileged_unconfined=0`, or use a host whose kernel is older than 6.17.',
  );
}

/**
 * Stops `work` when it takes the engine's disk below a reserve, because a runner with a full disk dies without a
 * report. A disk that Onus cannot see, or that starts below the reserve, is not watched.
 */
export async function guardingDisk<T>(
  { storage }: EngineHost,
  image: string,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const full = new AbortController();
  const hasRoom = async (): Promise<boolean | undefined> => {
    const disk = await statfs(storage ?? '').catch(() => undefined);
    return disk && disk.bavail * disk.bsize > DISK_RESERVE_BYTES;
  };
  if (!(await hasRoom())) return work(full.signal);
  const watch = setInterval(async () => {
    if ((await hasRoom()) === false) full.abort(new UserError(`The image ${image} is too large. ${DISK_REMEDY}`));
  }, DISK_POLL_MS);
  return work(full.signal).finally(() => clearInterval(watch));
}
