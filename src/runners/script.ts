import { conventionalLayout } from './conventional-tests.ts';
import { conciseMessage } from './message.ts';
import type { Runner } from './runner.ts';

/** A step that Onus cannot look into. It runs whole, and its exit code is the result of one case. */
export const script: Runner = {
  layout: conventionalLayout,
  async command({ invocation: { step }, files, all }) {
    return { command: step && (all || files.length > 0) ? step.command : 'true', tools: {}, resultGlobs: [] };
  },
  async read({ invocation: { step }, files, all }, { exitCode, timedOut, outputTail, repoPath }) {
    if (!step || (!all && files.length === 0)) return { cases: [], files: [], errors: [] };
    const { file, command: name } = step;
    if (timedOut) return { cases: [], files: [{ file, state: 'unanswered' }], errors: [] };
    const failure = { status: 'failed', message: conciseMessage(outputTail, repoPath) } as const;
    return {
      cases: [{ file, name, ...(exitCode === 0 ? { status: 'passed' } : failure) }],
      files: [{ file, state: 'ran' }],
      errors: [],
    };
  },
};
