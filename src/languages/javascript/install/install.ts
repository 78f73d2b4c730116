import { unique } from '../../../core/lists.ts';
import { inFolder } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { parseArguments } from '../../../formats/arguments.ts';
import { pick } from '../../../formats/loose.ts';
import { faultIn, readJson, readYaml } from '../../../formats/manifests.ts';
import { repoPath } from '../../../formats/shell-steps.ts';
import type { Tree } from '../../../git/tree.ts';
import type { InstallPlan, RecognisedInstall } from '../../../model/detection.ts';
import { orSettleFor, SECOND_ATTEMPT } from '../../shared/install/lenient-setup.ts';
import { centralPackages, dependenciesOf, packagesOf, workspaceOf } from '../project/workspace.ts';
import { installInputs } from './install-files.ts';
import {
  activateInstaller,
  cachesInScratch,
  type Installer,
  type InstallerName,
  installerOf,
  isInstallerName,
  obtainInstaller,
} from './installers.ts';
import { installScripts, lifecycleBuild, markBinsExecutable } from './lifecycle.ts';

const VALUED = /^(-w|-F|--(workspace|filter|omit|include|registry|loglevel|reporter|network-timeout|mode|cache))$/;
const ELSEWHERE = /^(-g|-C|--(global|prefix|dir|cwd|location|install-links))$/;
const FROZEN = /^--(frozen-lockfile|immutable(-cache)?)$/;

/** The nearest package's programs, also after a `cd`, then the workspace's. */
export function binPath(folder: string): string {
  return `export PATH=./node_modules/.bin:"$PWD/node_modules/.bin":${repoPath(inFolder(folder, 'node_modules/.bin'))}:"$PATH"`;
}

export function recogniseNodeInstall(words: string[], folder: string): RecognisedInstall | undefined {
  const [name, ...rest] = words;
  if (!isInstallerName(name)) return undefined;
  const parsed = parseArguments(rest, VALUED);
  const [verb = name === 'yarn' ? 'install' : '', ...packages] = parsed.positionals;
  const isInstall = /^(install|i|ci|clean-install)$/.test(verb) && packages.length === 0;
  if (!isInstall || parsed.valuesMatching(ELSEWHERE).length > 0) return undefined;
  return { installer: name, plan: (tree) => planNode(tree, folder, name, rest) };
}

async function planNode(tree: Tree, folder: string, name: InstallerName, args: string[]): Promise<InstallPlan> {
  const workspace = await workspaceOf(tree, folder);
  const { root, members, settings } = workspace;
  const installer = await installerOf(tree, root, name);
  const { files, linked, scripted, dependencyScripts } = await installInputs(tree, workspace, installer);
  const own = [...linked, ...centralPackages(workspace, folder)];
  // The installer is left to say what is wrong with a manifest.
  const isReadable =
    (await readJson(tree, inFolder(root.folder, 'package.json'))) !== undefined &&
    !(await faultIn(tree, inFolder(root.folder, 'pnpm-workspace.yaml'), readYaml));
  const hasDependencies = packagesOf(workspace).some(
    ({ manifest }) => Object.keys(dependenciesOf(manifest)).length > 0,
  );
  const installs = hasDependencies || members.length > 0 || !isReadable;
  const callsInstaller = Object.values(root.scripts).some((script) => name !== 'npm' && script.includes(name));
  const testsWithBun = packagesOf(workspace).some(
    ({ scripts, manifest }) =>
      /\bbun test\b/.test(Object.values(scripts).join()) && !('bun' in dependenciesOf(manifest)),
  );
  const needed = [
    ...(installs || callsInstaller ? [installer] : []),
    ...(testsWithBun && name !== 'bun' ? [await installerOf(tree, root, 'bun')] : []),
  ];
  const npmrc = (await tree.readText(inFolder(root.folder, '.npmrc'))) ?? '';
  const runsScripts = !args.includes('--ignore-scripts') && !/^ignore-scripts\s*=\s*true/m.test(npmrc);
  const defersScripts = runsScripts && files !== 'sources';
  // A commit from before the lockfile, or after it, can still be installed.
  const unfrozen = args
    .filter((arg) => !FROZEN.test(arg))
    .map((arg) => (/^(ci|clean-install)$/.test(arg) ? 'install' : arg));
  const command = shellJoin([name, ...(installer.lockfile ? args : unfrozen)]);
  return {
    activate: [binPath(root.folder), ...activateInstaller(installer)],
    obtain: needed.length > 0 ? [cachesInScratch(installer), ...needed.flatMap(obtainInstaller)] : [],
    install: installs
      ? [defersScripts ? leniently(command, shellJoin([name, ...unfrozen]), installer, scripted) : command]
      : [],
    files: installs ? files : new Map(),
    unlocked: hasDependencies && !installer.lockfile,
    build: [
      ...(defersScripts ? own.flatMap((one) => lifecycleBuild(tree, one)) : []),
      ...markBinsExecutable([...members, ...linked]),
    ],
    trusted: [
      runsScripts ? dependencyScripts : [],
      Object.entries(settings).filter(([key]) => /regist|built|builds|pnpmfile|configDep|script/i.test(key)),
      pick(root.manifest, ['packageManager', 'trustedDependencies', 'allowScripts', 'pnpm', 'dependenciesMeta']),
      own.flatMap(({ manifest }) => Object.entries(installScripts(manifest))),
    ],
  };
}

/**
 * Some development tool's script that downloads a browser, or wants a compiler, should not keep every test from running,
 * and nor should a lockfile that npm finds out of date. A test that needs what such a script makes still fails.
 */
function leniently(command: string, unfrozen: string, { name, berry }: Installer, scripted: string[]): string {
  const attempts = name === 'npm' ? unique([command, unfrozen]) : [command];
  return orSettleFor(command, [
    `echo "${SECOND_ATTEMPT} without the install scripts of dependencies"`,
    attempts.map((attempt) => `${attempt} ${berry ? '--mode=skip-build' : '--ignore-scripts'}`).join(' || '),
    ...scripted.map((dependency) => `${shellJoin(['npm', 'rebuild', '--', dependency])} || true`),
  ]);
}
