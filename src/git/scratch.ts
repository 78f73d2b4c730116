import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Repository } from './repository.ts';

/** Settings that keep Onus's temporary index in one plain file, and start none of the user's hooks. */
export const PRIVATE_INDEX = [
  'core.splitIndex=false',
  'core.fsmonitor=',
  'core.untrackedCache=false',
  'core.hooksPath=/dev/null',
];

/** Settings under which git's answer follows from the commits alone, and so is the same on every machine. */
const NEUTRAL = [
  ...PRIVATE_INDEX,
  'core.bare=false',
  'core.sparseCheckout=false',
  'core.ignoreCase=false',
  'core.attributesFile=/dev/null',
  'index.version=2',
  'index.skipHash=false',
  'merge.default=text',
  'merge.renames=true',
  'merge.renameLimit=7000',
  'merge.directoryRenames=conflict',
  'merge.renormalize=false',
];

/** The repository's objects, with `folder` as an empty work tree and `folder/index` as the index. */
export function scratchOf(repository: Repository, folder: string, env: NodeJS.ProcessEnv = {}): Repository {
  const own = { GIT_DIR: repository.commonDir, GIT_WORK_TREE: folder, GIT_INDEX_FILE: join(folder, 'index') };
  return repository.view({ folder, settings: NEUTRAL, env: { ...own, ...env } });
}

export async function withTempFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'onus-git-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
