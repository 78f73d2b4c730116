import { joinPath } from '../../../core/paths.ts';
import type { Runner, TestConventions } from '../../../model/runner.ts';
import { conventionalLayout } from './conventional-tests.ts';
import { conciseMessage } from './message.ts';

const AMONG_SOURCES = /(^|\/)(src|lib|bin|dist|cmd)\/|(^|\/)(index|main|cli|manage|setup)\.\w+$/;

/** A step that Onus cannot look into. It runs whole, and its exit code is the result of one case. */
export const scriptRunner = (conventions: readonly TestConventions[]): Runner => ({
  name: 'script',
  async layout(invocation, tree) {
    const conventional = await conventionalLayout(conventions, invocation, tree);
    const words = invocation.step?.command.split(/[\s;&|'"=]+/) ?? [];
    const isProgram = (path: string): boolean =>
      path.endsWith('.sh') || conventions.some(({ files }) => files.test(path));
    // A file that the step starts is its test, unless it lies among the program's own sources.
    const started = new Set(
      words
        .map((word) => joinPath(invocation.cwd, word))
        .filter((path) => tree.has(path) && isProgram(path) && !AMONG_SOURCES.test(path)),
    );
    return { ...conventional, isTest: (path) => started.has(path) || conventional.isTest(path) };
  },
  async command({ invocation: { step }, files, all }) {
    return { command: step && (all || files.length > 0) ? step.command : 'true', tools: {} };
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
});
