import { once } from 'node:events';
import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../core/errors.ts';
import { shellJoin } from '../core/shell.ts';
import { unixSeconds } from '../core/time.ts';
import type { Backend, Image, Installation, StartedWorkspace, WorkspaceRequest } from './backend.ts';
import { makeTempFolder, removeFolder } from './cleanup/temp-folder.ts';
import { type Launch, runScript, type SandboxWorkspace } from './command/workspace.ts';
import { findLeak } from './warm/leak-search.ts';

/** How this machine reaches the network, which setup needs. */
const NETWORK_VARIABLE =
  /^((https?|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|PIP_CERT)$/i;

/** A folder of this machine, with its toolchain and none of its other variables. */
export class LocalWorkspace implements SandboxWorkspace {
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  readonly #groups: number[] = [];
  readonly #onRemoved: (() => void) | undefined;
  #removed: Promise<void> | undefined;

  constructor(folder: string, onRemoved?: () => void) {
    this.root = join(folder, 'work');
    const { PATH, LANG } = process.env;
    this.env = { PATH, LANG, HOME: join(this.root, 'state/home'), TMPDIR: join(this.root, 'run/tmp') };
    this.#onRemoved = onRemoved;
  }

  shell(args: string[]): Launch {
    return { program: 'sh', args, options: { detached: true, env: this.env } };
  }

  adopt(pid: number): void {
    this.#groups.push(pid);
  }

  endProcesses(): void {
    for (const pid of this.#groups.splice(0)) {
      try {
        process.kill(-pid, 'SIGKILL');
      } catch {
        // The group has ended by itself.
      }
    }
  }

  remove(): Promise<void> {
    this.endProcesses();
    this.#removed ??= removeFolder(this.root).finally(this.#onRemoved);
    return this.#removed;
  }
}

/** Installs hold absolute paths, so each sandbox gets a copy of the untouched install at the path where it was made. */
export class LocalBackend implements Backend {
  readonly kind = 'local';
  readonly capacity = 1;
  readonly #holder: { owner?: string; record?: string };
  readonly #folders = new Set<string>();
  readonly #workspaces = new Set<LocalWorkspace>();
  /** By folder: resolves when its last workspace is gone. */
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(holder: { owner?: string; record?: string }) {
    this.#holder = holder;
  }

  async image(): Promise<Image> {
    const platform = `${process.platform}/${process.arch}`;
    return { name: 'local', id: 'local', fingerprint: 'local', platform, user: '', ports: [] };
  }

  async beginInstall(): Promise<Installation> {
    const folder = this.#newFolder();
    const workspace = await this.#takeTurn(folder);
    await mkdir(workspace.root);
    for (const [name, value] of Object.entries(process.env)) {
      if (NETWORK_VARIABLE.test(name)) workspace.env[name] = value;
    }
    return {
      workspace,
      finish: async ({ secrets, lenient }, signal) => {
        workspace.endProcesses();
        await removeFolder(join(workspace.root, 'run'));
        const leak = await findLeak(workspace, workspace.root, secrets, signal);
        if (leak) return { leak: `${leak.name} into ${leak.file}` };
        await rename(workspace.root, join(folder, 'pristine'));
        return { id: folder, installedAt: unixSeconds(), lenient };
      },
    };
  }

  async start({ installId, spec, hosts, signal }: WorkspaceRequest): Promise<StartedWorkspace> {
    if (Object.keys(spec.services).length > 0 || hosts.length > 0) {
      throw new UserError("Services and a token's hosts need containers. Use Docker or Podman, not --sandbox local.");
    }
    const folder = installId ?? this.#newFolder();
    const workspace = await this.#takeTurn(folder, signal);
    const fill = installId ? ['cp', '-a', join(folder, 'pristine')] : ['mkdir'];
    await runScript(workspace, 'copy the install', shellJoin([...fill, workspace.root])).catch(async (error) => {
      await workspace.remove();
      throw error;
    });
    return {
      workspace,
      startServices: async () => undefined,
      keepBuild: async () => undefined,
      detach: () => {
        this.#folders.delete(folder);
        this.#workspaces.delete(workspace);
        return { kind: 'local', folder };
      },
    };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#workspaces].map((workspace) => workspace.remove()));
    await Promise.all([...this.#folders].map(removeFolder));
  }

  #newFolder(): string {
    const folder = makeTempFolder(this.#holder);
    this.#folders.add(folder);
    return folder;
  }

  async #takeTurn(folder: string, signal?: AbortSignal): Promise<LocalWorkspace> {
    const previous = this.#turns.get(folder) ?? Promise.resolve();
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.#turns.set(folder, Promise.all([previous, released]));
    if (!signal?.aborted) await Promise.race([previous, ...(signal ? [once(signal, 'abort')] : [])]);
    if (signal?.aborted) release();
    signal?.throwIfAborted();
    const workspace = new LocalWorkspace(folder, release);
    this.#workspaces.add(workspace);
    return workspace;
  }
}
