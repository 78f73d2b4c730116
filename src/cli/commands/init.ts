import type { Command } from 'commander';
import { type FormatOptions, formatOf, withFormat, withVerbose } from '../options.ts';
import { loggerOf, print, printJson } from '../terminal.ts';

const FILE_STATES = {
  written: 'Wrote',
  kept: 'Kept the existing',
  'would write': 'Would write',
  'needs action': 'Did not write',
};
const ASK_FOR_ACTION =
  'The workflow must name the GitHub repository that holds your copy of Onus, and a tag or commit of it. Run `onus init --action OWNER/REPOSITORY@REF`.';

export function registerInit(program: Command): void {
  withFormat(withVerbose(program.command('init')), ['text', 'json'])
    .description('show what was detected, and write onus.yaml and a workflow where there are none')
    .option(
      '--action <owner/repository@ref>',
      'the copy of Onus that the workflow uses (default: the origin of the clone that this command runs from)',
    )
    .option('--dry-run', 'write nothing')
    .action(async (options: FormatOptions & { action?: string; dryRun?: boolean; verbose?: boolean }) => {
      const { Repository } = await import('../../git/repository.ts');
      const { initialise } = await import('../../config/init.ts');
      const { describeSuite } = await import('../../config/starter.ts');
      const request = { ...options, explain: loggerOf(options).debug };
      const { project, files } = await initialise(await Repository.open(process.cwd()), request);
      const { suites } = project;
      const notes = [...new Set([...project.notes, ...project.unrunnable.map(({ reason }) => reason)])];
      if (formatOf(options) === 'json') return printJson({ suites, notes, files });
      const written = files.map(({ path, state }) => `${FILE_STATES[state]} ${path}`).join('\n');
      const next = files.some(({ state }) => state === 'written')
        ? ['Commit what was written to the default branch: Onus reads its settings from the base of a pull request.']
        : [];
      const ask = files.some(({ state }) => state === 'needs action') ? [ASK_FOR_ACTION] : [];
      print([...suites.map(describeSuite), ...notes, written, ...ask, ...next].join('\n\n'));
    });
}
