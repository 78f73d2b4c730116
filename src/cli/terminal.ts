import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import type { Logger } from '../core/logger.ts';
import { printable } from '../core/text.ts';

const ITEMS_AT_ONCE = 500;
const STANDARD_STREAMS = [0, 1, 2];

export const stderrLogger: Logger = {
  info: (message) => process.stderr.write(`onus: ${printable(message)}\n`),
  warn: (message) => process.stderr.write(`onus: warning: ${printable(message)}\n`),
  debug: () => {},
};

export function loggerOf({ verbose }: { verbose?: boolean }): Logger {
  return verbose ? { ...stderrLogger, debug: stderrLogger.info } : stderrLogger;
}

/** Prints a result that may hold users' text. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Prints one line of JSON, a part of each list at a time: as a single string, a large map takes more memory than the map itself. */
export async function printLargeJson(value: object): Promise<void> {
  for (const text of jsonParts(value)) await new Promise((written) => process.stdout.write(text, written));
}

function* jsonParts(value: object): Generator<string> {
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  yield '{';
  for (const [index, [key, field]] of fields.entries()) {
    yield `${index > 0 ? ',' : ''}${JSON.stringify(key)}:${Array.isArray(field) ? '[' : JSON.stringify(field)}`;
    if (!Array.isArray(field)) continue;
    for (let start = 0; start < field.length; start += ITEMS_AT_ONCE)
      yield (start > 0 ? ',' : '') + JSON.stringify(field.slice(start, start + ITEMS_AT_ONCE)).slice(1, -1);
    yield ']';
  }
  yield '}\n';
}

let signalExitCode: number | undefined;

/** Turns a signal into an abort, so that containers are removed. A second SIGINT or SIGTERM ends the process. */
export function abortOnSignals(): AbortSignal {
  const controller = new AbortController();
  const abort = (name: NodeJS.Signals): void => {
    signalExitCode = 128 + constants.signals[name];
    controller.abort();
  };
  // A terminal that closes sends SIGHUP more than once: from the shell, and again when the shell ends.
  process.once('SIGINT', abort).once('SIGTERM', abort).on('SIGHUP', abort);
  // As it exits, Node restores the terminal's settings, and crashes if the terminal is gone.
  process.once('SIGHUP', () => process.once('exit', () => STANDARD_STREAMS.forEach((fd) => void closeSync(fd))));
  return controller.signal;
}

export function interrupted(): number | undefined {
  return signalExitCode;
}
