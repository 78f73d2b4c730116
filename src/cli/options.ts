import { type Command, Option } from 'commander';
import type { Logger } from '../core/logger.ts';
import type { Context } from '../jobs/request.ts';
import type { SandboxChoice } from '../sandbox/sandbox.ts';
import { hostSettingsOf } from './host.ts';
import { abortOnSignals, loggerOf, print, printJson } from './terminal.ts';

export type Format = 'text' | 'md' | 'json';

export interface FormatOptions {
  json?: boolean;
  format?: Format;
}

export interface ContextOptions {
  config?: string;
  store?: string;
  sandbox?: SandboxChoice;
  sandboxImage?: string;
  verbose?: boolean;
}

export interface MapInputs {
  traces?: string[];
  coverage?: string[];
}

export function withFormat(command: Command, formats: Format[] = ['text', 'md', 'json']): Command {
  return command
    .option('--json', 'print JSON')
    .addOption(new Option('--format <format>', 'output format').choices(formats).conflicts('json'));
}

export function formatOf(options: FormatOptions): Format {
  return options.json ? 'json' : (options.format ?? 'text');
}

/** Prints `value` as JSON if that was asked for, and otherwise `text`. */
export function printResult(options: FormatOptions, value: unknown, text: string): void {
  if (formatOf(options) === 'json') printJson(value);
  else print(text);
}

export function withVerbose(command: Command): Command {
  return command.option('--verbose', 'print each decision of detection and selection, with its reason');
}

/** For every command that detects suites. */
export function withConfig(command: Command): Command {
  return withVerbose(command).option('--config <file>', 'use this file in place of onus.yaml');
}

export function withStore(command: Command): Command {
  return command.option('--store <dir>', 'the evidence store (default: onus/evidence in the git directory)');
}

export function withSandbox(command: Command): Command {
  return withStore(withConfig(command))
    .addOption(
      new Option('--sandbox <kind>', 'where tests run')
        .choices(['auto', 'docker', 'podman', 'local', 'none'])
        .default('auto'),
    )
    .option('--sandbox-image <image>', 'use this image in place of the declared or detected one');
}

export function withMapInputs(command: Command): Command {
  return command
    .option('--traces <file>', 'OTLP JSON or signals.jsonl, for calls that imports do not show (repeats)', collect)
    .option('--coverage <file>', 'lcov, Cobertura, Istanbul, JaCoCo or Go coverage of the head (repeats)', collect);
}

/** For an option that repeats. */
export function collect(value: string, previous: string[] = []): string[] {
  return [...previous, value];
}

/** The part of the context that needs no repository, for the commands that work on folders. */
export function detectionOf({ config, verbose }: ContextOptions): { config: Context['config']; log: Logger } {
  return { config: config === undefined ? undefined : { onDisk: config }, log: loggerOf({ verbose }) };
}

export async function contextOf(options: ContextOptions): Promise<Context> {
  const { Repository } = await import('../git/repository.ts');
  return {
    ...hostSettingsOf(process.env),
    ...detectionOf(options),
    repository: await Repository.open(process.cwd()),
    signal: abortOnSignals(),
    storeDir: options.store,
    sandbox: options.sandbox ?? 'auto',
    sandboxImage: options.sandboxImage,
  };
}
