import type { InstallSupport } from '../../../model/detection.ts';
import { recogniseGoInstall } from './install.ts';

export const install: InstallSupport = {
  recognise: recogniseGoInstall,
  patterns: {
    runnerPackage: /(?<![a-z])testify(?![a-z])/,
    lockfile: /(^|\/)go\.sum$/,
    fetchesTools: /^go install .*@/,
    homeLitter: /^\.config\/go\/telemetry(\/|$)/,
  },
  async packageSources(tree, path) {
    if (!/(^|\/)go\.(mod|work)$/.test(path)) return {};
    const replaced = ((await tree.readText(path)) ?? '').matchAll(/^(?:replace)?[ \t]*(\S+)[^\n]*=>[ \t]*(\S+)/gm);
    return Object.fromEntries([...replaced].map(([, module, source]) => [module, source]));
  },
};
