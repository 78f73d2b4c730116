import { configurePrivatePodman, startPrivateDocker } from './daemon.mjs';
import { buildImages, copyImagesToPodman } from './images.mjs';
import { canInstall, succeeds } from './machine.mjs';

/** Uses a running Docker or starts a private one, and readies the images. Resolves to a stop, or to nothing without an engine. */
export async function startEngine({ withImages = true } = {}) {
  const running = process.platform === 'linux' && succeeds('docker', ['info']);
  if (!running && !canInstall) return undefined;
  const stop = running ? async () => {} : await startPrivateDocker();
  if (!withImages) return stop;
  try {
    buildImages();
    if (canInstall) {
      configurePrivatePodman();
      copyImagesToPodman();
    }
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}
