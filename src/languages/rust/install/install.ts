import { stringify } from 'smol-toml';
import { sha256 } from '../../../core/hash.ts';
import { folderOf, inFolder, isInside, resolvePath } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { type Arguments, flagNames } from '../../../formats/arguments.ts';
import { type Table, table, text, withKeys } from '../../../formats/loose.ts';
import { readToml } from '../../../formats/manifests.ts';
import { repoPath } from '../../../formats/shell-steps.ts';
import { inlineEntry, Tree, type TreeEntry } from '../../../git/tree.ts';
import { entriesAt, type InstallPlan } from '../../../model/detection.ts';
import { startOf, TARGET_FLAGS } from '../project/call.ts';
import {
  type CargoPackage,
  CONFIG_FILES,
  manifestIn,
  packagesOf,
  patchesIn,
  settingsAbove,
  TOOLCHAIN_FILES,
  withDependencies,
  workspaceOf,
} from '../project/packages.ts';
import { withoutOwnVersions } from './own-versions.ts';

const DESCRIBES = /^(authors|categories|description|documentation|homepage|keywords|license|metadata|repository)$/;

const ACTIVATE = [
  // The local sandbox has another home folder, where rustup would find no toolchain.
  'case $(command -v rustup) in (*/.cargo/bin/rustup) export RUSTUP_HOME="${RUSTUP_HOME:-$(command -v rustup | sed "s,cargo/bin/rustup$,rustup,")}" ;; esac',
  'export CARGO_HOME="$ONUS_STATE/cargo/home" CARGO_TARGET_DIR="$ONUS_STATE/cargo/target" PATH="$ONUS_STATE/cargo/home/bin:$PATH"',
];

/** Dependencies' debug information would be most of the warm state, and slows every link. A test that calls Cargo reads this too. */
const WITHOUT_DEBUG_INFO = `mkdir -p "$CARGO_HOME" && { [ -e "$CARGO_HOME/config.toml" ] || printf '[profile.dev.package."*"]\\ndebug = false\\n' >"$CARGO_HOME/config.toml"; }`;

/** Cargo unpacks the crates of every platform as it fetches them, and unpacks again those that a build misses. */
function fetchPacked(command: string, workspace: string): string {
  const [sources, aside] = ['"$CARGO_HOME/registry/src"', '"$CARGO_HOME/registry/src-in-use"'];
  const done = `"$ONUS_SCRATCH/fetched-${sha256(`${workspace} ${command}`).slice(0, 16)}"`;
  return [
    `if [ ! -e ${done} ]; then`,
    `mkdir -p ${sources} && mv ${sources} ${aside}`,
    command,
    `rm -rf ${sources} && mv ${aside} ${sources} && touch ${done}`,
    'fi',
  ].join('\n');
}

/** `build` holds the flags and variables of a call whose dependencies are also compiled. */
export async function planCargo(
  tree: Tree,
  folder: string,
  flags: Arguments,
  build?: { variables: string[] },
): Promise<InstallPlan> {
  const start = startOf(folder, flags);
  const workspace = await workspaceOf(tree, start);
  const packages = await packagesNeeded(tree, workspace);
  const lockfile = inFolder(workspace, 'Cargo.lock');
  const settings = settingsAbove(tree, start, [...CONFIG_FILES, ...TOOLCHAIN_FILES]);
  const homes = new Set([workspace, ...packages.flatMap((one) => [one.folder, one.workspace])]);
  const manifests = await Promise.all([...homes].map((home) => withoutDescription(tree, home)));
  const stubs = packages.flatMap(rootsToStub).map(repoPath);
  const fetchFlags = flags.filter(({ flag }) => flagNames('manifestPath locked config').test(flag)).words();
  const buildFlags = flags.without(TARGET_FLAGS).without(flagNames('noRun')).flagWords();
  const profile = flags.isOn(flagNames('r release profile')) ? [] : ['--profile', 'test'];
  const compile = ['env', ...(build?.variables ?? []), 'cargo', 'build', '--all-targets', '--keep-going'];
  const copies = await vendored(tree, start);
  const files = new Map([...entriesAt(tree, [lockfile, ...settings, ...copies]), ...manifests.flat()]);
  return {
    activate: ACTIVATE,
    obtain: [WITHOUT_DEBUG_INFO],
    install: [
      // No stub compiles, so the warm state cannot hold a build of the project's own that Cargo might take for fresh.
      `set -- ${stubs.join(' ')}`,
      `for stub; do mkdir -p "\${stub%/*}"; echo 'compile_error!("Onus builds only dependencies in setup.");' >"$stub"; done`,
      'cargo --version',
      fetchPacked(shellJoin(['cargo', 'fetch', ...fetchFlags]), workspace),
      ...(build ? [`${shellJoin([...compile, ...profile, ...buildFlags])} 2>&1 | grep '^ *Compiling' || true`] : []),
      'rm -f "$@"',
    ],
    files,
    keyedAs: await withoutOwnVersions(new Tree(new Map([...entriesAt(tree, [lockfile]), ...manifests.flat()]))),
    unlocked: !tree.has(lockfile),
    build: [],
    trusted: [],
  };
}

/** The workspace's members, and the repository's packages that they or its patches name. */
async function packagesNeeded(tree: Tree, workspace: string): Promise<CargoPackage[]> {
  const all = await packagesOf(tree);
  const members = all.filter((one) => one.workspace === workspace).map(({ folder }) => folder);
  const patched = patchesIn(await manifestIn(tree, workspace)).flatMap(
    ([, settings]) => resolvePath(workspace, text(table(settings).path) ?? '') ?? [],
  );
  const needed = withDependencies(all, [...members, ...patched]);
  return all.filter(({ folder }) => needed.has(folder));
}

/** Tests and examples that Cargo finds by itself are left out where it can do without, so that adding one keeps the key. */
function rootsToStub({ targets }: CargoPackage): string[] {
  const needed = targets.filter(({ kind, declared }) => declared || /lib|bin|build/.test(kind));
  return (needed.some(({ kind }) => kind !== 'build') ? needed : targets).map(({ root }) => root);
}

async function withoutDescription(tree: Tree, folder: string): Promise<[string, TreeEntry][]> {
  const path = inFolder(folder, 'Cargo.toml');
  const manifest = await readToml(tree, path);
  if (!manifest) return [...entriesAt(tree, [path])];
  const about: Table = withKeys(table(manifest.package), {}, (key) => DESCRIBES.test(key));
  return [[path, inlineEntry(stringify(manifest.package ? { ...manifest, package: about } : manifest))]];
}

/** The copies of published packages that Cargo's settings use in place of a registry. */
async function vendored(tree: Tree, start: string): Promise<string[]> {
  const folders: string[] = [];
  for (const config of settingsAbove(tree, start, CONFIG_FILES)) {
    const sources = Object.values(table(await readToml(tree, config), 'source'));
    const paths = sources.flatMap((one) => text(table(one).directory ?? table(one)['local-registry']) ?? []);
    folders.push(...paths.flatMap((path) => resolvePath(folderOf(folderOf(config)), path) || []));
  }
  return tree.paths().filter((path) => folders.some((folder) => isInside(path, folder)));
}
