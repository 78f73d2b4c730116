import { shellJoin, shellQuote } from '../../../core/shell.ts';
import type { Runner, TestConventions } from '../../../model/runner.ts';
import { requestFile } from '../../shared/runners/results.ts';
import { lcovOf } from '../coverage/lcov.ts';
import { argumentsOf, startOf, wordsOf } from '../project/call.ts';
import { workspaceOf } from '../project/packages.ts';
import { LIST_COMPILED_PROBES } from '../watch/compiled.ts';
import hookScript from './cargo-hook.sh?raw';
import { readCargoResults } from './cargo-results.ts';
import testScript from './cargo-test.sh?raw';
import { keepsRustTestsApart, withRustTestsOf } from './in-source-tests.ts';
import { cargoLayout, hookRequest } from './suite.ts';

const conventions: TestConventions = {
  files: /\.rs$/,
  skipPatterns: [
    ['skip', /#\[(?:ignore\b|cfg_attr\(.*,\s*ignore\b)/],
    ['constraint', /^\/\/[/!]\s*```.*\b(?:ignore|no_run)\b/],
    ['constraint', /^#!?\[cfg\((?:any\(\s*\)|false|FALSE|all\(.*(?<!not\()\btest\b.*\))\)\]/],
  ],
};

export const cargo: Runner = {
  name: 'cargo',
  aliases: ['cargo test'],
  conventions,
  withTestsOf: withRustTestsOf,
  keepsTestsApart: keepsRustTestsApart,
  compilerCache: {
    folders: ['cargo/incremental'],
    leastSources: 20,
    async fill(invocation, tree) {
      const args = ['test', '--no-run', ...wordsOf(argumentsOf(invocation.args))];
      const { command, tools } = await cargo.command({
        invocation: { ...invocation, args },
        tree,
        files: [],
        all: true,
      });
      return { command: `export ONUS_FILLS_CACHE=1; ${command}`, tools };
    },
  },
  layout: cargoLayout,
  async command(request) {
    const { invocation, tree, bail } = request;
    const parsed = argumentsOf(invocation.args);
    const workspace = await workspaceOf(tree, startOf(invocation.cwd, parsed.own));
    const { name, tools } = requestFile(await hookRequest(request), 'tsv');
    const steps = [
      // Incremental compilation slows a first build down, so the hook turns it on only for crates that have a cache.
      `export ONUS_REQUEST=${name} ONUS_WORKSPACE=${shellQuote(workspace || '.')} CARGO_INCREMENTAL=0`,
      ...(request.coverage ? ['export ONUS_COVERAGE=1'] : []),
      '. "$ONUS_TOOLS/cargo-test.sh"',
      ...(request.isForBreak ? ['export ONUS_IGNORES_LINTS=1'] : []),
      ...(request.watched ? [`trap ${shellQuote(LIST_COMPILED_PROBES)} EXIT`] : []),
      shellJoin(['onus_test', ...(bail ? [] : ['--no-fail-fast']), ...wordsOf(parsed)]),
    ];
    return { command: steps.join('; '), tools: { 'cargo-test.sh': testScript, 'cargo-hook.sh': hookScript, ...tools } };
  },
  read: readCargoResults,
  lcovOf,
};
