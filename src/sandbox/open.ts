import { UserError } from '../core/errors.ts';
import { ContainerBackend } from './container/container-backend.ts';
import { Engine } from './container/engine.ts';
import { LocalBackend } from './local-backend.ts';
import type { SandboxChoice } from './sandbox.ts';
import { SandboxPool } from './sandbox-pool.ts';
import type { WarmOptions } from './warm/warm-states.ts';

export interface SandboxOptions extends WarmOptions {
  choice: SandboxChoice;
  /** Labels everything, for a sweep of just this owner's leftovers. Defaults to `ONUS_OWNER`. */
  owner?: string;
  /** The file that will keep a named environment's things from being swept. */
  record?: string;
}

export async function openSandboxes(options: SandboxOptions): Promise<SandboxPool> {
  const { choice, log, record, owner = process.env.ONUS_OWNER } = options;
  if (choice === 'none') throw new UserError('--sandbox none runs nothing. Leave it out, or name docker or podman.');
  if (process.platform === 'win32') throw new UserError('Onus runs tests on Linux and macOS. On Windows, use WSL.');
  await options.store.checkWritable();
  const backend =
    choice === 'local'
      ? new LocalBackend({ owner, record })
      : new ContainerBackend({ engine: await Engine.find(choice), log, owner, record });
  return new SandboxPool(backend, { ...options, owner });
}
