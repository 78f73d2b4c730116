import * as core from '@actions/core';
import type { Logger } from '../core/logger.ts';
import { printable } from '../core/text.ts';

/** The runner obeys `##[name]` anywhere in a line, and ends a line at a lone carriage return. */
export function inert(text: string): string {
  return printable(text).replaceAll('##[', '## [');
}

/** The prefix keeps `::name::` off the start of every line. */
export const runnerLog: Logger = {
  info: (message) => core.info(`onus: ${inert(message).replaceAll('\n', '\nonus: ')}`),
  warn: (message) => core.warning(inert(message)),
  debug: (message) => core.debug(inert(message)),
};
