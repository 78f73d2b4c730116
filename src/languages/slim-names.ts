import { LANGUAGES } from './index.ts';

/** A release of one of Docker's official images, from Docker Hub or a mirror of it. */
const OFFICIAL = /^((?:.+\/library\/)?(\w+)):(\d[\d.]*|lts)(-(?:bullseye|bookworm|trixie))?$/;

export function slimNameOf(image: string): string | undefined {
  const [, repository, tool, version = '', system = ''] = OFFICIAL.exec(image) ?? [];
  const runtime = LANGUAGES.map(({ project }) => project.runtime).find(({ name }) => name === tool);
  return runtime?.slimTag && `${repository}:${runtime.slimTag(version, system)}`;
}
