import { nameOf } from '../../../core/paths.ts';
import { type Table, table } from '../../../formats/loose.ts';
import { readToml } from '../../../formats/manifests.ts';
import { inlineEntry, type Tree, type TreeEntry } from '../../../git/tree.ts';

type Replacer = (key: string, value: unknown) => unknown;

/** The manifests and lockfile without the versions of the project's own crates, so that a release keeps its warm state. */
export async function withoutOwnVersions(given: Tree): Promise<Map<string, TreeEntry>> {
  const entries = new Map<string, TreeEntry>();
  for (const path of given.paths()) {
    const isLock = nameOf(path) === 'Cargo.lock';
    const document = isLock || nameOf(path) === 'Cargo.toml' ? await readToml(given, path) : undefined;
    if (!document) continue;
    // Whether a patch applies depends on its version, unless a lockfile settles it.
    if (document.patch && !given.has(path.replace(/toml$/, 'lock'))) return new Map();
    entries.set(
      path,
      inlineEntry(JSON.stringify(document, isLock ? inLockfile(document.package) : inManifest(document))),
    );
  }
  return entries;
}

function inManifest(manifest: Table): Replacer {
  const own = [manifest.package, table(manifest.workspace).package].filter(Boolean);
  return (_, value) =>
    own.includes(value) || typeof table(value).path === 'string' ? { ...table(value), version: undefined } : value;
}

/** A crate of the repository has no `source`. Dependency lists give its version where another crate has its name. */
function inLockfile(packages: unknown): Replacer {
  const own = [packages].flat().filter((one) => one && !table(one).source);
  const names = new Map(own.map((one) => table(one)).map(({ name, version }) => [`${name} ${version}`, name]));
  return (_, value) =>
    own.includes(value) ? { ...table(value), version: undefined } : (names.get(value as string) ?? value);
}
