import { availableParallelism } from 'node:os';
import type { EnvironmentSpec } from '../config/project.ts';
import { messageOf } from '../core/errors.ts';
import type { Backend, Image, Installation, Placement, StartedWorkspace } from './backend.ts';
import { type EngineAccess, Group, NO_NEW_PRIVILEGES, proxyFlags, ROOT } from './container.ts';
import { startEgress } from './egress.ts';
import { type EngineKind, mountFlag } from './engine.ts';
import { Images } from './images.ts';
import { type Service, startServices } from './services.ts';
import { checkHosts } from './squid-config.ts';
import { expireWarm } from './sweep.ts';
import { type WarmVolume, WarmVolumes } from './warm-volumes.ts';

const HOSTNAME = 'onus';

export class ContainerBackend implements Backend {
  readonly kind: EngineKind;
  /** Test runners use several cores each. */
  readonly capacity = Math.min(8, Math.max(2, Math.floor(availableParallelism() / 2)));
  readonly shelf: WarmVolumes;
  readonly #access: EngineAccess;
  readonly #images: Images;
  readonly #groups = new Set<Group>();

  constructor(access: EngineAccess) {
    this.kind = access.engine.kind;
    this.shelf = new WarmVolumes(access.engine, () => this.#newGroup());
    this.#access = access;
    this.#images = new Images(access);
  }

  image(spec: EnvironmentSpec, signal: AbortSignal): Promise<Image> {
    return this.#images.get(spec.image, signal, spec.setupNetwork);
  }

  beginInstall(image: Image, spec: EnvironmentSpec, slot: string | undefined): Promise<Installation> {
    return this.shelf.begin(image, spec, slot);
  }

  async start({ image, installId, spec, hosts, signal }: Placement): Promise<StartedWorkspace> {
    checkHosts(hosts);
    const services: Service[] = await Promise.all(
      Object.entries(spec.services).map(async ([name, service]) => ({
        ...service,
        name,
        image: await this.#images.get(service.image, signal),
      })),
    );
    const localNames = [HOSTNAME, ...services.map(({ name }) => name).filter((name) => /^[a-z][\w.-]*$/i.test(name))];
    const warm = installId === undefined ? undefined : this.shelf.volume(installId);
    const group = this.#newGroup();
    try {
      let network = ['--network', 'none', ...proxyFlags()];
      if (hosts.length > 0) {
        const proxyImage = await this.#images.get(spec.egressImage, signal);
        const egress = { image: proxyImage, hosts, outerNetwork: spec.setupNetwork, localNames };
        network = await startEgress(group, egress, signal);
      }
      const container = await group.startIdle('sandbox', warm?.image ?? image.id, image.user, [
        ...[...NO_NEW_PRIVILEGES, ...network, '--hostname', HOSTNAME],
        ...localNames.flatMap((name) => ['--add-host', `${name}:127.0.0.1`]),
        ...(warm ? copyOnWrite(group, warm) : ['--volume', ROOT]),
      ]);
      if (!warm) await container.openRootTo(image.user);
      return {
        workspace: container,
        startServices: () => startServices(container, services, signal),
        detach: () => {
          this.#groups.delete(group);
          return { kind: this.kind, program: group.engine.program, container: container.name, objects: group.objects };
        },
      };
    } catch (error) {
      void group.remove();
      throw error;
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#groups].map((group) => group.remove()));
    await new Group(this.#access, this.shelf.leftovers()).remove();
    if (!this.shelf.grew) return;
    this.shelf.grew = false;
    await expireWarm(this.#access.engine, { warm: 'old' }).catch((error: unknown) =>
      this.#access.log.warn(`Old warm state was not removed: ${messageOf(error)}`),
    );
  }

  #newGroup(): Group {
    const group = new Group(this.#access);
    this.#groups.add(group);
    return group;
  }
}

/** `run` options that lay the workspace over a warm volume, which it can then never change. */
function copyOnWrite(group: Group, warm: WarmVolume): string[] {
  if (group.engine.kind === 'podman') {
    return ['--volume', `${warm.name}:${ROOT}:O`, '--volume', `${warm.name}:/.onus/lower:ro`];
  }
  const labels = Object.entries(group.labels()).map(([name, value]) => `volume-label=${name}=${value}`);
  const mount = (...fields: string[]): string[] => mountFlag('type=volume', 'volume-nocopy', ...fields, ...labels);
  const layers = { lower: warm.name, upper: group.add('volume', 'upper'), work: group.add('volume', 'work') };
  const folders = Object.entries(layers).map(
    ([layer, name]) => `${layer}dir=${warm.mountpoint.replace(warm.name, name)}`,
  );
  return [
    // Mounting the layers makes the new ones in this same call, and stops anyone removing the warm one meanwhile.
    ...Object.entries(layers).flatMap(([layer, name]) => mount(`src=${name}`, `dst=/.onus/${layer}`, 'readonly')),
    ...mount(`dst=${ROOT}`, 'volume-opt=type=overlay', 'volume-opt=device=overlay', `volume-opt=o=${folders.join()}`),
  ];
}
