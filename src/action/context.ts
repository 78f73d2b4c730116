import { join } from 'node:path';
import { hostSettingsOf } from '../cli/host.ts';
import type { Context } from '../jobs/request.ts';
import { Clone } from './checkout/clone.ts';
import type { Job } from './job.ts';
import { runnerLog } from './log.ts';

export function openClone(job: Job): Promise<Clone> {
  return Clone.open(join(job.dir, 'repository'), job.remote, job.workspace);
}

export function factsDir(job: Job): string {
  return join(job.dir, 'facts');
}

export function footprintsDir(job: Job): string {
  return join(job.dir, 'footprints');
}

export function contextOf(job: Job, { repository, checkout }: Clone): Context {
  const { config, workingDirectory, sandbox, sandboxImage, evidence, setupEnv } = job.settings;
  return {
    ...hostSettingsOf({ ...process.env, ...setupEnv, ONUS_OWNER: job.owner }),
    repository,
    log: runnerLog,
    signal: job.signal,
    config,
    workingDirectory,
    sandbox,
    sandboxImage,
    cacheDir: factsDir(job),
    compiledDir: join(job.dir, 'compiled'),
    footprintsDir: footprintsDir(job),
    // The runs that `evidence` names are where an earlier step's `onus env run` put them.
    storeDir: evidence.length > 0 && checkout ? join(checkout.commonDir, 'onus/evidence') : undefined,
  };
}
