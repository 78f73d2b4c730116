import { readFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import { UserError } from '../../core/errors.ts';
import { decodeText } from '../../core/text.ts';
import { parseRight } from '../../tokens/rights.ts';
import { durationSeconds } from '../duration.ts';
import { print, stderrLogger } from '../terminal.ts';

const RIGHTS = 'net:host:HOST, net:host:*.DOMAIN or secret:NAME (repeats)';

export function registerToken(program: Command): void {
  const token = program.command('token').description("make and narrow the tokens that carry a task's rights");

  token
    .command('keygen')
    .description('write a key pair: root.key and root.pub')
    .requiredOption('--out <dir>', 'where to write them')
    .action(async (options: { out: string }) => {
      const { writeKeyPair } = await import('../../tokens/keys.ts');
      const { privateKey, publicKey } = await writeKeyPair(options.out);
      stderrLogger.info(`wrote ${publicKey} and ${privateKey}; keep the second from agents and out of git`);
    });

  token
    .command('mint')
    .description('print a token for one task')
    .requiredOption('--key <file>', 'the private key, root.key')
    .requiredOption('--task <id>', "the task, which names the token's environment")
    .option('--right <right...>', RIGHTS)
    .addOption(new Option('--ttl <duration>', 'how long it lasts').argParser(durationSeconds).default(8 * 3600, '8h'))
    .action(async (options: { key: string; task: string; right?: string[]; ttl: number }) => {
      // A public key has a private key's shape, and would sign a token that nothing accepts.
      if (options.key.endsWith('.pub')) throw new UserError(`${options.key} is a public key. Mint with root.key.`);
      const { mintToken } = await import('../../tokens/token.ts');
      const rights = (options.right ?? []).map(parseRight);
      const key = decodeText(await readFile(options.key));
      print(await mintToken(key, { task: options.task, rights, expiresAt: fromNow(options.ttl) }));
    });

  token
    .command('attenuate')
    .description('print a token with fewer rights or a shorter life')
    .addOption(new Option('--token <token>', 'the token to narrow').env('ONUS_TOKEN').makeOptionMandatory())
    .requiredOption('--key-public <file>', 'the public key, root.pub')
    .option('--right <right...>', `keep only this: ${RIGHTS}`)
    .option('--ttl <duration>', 'end after this long at the latest', durationSeconds)
    .action(async (options: { token: string; keyPublic: string; right?: string[]; ttl?: number }) => {
      if (!options.right && !options.ttl) throw new UserError('Say how to narrow the token: --right, --ttl or both.');
      const { attenuateToken } = await import('../../tokens/token.ts');
      const rights = (options.right ?? []).map(parseRight);
      const key = decodeText(await readFile(options.keyPublic));
      const expiresAt = options.ttl ? fromNow(options.ttl) : undefined;
      print(await attenuateToken(options.token, key, { rights, expiresAt }));
    });
}

function fromNow(seconds: number): Date {
  return new Date(Date.now() + seconds * 1000);
}
