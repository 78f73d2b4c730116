import type { Watcher } from '../../../model/strength.ts';
import { tokensIn, withSyntax } from '../../shared/watch/syntax.ts';
import { declarationsOf } from './declarations.ts';
import { RUNTIME_PATH, withProbes } from './probes.ts';
import runtime from './runtime.py?raw';
import { excludedFiles, excludedLines } from './settings.ts';
import { sitesIn } from './sites.ts';
import { withTaps } from './taps.ts';

export const pythonWatcher: Watcher = {
  handles: (path) => path.endsWith('.py'),
  sitesOf: (path, text) => withSyntax('python', text, (root) => sitesIn(root, path, text)),
  tokensOf: (_, text) => withSyntax('python', text, (root) => tokensIn(root, text)),
  declarationsOf: (_, text) => withSyntax('python', text, (root) => declarationsOf(root, text)),
  async watch(sources) {
    const files = new Map([[RUNTIME_PATH, runtime]]);
    for (const source of sources)
      files.set(
        source.path,
        (await withSyntax('python', source.text, (root) => withProbes(root, source))) ?? source.text,
      );
    return files;
  },
  withTaps: ({ path, text }, firstId) => withSyntax('python', text, (root) => withTaps(root, path, text, firstId)),
  excludedFiles,
  excludedLines,
};
