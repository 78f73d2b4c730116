import { type Command, InvalidArgumentError } from 'commander';
import { UserError } from '../../core/errors.ts';
import { plural } from '../../core/text.ts';
import { unixSeconds } from '../../core/time.ts';
import { collect, type FormatOptions, printResult, withFormat } from '../options.ts';

interface TracesOptions {
  source: string;
  commit?: string;
  component?: string[];
  at?: number;
}

export function registerSignals(program: Command): void {
  const signals = program.command('signals').description('turn traces into signals, and keep them in signals.jsonl');

  signals
    .command('traces')
    .description('print one trace signal with the calls in OTLP JSON exports')
    .argument('<files...>')
    .option('--source <name>', 'where the traces came from', 'otlp')
    .option('--commit <sha>', 'the commit that was running')
    .option('--component <name>', 'a component that the traces cover (repeats)', collect)
    .option('--at <time>', 'when they were taken, as a date or Unix seconds (default: now)', parseTime)
    .option('--json', 'print JSON, as is the default')
    .action(async (files: string[], { source, commit, component: components, at = unixSeconds() }: TracesOptions) => {
      const { traceSignal } = await import('../../jobs/signals.ts');
      const signal = await traceSignal(files, { at, source, commit, components });
      if (!signal) {
        throw new UserError(
          'These traces hold no calls. A call is a span with a parent that has code attributes (code.file.path, code.function.name) or enters another service.',
        );
      }
      process.stdout.write(`${JSON.stringify(signal)}\n`);
    });

  withFormat(signals.command('ingest'), ['text', 'json'])
    .description('check signals, and append those with new ids')
    .argument('[files...]', 'files of signals (default, or -: standard input)')
    .option('--into <file>', 'the file to append to', 'signals.jsonl')
    .action(async (files: string[], options: FormatOptions & { into: string }) => {
      const { readReportStream } = await import('../../formats/report-file.ts');
      const { ingestSignals } = await import('../../jobs/signals.ts');
      const named = files.length > 0 ? files : ['-'];
      const inputs = await Promise.all(
        named.map(async (file) =>
          file === '-'
            ? { name: 'standard input', bytes: await readReportStream(process.stdin, 'standard input') }
            : file,
        ),
      );
      const counts = await ingestSignals(inputs, options.into);
      printResult(
        options,
        counts,
        `${plural(counts.added, 'signal')} added to ${options.into}, ${counts.known} already there`,
      );
    });
}

function parseTime(value: string): number {
  const seconds = /^\d+$/.test(value) ? Number(value) : Math.floor(Date.parse(value) / 1000);
  if (Number.isSafeInteger(seconds) && seconds >= 0) return seconds;
  throw new InvalidArgumentError('Give Unix seconds, or a date such as 2026-05-01T12:00:00Z.');
}
