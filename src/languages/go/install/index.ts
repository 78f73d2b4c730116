import { shellJoin } from '../../../core/shell.ts';
import type { InstallSupport } from '../../../model/detection.ts';
import { planGo } from './install.ts';

export const install: InstallSupport = {
  recognise(words, folder) {
    if (!/^go mod (download|verify)( -x| all)*$/.test(words.join(' '))) return undefined;
    return { installer: 'go', plan: (tree) => planGo(tree, folder, shellJoin(words)) };
  },
  patterns: {
    runnerPackage: /(?<![a-z])testify(?![a-z])/,
    progress: /^go: (downloading|finding|extracting) /,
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
