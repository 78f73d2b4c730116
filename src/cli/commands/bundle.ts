import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { SealOptions } from '../../bundle/seal.ts';
import type { VerifyOptions } from '../../bundle/verify.ts';
import { UserError } from '../../core/errors.ts';
import { decodeText, plural } from '../../core/text.ts';
import { type DeliveryOptions, printDocument, printReport, withFailOn } from '../deliver.ts';
import { durationSeconds } from '../duration.ts';
import {
  type ContextOptions,
  collect,
  contextOf,
  type FormatOptions,
  formatOf,
  printResult,
  withFormat,
  withSandbox,
  withStore,
} from '../options.ts';
import { print, printJson, stderrLogger } from '../terminal.ts';

interface TrustOptions {
  digest?: string;
  keyPublic?: string;
}

interface PackOptions {
  out?: string;
  runId?: string;
  repository?: string;
  key?: string;
}

interface ReplayFlags extends TrustOptions, ContextOptions, FormatOptions {
  base?: string;
  behaviorBudget?: number;
  traces?: string[];
  failOn?: 'diverged' | 'none';
}

export function registerBundle(program: Command): void {
  const bundle = program.command('bundle').description('pack, check, read and replay evidence bundles');

  withFormat(withStore(withPacking(bundle.command('create [run]'))), ['text', 'json'])
    .description('pack a finished report from the store: the newest, or the one whose id starts with <run>')
    .action(create);

  withFormat(withTrust(bundle.command('verify <file>')), ['text', 'json'])
    .description("check every file against the bundle's index, extracting nothing")
    .action(verify);

  withTrust(bundle.command('view <file>'))
    .description('write one HTML page, which works offline, from a verified bundle')
    .option('-o, --out <file>', "the page, or - for stdout (default: the bundle's name with .html)")
    .action(view);

  withFormat(withSandbox(withTrust(bundle.command('replay <file>'))))
    .description("run a bundle's tests again in this repository, and compare case by case")
    .option('--base <ref>', 'the branch that the change targets (default: the default branch)')
    .option('--behavior-budget <seconds>', 'time for everything, setup included', durationSeconds)
    .option('--traces <file>', 'traces that the recorded run was given (repeats)', collect)
    .addOption(new Option('--fail-on <condition>', 'exit 2 on it').choices(['diverged', 'none']))
    .action(replay);

  withFailOn(withFormat(withPacking(bundle.command('merge <files...>'))))
    .description("join the bundles of a run's shards into one, and print its report")
    .option('--key-public <file>', 'refuse a shard that this Ed25519 key did not sign')
    .action(merge);
}

function withTrust(command: Command): Command {
  return command
    .option('--digest <sha256>', 'refuse a bundle with any other digest')
    .option('--key-public <file>', 'refuse a bundle that this Ed25519 key (PEM or hex) did not sign');
}

function withPacking(command: Command): Command {
  return command
    .option('-o, --out <file>', 'the bundle (default: evidence-<run-id>.tar.zst)')
    .option('--run-id <id>', "the run's name (default: from the hash of its events)")
    .option('--repository <name>', "the repository's name, for the manifest")
    .option('--key <file>', 'sign with this Ed25519 key (PEM or hex), into <bundle>.sig');
}

async function trustOf({ digest, keyPublic }: TrustOptions): Promise<VerifyOptions> {
  return { digest, publicKey: await keyText(keyPublic) };
}

async function packingOf({ out, runId, repository, key }: PackOptions): Promise<SealOptions> {
  return { file: out, runId, repository, signingKey: await keyText(key) };
}

async function keyText(file: string | undefined): Promise<string | undefined> {
  return file === undefined ? undefined : decodeText(await readFile(file));
}

async function create(run: string | undefined, options: PackOptions & ContextOptions & FormatOptions): Promise<void> {
  const context = await contextOf(options);
  const { storeOf } = await import('../../evidence/default-store.ts');
  const { outcomeOf } = await import('../../bundle/outcome.ts');
  const { readSavedReport } = await import('../../jobs/steps/saved-reports.ts');
  const { createBundle } = await import('../../bundle/create.ts');
  const outcome = await outcomeOf(context, await readSavedReport(storeOf(context).dir, run));
  const sealed = await createBundle(outcome, await packingOf(options));
  printResult(options, sealed, `Wrote ${sealed.file}\nDigest ${sealed.digest}`);
}

async function verify(file: string, options: TrustOptions & FormatOptions): Promise<void> {
  const { verifyBundle } = await import('../../bundle/verify.ts');
  const { RefusedBundle } = await import('../../bundle/failure.ts');
  const json = formatOf(options) === 'json';
  const { digest, manifest } = await verifyBundle(file, await trustOf(options)).catch((error: unknown) => {
    if (json && error instanceof RefusedBundle) printJson({ ok: false, failures: error.failures });
    throw error;
  });
  const { files, ...about } = manifest;
  const count = Object.keys(files).length;
  const signed = options.keyPublic !== undefined;
  if (json) return printJson({ ok: true, failures: [], digest, signed, files: count, ...about });
  const unsigned = options.digest ? 'as pinned' : 'compare it with the one the report printed';
  print(
    `Verified: ${plural(count, 'file')}, 0 failures.\nDigest ${digest} (${signed ? 'signed by the given key' : unsigned})`,
  );
}

async function view(file: string, options: TrustOptions & { out?: string }): Promise<void> {
  const { out = `${basename(file).replace(/\.tar\.zst$/, '')}.html` } = options;
  if (resolve(out) === resolve(file)) throw new UserError('The page would overwrite the bundle. Give another --out.');
  const { viewBundle } = await import('../../bundle/view.ts');
  const page = await viewBundle(file, await trustOf(options));
  if (out === '-') {
    process.stdout.write(page);
    return;
  }
  await mkdir(dirname(out), { recursive: true });
  await writeFile(out, page);
  print(out);
}

async function replay(file: string, options: ReplayFlags): Promise<void> {
  const { replayBundle } = await import('../../jobs/replay.ts');
  const { replayDocument } = await import('../../bundle/replay-document.ts');
  const { base, behaviorBudget: budgetSeconds, traces } = options;
  const request = { ...(await trustOf(options)), base, budgetSeconds, traces };
  const { outcome: _, ...answer } = await replayBundle(await contextOf(options), file, request);
  await printDocument(options, answer, () => replayDocument(answer));
  if (options.failOn === answer.result) process.exitCode = 2;
}

async function merge(files: string[], options: PackOptions & TrustOptions & DeliveryOptions): Promise<void> {
  const { mergeBundles } = await import('../../jobs/merge.ts');
  const publicKey = await keyText(options.keyPublic);
  const { report, digest, file } = await mergeBundles(files, { ...(await packingOf(options)), publicKey });
  stderrLogger.info(`bundle ${file}, digest ${digest}`);
  await printReport(report, options, digest);
}
