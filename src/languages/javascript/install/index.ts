import { inFolder, nameOf } from '../../../core/paths.ts';
import { anyOf } from '../../../core/text.ts';
import { readJson } from '../../../formats/manifests.ts';
import type { InstallSupport } from '../../../model/detection.ts';
import { recogniseBrowserInstall } from './browsers.ts';
import { effectsOfEdit, installsFolder, packageSources } from './edits.ts';
import { binPath, recogniseNodeInstall } from './install.ts';
import { withoutLifecycleScripts } from './lifecycle.ts';

const PROGRESS = anyOf([
  /^npm (warn|WARN|notice|http|timing) /,
  /^npm (error|ERR!)( A complete log .*|\s*)$/,
  /^(added|removed|changed) \d+ packages?|^up to date|^\d+ packages? (is|are) looking for funding|^ +run `npm fund`/,
  /^(Progress: resolved|Packages: [+-]|Scope: |Lockfile is up to date|Downloading )|^[+-]+$|^\s*\[?WARN\]?\s/,
  /^(yarn install v|\[\d\/\d\] |warning |info (No lockfile|Visit) )/,
  /^➤ YN00(00: ([┌└]|· Yarn)|02|07|13|32|60|61|85|86)/,
]);

export const install: InstallSupport = {
  recognise: (words, folder) => recogniseNodeInstall(words, folder) ?? recogniseBrowserInstall(words),
  patterns: {
    runnerPackage:
      /^(?!.*(eslint|@types)).*(?<![a-z])(vitest|jest|mocha|ava|jasmine|tape?|playwright|chai|expect)(?![a-z])/,
    progress: PROGRESS,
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
