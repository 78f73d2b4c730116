import type { Backend, StartedWorkspace, WorkspaceRequest } from './backend.ts';

/** Starts the next workspace while the last one is in use, since a container takes as long to start as a short run. */
export class SpareWorkspaces {
  readonly #backend: Pick<Backend, 'start' | 'capacity'>;
  readonly #spares = new Map<string, Promise<StartedWorkspace | undefined>>();

  constructor(backend: Pick<Backend, 'start' | 'capacity'>) {
    this.#backend = backend;
  }

  /** Nothing has run in a spare, so it is as good as a new workspace. The backend removes those that are left. */
  async start(request: WorkspaceRequest, { isFollowed = false }): Promise<StartedWorkspace> {
    const { image, installId, buildId, spec, hosts } = request;
    const isPlain = buildId === undefined && hosts.length + Object.keys(spec.services).length === 0;
    if (!isPlain || this.#backend.capacity === 1) return this.#backend.start(request);
    const key = `${image.id} ${installId}`;
    const spare = this.#spares.get(key);
    this.#spares.delete(key);
    const started = (await spare) ?? (await this.#backend.start(request));
    if (isFollowed && !this.#spares.has(key) && !request.signal.aborted)
      this.#spares.set(
        key,
        this.#backend.start(request).catch(() => undefined),
      );
    return started;
  }

  async settled(): Promise<void> {
    await Promise.all(this.#spares.values());
  }
}
