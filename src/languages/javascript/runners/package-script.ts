import { inFolder, selfAndParents } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { pick, type Table, table, text } from '../../../formats/loose.ts';
import { readJson } from '../../../formats/manifests.ts';
import { assignments, repoPath } from '../../../formats/shell-steps.ts';
import type { PackageScript } from '../../../model/project.ts';
import type { RunRequest } from '../../../model/runner.ts';

/** The fields of package.json that npm, pnpm and Bun turn into variables. Yarn 1 turns all of them. */
const EXPORTED_FIELDS = ['name', 'version', 'config', 'engines', 'bin'];

/** Gives `command` what its package script would: the installer's variables and PATH, and the steps before it. */
export async function inPackageScript(
  { invocation: { script }, tree }: Pick<RunRequest, 'invocation' | 'tree'>,
  command: string,
): Promise<string> {
  if (!script) return command;
  const manifest = (await readJson(tree, inFolder(script.folder, 'package.json'))) ?? {};
  return [
    `export ${variablesOf(script, manifest).join(' ')}`,
    // A failure here is ignored, because each earlier step also runs as a separate case that reports it.
    ...script.before.map((step) => shellJoin(['sh', '-c', step])),
    script.launcher.length > 0 ? shellJoin([...script.launcher, 'sh', '-c', command]) : command,
  ].join('\n');
}

function variablesOf({ name, folder, calledFrom, installer }: PackageScript, manifest: Table): string[] {
  const fields = installer === 'yarn' ? manifest : pick(manifest, EXPORTED_FIELDS);
  const bins = selfAndParents(folder).map((parent) => repoPath(inFolder(parent, 'node_modules/.bin')));
  return [
    ...assignments({
      ...Object.fromEntries(flattened('npm_package', fields)),
      npm_command: 'run-script',
      npm_lifecycle_event: name,
      npm_lifecycle_script: text(table(manifest.scripts)[name]) ?? '',
    }),
    `npm_package_json=${repoPath(inFolder(folder, 'package.json'))}`,
    `npm_execpath="$(readlink -f "$(command -v ${installer})")"`,
    `npm_config_user_agent="${installer}/? node/$(node --version)"`,
    'npm_node_execpath="$(command -v node)" NODE="$(command -v node)"',
    `INIT_CWD=${repoPath(calledFrom)}`,
    `PATH=${bins.join(':')}:"$PATH"`,
  ];
}

function flattened(name: string, value: unknown): [string, string][] {
  if (typeof value !== 'object' || value === null) return [[name, String(value || (value === 0 ? 0 : ''))]];
  return Object.entries(value).flatMap(([key, inner]) => flattened(`${name}_${key.replace(/\W/g, '_')}`, inner));
}
