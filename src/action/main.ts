import { abortOnSignals } from '../cli/terminal.ts';
import { answerOfError } from './answer.ts';
import { tellJob } from './deliver.ts';
import { startJob } from './job.ts';
import { runJob } from './modes/route.ts';

async function stop(error: unknown): Promise<never> {
  await tellJob(answerOfError(error));
  process.exit();
}

// Node would print the error as it is, and its message may hold users' text.
process.once('uncaughtException', (error) => {
  // Telling of the error can fail in turn, as when the log's pipe is closed.
  process.on('uncaughtException', () => process.exit(1));
  void stop(error);
});

try {
  await runJob(startJob(abortOnSignals()));
} catch (error) {
  await stop(error);
}
// Requests that were given up on would keep the process alive.
process.exit();
