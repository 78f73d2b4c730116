import { link, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../core/errors.ts';
import type { Logger } from '../core/logger.ts';
import type { Secrets } from '../evidence/redaction.ts';
import type { EvidenceStore } from '../evidence/store.ts';
import type { Address } from './backend.ts';
import { thisProcess } from './cleanup/ownership.ts';
import { removeFolder } from './cleanup/temp-folder.ts';
import { CommandRecorder, type Setting } from './command/recorder.ts';
import { runScript } from './command/workspace.ts';
import { Container, Group, NOBODY } from './container/container.ts';
import { ContainerEngine } from './container/engine.ts';
import { LocalWorkspace } from './local-backend.ts';
import type { Variables } from './sandbox.ts';
import type { DetachableSandbox } from './sandbox-pool.ts';

const NAME = /^[A-Za-z\d][\w.-]{0,99}$/;
/** Secrets stay in memory and belong to another user, so that a command cannot change what is redacted. */
const SECRETS_FOLDER = '/dev/shm/onus';

export interface EnvironmentRecord {
  schema: 1;
  /** The process that made the environment, as the `onus.process` label names it. */
  maker: string;
  address: Address;
  setting: Setting;
  /** When its token ends, in Unix milliseconds. */
  expiresAt?: number;
}

export type EnvironmentState = 'running' | 'stopped' | 'missing';

export function secretsFromVariables(names: readonly string[], variables: Variables = {}): Secrets {
  const unset = names.filter((name) => !variables[`ONUS_SECRET_${name}`]);
  if (unset.length > 0) {
    const wanted = unset.map((name) => `ONUS_SECRET_${name}`).join(', ');
    throw new UserError(`The token grants the secret ${unset.join(', ')}, but there is no value. Set ${wanted}.`);
  }
  return Object.fromEntries(names.map((name) => [name, variables[`ONUS_SECRET_${name}`] ?? '']));
}

/** Sandboxes that outlive their process, each kept by one file in `dir`. */
export class NamedEnvironments {
  readonly #dir: string;
  readonly #log: Logger;

  constructor(dir: string, log: Logger) {
    this.#dir = dir;
    this.#log = log;
  }

  fileOf(name: string): string {
    if (NAME.test(name)) return join(this.#dir, `${name}.json`);
    throw new UserError(`${JSON.stringify(name)} cannot name an environment. Use letters, digits, ".", "_" and "-".`);
  }

  async refuseTaken(name: string): Promise<void> {
    if ((await this.#names()).includes(name)) throw taken(name);
  }

  /** The record is written last, so that a sweep removes whatever a killed `create` left behind. */
  async keep(sandbox: DetachableSandbox, secrets: Secrets, expiresAt?: number): Promise<EnvironmentRecord> {
    const { workspace, setting } = sandbox;
    const { name } = setting.subject.environment;
    if (workspace instanceof Container && Object.keys(secrets).length > 0) {
      const script = `umask 077 && mkdir ${SECRETS_FOLDER} && cat >${SECRETS_FOLDER}/secrets`;
      await runScript(workspace.as(NOBODY), 'hand over the secrets', script, { input: JSON.stringify(secrets) });
    }
    const record: EnvironmentRecord = {
      schema: 1,
      maker: thisProcess(),
      address: sandbox.detach(),
      setting,
      expiresAt,
    };
    const draft = `${this.fileOf(name)}.${process.pid}`;
    try {
      await mkdir(this.#dir, { recursive: true });
      await writeFile(draft, `${JSON.stringify(record, null, 2)}\n`);
      // Unlike a rename, a link fails when another process took the name meanwhile.
      await link(draft, this.fileOf(name));
      return record;
    } catch (error) {
      await this.#remove(record.address);
      throw (error as NodeJS.ErrnoException).code === 'EEXIST' ? taken(name) : error;
    } finally {
      await rm(draft, { force: true });
    }
  }

  async list(): Promise<EnvironmentRecord[]> {
    return Promise.all((await this.#names()).map((name) => this.read(name)));
  }

  async read(name: string): Promise<EnvironmentRecord> {
    const file = this.fileOf(name);
    const names = await this.#names();
    if (!names.includes(name)) {
      const others = names.length > 0 ? ` There are: ${names.join(', ')}.` : '';
      throw new UserError(
        `No environment is named ${name}.${others} Make one with \`onus env create --name ${name}\`.`,
      );
    }
    const text = await readFile(file, 'utf8');
    try {
      const record = JSON.parse(text) as EnvironmentRecord;
      if (record.schema === 1) return record;
    } catch {
      // Refused below, like any other content.
    }
    throw new UserError(`${file} is not an environment's record. Delete it, then run \`onus env prune\`.`);
  }

  async stateOf({ address }: EnvironmentRecord): Promise<EnvironmentState> {
    if (address.kind === 'local') {
      return readdir(address.folder).then(
        () => 'running',
        () => 'missing',
      );
    }
    const engine = new ContainerEngine(address.kind, address.program);
    const [info] = await engine.inspect<{ State: { Running: boolean } }>('container', [address.container]);
    return info ? (info.State.Running ? 'running' : 'stopped') : 'missing';
  }

  async attach(name: string, store: EvidenceStore, variables?: Variables): Promise<CommandRecorder> {
    await store.checkWritable();
    const record = await this.read(name);
    const { address, setting, expiresAt = Infinity } = record;
    if (Date.now() > expiresAt) {
      throw new UserError(
        `The token of ${name} expired at ${new Date(expiresAt).toISOString()}. Run \`onus env destroy ${name}\` and create it with a new one.`,
      );
    }
    const state = await this.stateOf(record);
    if (state !== 'running') {
      if (address.kind !== 'local') await ContainerEngine.find(address.kind);
      throw new UserError(`The environment ${name} is ${state}. Run \`onus env destroy ${name}\` and create it again.`);
    }
    const names = setting.subject.environment.secrets;
    if (address.kind === 'local') {
      return new CommandRecorder(
        new LocalWorkspace(address.folder),
        store,
        setting,
        secretsFromVariables(names, variables),
      );
    }
    const container = new Container(this.#groupAt(address), address.container);
    const held = (): Promise<string> =>
      runScript(container.as(NOBODY), 'read the secrets', `cat ${SECRETS_FOLDER}/secrets`);
    return new CommandRecorder(
      container,
      store,
      setting,
      names.length > 0 ? (JSON.parse(await held()) as Secrets) : {},
    );
  }

  async destroy(name: string): Promise<void> {
    await this.#remove((await this.read(name)).address);
    await rm(this.fileOf(name), { force: true });
  }

  #remove(address: Address): Promise<void> {
    return address.kind === 'local' ? removeFolder(address.folder) : this.#groupAt(address).remove();
  }

  #groupAt({ kind, program, objects }: Exclude<Address, { kind: 'local' }>): Group {
    return new Group({ engine: new ContainerEngine(kind, program), log: this.#log }, objects);
  }

  async #names(): Promise<string[]> {
    const files = await readdir(this.#dir).catch(() => []);
    return files.flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []).sort();
  }
}

function taken(name: string): UserError {
  return new UserError(
    `There is already an environment named ${name}. Use another --name, or \`onus env destroy ${name}\`.`,
  );
}
