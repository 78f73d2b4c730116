import { messageOf } from '../../core/errors.ts';
import type { EnvironmentSpec } from '../../model/project.ts';
import type { Backend, Image, Installation, StartedWorkspace, WorkspaceRequest } from '../backend.ts';
import { expireWarm } from '../cleanup/sweep.ts';
import { copyOnWrite, fullCopy, isOverlayRefusal, UPPER } from '../warm/warm-mount.ts';
import { type WarmVolume, WarmVolumes } from '../warm/warm-volumes.ts';
import { type Container, type EngineAccess, Group, NO_NEW_PRIVILEGES, proxyFlags, ROOT } from './container.ts';
import { startEgress } from './egress.ts';
import type { EngineKind } from './engine.ts';
import { freeze } from './freeze.ts';
import { checkConfinement } from './host.ts';
import { Images } from './images.ts';
import { type Service, startServices } from './services.ts';
import { checkHosts } from './squid-config.ts';

const HOSTNAME = 'onus';

export class ContainerBackend implements Backend {
  readonly kind: EngineKind;
  readonly capacity: number;
  readonly shelf: WarmVolumes;
  readonly #access: EngineAccess;
  readonly #images: Images;
  readonly #groups = new Set<Group>();
  readonly #builds = new Map<string, { state: WarmVolume; group: Group }>();
  #hasOverlays = true;
  #hostChecked: Promise<void> | undefined;

  constructor(access: EngineAccess) {
    this.kind = access.engine.kind;
    // Test runners use several cores each.
    this.capacity = Math.min(8, Math.max(2, Math.floor(access.engine.host.cpus / 2)));
    this.shelf = new WarmVolumes(access.engine, () => this.#newGroup());
    this.#access = access;
    this.#images = new Images(access);
  }

  async image(spec: EnvironmentSpec, signal: AbortSignal, onMissing?: () => void): Promise<Image> {
    if (onMissing && (await this.#images.wasMissing(spec.image))) onMissing();
    return this.#images.get(spec.image, signal, spec.setupNetwork);
  }

  lacks(name: string): Promise<boolean> {
    return this.#images.wasMissing(name);
  }

  beginInstall(image: Image, spec: EnvironmentSpec, slot: string | undefined): Promise<Installation> {
    return this.shelf.begin(image, spec, slot);
  }

  async start({ image, installId, buildId, spec, hosts, signal }: WorkspaceRequest): Promise<StartedWorkspace> {
    checkHosts(hosts);
    const services: Service[] = await Promise.all(
      Object.entries(spec.services).map(async ([name, service]) => ({
        ...service,
        name,
        image: await this.#images.get(service.image, signal),
      })),
    );
    const localNames = [HOSTNAME, ...services.map(({ name }) => name).filter((name) => /^[a-z][\w.-]*$/i.test(name))];
    const installed = installId === undefined ? undefined : this.shelf.volume(installId);
    const warm = buildId === undefined ? installed : this.#builds.get(buildId)?.state;
    const group = this.#newGroup();
    try {
      let network = ['--network', 'none', ...proxyFlags()];
      if (hosts.length > 0) {
        const proxyImage = await this.#images.get(spec.egressImage, signal);
        const egress = { image: proxyImage, hosts, outerNetwork: spec.setupNetwork, localNames };
        network = await startEgress(group, egress, signal);
      }
      const startWith = (mounts: string[]): Promise<Container> =>
        group.startIdle('sandbox', warm?.image ?? image.id, image.user, [
          ...[...NO_NEW_PRIVILEGES, ...network, '--hostname', HOSTNAME, ...mounts],
          ...localNames.flatMap((name) => ['--add-host', `${name}:127.0.0.1`]),
        ]);
      // A build that is only a layer cannot be copied, and was made where overlays work.
      const overlaid = warm?.below
        ? await startWith(copyOnWrite(group, warm))
        : warm && (await this.#tryOverlay(() => startWith(copyOnWrite(group, warm))));
      const container =
        overlaid ?? (await startWith(warm ? await fullCopy(group, warm, image, signal) : ['--volume', ROOT]));
      const { host } = group.engine;
      if (host.hasAppArmor) this.#hostChecked ??= checkConfinement(host, container);
      await this.#hostChecked;
      if (!warm) await container.openRootTo(image.user);
      return {
        workspace: container,
        startServices: () => startServices(container, services, signal),
        keepBuild: async () => {
          // Podman's overlay has no volume for its writes.
          if (overlaid && this.kind === 'podman') return undefined;
          const state = await freeze(container, overlaid ? { written: UPPER, below: warm } : { written: ROOT });
          if (!state) return undefined;
          this.#groups.delete(group);
          this.#builds.set(state.name, { state, group });
          return state.name;
        },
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
    await this.shelf.held();
    await Promise.all([...this.#groups].map((group) => group.remove()));
    // Sandboxes use the builds' volumes and images, so these go second.
    await Promise.all([...this.#builds.values()].map(({ group }) => group.remove()));
    await new Group(this.#access, this.shelf.leftovers()).remove();
    if (!this.shelf.grew) return;
    this.shelf.grew = false;
    await expireWarm(this.#access.engine, { warm: 'old' }).catch((error: unknown) =>
      this.#access.log.warn(`Old warm state was not removed: ${messageOf(error)}`),
    );
  }

  async #tryOverlay(start: () => Promise<Container>): Promise<Container | undefined> {
    try {
      return this.#hasOverlays ? await start() : undefined;
    } catch (error) {
      if (!isOverlayRefusal(error)) throw error;
      this.#hasOverlays = false;
      this.#access.log.info(`${this.kind} cannot mount an overlay, so each sandbox gets a copy of the install`);
      return undefined;
    }
  }

  #newGroup(): Group {
    const group = new Group(this.#access);
    this.#groups.add(group);
    return group;
  }
}
