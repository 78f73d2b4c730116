import { UserError } from '../../core/errors.ts';
import type { Image } from '../backend.ts';
import { type Group, ROOT } from '../container/container.ts';
import { flags, mountFlag } from '../container/engine.ts';
import { runInVolume } from '../container/volume-shell.ts';
import type { WarmVolume } from './warm-volumes.ts';

const LOWER = '/.onus/lower';
/** Where a container with Docker's overlay sees the volume that takes its writes. */
export const UPPER = '/.onus/upper';

/** How an engine refuses an overlay, as it does when its own storage is one, or on a network file system. */
export function isOverlayRefusal(error: unknown): error is UserError {
  return error instanceof UserError && /mount/i.test(error.message) && /overlay/i.test(error.message);
}

/** `run` options that lay the workspace over a warm volume, which it can then never change. */
export function copyOnWrite(group: Group, warm: WarmVolume): string[] {
  if (group.engine.kind === 'podman') return ['--volume', `${warm.name}:${ROOT}:O`, ...holding(warm)];
  const labels = Object.entries(group.labels()).map(([name, value]) => `volume-label=${name}=${value}`);
  const mount = (...fields: string[]): string[] => mountFlag('type=volume', 'volume-nocopy', ...fields, ...labels);
  const layers = { upper: group.add('volume', 'upper'), work: group.add('volume', 'work') };
  const lower = warm.below ? { built: warm, lower: warm.below } : { lower: warm };
  const options = [
    `lowerdir=${Object.values(lower)
      .map(({ mountpoint }) => mountpoint)
      .join(':')}`,
    ...Object.entries(layers).map(([layer, name]) => `${layer}dir=${warm.mountpoint.replace(warm.name, name)}`),
    // Without `userxattr`, a rootless overlay mounts but cannot replace a folder of the install.
    ...(group.engine.rootless ? ['userxattr'] : []),
  ];
  return [
    // Mounting the layers makes the new ones in this same call, and stops anyone removing the warm one meanwhile.
    ...Object.entries(lower).flatMap(([layer, { name }]) => mount(`src=${name}`, `dst=/.onus/${layer}`, 'readonly')),
    ...Object.entries(layers).flatMap(([layer, name]) => mount(`src=${name}`, `dst=/.onus/${layer}`, 'readonly')),
    ...mount(`dst=${ROOT}`, 'volume-opt=type=overlay', 'volume-opt=device=overlay', `volume-opt=o=${options.join()}`),
  ];
}

/** `run` options that make the workspace a whole copy of a warm volume. Slower, but any storage can do it. */
export async function fullCopy(group: Group, warm: WarmVolume, image: Image, signal: AbortSignal): Promise<string[]> {
  const volume = group.add('volume', 'copy');
  await group.engine.call(['volume', 'create', ...flags('--label', group.labels()), volume]);
  await runInVolume(group, { imageId: image.id, volume, script: `cp -a ${LOWER}/. .`, options: holding(warm), signal });
  return ['--volume', `${volume}:${ROOT}`];
}

function holding(warm: WarmVolume): string[] {
  return ['--volume', `${warm.name}:${LOWER}:ro`];
}
