import type { Watcher } from '../../../model/strength.ts';
import { declarationsOf } from './declarations.ts';
import { excludedFiles } from './excluded-files.ts';
import { RUNTIME_PATH } from './preload.ts';
import { withProbes, withSwitches } from './probes.ts';
import runtime from './runtime.cjs?raw';
import { sitesOf } from './sites.ts';
import { withTaps } from './taps.ts';
import { tokensOf } from './tokens.ts';

export const javascriptWatcher: Watcher = {
  handles: (path) => /\.[cm]?[jt]sx?$/.test(path),
  sitesOf: async (path, text) => sitesOf(path, text),
  tokensOf: async (path, text) => tokensOf(path, text),
  declarationsOf: async (path, text) => declarationsOf(path, text),
  watch: async (sources) =>
    new Map([[RUNTIME_PATH, runtime], ...sources.map((source) => [source.path, withProbes(source)] as const)]),
  withSwitches,
  withTaps: async ({ path, text }, firstId) => withTaps(path, text, firstId),
  excludedFiles,
};
