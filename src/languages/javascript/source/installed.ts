import { remember } from '../../../core/collections.ts';
import { table } from '../../../formats/loose.ts';
import { readJsonc } from '../../../formats/manifests.ts';
import type { FileIndex } from '../../../git/file-index.ts';
import type { LocalPackage } from '../../../model/detection.ts';

const LOCKFILES = ['package-lock.json', 'yarn.lock', 'pnpm-lock.yaml', 'bun.lock'];

/** Tells the name of someone else's package from an alias: a manifest, an import map or the lockfile knows it. */
export async function installedNames(
  files: FileIndex,
  packages: readonly LocalPackage[],
): Promise<(name: string) => boolean> {
  const denoConfigs = ['deno.json', 'deno.jsonc'].flatMap((name) => files.named(name));
  const importMaps = await Promise.all(denoConfigs.map((path) => readJsonc(files.tree, path)));
  const lockfiles = await Promise.all(LOCKFILES.map((path) => files.tree.read(path)));
  const known = new Map<string, boolean>();
  for (const { dependencies } of packages) for (const name of dependencies) known.set(name, true);
  for (const config of importMaps) for (const name of Object.keys(table(config, 'imports'))) known.set(name, true);
  const spellings = (name: string): string[] => [
    `node_modules/${name}"`,
    ...['\n', '"', "'", '  ', ' /'].map((start) => `${start}${name}@`),
  ];
  const isLocked = (name: string): boolean =>
    lockfiles.some((bytes) => spellings(name).some((text) => bytes?.includes(text)));
  return (name) => remember(known, name, () => /\w/.test(name) && isLocked(name));
}
