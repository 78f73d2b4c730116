#!/usr/bin/env node
import { UserError } from '../core/errors.ts';
import { createProgram } from './program.ts';
import { interrupted, stderrLogger } from './terminal.ts';

// `onus ... | head` closes the pipe early, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  const signalExitCode = interrupted();
  if (signalExitCode) stderrLogger.info('stopped');
  else if (error instanceof UserError || isFileError(error)) stderrLogger.info(error.message);
  else stderrLogger.info(`internal error, please report it: ${error instanceof Error ? error.stack : error}`);
  process.exitCode = signalExitCode ?? 1;
}

function isFileError(error: unknown): error is Error {
  return error instanceof Error && 'syscall' in error && 'path' in error;
}
