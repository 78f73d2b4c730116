import type { Command } from 'commander';
import type { Shard } from '../../model/events.ts';
import { type DeliveryOptions, deliver, printReport, withDelivery } from '../deliver.ts';
import { durationSeconds } from '../duration.ts';
import { HEAD_HELP, headOf } from '../head.ts';
import {
  type ContextOptions,
  collect,
  contextOf,
  detectionOf,
  type FormatOptions,
  type MapInputs,
  withConfig,
  withFormat,
  withMapInputs,
  withSandbox,
} from '../options.ts';
import { parseShard } from '../shard.ts';

interface ReportOptions extends ContextOptions, DeliveryOptions, MapInputs {
  base?: string;
  head?: string;
  behavior?: boolean;
  behaviorBudget?: number;
  evidence?: string[];
  shard?: Shard;
}

export function registerReport(program: Command): void {
  const report = program
    .command('report')
    .description('say what a change does to the tests')
    .option(
      '--base <ref>',
      'the branch that the change goes into, which declares how tests are run (default: the default branch)',
    )
    .option('--head <ref>', HEAD_HELP)
    .option('--behavior', 'run the tests that reach the change, at the base and the head')
    .option('--behavior-budget <seconds>', 'time for everything, setup included (default: 600)', durationSeconds)
    .option('--shard <i/n>', 'run the i-th of n shares of the test files; `bundle merge` joins them', parseShard);
  withMapInputs(report).option(
    '--evidence <run.json>',
    'use the coverage that this `env run` recorded (repeats)',
    collect,
  );
  withSandbox(withDelivery(report)).action(async (options: ReportOptions) => {
    const [context, { runReport }] = await Promise.all([contextOf(options), import('../../jobs/report.ts')]);
    const { baseOrDefault } = await import('../../jobs/steps/default-base.ts');
    const base = await baseOrDefault(context, options.base);
    const head = await headOf(context, options);
    const { behavior = false, behaviorBudget: budgetSeconds } = options;
    await deliver(await runReport(context, { ...options, base, ...head, behavior, budgetSeconds }), options);
  });

  const diff = program
    .command('diff <base-dir> <head-dir>')
    .description('changed symbols, the tests that reach them and coverage of changed lines, for two folders');
  withConfig(withFormat(withMapInputs(diff))).action(
    async (baseDir: string, headDir: string, options: FormatOptions & MapInputs & ContextOptions) => {
      const { diffFolders } = await import('../../jobs/folder-diff.ts');
      await printReport(await diffFolders(baseDir, headDir, { ...options, ...detectionOf(options) }), options);
    },
  );
}
