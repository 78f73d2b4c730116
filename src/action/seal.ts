import { join } from 'node:path';
import { createBundle } from '../bundle/create.ts';
import type { Outcome } from '../bundle/outcome.ts';
import type { Sealed, SealOptions } from '../bundle/seal.ts';
import { bundleName } from './github/artifacts.ts';
import { orWarn } from './github/waits.ts';
import { type Job, repositoryName } from './job.ts';

export function sealOptions(job: Job): SealOptions {
  const { shard, signingKey } = job.settings;
  const file = join(job.dir, bundleName(job, job.run.id, shard));
  return { file, runId: String(job.run.id), repository: repositoryName(job), signingKey };
}

/** If the bundle cannot be written, as on a full disk, the verdict is still delivered. */
export function sealOutcome(job: Job, outcome: Outcome): Promise<Sealed | undefined> {
  return orWarn('write the bundle', createBundle(outcome, sealOptions(job)));
}
