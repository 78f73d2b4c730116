import type { Watcher } from '../../../model/strength.ts';
import { tokensIn, withSyntax } from '../../shared/watch/syntax.ts';
import { withSwitches } from '../breaks/switches.ts';
import { declarationsOf } from './declarations.ts';
import { withProbes } from './probes.ts';
import { sitesIn } from './sites.ts';
import { constraintFor, withTaps } from './taps.ts';

export const goWatcher: Watcher = {
  handles: (path) => path.endsWith('.go'),
  sitesOf: (path, text) => withSyntax('go', text, (root) => sitesIn(root, path, text)),
  tokensOf: (_, text) => withSyntax('go', text, (root) => tokensIn(root, text)),
  declarationsOf: (_, text) => withSyntax('go', text, (root) => declarationsOf(root, text)),
  async watch(sources) {
    const files = new Map<string, string>();
    for (const source of sources)
      files.set(source.path, (await withSyntax('go', source.text, (root) => withProbes(root, source))) ?? source.text);
    return files;
  },
  withSwitches: async (source, bodies) =>
    (await withSyntax('go', source.text, (root) => withSwitches(root, source, bodies))) ?? source.text,
  async withTaps({ path, text }, firstId, tree) {
    const constraint = await constraintFor(path, tree);
    return withSyntax('go', text, (root) => withTaps(root, { path, text, constraint }, firstId));
  },
  compilesInRun: true,
};
