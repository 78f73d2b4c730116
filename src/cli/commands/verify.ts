import { type Command, Option } from 'commander';
import type { Context } from '../../jobs/request.ts';
import { type DeliveryOptions, deliver, withDelivery } from '../deliver.ts';
import { durationSeconds } from '../duration.ts';
import { type ContextOptions, contextOf, withSandbox } from '../options.ts';

interface VerifyFlags extends ContextOptions, DeliveryOptions {
  base?: string;
  head: string;
  sandboxTimeout: number;
  compareBase?: boolean;
}

export function registerVerify(program: Command): void {
  const command = program
    .command('verify')
    .description('run the whole suite in a clean container with no network')
    .option('--base <ref>', 'declares how tests are run (default: the default branch)')
    .option('--head <ref>', 'the commit to test', 'HEAD')
    .option('--compare-base', 'also run the suite at the base, for SBX003 and SBX005')
    .addOption(
      new Option('--sandbox-timeout <duration>', 'stop after this long, setup included')
        .argParser(durationSeconds)
        .default(600, '10m'),
    );
  withSandbox(withDelivery(command)).action(verify);
}

async function verify(options: VerifyFlags): Promise<void> {
  const [context, { runReport }] = await Promise.all([contextOf(options), import('../../jobs/report.ts')]);
  const { head, compareBase = false, sandboxTimeout: timeoutSeconds } = options;
  const { uncommittedFiles } = await import('../../git/working-tree.ts');
  if (head === 'HEAD' && (await uncommittedFiles(context.repository)).length > 0) {
    context.log.warn('Only what is committed is tested, and the working tree has other changes.');
  }
  const base = options.base ?? (await baseFor(context, head));
  const cleanRoom = { compareBase, timeoutSeconds };
  await deliver(await runReport(context, { base, head, behavior: false, cleanRoom }), options);
}

async function baseFor(context: Context, head: string): Promise<string> {
  const { defaultBase } = await import('../../jobs/steps/default-base.ts');
  const base = await defaultBase(context);
  if (base) context.log.info(`base: ${base}`);
  else context.log.warn(`No default branch was found, so ${head} is its own base. Name another with --base.`);
  return base ?? head;
}
