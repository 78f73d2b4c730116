import { messageOf } from '../../core/errors.ts';
import type { Logger } from '../../core/logger.ts';
import { type Labels, labelsFor, uniqueName } from '../cleanup/ownership.ts';
import { type Launch, runScript, type SandboxWorkspace } from '../command/workspace.ts';
import { type ContainerEngine, type EngineObject, flags, type ObjectKind } from './engine.ts';

export const ROOT = '/onus';
export const ROOT_USER = '0:0';
export const NOBODY = '65534:65534';

const PROCESS_LIMIT = 8192;
const MEMORY_SHARE = 0.75;
const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'ftp_proxy', 'all_proxy', 'no_proxy'];

/** What a package manager or a database's entrypoint needs in order to own files and change user. None touches the network. */
export const FILE_CAPABILITIES = ['CHOWN', 'DAC_OVERRIDE', 'FOWNER', 'FSETID', 'KILL', 'SETGID', 'SETUID'].flatMap(
  (capability) => ['--cap-add', capability],
);
export const NO_NEW_PRIVILEGES = ['--security-opt', 'no-new-privileges'];

/** Both engines hand containers the user's own proxy settings, passwords included, unless these are set. */
export function proxyFlags(values: Record<string, string> = {}): string[] {
  return PROXY_VARIABLES.flatMap((name) =>
    flags('--env', { [name]: values[name] ?? '', [name.toUpperCase()]: values[name] ?? '' }),
  );
}

export interface EngineAccess {
  engine: ContainerEngine;
  log: Logger;
  owner?: string;
  record?: string;
}

/** Containers, volumes and networks that go together. Each is listed before it is made, so cleanup misses none. */
export class Group {
  readonly access: EngineAccess;
  readonly objects: EngineObject[];
  #removed: Promise<void> | undefined;

  constructor(access: EngineAccess, objects: EngineObject[] = []) {
    this.access = access;
    this.objects = objects;
  }

  get engine(): ContainerEngine {
    return this.access.engine;
  }

  labels(): Labels {
    return labelsFor('run', this.access);
  }

  add(kind: ObjectKind, purpose: string): string {
    const name = uniqueName(purpose);
    this.objects.push({ kind, name });
    return name;
  }

  /** The start of a `run` command, with the limits that every container has. */
  runArgs(name: string, labels: Labels = this.labels()): string[] {
    const memory = `${Math.floor((this.engine.host.memoryBytes * MEMORY_SHARE) / 2 ** 20)}m`;
    return [
      ...['run', '--name', name, '--pull', 'never', '--no-healthcheck', '--stop-timeout', '0', '--cap-drop', 'ALL'],
      ...['--pids-limit', String(PROCESS_LIMIT), '--memory', memory, '--memory-swap', memory, '--shm-size', '1g'],
      ...flags('--label', labels),
    ];
  }

  /** Starts a container that only waits for commands. */
  async startIdle(purpose: string, image: string, user: string, options: string[]): Promise<Container> {
    const name = this.add('container', purpose);
    await this.engine.call([
      ...this.runArgs(name),
      ...['--detach', '--init', '--log-driver', 'none', '--user', user, '--workdir', '/', ...options],
      ...['--entrypoint', 'sleep', image, String(2 ** 31 - 1)],
    ]);
    return new Container(this, name);
  }

  /** Never rejects, so it can be left to run in the background. */
  remove(): Promise<void> {
    const warn = (problem: string): void =>
      this.access.log.warn(`${problem} (\`onus env prune\` removes what is left)`);
    this.#removed ??= this.engine.remove(this.objects).then(
      (problems) => problems.forEach(warn),
      (error: unknown) => warn(messageOf(error)),
    );
    return this.#removed;
  }
}

export class Container implements SandboxWorkspace {
  readonly root = ROOT;
  readonly group: Group;
  readonly name: string;

  constructor(group: Group, name: string) {
    this.group = group;
    this.name = name;
  }

  shell(args: string[], user?: string): Launch {
    return this.group.engine.launch(['exec', '-i', ...(user ? ['--user', user] : []), this.name, 'sh', ...args]);
  }

  as(user: string): Pick<SandboxWorkspace, 'shell'> {
    return { shell: (args) => this.shell(args, user) };
  }

  /** Lets an image's own user, who may not be root, make the workspace's folders. */
  async openRootTo(user: string): Promise<void> {
    if (/^(0|root)(:|$)/.test(user)) return;
    await runScript(this.as(ROOT_USER), 'prepare the container', `chmod 777 ${ROOT}`);
  }

  /** TCP ports that anything in this container's network listens on. */
  async listeningPorts(): Promise<number[]> {
    const table = await runScript(this, 'list open ports', 'cat /proc/net/tcp /proc/net/tcp6 2>/dev/null; true');
    // Docker's own resolver listens on 127.0.0.11.
    return [...table.matchAll(/^ *\d+: (?!0B00007F:)\w+:(\w+) \S+ 0A /gm)].map(([, hex]) => Number(`0x${hex}`));
  }

  remove(): Promise<void> {
    return this.group.remove();
  }
}
