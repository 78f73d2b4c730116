import { type Command, Option } from 'commander';
import type { Context } from '../jobs/request.ts';
import type { SandboxChoice } from '../sandbox/sandbox.ts';
import { abortOnSignals, stderrLogger } from './terminal.ts';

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

export function withConfig(command: Command): Command {
  return command.option('--config <file>', 'use this file in place of onus.yaml');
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

export function configOf({ config }: ContextOptions): Context['config'] {
  return config === undefined ? undefined : { onDisk: config };
}

export async function contextOf(options: ContextOptions): Promise<Context> {
  const { Repository } = await import('../git/repository.ts');
  return {
    repository: await Repository.open(process.cwd()),
    log: stderrLogger,
    signal: abortOnSignals(),
    config: configOf(options),
    storeDir: options.store,
    sandbox: options.sandbox ?? 'auto',
    sandboxImage: options.sandboxImage,
  };
}
