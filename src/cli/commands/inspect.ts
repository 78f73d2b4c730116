import type { Command } from 'commander';
import { type FormatOptions, printResult, withFormat } from '../options.ts';

export function registerInspect(program: Command): void {
  withFormat(program.command('inspect'), ['text', 'json'])
    .description('show what Onus reads from a JUnit, coverage, OTLP, signals or devcontainer file')
    .argument('<file>')
    .action(async (file: string, options: FormatOptions) => {
      const { inspectFile } = await import('../../jobs/inspect.ts');
      const inspection = await inspectFile(file);
      const show = (value: unknown): string => [value ?? []].flat().join(', ') || 'none';
      const lines = Object.entries(inspection).map(([key, value]) => `${key}: ${show(value)}`);
      printResult(options, inspection, lines.join('\n'));
    });
}
