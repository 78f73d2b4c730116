import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { remember } from '../../core/collections.ts';
import { UserError } from '../../core/errors.ts';
import { sha256 } from '../../core/hash.ts';
import { withProgress } from '../../core/logger.ts';
import { exec } from '../../core/process.ts';
import type { DockerfileBuild, EnvironmentSpec } from '../../model/project.ts';
import type { Image } from '../backend.ts';
import { LABEL } from '../cleanup/ownership.ts';
import { makeTempFolder, removeFolder } from '../cleanup/temp-folder.ts';
import { tarOf } from '../command/tree-tar.ts';
import { type EngineAccess, ROOT_USER } from './container.ts';
import { flags } from './engine.ts';
import { DISK_REMEDY, guardingDisk } from './host.ts';

/** The pause before each further attempt at a pull. */
const RETRY_SECONDS = [1, 4];
const UNREACHABLE_REMEDY =
  'Check that the registry can be reached, or name an image that this machine has with --sandbox-image.';
/** Matches the digest of one of Docker's official images, from Docker Hub or a mirror of it. */
const OFFICIAL = /^(?:.+\/library\/)?([^/]+)@/;
const DISK_FULL = /no space left on device/i;

export class PullFailed extends UserError {}

interface InspectedImage {
  Id: string;
  Os: string;
  Architecture: string;
  Variant?: string;
  Created?: string;
  RepoDigests?: string[];
  RootFS?: { Layers?: string[] };
  Config?: { User?: string; Env?: string[]; ExposedPorts?: Record<string, unknown> };
}

/** The name that manifests give an environment's image. */
export function imageNameOf(image: EnvironmentSpec['image']): string {
  if (typeof image === 'string') return image;
  const inputs = JSON.stringify([image.dockerfile, image.context.digest(), image.args, image.target]);
  return `onus-image:${sha256(inputs).slice(0, 32)}`;
}

/** Finds, pulls or builds each image once. From then on its id is used, so a tag that moves changes nothing. */
export class Images {
  readonly #access: EngineAccess;
  readonly #known = new Map<string, Promise<Image>>();
  readonly #inspected = new Map<string, Promise<InspectedImage | undefined>>();

  constructor(access: EngineAccess) {
    this.#access = access;
  }

  /** Whether the engine lacked the image when it was first asked. */
  async wasMissing(source: EnvironmentSpec['image']): Promise<boolean> {
    return (await this.#inspectOnce(imageNameOf(source))) === undefined;
  }

  get(source: EnvironmentSpec['image'], signal: AbortSignal, buildNetwork?: string): Promise<Image> {
    const name = imageNameOf(source);
    const obtain = (): Promise<void> =>
      guardingDisk(this.#access.engine.host, name, (diskFull) => {
        const either = AbortSignal.any([signal, diskFull]);
        return typeof source === 'string' ? this.#pull(name, either) : this.#build(name, source, buildNetwork, either);
      });
    const known = this.#known.get(name);
    if (known) return known;
    const image = this.#resolve(name, typeof source !== 'string', obtain);
    this.#known.set(name, image);
    image.catch(() => signal.aborted && this.#known.delete(name));
    return image;
  }

  #inspectOnce(name: string): Promise<InspectedImage | undefined> {
    const { engine } = this.#access;
    return remember(this.#inspected, name, async () => (await engine.inspect<InspectedImage>('image', [name]))[0]);
  }

  async #resolve(name: string, isBuilt: boolean, obtain: () => Promise<void>): Promise<Image> {
    if (!/^\w[\w.:/@-]*$/.test(name)) {
      throw new UserError(`${JSON.stringify(name)} is not an image name. Give one such as node:24-slim.`);
    }
    const { engine } = this.#access;
    let image = await this.#inspectOnce(name);
    if (!image) {
      await obtain();
      [image] = await engine.inspect<InspectedImage>('image', [name]);
    }
    if (!image) throw new UserError(`${engine.program} fetched the image ${name}, but cannot find it.`);
    const id = `sha256:${image.Id.replace('sha256:', '')}`;
    return {
      name,
      id,
      fingerprint: isBuilt ? fingerprintOfBuild(name, image) : id,
      toolchain: toolchainOf(image),
      platform: [image.Os, image.Architecture, image.Variant].filter(Boolean).join('/'),
      user: image.Config?.User || ROOT_USER,
      ports: Object.keys(image.Config?.ExposedPorts ?? {}).flatMap((port) =>
        port.endsWith('/udp') ? [] : Number.parseInt(port, 10),
      ),
    };
  }

  async #pull(name: string, signal: AbortSignal): Promise<void> {
    const { engine, log } = this.#access;
    // Docker reads a short name as Docker Hub's; Podman would ask which registry is meant.
    const hasRegistry = /^([^/]*[.:][^/]*|localhost)\//.test(name);
    const reference = engine.kind === 'podman' && !hasRegistry ? `docker.io/${name}` : name;
    for (let attempt = 0; ; attempt++) {
      const { exitCode, stderr } = await withProgress(log, `pulling ${name}`, () =>
        engine.attempt(['pull', '--quiet', reference], { signal }),
      );
      if (exitCode === 0) return;
      const cause = stderr.trim().split('\n').at(-1) ?? '';
      const remedy = remedyForLasting(cause, engine.program);
      const pause = RETRY_SECONDS[attempt];
      if (remedy || pause === undefined) {
        throw new PullFailed(`The image ${name} could not be pulled (${cause}). ${remedy ?? UNREACHABLE_REMEDY}`);
      }
      log.info(`the pull failed (${cause}); trying again in ${pause} s`);
      await sleep(pause * 1000, undefined, { signal }).catch(() => signal.throwIfAborted());
    }
  }

  async #build(name: string, build: DockerfileBuild, network: string | undefined, signal: AbortSignal): Promise<void> {
    const { engine, log, owner } = this.#access;
    const folder = makeTempFolder({ owner });
    try {
      const unpacked = await exec('tar', ['-xof', '-', '-C', folder], { input: tarOf({ context: build.context }) });
      if (unpacked.exitCode !== 0) throw new UserError(`Could not write the build context: ${unpacked.stderr.trim()}`);
      await writeFile(join(folder, 'Dockerfile'), build.dockerfile);
      const args = [
        ...['build', '--force-rm', '--tag', name, '--file', join(folder, 'Dockerfile')],
        ...flags('--label', { [LABEL.role]: 'image' }),
        ...flags('--build-arg', build.args),
        ...(build.target ? ['--target', build.target] : []),
        // BuildKit joins no named network.
        ...(network === 'host' || network === 'none' ? ['--network', network] : []),
        join(folder, 'context'),
      ];
      const { exitCode, stdout, stderr } = await withProgress(log, "building the devcontainer's image", () =>
        engine.attempt(args, { signal }),
      );
      if (exitCode === 0) return;
      if (DISK_FULL.test(stderr)) throw new UserError(`The devcontainer's image is too large. ${DISK_REMEDY}`);
      throw new UserError(
        "The devcontainer's Dockerfile does not build. Mend it, or name an image in environment.image.\n" +
          `${stdout}${stderr}`.trim().slice(-2000),
      );
    } finally {
      await removeFolder(folder);
    }
  }
}

/**
 * Every machine's build has an id of its own. Builds count as one when they share their inputs, their day, their system
 * layer and their variables, in which toolchain images state their versions.
 */
function fingerprintOfBuild(name: string, { Created, RootFS, Config }: InspectedImage): string {
  return sha256(JSON.stringify([name, Created?.slice(0, 10), RootFS?.Layers?.[0], Config?.Env]));
}

/**
 * Docker's official images are rebuilt whenever their system gets an update, and state their toolchain's version in a
 * variable. Other images may change their tools and keep their variables, so nothing is assumed of them.
 */
function toolchainOf({ RepoDigests, Os, Architecture, Variant, Config }: InspectedImage): string | undefined {
  const repositories = RepoDigests?.flatMap((digest) => OFFICIAL.exec(digest)?.[1] ?? []) ?? [];
  // The containerd store gives local builds a digest too, so the variable must be the repository's own.
  const statesVersion = (repository: string): boolean =>
    Config?.Env?.some((variable) => variable.startsWith(`${repository.toUpperCase()}_VERSION=`)) ?? false;
  if (!repositories.some(statesVersion)) return undefined;
  return sha256(JSON.stringify([Os, Architecture, Variant, Config?.User, Config?.Env]));
}

/** The remedy for a failure that another pull would repeat. Undefined for one that may pass. */
function remedyForLasting(cause: string, program: string): string | undefined {
  if (DISK_FULL.test(cause)) return DISK_REMEDY;
  if (/toomanyrequests|too many requests|rate limit/i.test(cause)) {
    return `The registry is limiting pulls: run \`${program} login\` first, or name a mirror's image in onus.yaml.`;
  }
  if (/not found|(manifest|name) unknown|invalid reference|denied|unauthorized|no matching manifest/i.test(cause)) {
    return `Check its name and tag in onus.yaml or --sandbox-image; for a private image, run \`${program} login\` first.`;
  }
  return undefined;
}
