import type { Command } from 'commander';
import type { Outcome } from '../bundle/outcome.ts';
import { type FailOn, failsOn, parseFailOn } from '../model/fail-on.ts';
import type { Report } from '../model/report.ts';
import type { Document } from '../report/document.ts';
import { type FormatOptions, formatOf, withFormat } from './options.ts';
import { print, printJson, stderrLogger } from './terminal.ts';

export interface DeliveryOptions extends FormatOptions {
  failOn?: FailOn[];
  bundle?: string;
}

export function withFailOn(command: Command): Command {
  return command.option(
    '--fail-on <list>',
    'exit 2 on any of: behavior, review, skipped, partial, sandbox, none',
    (text: string, previous: FailOn[] = []) => [...previous, ...parseFailOn(text)],
  );
}

export function withDelivery(command: Command): Command {
  return withFailOn(withFormat(command)).option('--bundle <file>', 'write the evidence bundle to this file');
}

/** Writes the bundle, prints the report and sets the exit code. A bundle that cannot be written never loses the report. */
export async function deliver(outcome: Outcome, options: DeliveryOptions): Promise<void> {
  let digest: string | undefined;
  try {
    if (options.bundle !== undefined) {
      const { createBundle } = await import('../bundle/create.ts');
      ({ digest } = await createBundle(outcome, { file: options.bundle }));
      stderrLogger.info(`bundle ${options.bundle}, digest ${digest}`);
    }
  } finally {
    await printReport(outcome.report, options, digest);
  }
}

export async function printReport(report: Report, options: DeliveryOptions, digest?: string): Promise<void> {
  const { documentOf } = await import('../report/compose.ts');
  await printDocument(options, report, () => documentOf(report, digest));
  if (failsOn(report, options.failOn ?? [])) process.exitCode = 2;
}

export async function printDocument(options: FormatOptions, value: unknown, compose: () => Document): Promise<void> {
  const format = formatOf(options);
  if (format === 'json') printJson(value);
  else if (format === 'md') process.stdout.write((await import('../report/markdown.ts')).markdownOf(compose()));
  else print((await import('../report/text.ts')).textOf(compose()));
}
