import type { Watcher } from '../../../model/strength.ts';
import { tokensIn, withSyntax } from '../../shared/watch/syntax.ts';
import { runsWhileCompiling } from '../breaks/compile-time.ts';
import { withSwitches } from '../breaks/switches.ts';
import { declarationsOf } from './declarations.ts';
import { goesWithoutStd } from './no-std.ts';
import { withProbes } from './probes.ts';
import { sitesIn } from './sites.ts';

export const rustWatcher: Watcher = {
  handles: (path) => path.endsWith('.rs'),
  sitesOf: (path, text) => withSyntax('rust', text, (root) => sitesIn(root, path, text)),
  tokensOf: (_, text) => withSyntax('rust', text, (root) => tokensIn(root, text)),
  declarationsOf: (_, text) => withSyntax('rust', text, (root) => declarationsOf(root, text)),
  async watch(sources) {
    const files = new Map<string, string>();
    for (const source of sources)
      files.set(
        source.path,
        (await withSyntax('rust', source.text, (root) => withProbes(root, source))) ?? source.text,
      );
    return files;
  },
  async withSwitches(source, bodies, tree) {
    // What such code made would stay in the shared build, whichever switch is on later.
    if (await runsWhileCompiling(source.path, tree)) return source.text;
    return (await withSyntax('rust', source.text, (root) => withSwitches(root, source, bodies))) ?? source.text;
  },
  hidesErrors: goesWithoutStd,
  compilesInRun: true,
  startsSlowly: true,
  tracesCompilation: true,
};
