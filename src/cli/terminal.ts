import { constants } from 'node:os';
import type { Logger } from '../core/logger.ts';
import { printable } from '../core/text.ts';

export const stderrLogger: Logger = {
  info: (message) => process.stderr.write(`onus: ${printable(message)}\n`),
  warn: (message) => process.stderr.write(`onus: warning: ${printable(message)}\n`),
};

/** Prints a result that may hold users' text. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

let signalExitCode: number | undefined;

/** Turns the first SIGINT or SIGTERM into an abort, so that containers are removed. A second one ends the process. */
export function abortOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.once(name, () => {
      signalExitCode = 128 + constants.signals[name];
      controller.abort();
    });
  }
  return controller.signal;
}

export function interrupted(): number | undefined {
  return signalExitCode;
}
