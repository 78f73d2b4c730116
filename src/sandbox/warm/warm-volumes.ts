import { UserError } from '../../core/errors.ts';
import { unixSeconds } from '../../core/time.ts';
import type { EnvironmentSpec } from '../../model/project.ts';
import type { FinishedInstall, Image, Installation, Shelf } from '../backend.ts';
import { LABEL, type Labels, labelsFor, uniqueName } from '../cleanup/ownership.ts';
import { runScript } from '../command/workspace.ts';
import { type Container, FILE_CAPABILITIES, type Group, ROOT, ROOT_USER } from '../container/container.ts';
import { type ContainerEngine, type EngineObject, flags } from '../container/engine.ts';
import { runInVolume, type VolumeScript } from '../container/volume-shell.ts';
import type { Download } from '../sandbox.ts';
import { findLeak } from './leak-search.ts';
import { APPLY_SYSTEM_CHANGES, packSystemChanges, systemChangesOf } from './system-changes.ts';
import { unpackDownload } from './unpack-download.ts';

/** The last member of a packed install, so its presence shows that the rest arrived. */
const STAMP = 'warm.json';
/** Package managers set files' capabilities, apk runs its scripts in a chroot, and sudo and su write to the audit log. */
const INSTALLER_CAPABILITIES = ['SETFCAP', 'SYS_CHROOT', 'AUDIT_WRITE'].flatMap((name) => ['--cap-add', name]);
const READY = '-ready';
const INSTALLED_LABEL = 'onus.installed';
const SYSTEM_LABEL = 'onus.system';
const LENIENT_LABEL = 'onus.lenient';

interface Stamp extends Omit<FinishedInstall, 'id' | 'changedSystem'> {
  slot: string;
  /** `system` holds what setup changed outside the volume, and an image has been made from it. */
  system: boolean;
}

export interface WarmVolume {
  name: string;
  /** Its folder on the engine's host. */
  mountpoint: string;
  /** In place of the base image, when setup changed that too. */
  image?: string;
  /** Set for a volume that holds only an overlay's changes to this other one. */
  below?: WarmVolume;
}

interface InspectedVolume {
  Name: string;
  Mountpoint: string;
  Labels?: Labels;
}

/** The marker, the volume and the image of one install. With the marker gone, nobody starts to use the rest. */
export function partsOf(volume: string): [EngineObject, EngineObject, EngineObject] {
  return [
    { kind: 'volume', name: `${volume}${READY}` },
    { kind: 'volume', name: volume },
    { kind: 'image', name: volume.replace('onus-warm-', 'onus-warm:') },
  ];
}

const RELEASE = 'cat /etc/os-release 2>/dev/null';
/** A rebuilt image may have moved to another release, whose libraries differ from those that the install linked to. */
const CHECK_RELEASE = `[ "$(cat release)" = "$(${RELEASE})" ] || { echo the image has another system >&2; exit 1; }`;
const APPLY = `cat ${STAMP} || exit\n${APPLY_SYSTEM_CHANGES}`;

/**
 * Each install fills a volume of a new name, and an empty marker volume is made once it is whole. Only marked volumes
 * are ever found, so neither a kill nor a second process can expose half an install.
 */
export class WarmVolumes implements Shelf {
  /** Whether this process added to the shelf. */
  grew = false;
  readonly #engine: ContainerEngine;
  readonly #newGroup: () => Group;
  /** Volumes to remove at the end: unfinished ones, and those with no slot. */
  readonly #unmarked = new Set<string>();
  readonly #holds: Promise<void>[] = [];
  readonly #volumes = new Map<string, WarmVolume>();

  constructor(engine: ContainerEngine, newGroup: () => Group) {
    this.#engine = engine;
    this.#newGroup = newGroup;
  }

  volume(installId: string): WarmVolume {
    const volume = this.#volumes.get(installId);
    if (!volume) throw new Error(`The warm state ${installId} is not from these sandboxes.`);
    return volume;
  }

  /** No sandbox waits for its install to be held, since one that finds it gone says so. */
  async held(): Promise<void> {
    await Promise.all(this.#holds);
  }

  leftovers(): EngineObject[] {
    return [...this.#unmarked].flatMap((name) => partsOf(name).slice(1));
  }

  async find(base: Image, slots: string[]): Promise<FinishedInstall | undefined> {
    for (const slot of slots) {
      const names = await this.#engine.call(['volume', 'ls', '--quiet', '--filter', `label=${LABEL.slot}=${slot}`]);
      const found = await this.#engine.inspect<InspectedVolume>('volume', names.split('\n').filter(Boolean).sort());
      for (const volume of found) {
        const marked = found.find(({ Name }) => Name === `${volume.Name}${READY}`)?.Labels;
        if (!marked) continue;
        const stamp = {
          slot,
          installedAt: Number(marked[INSTALLED_LABEL]),
          lenient: marked[LENIENT_LABEL] === 'true',
          system: marked[SYSTEM_LABEL] === 'true',
        };
        const image = partsOf(volume.Name)[2].name;
        if (stamp.system && (await this.#engine.inspect('image', [image])).length === 0) continue;
        this.#holds.push(this.#hold(base, volume.Name).catch(() => {}));
        return this.#register(volume, stamp);
      }
    }
    return undefined;
  }

  /** A stopped container holds the volume, so that no other process expires it between two sandboxes. */
  async #hold(image: Image, volume: string): Promise<void> {
    const group = this.#newGroup();
    await this.#engine.call([
      ...['create', '--name', group.add('container', 'hold'), ...flags('--label', group.labels())],
      ...['--network', 'none', '--volume', `${volume}:${ROOT}:ro`, '--entrypoint', 'true', image.id],
    ]);
  }

  async begin(image: Image, spec: EnvironmentSpec, slot: string | undefined): Promise<Installation> {
    const group = this.#newGroup();
    const { name, labels } = await this.#createVolume(group, slot);
    const network = spec.setupNetwork;
    // Setup may gain privileges: devcontainers use sudo.
    const container = await group.startIdle('setup', image.id, image.user, [
      ...['--volume', `${name}:${ROOT}`, ...FILE_CAPABILITIES, ...INSTALLER_CAPABILITIES],
      ...(network ? ['--network', network] : []),
    ]);
    await container.openRootTo(image.user);

    const finish: Installation['finish'] = async ({ secrets, lenient }, signal) => {
      const stamp = await this.#seal(container, { slot: slot ?? '', lenient }, signal);
      const leak = await findLeak(container.as(ROOT_USER), ROOT, secrets, signal);
      if (leak) {
        const place = leak.file.startsWith(`${ROOT}/system/`) ? 'a file outside the repository' : leak.file;
        return { leak: `${leak.name} into ${place}` };
      }
      if (stamp.system) await this.#fill({ imageId: image.id, volume: name, labels, script: APPLY, signal });
      return this.#finish(name, labels, stamp);
    };
    return { workspace: container, finish };
  }

  unpack(
    image: Image,
    { slot, madeFor }: { slot: string; madeFor: string },
    download: Download,
    signal: AbortSignal,
  ): Promise<FinishedInstall> {
    return unpackDownload(download, signal, async ({ script, ...source }) => {
      const { name, labels } = await this.#createVolume(this.#newGroup(), slot);
      const job = {
        ...source,
        script: `${script}\n${CHECK_RELEASE}\n${APPLY}`,
        imageId: image.id,
        volume: name,
        labels,
        signal,
      };
      const stamp = await this.#fill(job);
      await download.finished;
      if (stamp.slot !== madeFor) throw new UserError('The cache entry holds a different install.');
      return this.#finish(name, labels, { ...stamp, slot });
    });
  }

  async pack(image: Image, install: FinishedInstall, file: string): Promise<void> {
    const group = this.#newGroup();
    const script = `tar -c --numeric-owner -f - repo state run release $([ ! -d system ] || echo system) ${STAMP}`;
    await runInVolume(group, { imageId: image.id, volume: install.id, script, stdoutFile: file }).finally(() =>
      group.remove(),
    );
  }

  async #createVolume(group: Group, slot: string | undefined): Promise<{ name: string; labels: Labels }> {
    const name = uniqueName('warm');
    const labels = { ...labelsFor('warm', { owner: group.access.owner }), [LABEL.slot]: slot ?? '' };
    this.#unmarked.add(name);
    await this.#engine.call(['volume', 'create', ...flags('--label', labels), name]);
    return { name, labels };
  }

  /** Clears scratch files from the volume, and adds setup's system changes and the stamp. */
  async #seal(container: Container, known: Pick<Stamp, 'slot' | 'lenient'>, signal: AbortSignal): Promise<Stamp> {
    const asRoot = (script: string, input = ''): Promise<string> =>
      runScript(container.as(ROOT_USER), "keep setup's result", `cd ${ROOT} && ${script}`, { input, signal });
    const [changes] = await Promise.all([
      this.#engine.call(['diff', container.name], { signal }).then(systemChangesOf),
      asRoot(`rm -rf system ${STAMP} && find run -mindepth 1 -maxdepth 1 -exec rm -rf {} +`),
    ]);
    const stamp = { ...known, installedAt: unixSeconds(), system: await packSystemChanges(changes, asRoot) };
    await asRoot(`{ ${RELEASE} >release; cat >${STAMP}; }`, JSON.stringify(stamp));
    return stamp;
  }

  /** Runs a script that ends with `APPLY`, and makes an image of its container if that changed it. */
  async #fill(job: VolumeScript): Promise<Stamp> {
    const group = this.#newGroup();
    try {
      const { container, printed } = await runInVolume(group, job);
      const stamp = JSON.parse(printed) as Stamp;
      if (stamp.system) await this.#engine.call(['commit', container, partsOf(job.volume)[2].name]);
      return stamp;
    } finally {
      void group.remove();
    }
  }

  async #finish(name: string, labels: Labels, stamp: Stamp): Promise<FinishedInstall> {
    const marker = {
      ...labels,
      [LABEL.role]: 'ready',
      [INSTALLED_LABEL]: String(stamp.installedAt),
      [SYSTEM_LABEL]: String(stamp.system),
      [LENIENT_LABEL]: String(stamp.lenient),
    };
    const [[volume]] = await Promise.all([
      this.#engine.inspect<InspectedVolume>('volume', [name]),
      stamp.slot && this.#engine.call(['volume', 'create', ...flags('--label', marker), partsOf(name)[0].name]),
    ]);
    if (!volume) throw new UserError(`The volume ${name} was removed during setup. Run Onus again.`);
    if (stamp.slot) {
      this.#unmarked.delete(name);
      this.grew = true;
    }
    return this.#register(volume, stamp);
  }

  #register({ Name: name, Mountpoint: mountpoint }: InspectedVolume, stamp: Stamp): FinishedInstall {
    this.#volumes.set(name, { name, mountpoint, image: stamp.system ? partsOf(name)[2].name : undefined });
    return { id: name, installedAt: stamp.installedAt, lenient: stamp.lenient, changedSystem: stamp.system };
  }
}
