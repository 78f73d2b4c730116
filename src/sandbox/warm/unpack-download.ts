import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { shellQuote } from '../../core/shell.ts';
import { mountFlag } from '../container/engine.ts';
import type { VolumeScript } from '../container/volume-shell.ts';
import type { Download } from '../sandbox.ts';

/** Below /dev, which no committed image keeps. */
const MOUNTED = '/dev/onus-download';
const ENDED = 'ended';
const UNTAR = 'tar -xp --numeric-owner -f - || exit';

export type TarSource = Pick<VolumeScript, 'script' | 'options' | 'stdinFile'>;

/**
 * Gives `fill` a script that unpacks the tar while it is still arriving. That takes an engine that sees this machine's
 * files; any other is sent the finished tar as a stream, which is slower.
 */
export async function unpackDownload<T>(
  { file, finished }: Download,
  signal: AbortSignal,
  fill: (source: TarSource) => Promise<T>,
): Promise<T> {
  const folder = resolve(dirname(file));
  const markEnd = (): Promise<void> => writeFile(join(folder, ENDED), '');
  const mount = mountFlag('type=bind', `src=${folder}`, `dst=${MOUNTED}`);
  const following = fill({ script: followScript(basename(file)), options: mount });
  try {
    return (await Promise.all([following, finished.then(markEnd, markEnd)]))[0];
  } catch {
    signal.throwIfAborted();
    await Promise.race([finished, once(signal, 'abort')]);
    return fill({ script: UNTAR, stdinFile: file });
  }
}

/** Each `cat` continues where the last stopped. The tar is deleted so that the container's exit need not flush it. */
function followScript(name: string): string {
  const [tar, ended] = [name, ENDED].map((each) => shellQuote(`${MOUNTED}/${each}`));
  return `until [ -e ${tar} ] || [ -e ${ended} ]; do sleep 0.03; done
{ until [ -e ${ended} ]; do cat; sleep 0.03; done; cat; } <${tar} | ${UNTAR}
rm ${tar}`;
}
