import { runScript } from '../command/workspace.ts';
import type { WarmVolume } from '../warm/warm-volumes.ts';
import { type Container, ROOT } from './container.ts';

/** The engine's init, the idle process and this shell are a container's only processes, and its shared memory is empty. */
const IS_AT_REST = 'set -- /proc/[0-9]*; [ $# = 3 ] && [ -z "$(ls -A /dev/shm)" ] && echo yes; true';

interface Mounts {
  Mounts: { Type: string; Name?: string; Source: string; Destination: string }[];
}

/**
 * Stops a container, and describes its files as a state that others can start from. `written` is where the volume that
 * took its writes is mounted, and `below` is the state under that volume. A container that holds anything which its
 * files do not is left running.
 */
export async function freeze(
  container: Container,
  { written, below }: { written: string; below?: WarmVolume },
): Promise<WarmVolume | undefined> {
  const { group, name } = container;
  const [atRest, [info]] = await Promise.all([
    runScript(container, 'look at the build', IS_AT_REST),
    group.engine.inspect<Mounts>('container', [name]),
  ]);
  const volumes = info?.Mounts.filter(({ Type }) => Type === 'volume') ?? [];
  const own = volumes.find(({ Destination }) => Destination === written);
  // An image may declare volumes of its own, which a commit leaves out.
  const hasOthers = volumes.some(({ Destination }) => Destination !== ROOT && !Destination.startsWith('/.onus/'));
  if (!atRest || !own?.Name || hasOthers) return undefined;
  await group.engine.call(['stop', name]);
  const image = group.add('image', 'built');
  await group.engine.call(['commit', name, image]);
  return { name: own.Name, mountpoint: own.Source, image, below };
}
