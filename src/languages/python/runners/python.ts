import type { TestConventions } from '../../../model/runner.ts';
import { hookedCommands } from '../../shared/runners/results.ts';
import results from './onus_results.py?raw';
import state from './onus_state.py?raw';

/** A fixed hash seed keeps the names of cases that are generated from a set the same in every run. */
const DEFAULTS = 'export PYTHONHASHSEED="${PYTHONHASHSEED:-0}"';
const TOOLS_ON_PATH = 'PYTHONPATH="${PYTHONPATH:+$PYTHONPATH:}$ONUS_TOOLS"';

export const conventions: TestConventions = {
  files: /\.py$/,
  command: /\b(?:pytest|unittest|xmlrunner)\b/,
  skipPatterns: [
    ['skip', /\bmark\.(?:skip|skipif|xfail)\b|\bpytest\.(?:skip|xfail|importorskip)\(/],
    [
      'skip',
      /^@(?:unittest\.)?(?:skip(?:If|Unless)?|expectedFailure)\b|\.skipTest\(|\braise (?:unittest\.)?SkipTest\b/,
    ],
  ],
};

export const RUN_PYTHON = 'exec "$(command -v python || echo python3)"';

export const pythonCommand = hookedCommands(`${DEFAULTS} ${TOOLS_ON_PATH}`, {
  'onus_results.py': results,
  'onus_state.py': state,
});
