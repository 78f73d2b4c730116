#!/usr/bin/env node
import { isSystemError, UserError } from '../core/errors.ts';
import { createProgram } from './program.ts';
import { interrupted, stderrLogger } from './terminal.ts';

// `onus ... | head` closes the pipe early, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  stderrLogger.info(`The result could not be written: ${error.message}`);
  process.exitCode = interrupted() ?? 1;
});
// With the terminal closed there is nobody to tell, and containers must still be removed.
process.stderr.on('error', () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  const signalExitCode = interrupted();
  if (signalExitCode) stderrLogger.info('stopped');
  else if (error instanceof UserError || isSystemError(error)) stderrLogger.info(error.message);
  else stderrLogger.info(`internal error, please report it: ${error instanceof Error ? error.stack : error}`);
  process.exitCode = signalExitCode ?? 1;
}
