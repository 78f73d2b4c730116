import { uniqueBy } from '../../../core/lists.ts';
import { inFolder, nameOf, resolvePath } from '../../../core/paths.ts';
import { list, strings, type Table, table, text } from '../../../formats/loose.ts';
import type { FileIndex } from '../../../git/file-index.ts';

export interface CargoTarget {
  kind: 'lib' | 'bin' | 'test' | 'example' | 'bench' | 'build';
  name: string;
  /** The file that the compiler is given. */
  root: string;
  /** The manifest names the target, so Cargo refuses the manifest without the file. */
  declared: boolean;
  /** Plain `cargo test` runs its tests. */
  tested: boolean;
  /** Rust's own test harness runs it. */
  harness: boolean;
  /** It is built as a library that other languages can load. */
  native: boolean;
}

const FOLDERS = [
  ['bin', 'src/bin', 'autobins'],
  ['test', 'tests', 'autotests'],
  ['example', 'examples', 'autoexamples'],
  ['bench', 'benches', 'autobenches'],
] as const;

/** The package's targets by Cargo's rules: those that the manifest declares, and those in the usual places. */
export function targetsOf(files: FileIndex, folder: string, manifest: Table): CargoTarget[] {
  const about = table(manifest.package);
  const packageName = text(about.name) ?? '';
  const target = (kind: CargoTarget['kind'], name: string, usual: string[], settings?: Table): CargoTarget[] => {
    const candidates = typeof settings?.path === 'string' ? [settings.path] : usual;
    const root = candidates.flatMap((path) => resolvePath(folder, path) ?? []).find((path) => files.tree.has(path));
    const tested = typeof settings?.test === 'boolean' ? settings.test : /lib|bin|test/.test(kind);
    const native = strings(settings?.['crate-type'] ?? settings?.crate_type).some((type) =>
      /^(cdy|static)lib$/.test(type),
    );
    return root
      ? [{ kind, name, root, declared: !!settings, tested, native, harness: settings?.harness !== false }]
      : [];
  };
  const lib = manifest.lib === undefined ? undefined : table(manifest.lib);
  const others = FOLDERS.flatMap(([kind, home, automatic]) => {
    const usual = (name: string): string[] => [
      ...(kind === 'bin' && name === packageName ? ['src/main.rs'] : []),
      `${home}/${name}.rs`,
      `${home}/${name}/main.rs`,
    ];
    const declared = list(manifest[kind]).flatMap((settings) => {
      const name = text(table(settings).name) ?? '';
      return target(kind, name, [...usual(name), ...(kind === 'bin' ? ['src/main.rs'] : [])], table(settings));
    });
    const start = inFolder(folder, home);
    const names = files.filesBelow(start).map((path) => path.slice(start.length + 1).replace(/(\/main)?\.rs$/, ''));
    const found = [...(kind === 'bin' ? [packageName] : []), ...names.filter((name) => name === nameOf(name))]
      .flatMap((name) => target(kind, name, usual(name)))
      .filter(({ root }) => about[automatic] !== false && !declared.some((one) => one.root === root));
    return uniqueBy([...declared, ...found], ({ name }) => name);
  });
  return [
    ...(lib || about.autolib !== false ? target('lib', text(lib?.name) ?? packageName, ['src/lib.rs'], lib) : []),
    ...others,
    ...(about.build === false ? [] : target('build', 'build', [text(about.build) ?? 'build.rs'])),
  ];
}
