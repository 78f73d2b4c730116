import { stripVTControlCharacters } from 'node:util';
import type { RunnerOutput } from '../../../model/runner.ts';

const MAX_LENGTH = 2000;
const STACK_FRAME = /^[ \t]+(?:at (?:.*:\d+(?::\d+)?\)?(?: \{)?|.*\((?:<anonymous>|native|index \d+)\))|❯ .*:\d+:\d+)$/;

/** The sandbox's own location differs from run to run, and must not make names or messages differ. */
export function withoutRepoPath(text: string, repoPath: string): string {
  return text.replaceAll(`file://${repoPath}/`, '').replaceAll(`${repoPath}/`, '');
}

/** What went wrong, without colours or stack frames. */
export function conciseMessage(text: string, repoPath: string): string {
  const lines = withoutRepoPath(stripVTControlCharacters(text.slice(0, 20 * MAX_LENGTH)), repoPath).split(/\r?\n/);
  const message = lines
    .filter((line) => !STACK_FRAME.test(line))
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  return message.length > MAX_LENGTH ? `${message.slice(0, MAX_LENGTH).toWellFormed()}…` : message;
}

/** Why a run left files without an answer. */
export function whyUnanswered({ timedOut, exitCode }: { timedOut: boolean; exitCode: number }): string {
  return timedOut
    ? 'The run was stopped before it finished.'
    : `The runner exited with code ${exitCode} before it finished.`;
}

/** `whyUnanswered` followed by the end of the output, for a runner that did not get as far as its tests. */
export function whyNoResults(output: RunnerOutput): string {
  const tail = output.outputTail.split('\n').filter((line) => !STACK_FRAME.test(line));
  return `${whyUnanswered(output)}\n${conciseMessage(tail.slice(-20).join('\n'), output.repoPath)}`.trim();
}
