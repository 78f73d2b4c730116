import type { Command } from 'commander';
import { type ContextOptions, contextOf, type FormatOptions, formatOf, withFormat, withSandbox } from '../options.ts';
import { print, printJson } from '../terminal.ts';

export function registerFootprints(program: Command): void {
  withFormat(withSandbox(program.command('footprints')), ['text', 'json'])
    .description('record what each test file runs and reads, so that reports run fewer of them')
    .option('--ref <ref>', 'the commit to record, which changes will be based on', 'HEAD')
    .option('--all', 'also record the footprints that still hold')
    .action(async (options: ContextOptions & FormatOptions & { ref: string; all?: boolean }) => {
      const { describeRecording, recordFootprints } = await import('../../jobs/footprints.ts');
      const summary = await recordFootprints(await contextOf(options), options);
      if (formatOf(options) === 'json') printJson(summary);
      else print(describeRecording(summary));
    });
}
