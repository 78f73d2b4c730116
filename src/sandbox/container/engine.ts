import { isSystemError, UserError } from '../../core/errors.ts';
import { unique } from '../../core/lists.ts';
import { type ExecOptions, type ExecResult, exec } from '../../core/process.ts';
import type { Labels } from '../cleanup/ownership.ts';
import type { Launch } from '../command/workspace.ts';
import { type EngineHost, hostOf } from './host.ts';

export type EngineKind = 'docker' | 'podman';
export type ObjectKind = 'container' | 'volume' | 'network' | 'image';

export interface EngineObject {
  kind: ObjectKind;
  name: string;
}

const ANSWER_MS = 30_000;

/** The Docker or Podman command. */
export class ContainerEngine {
  readonly kind: EngineKind;
  readonly program: string;
  /** Only set for Docker, because Podman adapts its mounts by itself. */
  readonly rootless: boolean;
  readonly host: EngineHost;

  constructor(kind: EngineKind, program: string, rootless = false, host = hostOf({})) {
    this.kind = kind;
    this.program = program;
    this.rootless = rootless;
    this.host = host;
  }

  /** The first engine that answers. */
  static async find(choice: EngineKind | 'auto'): Promise<ContainerEngine> {
    const problems: string[] = [];
    for (const program of choice === 'auto' ? ['docker', 'podman'] : [choice]) {
      const found = await probe(program);
      if (found instanceof ContainerEngine) return found;
      problems.push(found);
    }
    throw new UserError(
      `No container engine is usable (${problems.join('; ')}). Install or start ${choice === 'auto' ? 'Docker or Podman' : choice}. ` +
        'On your own machine, `--sandbox local` runs code that you trust with no isolation.',
    );
  }

  launch(args: string[]): Launch {
    // On cgroups v1, or with no systemd session, Podman warns at every call, and so in every command's log.
    const quiet = this.kind === 'podman' ? ['--log-level=error'] : [];
    return { program: this.program, args: [...quiet, ...args], options: { detached: true } };
  }

  attempt(args: string[], io?: ExecOptions): Promise<ExecResult> {
    const launch = this.launch(args);
    return exec(launch.program, launch.args, { ...launch.options, ...io });
  }

  async call(args: string[], io?: ExecOptions): Promise<string> {
    const { exitCode, stdout, stderr } = await this.attempt(args, io);
    if (exitCode !== 0) throw new UserError(`${this.program} ${args[0]} failed: ${stderr.trim().slice(-2000)}`);
    return stdout.toString().trim();
  }

  /** Those of `names` that exist. */
  async inspect<T>(kind: ObjectKind, names: string[]): Promise<T[]> {
    if (names.length === 0) return [];
    const { exitCode, stdout } = await this.attempt([kind, 'inspect', '--', ...names]);
    const found = (JSON.parse(stdout.toString().trim() || '[]') ?? []) as T[];
    // Podman prints nothing at all when one of the names has gone.
    if (exitCode === 0 || found.length > 0 || names.length === 1) return found;
    const each: T[] = [];
    for (const name of names) each.push(...(await this.inspect<T>(kind, [name])));
    return each;
  }

  /** `label` is `name` or `name=value`. */
  async list(kind: ObjectKind, label: string): Promise<(EngineObject & { labels: Labels })[]> {
    const all = kind === 'container' ? ['--all'] : [];
    const names = await this.call([kind, 'ls', ...all, '--quiet', '--filter', `label=${label}`]);
    const found = await this.inspect<Inspected>(kind, unique(names.split('\n').filter(Boolean)));
    return found.map((object) => ({
      kind,
      name: (object.RepoTags?.[0] ?? object.Name ?? object.name ?? object.Id ?? '').replace(/^\//, ''),
      labels: object.Config?.Labels ?? object.Labels ?? object.labels ?? {},
    }));
  }

  /** Removes containers before the volumes, networks and images that they use. Resolves to the engine's complaints. */
  async remove(objects: readonly EngineObject[]): Promise<string[]> {
    const commands: Record<ObjectKind, string[]> = {
      container: ['rm', '--force', '--volumes', ...(this.kind === 'podman' ? ['--depend'] : [])],
      // Podman's --force would take a volume from under the containers that use it.
      volume: ['volume', 'rm'],
      network: ['network', 'rm'],
      image: ['image', 'rm'],
    };
    const problems: string[] = [];
    for (const [kind, command] of Object.entries(commands)) {
      const names = objects.filter((object) => object.kind === kind).map(({ name }) => name);
      if (names.length === 0) continue;
      const { exitCode, stderr } = await this.attempt([...command, ...names]);
      if (exitCode === 0) continue;
      const isGone = /no such|not found|not known|already in progress|failed to remove one or more|^exit status|^$/i;
      problems.push(...stderr.split('\n').filter((line) => !isGone.test(line)));
    }
    return problems;
  }
}

interface Inspected {
  Id?: string;
  Name?: string;
  name?: string;
  RepoTags?: string[];
  Labels?: Labels;
  labels?: Labels;
  Config?: { Labels?: Labels };
}

export function flags(flag: string, values: Record<string, string>): string[] {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
}

/** The engine reads the value of `--mount` as CSV, so fields are quoted. */
export function mountFlag(...fields: string[]): string[] {
  return ['--mount', fields.map((field) => (/[",\n]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field)).join()];
}

/** The engine, or why it cannot be used. */
async function probe(program: string): Promise<ContainerEngine | string> {
  const ask = (...args: string[]): Promise<ExecResult> =>
    exec(program, args, { signal: AbortSignal.timeout(ANSWER_MS) });
  try {
    const [{ exitCode, stdout, stderr }, info] = await Promise.all([
      ask('version'),
      ask('info', '--format', '{{json .}}'),
    ]);
    if (exitCode !== 0) return `${program}: ${stderr.trim().split('\n')[0]}`;
    const versions = stdout.toString();
    if (/^Server:[\s\S]*OS\/Arch:\s*windows/m.test(versions)) return `${program} runs Windows containers`;
    // Some systems install Podman under the name docker.
    const isPodman = program === 'podman' || /^Client:\s*Podman/m.test(versions);
    const host = hostOf(JSON.parse(/^\{.*/ms.exec(info.stdout.toString())?.[0] ?? '{}'));
    return new ContainerEngine(isPodman ? 'podman' : 'docker', program, /^\s*rootlesskit:/m.test(versions), host);
  } catch (error) {
    return `${program} ${isSystemError(error) ? 'is not on the PATH' : 'does not answer'}`;
  }
}
