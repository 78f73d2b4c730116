import type { Command } from 'commander';
import { UserError } from '../../core/errors.ts';
import type { EvidenceStore } from '../../evidence/store.ts';
import type { TestCounts } from '../../model/manifest.ts';
import { type ContextOptions, contextOf, type FormatOptions, formatOf, withFormat, withStore } from '../options.ts';
import { table } from '../table.ts';
import { print, printJson, stderrLogger } from '../terminal.ts';

export function registerEvidence(program: Command): void {
  const evidence = program.command('evidence').description('recorded runs');

  withFormat(withStore(evidence.command('list')), ['text', 'json'])
    .description('list the runs in the store, oldest first')
    .action(list);

  withFormat(withStore(evidence.command('show <id>')), ['json'])
    .description("print a run's manifest, or one of its files")
    .option('--artifact <path>', 'print this file of the run; - is its log')
    .action(show);
}

async function list(options: ContextOptions & FormatOptions): Promise<void> {
  const runs = await (await openStore(options)).listRuns((error) => stderrLogger.warn(error.message));
  if (formatOf(options) === 'json') return printJson(runs.map(({ id, manifest }) => ({ id, ...manifest })));
  if (runs.length === 0) return print('No runs.');
  const rows = runs.map(({ id, manifest }) => [
    id.slice(0, 12),
    manifest.commit.slice(0, 12),
    manifest.environment.name,
    manifest.timedOut ? 'stopped' : String(manifest.exitCode),
    manifest.tests ? countsText(manifest.tests) : '-',
    manifest.command.length > 200 ? `${manifest.command.slice(0, 200)}…` : manifest.command,
  ]);
  print(table([['ID', 'COMMIT', 'ENVIRONMENT', 'EXIT', 'TESTS', 'COMMAND'], ...rows]));
}

async function show(id: string, options: ContextOptions & { artifact?: string }): Promise<void> {
  const store = await openStore(options);
  const { manifest, bytes } = await store.readRun(id);
  if (options.artifact === undefined) return write(bytes);
  const artifact = manifest.artifacts.find(({ path }) => path === options.artifact);
  if (artifact) return write(await store.readObject(artifact.sha256));
  const paths = manifest.artifacts.map(({ path }) => path).join(', ');
  throw new UserError(`The run ${id} kept no file ${options.artifact}. It has: ${paths}`);
}

/** Writes the exact bytes, except to a terminal, where control characters are made harmless. */
function write(bytes: Buffer): void {
  if (process.stdout.isTTY) print(bytes.toString().trimEnd());
  else process.stdout.write(bytes);
}

function countsText({ tests, failures, errors, skipped }: TestCounts): string {
  return `${tests} (${failures + errors} failed, ${skipped} skipped)`;
}

async function openStore(options: ContextOptions): Promise<EvidenceStore> {
  const { EvidenceStore } = await import('../../evidence/store.ts');
  if (options.store !== undefined) return new EvidenceStore(options.store);
  return (await import('../../evidence/default-store.ts')).storeOf(await contextOf(options));
}
