import { type Command, Option } from 'commander';
import { plural } from '../../core/text.ts';
import type { ReproduceRequest } from '../../jobs/reproduce.ts';
import { type ContextOptions, contextOf, withSandbox } from '../options.ts';
import { print } from '../terminal.ts';

interface ReproduceOptions extends ContextOptions, Pick<ReproduceRequest, 'base' | 'head' | 'side' | 'break'> {
  case?: string;
  baseConfig?: string;
  workingDirectory?: string;
}

export function registerReproduce(program: Command): void {
  const command = program
    .command('reproduce [file]')
    .description("run a finding's test again in a sandbox, and exit 1 if it fails")
    .requiredOption('--base <ref>', "the report's base")
    .requiredOption('--head <ref>', "the report's head")
    .addOption(
      new Option('--side <side>', "whose tests run on whose code: `cross` is the base's tests on the head's code")
        .choices(['head', 'base', 'cross', 'reverse'])
        .default('head'),
    )
    .option('--case <name>', 'only this case of the file')
    .option('--break <id>', 'first make the wrong edit that a finding shows')
    .option('--base-config <path>', 'use this file of the base commit in place of onus.yaml')
    .option('--working-directory <folder>', 'look for suites below this folder only');
  withSandbox(command).action(reproduceFinding);
}

async function reproduceFinding(file: string | undefined, options: ReproduceOptions): Promise<void> {
  const { failuresIn, reproduce } = await import('../../jobs/reproduce.ts');
  const { base, head, side, baseConfig, workingDirectory } = options;
  const context = {
    ...(await contextOf(options)),
    workingDirectory,
    ...(baseConfig && { config: { inTree: baseConfig } }),
  };
  const runs = await reproduce(context, {
    base,
    head,
    side,
    file: file?.replace(/^\.\//, ''),
    name: options.case,
    break: options.break,
  });
  const failures = runs.flatMap(failuresIn);
  const passed = runs.flatMap(({ result }) => result.cases).filter(({ status }) => status === 'passed').length;
  print(
    [
      ...failures.map(({ where, message = '' }) => `${where} failed\n${message.replace(/^/gm, '  ')}\n`),
      `${plural(failures.length, 'failure')}, ${passed} passed.`,
      ...runs.map(({ manifest }) => `Full log: onus evidence show ${manifest.slice(0, 12)} --artifact -`),
    ].join('\n'),
  );
  if (failures.length > 0) process.exitCode = 1;
}
