import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from '../core/files.ts';
import { sha256 } from '../core/hash.ts';
import { VERSION } from '../core/version.ts';
import type { Target } from '../map/selection/project-layout.ts';
import { Footprints } from './footprints.ts';

/** Undefined when there are none for this version, command and environment, or when they are damaged. */
export function loadFootprints(cacheDir: string, target: Target): Promise<Footprints | undefined> {
  return readFile(fileOf(cacheDir, target))
    .then(Footprints.decode)
    .catch(() => undefined);
}

export function saveFootprints(cacheDir: string, target: Target, footprints: Footprints): Promise<void> {
  return writeAtomically(fileOf(cacheDir, target), footprints.encode());
}

/** The warm key is inside the file and not in its name, because only a container engine can work it out. */
function fileOf(cacheDir: string, { suite, invocation }: Target): string {
  const { setup, build, seed, env, services } = suite.environment;
  const key = [VERSION, suite.name, invocation, setup, build, seed, env, services];
  return join(cacheDir, 'footprints', `${sha256(JSON.stringify(key))}.gz`);
}
