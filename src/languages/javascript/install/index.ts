import { inFolder, nameOf } from '../../../core/paths.ts';
import { readJson } from '../../../formats/manifests.ts';
import type { InstallSupport } from '../../../model/detection.ts';
import { effectsOfEdit, installsFolder, packageSources } from './edits.ts';
import { binPath, recogniseNodeInstall } from './install.ts';
import { withoutLifecycleScripts } from './lifecycle.ts';

export const install: InstallSupport = {
  recognise: recogniseNodeInstall,
  patterns: {
    runnerPackage: /^(?!.*(eslint|@types)).*(?<![a-z])(vitest|jest|mocha|chai|expect)(?![a-z])/,
    lockfile: /(^|\/)(npm-shrinkwrap\.json|[^/]*[.-]lock(b|\.json|\.yaml))$/,
    registrySettings:
      /(^|\/)(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|\.?pnpmfile\.[cm]?js|\.yarn\/(plugins|releases)\/.*)$/,
    fetchesTools: /^npm (i|install) (-g|--global) /,
    configures: /^(npm|pnpm|yarn) config( |$)/,
    // Corepack's shims reach for the network at test time, so the pinned installer is provided without them.
    superseded: /^corepack (enable|prepare|install)\b/,
    homeLitter: /^\.npm($|\/(_logs|_update-notifier-last-checked)(\/|$))/,
  },
  dependencyFolder: 'node_modules',
  activate: (tree, workdir) => (tree.has(inFolder(workdir, 'package.json')) ? [binPath(workdir)] : []),
  withoutInstallScripts: withoutLifecycleScripts,
  codeIn: (tree, path) =>
    nameOf(path) === 'package.json' ? readJson(tree, path).then((manifest) => manifest?.scripts) : undefined,
  packageSources,
  effectsOfEdit,
  installsFolder,
};
