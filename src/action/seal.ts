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

/** A full disk costs the bundle, and not the verdict. */
export function sealOutcome(job: Job, outcome: Outcome): Promise<Sealed | undefined> {
  return orWarn('write the bundle', createBundle(outcome, sealOptions(job)));
}
