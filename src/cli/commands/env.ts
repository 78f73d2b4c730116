import { type Command, Option } from 'commander';
import { shellJoin } from '../../core/shell.ts';
import { plural, printable } from '../../core/text.ts';
import type { EnvironmentInfo } from '../../jobs/environments.ts';
import { durationSeconds } from '../duration.ts';
import {
  type ContextOptions,
  contextOf,
  type FormatOptions,
  printResult,
  withFormat,
  withSandbox,
} from '../options.ts';
import { table } from '../table.ts';
import { interrupted, printJson } from '../terminal.ts';
import { type TokenOptions, tokenOf, withToken } from '../token-options.ts';

type EnvOptions = ContextOptions & FormatOptions;

interface CreateOptions extends EnvOptions, TokenOptions {
  ref: string;
  name?: string;
  suite?: string;
}

export function registerEnv(program: Command): void {
  const env = program.command('env').description('sealed environments built from a commit');
  const subcommand = (usage: string, description: string): Command =>
    withFormat(withSandbox(env.command(usage).description(description)), ['text', 'json']);

  withToken(subcommand('create', "start an environment with a commit's files"))
    .option('--ref <ref>', 'the commit', 'HEAD')
    .option('--name <name>', "its name (default: the token's task, else the commit)")
    .option('--suite <name>', 'the suite whose environment to build, where there are several')
    .action(create);

  subcommand('run <name> <command...>', 'run a command (after --) and record it; prints the run as JSON')
    .option('--timeout <duration>', 'stop the command after this long, such as 90s or 10m', durationSeconds)
    .action(run);

  subcommand('list', "list this repository's environments").action(async (options: EnvOptions) => {
    const { listEnvironments } = await import('../../jobs/environments.ts');
    const environments = await listEnvironments(await contextOf(options));
    printResult(options, environments, environments.length > 0 ? tableOf(environments) : 'No environments.');
  });

  subcommand('destroy <name>', 'remove an environment, with its services, proxy and networks').action(
    async (name: string, options: EnvOptions) => {
      const { destroyEnvironment } = await import('../../jobs/environments.ts');
      await destroyEnvironment(await contextOf(options), name);
      printResult(options, { destroyed: name }, `Destroyed ${name}.`);
    },
  );

  subcommand('prune', 'remove what killed runs left, and old warm state')
    .option('--all', 'remove all warm state that no container uses')
    .addOption(new Option('--owner <owner>', 'only what was made with this ONUS_OWNER').env('ONUS_OWNER'))
    .action(prune);
}

async function create(options: CreateOptions): Promise<void> {
  const { createEnvironment } = await import('../../jobs/environments.ts');
  const { ref, name, suite } = options;
  const token = await tokenOf(options);
  const created = await createEnvironment(await contextOf(options), { ref, name, suite, token });
  printResult(options, created, tableOf([created]));
}

async function run(name: string, words: string[], options: EnvOptions & { timeout?: number }): Promise<void> {
  const { runInEnvironment } = await import('../../jobs/environments.ts');
  // One word is a line of shell, so that `-- "a && b"` works.
  const command = words.length === 1 ? words.join() : shellJoin(words);
  const decoder = new TextDecoder();
  const result = await runInEnvironment(await contextOf(options), name, command, {
    timeoutSeconds: options.timeout,
    onOutput: (chunk) => process.stderr.write(printable(decoder.decode(chunk, { stream: true }))),
  });
  printJson(result);
  if (result.exitCode !== 0) process.exitCode = interrupted() ?? 1;
}

async function prune(options: EnvOptions & { all?: boolean; owner?: string }): Promise<void> {
  const { sweep } = await import('../../sandbox/cleanup/sweep.ts');
  const removed = await sweep(options.sandbox ?? 'auto', { owner: options.owner, warm: options.all ? 'all' : 'old' });
  const lines = removed.map(({ kind, name }) => `${kind} ${name}`);
  printResult(options, { removed }, [...lines, `Removed ${plural(removed.length, 'item')}.`].join('\n'));
}

function tableOf(environments: EnvironmentInfo[]): string {
  const rows = environments.map(({ name, commit, state, image, hosts }) => {
    return [name, commit.slice(0, 12), state, image, hosts.join(',') || 'none'];
  });
  return table([['NAME', 'COMMIT', 'STATE', 'IMAGE', 'HOSTS'], ...rows]);
}
