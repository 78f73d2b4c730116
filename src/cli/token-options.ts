import { readFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import { UserError } from '../core/errors.ts';
import { decodeText } from '../core/text.ts';
import type { EnvironmentRequest } from '../jobs/environments.ts';

export interface TokenOptions {
  token?: string;
  keyPublic?: string;
}

export function withToken(command: Command): Command {
  return command
    .addOption(new Option('--token <token>', 'grants hosts and secrets').env('ONUS_TOKEN'))
    .option('--key-public <file>', 'the root.pub that the token is checked against');
}

export async function tokenOf({ token, keyPublic }: TokenOptions): Promise<EnvironmentRequest['token']> {
  if (!token && !keyPublic) return undefined;
  if (!token || !keyPublic) {
    throw new UserError('Give both --token (or ONUS_TOKEN) and --key-public root.pub, or neither.');
  }
  return { text: token, publicKeyHex: decodeText(await readFile(keyPublic)) };
}
