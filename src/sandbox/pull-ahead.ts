import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from '../core/files.ts';
import type { Logger } from '../core/logger.ts';
import { ContainerEngine } from './container/engine.ts';
import { Images } from './container/images.ts';
import type { SandboxChoice } from './sandbox.ts';

const FILE = 'image';
const SILENT: Logger = { info() {}, warn() {}, debug() {} };

/** Notes the image that the next job will most likely need, before it has any commit to read that from. */
export function noteImage(cacheDir: string, name: string): Promise<void> {
  return writeAtomically(join(cacheDir, FILE), name);
}

export function notedImage(cacheDir: string): Promise<string | undefined> {
  return readFile(join(cacheDir, FILE), 'utf8').catch(() => undefined);
}

/**
 * Starts a pull that the job's own pull will join, and so only with Docker, whose daemon fetches each layer once. It
 * decides nothing and never rejects: the job's own pull reports any failure.
 */
export async function pullAhead(
  choice: SandboxChoice,
  { name, slim = name }: { name: string; slim?: string },
  signal: AbortSignal,
): Promise<void> {
  if (choice !== 'auto' && choice !== 'docker') return;
  try {
    if ((await new ContainerEngine('docker', 'docker').inspect('image', [name])).length > 0) return;
    const engine = await ContainerEngine.find('docker');
    if (engine.kind === 'docker') await new Images({ engine, log: SILENT }).get(slim, signal);
  } catch {
    // Docker is absent, the pull failed, or the job needed no image.
  }
}
