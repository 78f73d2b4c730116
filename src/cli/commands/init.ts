import type { Command } from 'commander';
import { type FormatOptions, formatOf, withFormat, withVerbose } from '../options.ts';
import { loggerOf, print, printJson } from '../terminal.ts';

const FILE_STATES = { written: 'Wrote', kept: 'Kept the existing', 'would write': 'Would write' };

export function registerInit(program: Command): void {
  withFormat(withVerbose(program.command('init')), ['text', 'json'])
    .description('show what was detected, and write onus.yaml and a workflow where there are none')
    .option('--dry-run', 'write nothing')
    .action(async (options: FormatOptions & { dryRun?: boolean; verbose?: boolean }) => {
      const { Repository } = await import('../../git/repository.ts');
      const { initialise } = await import('../../config/init.ts');
      const { describeSuite } = await import('../../config/starter.ts');
      const request = { ...options, explain: loggerOf(options).debug };
      const { project, files } = await initialise(await Repository.open(process.cwd()), request);
      const { suites, notes } = project;
      if (formatOf(options) === 'json') return printJson({ suites, notes, files });
      const written = files.map(({ path, state }) => `${FILE_STATES[state]} ${path}`).join('\n');
      const next = files.some(({ state }) => state === 'written')
        ? ['Commit what was written to the default branch: Onus reads its settings from the base of a pull request.']
        : [];
      print([...suites.map(describeSuite), ...notes, written, ...next].join('\n\n'));
    });
}
