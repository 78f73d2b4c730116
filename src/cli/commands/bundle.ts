import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import type { VerifyOptions } from '../../bundle/verify.ts';
import { decodeText, plural } from '../../core/text.ts';
import { type FormatOptions, formatOf, withFormat } from '../options.ts';
import { print, printJson } from '../terminal.ts';

interface TrustOptions {
  digest?: string;
  keyPublic?: string;
}

export function registerBundle(program: Command): void {
  const bundle = program.command('bundle').description('pack, check, read and replay evidence bundles');

  withFormat(withTrust(bundle.command('verify <file>')), ['text', 'json'])
    .description("check every file against the bundle's index, extracting nothing")
    .action(verify);
}

function withTrust(command: Command): Command {
  return command
    .option('--digest <sha256>', 'refuse a bundle with any other digest')
    .option('--key-public <file>', 'refuse a bundle that this Ed25519 key (PEM or hex) did not sign');
}

async function trustOf({ digest, keyPublic }: TrustOptions): Promise<VerifyOptions> {
  return { digest, publicKey: await keyText(keyPublic) };
}

async function keyText(file: string | undefined): Promise<string | undefined> {
  return file === undefined ? undefined : decodeText(await readFile(file));
}

async function verify(file: string, options: TrustOptions & FormatOptions): Promise<void> {
  const [{ verifyBundle }, { RefusedBundle }] = await Promise.all([
    import('../../bundle/verify.ts'),
    import('../../bundle/failure.ts'),
  ]);
  const json = formatOf(options) === 'json';
  const { digest, manifest } = await verifyBundle(file, await trustOf(options)).catch((error: unknown) => {
    if (json && error instanceof RefusedBundle) printJson({ ok: false, failures: error.failures });
    throw error;
  });
  const { files, ...about } = manifest;
  const count = Object.keys(files).length;
  const signed = options.keyPublic !== undefined;
  if (json) return printJson({ ok: true, failures: [], digest, signed, files: count, ...about });
  const origin = signed
    ? 'signed by the given key'
    : options.digest
      ? 'as pinned'
      : 'compare it with the one the check printed';
  print(`Verified: ${plural(count, 'file')}, 0 failures.\nDigest ${digest} (${origin})`);
}
