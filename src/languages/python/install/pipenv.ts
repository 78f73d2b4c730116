import { inFolder } from '../../../core/paths.ts';
import { list, strings, type Table, table, text } from '../../../formats/loose.ts';
import { faultIn, readJson, readToml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { planPip, refusalOf } from './pip.ts';
import type { PythonPlan } from './venv.ts';

/** In a Pipfile, a marker may also be a key of its own. */
const MARKER_KEY = /^(os_name|(sys|platform|python|implementation)_\w+)$/;

export async function pipfilePython(tree: Tree, folder: string): Promise<string | undefined> {
  const requires = table(await readToml(tree, inFolder(folder, 'Pipfile')), 'requires');
  return /^\d+(\.\d+){1,2}$/.exec(text(requires.python_full_version ?? requires.python_version) ?? '')?.[0];
}

/** What Pipenv would install, with pip: Pipfile.lock as it is, or else the Pipfile. */
export async function planPipenv(tree: Tree, folder: string, { dev }: { dev: boolean }): Promise<PythonPlan> {
  const manifest = inFolder(folder, 'Pipfile');
  const lockfile = `${manifest}.lock`;
  const [pipfile = {}, lock] = await Promise.all([readToml(tree, manifest), readJson(tree, lockfile)]);
  const [packages, devPackages, sources] = lock
    ? [lock.default, lock.develop, table(lock._meta).sources]
    : [pipfile.packages, pipfile['dev-packages'], pipfile.source];
  const lines = [
    ...list(sources).map((source, index) => `--${index > 0 ? 'extra-' : ''}index-url ${text(table(source).url)}`),
    ...Object.entries({ ...(dev ? table(devPackages) : {}), ...table(packages) }).map(([name, entry]) =>
      requirementOf(name, typeof entry === 'string' ? { version: entry } : table(entry)),
    ),
  ];
  const plan = await planPip(tree, folder, lines, { noDeps: lock !== undefined });
  const fault = (await faultIn(tree, manifest, readToml)) ?? (await faultIn(tree, lockfile, readJson));
  return { ...plan, unlocked: !lock, ...refusalOf(fault) };
}

function requirementOf(name: string, entry: Table): string {
  const extras = strings(entry.extras).length > 0 ? `[${strings(entry.extras).join(',')}]` : '';
  const place = text(entry.path ?? entry.file);
  if (place !== undefined && !/^https?:/.test(place)) return `-e ${place}${extras}`;
  const repository = text(entry.git)?.replace(/^(?!git\+)/, 'git+');
  const revision = `${entry.ref ? `@${text(entry.ref)}` : ''}${entry.subdirectory ? `#subdirectory=${text(entry.subdirectory)}` : ''}`;
  const url = repository ? `${repository}${revision}` : place;
  const markers = Object.entries(entry).flatMap(([key, value]) =>
    key === 'markers' ? `(${text(value)})` : MARKER_KEY.test(key) ? `${key} ${text(value)}` : [],
  );
  return [
    `${name}${extras}${url ? ` @ ${url}` : (text(entry.version) ?? '').replace(/^\*$/, '')}`,
    ...(markers.length > 0 ? [`; ${markers.join(' and ')}`] : []),
    ...strings(entry.hashes).map((hash) => `--hash=${hash}`),
  ].join(' ');
}
