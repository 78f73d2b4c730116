import { inFolder } from '../../../core/paths.ts';
import { table, text } from '../../../formats/loose.ts';
import type { Tree } from '../../../git/tree.ts';
import { pinnedVersion } from '../../shared/project/toolchain.ts';
import type { Package } from '../project/workspace.ts';

export type InstallerName = 'npm' | 'pnpm' | 'yarn' | 'bun';

export const LOCKFILES: Record<InstallerName, string[]> = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['npm-shrinkwrap.json', 'package-lock.json'],
};
export const CURRENT_NODE = '24';
/** The pnpm release that writes each lockfile format. */
const PNPM_BY_LOCKFILE: Record<string, string> = { '5.3': '6', '5.4': '7', '6.0': '8', '6.1': '8' };

export interface Installer {
  name: InstallerName;
  /** Exact, or a major release. Nothing for the npm that comes with Node. */
  version: string | undefined;
  /** Yarn 2 or later. */
  berry: boolean;
  lockfile: string | undefined;
}

export function isInstallerName(word: string | undefined): word is InstallerName {
  return word !== undefined && Object.hasOwn(LOCKFILES, word);
}

function lockfileOf(tree: Tree, folder: string, name: InstallerName): string | undefined {
  return LOCKFILES[name].map((file) => inFolder(folder, file)).find((path) => tree.has(path));
}

function declaredInstaller({ manifest }: Package): { name?: string; version?: string } {
  const engine = table(manifest, 'devEngines', 'packageManager');
  const declared = text(manifest.packageManager) ?? `${text(engine.name)}@${text(engine.version)}`;
  const [, name, version] = /^\^?(\w+)(?:@[\^~]?(\d+(?:\.\d+){0,2}(?:-[\w.]+)?))?/.exec(declared) ?? [];
  return { name, version };
}

function installerNameOf(tree: Tree, root: Package): InstallerName {
  const { name } = declaredInstaller(root);
  if (isInstallerName(name)) return name;
  const locked = Object.keys(LOCKFILES)
    .filter(isInstallerName)
    .find((one) => lockfileOf(tree, root.folder, one));
  return locked ?? (tree.has(inFolder(root.folder, 'pnpm-workspace.yaml')) ? 'pnpm' : 'npm');
}

export async function installerOf(tree: Tree, root: Package, name = installerNameOf(tree, root)): Promise<Installer> {
  const lockfile = lockfileOf(tree, root.folder, name);
  const declared = declaredInstaller(root);
  const version =
    (declared.name === name ? declared.version : undefined) ??
    (await pinnedVersion(tree, root.folder, name, { files: name === 'bun' ? ['.bun-version'] : [] })) ??
    (name === 'npm' ? undefined : releaseOf(name, (await tree.readText(lockfile ?? '')) ?? ''));
  return { name, version, lockfile, berry: name === 'yarn' && !/^[01]\b/.test(version ?? '') };
}

function releaseOf(name: InstallerName, lockfile: string): string {
  if (name === 'pnpm') return PNPM_BY_LOCKFILE[/^lockfileVersion: '?([\d.]+)/m.exec(lockfile)?.[1] ?? ''] ?? '10';
  const berryFormat = name === 'yarn' ? /^__metadata:\s+version: (\d+)/m.exec(lockfile)?.[1] : undefined;
  return berryFormat === undefined ? '1' : Number(berryFormat) < 8 ? '3' : '4';
}

/** From release 11, pnpm no longer reads npm's variables. */
function pnpmSettings({ version = '' }: Installer, settings: string[]): string {
  const prefix = Number.parseInt(version, 10) > 10 ? 'pnpm' : 'npm';
  return settings.map((setting) => `${prefix}_config_${setting}`).join(' ');
}

/** Keeps an installer from fetching or checking anything once setup is over. */
export function activateInstaller(installer: Installer): string[] {
  const { name, berry } = installer;
  const online = ['verify_deps_before_run', 'manage_package_manager_versions', 'enable_global_virtual_store'];
  const offline = online.map((setting) => `${setting}=false`);
  return [
    'export PATH="$ONUS_STATE/installer/node_modules/.bin:$PATH" npm_config_update_notifier=false',
    ...(name === 'pnpm' ? [`export ${pnpmSettings(installer, offline)}`] : []),
    // With a node_modules folder in place of Plug'n'Play, runners start as they do under any other installer.
    ...(berry ? ['export YARN_NODE_LINKER=node-modules YARN_ENABLE_TELEMETRY=0'] : []),
  ];
}

/** Installs the installer itself into the warm state, unless the image has that release and can run it offline. */
export function obtainInstaller({ name, version, berry }: Installer): string[] {
  if (version === undefined) return [];
  // The packages of Bun and Node are stubs until their install scripts run, which npm 12 blocks by default.
  const fetch = (from: string, into = '"$ONUS_STATE/installer"'): string =>
    `npm_config_dangerously_allow_all_scripts=true npm install --prefix ${into} --no-audit --no-fund --ignore-scripts=false ${from}`;
  const steps: Record<InstallerName, string[]> = {
    npm: [fetch(`npm@${version}`)],
    yarn: [fetch(`${berry ? '@yarnpkg/cli-dist' : 'yarn'}@${version}`)],
    // A project whose pnpm is too new for the image's Node needs a newer Node itself.
    pnpm: [fetch(`pnpm@${version}`), `pnpm store path >/dev/null 2>&1 || ${fetch(`node@${CURRENT_NODE}`)}`],
    // Bun's package brings a build for each processor and C library. One is enough.
    bun: [
      fetch(`bun@${version}`, '"$ONUS_SCRATCH/bun-package"'),
      'mkdir -p "$ONUS_STATE/installer/node_modules/.bin"',
      'cp -L "$ONUS_SCRATCH/bun-package/node_modules/.bin/bun" "$ONUS_STATE/installer/node_modules/.bin/bun"',
      'ln -sf bun "$ONUS_STATE/installer/node_modules/.bin/bunx"',
    ],
  };
  return [
    `case "$(cd / && COREPACK_ENABLE_NETWORK=0 ${name} --version 2>/dev/null)" in ${version}|${version}.*) ;; *)`,
    `if command -v npm >/dev/null; then (cd "$ONUS_SCRATCH"`,
    ...steps[name],
    '); fi ;; esac',
    'hash -r',
  ];
}

export function cachesInScratch(installer: Installer): string {
  const { name, berry } = installer;
  const variables: Record<InstallerName, string> = {
    npm: 'npm_config_audit=false npm_config_fund=false',
    pnpm: pnpmSettings(
      installer,
      ['store', 'cache', 'state'].map((kind) => `${kind}_dir="$ONUS_SCRATCH/pnpm-${kind}"`),
    ),
    yarn: berry
      ? 'YARN_GLOBAL_FOLDER="$ONUS_SCRATCH/yarn" YARN_ENABLE_GLOBAL_CACHE=true YARN_ENABLE_NETWORK=true YARN_ENABLE_IMMUTABLE_INSTALLS=false'
      : 'YARN_CACHE_FOLDER="$ONUS_SCRATCH/yarn" YARN_IGNORE_ENGINES=true',
    bun: 'BUN_INSTALL_CACHE_DIR="$ONUS_SCRATCH/bun"',
  };
  return `export npm_config_cache="$ONUS_SCRATCH/npm" npm_config_engine_strict=false ${variables[name]}`;
}
