import { inFolder, resolvePath } from '../../../core/paths.ts';
import { shellQuote } from '../../../core/shell.ts';
import { leaves, pick, stringTable, type Table, table, text } from '../../../formats/loose.ts';
import { readJson } from '../../../formats/manifests.ts';
import { assignments, parseSteps, repoPath } from '../../../formats/shell-steps.ts';
import { inlineEntry, type Tree, type TreeEntry } from '../../../git/tree.ts';
import type { Package } from '../project/workspace.ts';

const LIFECYCLE = ['preinstall', 'install', 'postinstall', 'preprepare', 'prepare', 'postprepare'];
/** Steps that serve a developer's checkout. They need .git or the network, which a build does not have. */
const FOR_A_CHECKOUT =
  /^((npx|bunx|pnpm|yarn|node|sh|bash|exec|dlx|-y|--yes|is-ci) )*(\S*\/)?(\.?husky|lefthook|simple-git-hooks|pre-commit|ghooks|git (config|submodule|rev-parse)|\.?git-?hooks|(install|setup)-(git-)?hooks|(husky|lefthook)\/|only-allow|pinst|opencollective|playwright install|cypress install|update-browserslist-db|lerna bootstrap|is-ci$|(curl|wget|degit|git clone) )|^(npm|pnpm|yarn|bun)( --(prefix|cwd|dir) \S+)? (install|i|ci)( |$)/;

export function installScripts(manifest: Table): Record<string, string> {
  return stringTable(pick(table(manifest.scripts), LIFECYCLE));
}

/** One of a package's scripts, less the steps that only set up a checkout. Empty when no other step is left. */
function withoutCheckoutSteps({ ...scripts }: Record<string, string>, name: string): string {
  const script = scripts[name] ?? '';
  delete scripts[name];
  const steps = parseSteps(script);
  const dropped = steps.filter(({ words }) => {
    const line = words.join(' ');
    const called = /^(?:npm|pnpm|yarn|bun) (?:run )?(\S+)$/.exec(line)?.[1] ?? '';
    return scripts[called] ? withoutCheckoutSteps(scripts, called) === '' : FOR_A_CHECKOUT.test(line);
  });
  const isIdle = steps.every((step) => dropped.includes(step) || /^(true|exit|echo|:)$/.test(step.words[0] ?? ''));
  return isIdle ? '' : dropped.reduce((rest, step) => rest.replace(step.text, 'true'), script);
}

/** What the installer would have run for this package, had it been given the sources. */
export function lifecycleBuild(tree: Tree, { folder, name, manifest, scripts: all }: Package): string[] {
  const kept = LIFECYCLE.map((event) => [event, withoutCheckoutSteps(all, event)] as const);
  const scripts = Object.fromEntries(kept.filter(([, script]) => script !== ''));
  const isAddon = tree.has(inFolder(folder, 'binding.gyp')) && !scripts.install && !scripts.preinstall;
  const addon = 'npm exec --offline -c \'node-gyp rebuild --nodedir="$(dirname "$(dirname "$(command -v node)")")"\'';
  return Object.entries(isAddon ? { install: addon, ...scripts } : scripts).map(([event, script]) => {
    const env = assignments({
      npm_lifecycle_event: event,
      npm_package_name: name ?? '',
      npm_package_version: text(manifest.version) ?? '',
    });
    const run = `(cd ${repoPath(folder)} && INIT_CWD="$OLDPWD" PATH="$PWD/node_modules/.bin:$PATH" ${env.join(' ')} sh -c ${shellQuote(script)})`;
    const remedy = `onus: the ${event} script of ${inFolder(folder, 'package.json')} failed. It runs offline: if it needs the network, add a step that runs it to environment.setup in onus.yaml.`;
    return `${run} || { status=$?; echo ${shellQuote(remedy)}; exit $status; }`;
  });
}

export function binsOf({ folder, manifest }: Package): string[] {
  return leaves(manifest.bin).flatMap((bin) => resolvePath(folder, bin) || []);
}

/** Installers do this when they link a program; the commit's own file may not have the mode. */
export function markBinsExecutable(packages: Package[]): string[] {
  const bins = packages.flatMap(binsOf);
  return bins.length > 0 ? [`chmod +x ${bins.map(repoPath).join(' ')} 2>/dev/null || true`] : [];
}

export async function withoutLifecycleScripts(files: Tree): Promise<Tree> {
  const stripped: [string, TreeEntry][] = [];
  for (const path of files.paths().filter((candidate) => /(^|\/)package\.json$/.test(candidate))) {
    const manifest = await readJson(files, path);
    const scripts = Object.entries(table(manifest?.scripts));
    const others = scripts.filter(([name]) => !LIFECYCLE.includes(name));
    if (others.length === scripts.length) continue;
    stripped.push([path, inlineEntry(JSON.stringify({ ...manifest, scripts: Object.fromEntries(others) }))]);
  }
  return files.with(stripped);
}
