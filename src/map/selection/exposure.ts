import { unique } from '../../core/lists.ts';
import { folderOf, isInside } from '../../core/paths.ts';
import type { FileChange } from '../../git/diff.ts';
import { languageOf, sourceOf } from '../../languages/sources.ts';
import type { Project } from '../../model/project.ts';
import type { SourceSupport } from '../../model/source.ts';
import { isBuildConfig, isDocumentation, isProse } from '../graph/file-kinds.ts';
import type { Modules } from '../graph/modules.ts';
import { sourcesReading } from './readers.ts';
import { configuresRunner, hasMetadata, namingsOf } from './settings.ts';

/** How a changed source, document or manifest may be reached though no code that tests import names it. */
export interface Exposure {
  /** The settings files that name it. */
  settings: string[];
  /** The command, manifest or settings file that uses it in a way that the map cannot follow. */
  neededBy?: string;
  /** For a document or a manifest: some source may read it, even if only a child process runs that source. */
  read: boolean;
}

const A_COMMAND = 'a command that builds the project or runs its tests';

/** Covers sources, documents and manifests with metadata. Any other file is data, and always widens the selection. */
export async function exposuresOf(
  changes: readonly FileChange[],
  modules: Modules,
  { commands, doctests }: { commands: string; doctests: readonly SourceSupport[] },
): Promise<Map<string, Exposure>> {
  const { tree } = modules.files;
  const asked = changes.filter(({ path }) => languageOf(path) || isProse(path) || hasMetadata(path));
  const paths = asked.map(({ path }) => path);
  const namings = await namingsOf(tree, paths);
  const settingsOf = (path: string): string[] => (namings.get(path) ?? []).map(({ file }) => file);
  const documents = paths.filter((path) => !languageOf(path));
  const readers = await sourcesReading(modules, unique([...documents, ...documents.flatMap(settingsOf)]));
  const isCommanded = (path: string): boolean => commands.includes(path.split('/').slice(-2).join('/'));

  const exposures = new Map<string, Exposure>();
  for (const change of asked) {
    const { path } = change;
    const settings = settingsOf(path);
    // A build script copies the README into the package, which matters only once the README is gone.
    const reading = [path, ...settings]
      .flatMap((file) => readers.get(file) ?? [])
      .filter((file) => !isProse(file) && !(isBuildConfig(file) && sourceOf(file)?.packages?.manifestNeeding));
    const exactly = (namings.get(path) ?? []).filter(({ exact }) => exact).map(({ file }) => file);
    // A library may load a document that its settings name. A README or changelog is left out, since many settings merely list it.
    const naming = exactly.find((file) => configuresRunner(file) || (isProse(path) && !isFrontPage(path, modules)));
    const mayBeDoctest = (await Promise.all(doctests.map((each) => each.doctests?.mayBeIn(tree, path)))).some(Boolean);
    const isUsedByCommand = mayBeDoctest || [path, ...exactly, ...reading].some(isCommanded);
    const neededBy = isUsedByCommand ? A_COMMAND : (naming ?? (await buildNeeding(change, modules)));
    exposures.set(path, { settings, neededBy, read: reading.length > 0 });
  }
  return exposures;
}

function isFrontPage(path: string, { packages }: Modules): boolean {
  return isDocumentation(path) && ['', ...packages.map(({ folder }) => folder)].includes(folderOf(path));
}

/** The manifest that lists a deleted document, so that its package no longer builds. */
async function buildNeeding({ path, kind }: FileChange, { files, packages }: Modules): Promise<string | undefined> {
  if (kind !== 'deleted' || !isProse(path)) return undefined;
  for (const { folder, language } of packages) {
    if (!isInside(path, folder) && folderOf(path) !== '') continue;
    const manifest = await language.source?.packages?.manifestNeeding?.(files.tree, folder, path);
    if (manifest) return manifest;
  }
  return undefined;
}

/** The text of every command that builds an environment or runs tests. */
export function commandsOf({ suites }: Project): string {
  const steps = suites.flatMap(({ environment: { setup, build, seed }, invocations }) => {
    const calls = invocations.map(({ custom, step, args, env }) => [
      custom?.command,
      step?.command,
      args,
      Object.values(env),
    ]);
    return [setup, build, seed, ...calls.flat(2)];
  });
  return steps.join('\n');
}
