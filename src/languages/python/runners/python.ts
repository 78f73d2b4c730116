import type { RunnerCommand, RunRequest, TestConventions } from '../../../model/runner.ts';
import { hookRequest } from '../../shared/runners/results.ts';
import results from './onus_results.py?raw';

/** A fixed hash seed keeps the names of cases that are generated from a set the same in every run. */
const DEFAULTS = 'export PYTHONHASHSEED="${PYTHONHASHSEED:-0}"';

export const conventions: TestConventions = {
  files: /\.py$/,
  command: /\b(?:pytest|unittest|xmlrunner)\b/,
  skipPatterns: [
    ['skip', /\bmark\.(?:skip|skipif|xfail)\b|\bpytest\.(?:skip|xfail|importorskip)\(/],
    ['skip', /^@(?:unittest\.)?skip(?:If|Unless)?\b|\.skipTest\(|\braise (?:unittest\.)?SkipTest\b/],
  ],
};

/** Runs the environment's Python with `words`, which are already quoted. The files in `tools` are importable. */
export function pythonCommand(
  request: RunRequest,
  words: string,
  tools: Record<string, string>,
  extra?: object,
): RunnerCommand {
  const hook = hookRequest(request, extra);
  const path = 'PYTHONPATH="${PYTHONPATH:+$PYTHONPATH:}$ONUS_TOOLS"';
  return {
    command: `${hook.prelude}; ${DEFAULTS} ${path}; exec "$(command -v python || echo python3)" ${words}`.trim(),
    tools: { 'onus_results.py': results, ...tools, ...hook.tools },
  };
}
