import { printable } from '../core/text.ts';
import { LANGUAGES } from '../languages/index.ts';
import { SECOND_ATTEMPT } from '../languages/shared/install/lenient-setup.ts';
import { withoutRepoPath } from '../languages/shared/runners/message.ts';
import type { RunnerOutput } from '../model/runner.ts';

/** With the sentence above them, these fit the 20 lines that a report shows of a message. */
const FIRST_LINES = 11;
const LAST_LINES = 7;

/** A package may be called `error-ex` or `http-errors`, so the word must stand alone. */
const NAMES_AN_ERROR = /(?<![\w/@.-])(?:[Ee]rror|ERROR|ERR!|ERR_\w+|fatal|FATAL)(?![\w/@.-])|^\s*×|\wError:/;

/** What a failed setup, build or seed printed about its failure, without the installers' progress. */
export function errorOfStep({ outputTail, repoPath }: Pick<RunnerOutput, 'outputTail' | 'repoPath'>): string {
  // A progress bar draws itself again after each carriage return.
  const text = printable(withoutRepoPath(outputTail, repoPath).replace(/^.*\r(?!\n)/gm, ''));
  const all = text.split('\n').filter((line) => line.trim());
  // An install that was tried twice failed for the second attempt's reason.
  const attempt = all.slice(all.findLastIndex((line) => line.startsWith(SECOND_ATTEMPT)) + 1);
  const telling = attempt.filter((line) => !LANGUAGES.some(({ install }) => install.patterns.progress?.test(line)));
  const lines = telling.length > 0 ? telling : all;
  const most = FIRST_LINES + 1 + LAST_LINES;
  // The first error is kept as well as the end, since some tools print their usage text after the error.
  const firstError = lines.findIndex((line) => NAMES_AN_ERROR.test(line));
  if (firstError < 0 || lines.length - firstError <= most) return lines.slice(-most).join('\n');
  return [...lines.slice(firstError, firstError + FIRST_LINES), '…', ...lines.slice(-LAST_LINES)].join('\n');
}
