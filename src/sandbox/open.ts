import { UserError } from '../core/errors.ts';
import { ContainerBackend } from './container/container-backend.ts';
import { ContainerEngine } from './container/engine.ts';
import { LocalBackend } from './local-backend.ts';
import type { SandboxChoice } from './sandbox.ts';
import { SandboxPool } from './sandbox-pool.ts';
import type { WarmOptions } from './warm/warm-states.ts';

export interface SandboxOptions extends WarmOptions {
  choice: SandboxChoice;
  /** A named environment's record file. While it exists, no sweep removes that environment. */
  record?: string;
}

export async function openSandboxes(options: SandboxOptions): Promise<SandboxPool> {
  const { choice, log, record, owner } = options;
  if (choice === 'none') throw new UserError('--sandbox none runs nothing. Leave it out, or name docker or podman.');
  if (process.platform === 'win32') throw new UserError('Onus runs tests on Linux and macOS. On Windows, use WSL.');
  await options.store.checkWritable();
  const backend =
    choice === 'local'
      ? new LocalBackend({ owner, record })
      : new ContainerBackend({ engine: await ContainerEngine.find(choice), log, owner, record });
  return new SandboxPool(backend, options);
}
