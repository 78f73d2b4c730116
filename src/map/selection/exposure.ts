import { basename } from 'node:path/posix';
import { unique } from '../../core/lists.ts';
import { folderOf, inFolder, isInside } from '../../core/paths.ts';
import type { FileChange } from '../../git/diff.ts';
import { isBuildConfig, isDocumentation, isProse } from '../../languages/shared/source/file-kinds.ts';
import { languageOf } from '../../model/facts.ts';
import type { Modules } from '../graph/modules.ts';
import { sourcesReading } from './readers.ts';
import { configuresRunner, namingsOf } from './settings.ts';

/** How a changed source, document or `package.json` may be reached though no code that tests import names it. */
export interface Exposure {
  /** The settings files that name it. */
  settings: string[];
  /** The command, manifest or settings file that uses it in a way that the map cannot follow. */
  neededBy?: string;
  /** For a document or a manifest: some source may read it, be it one that only a child process runs. */
  read: boolean;
}

const PYTHON_BUILD_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg'];
const EXAMPLE = />>>|```py|code-block:: py/;
const A_COMMAND = 'a command that builds the project or runs its tests';

/** Any other file is data, which widens without being asked. */
export async function exposuresOf(
  changes: readonly FileChange[],
  modules: Modules,
  { commands, doctests }: { commands: string; doctests: boolean },
): Promise<Map<string, Exposure>> {
  const { tree } = modules.files;
  const asked = changes.filter(({ path }) => languageOf(path) || isProse(path) || basename(path) === 'package.json');
  const namings = await namingsOf(
    tree,
    asked.map(({ path }) => path),
  );
  const settingsOf = (path: string): string[] => (namings.get(path) ?? []).map(({ file }) => file);
  const documents = asked.map(({ path }) => path).filter((path) => !languageOf(path));
  const readers = await sourcesReading(modules, unique([...documents, ...documents.flatMap(settingsOf)]));
  const isCommanded = (path: string): boolean => commands.includes(path.split('/').slice(-2).join('/'));

  const exposures = new Map<string, Exposure>();
  for (const change of asked) {
    const { path } = change;
    const settings = settingsOf(path);
    // `setup.py` copies the README into the package, which matters only once the README is gone.
    const reading = [path, ...settings]
      .flatMap((file) => readers.get(file) ?? [])
      .filter((file) => !isProse(file) && !(isBuildConfig(file) && file.endsWith('.py')));
    const exactly = (namings.get(path) ?? []).filter(({ exact }) => exact).map(({ file }) => file);
    // Libraries find their settings by convention, but many tools' settings list the README.
    const naming = exactly.find((file) => configuresRunner(file) || (isProse(path) && !isFrontPage(path)));
    const mayBeDoctest = doctests && /\.(md|rst|txt)$/.test(path) && EXAMPLE.test((await tree.readText(path)) ?? '');
    const isUsedByCommand = mayBeDoctest || [path, ...exactly, ...reading].some(isCommanded);
    const neededBy = isUsedByCommand ? A_COMMAND : (naming ?? (await buildNeeding(change, modules)));
    exposures.set(path, { settings, neededBy, read: reading.length > 0 });
  }
  return exposures;
}

function isFrontPage(path: string): boolean {
  return isDocumentation(path) && !path.includes('/');
}

/** A Python package does not build without the files that its manifest lists, some of them by a pattern. */
async function buildNeeding({ path, kind }: FileChange, { files, packages }: Modules): Promise<string | undefined> {
  if (kind !== 'deleted' || !isProse(path)) return undefined;
  const name = basename(path);
  const isLicense = /^(licen[sc]e|copying|notice|authors)/i.test(name);
  for (const { folder, language } of packages) {
    if (language !== 'python' || !(isInside(path, folder) || folderOf(path) === '')) continue;
    for (const manifest of PYTHON_BUILD_FILES.map((file) => inFolder(folder, file))) {
      const text = (await files.tree.readText(manifest)) ?? '';
      if (text.includes(name) || (isLicense && /license.files/.test(text))) return manifest;
    }
  }
  return undefined;
}
