import { posix } from 'node:path';
import { remember } from '../../../core/collections.ts';
import type { FileResult } from '../../../model/runner.ts';
import type { ResultRecord } from '../../shared/runners/results.ts';
import type { GoTest } from './go-source.ts';

interface GoEvent {
  Action?: string;
  Package?: string;
  ImportPath?: string;
  FailedBuild?: string;
  Test?: string;
  Output?: string;
  Elapsed?: number;
}

interface Attempt {
  action?: string;
  output: string[];
  seconds: number;
}

/** What `go test -json` said of one package. */
export interface PackageRun {
  tests: Map<string, Attempt>;
  output: string[];
  action?: string;
  buildError?: string;
}

const STATUSES = { pass: 'passed', fail: 'failed', skip: 'skipped' } as const;
const FRAMING = /^\s*(?:=== [A-Z]+ |--- [A-Z]+: |(?:PASS|FAIL|ok)(?:\s|$)|exit status \d|coverage: )/;

function isOutcome(action: string | undefined): action is keyof typeof STATUSES {
  return action === 'pass' || action === 'fail' || action === 'skip';
}

function eventOf(line: string): GoEvent | undefined {
  try {
    if (!line.startsWith('{')) return undefined;
    const event: GoEvent = JSON.parse(line);
    // A test can print a line that only looks like an event.
    const hasTexts = [event.Test, event.Output].every((value) => value === undefined || typeof value === 'string');
    return hasTexts && typeof (event.Elapsed ?? 0) === 'number' ? event : undefined;
  } catch {
    return undefined;
  }
}

export function packageRuns(text: string): Map<string, PackageRun> {
  const runs = new Map<string, PackageRun>();
  const buildOutput = new Map<string | undefined, string>();
  const runOf = (name: string): PackageRun => remember(runs, name, () => ({ tests: new Map(), output: [] }));
  for (const line of text.split('\n')) {
    // Before Go 1.24, the compiler's messages are plain lines that belong to no package.
    const event = eventOf(line) ?? { Action: 'build-output', Output: `${line}\n` };
    const output = String(event.Output ?? '');
    const unbuilt = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/.exec(output)?.[1];
    if (event.Action === 'build-output')
      buildOutput.set(event.ImportPath, (buildOutput.get(event.ImportPath) ?? '') + output);
    if (unbuilt && !event.Test) runOf(unbuilt).buildError = buildOutput.get(undefined) ?? output;
    if (!event.Package) continue;
    const run = runOf(event.Package);
    if (event.FailedBuild) run.buildError = buildOutput.get(event.FailedBuild) ?? run.buildError;
    // With `-count`, a later pass must not hide a failure.
    if (event.Test && run.tests.get(event.Test)?.action === 'fail' && event.Action !== 'output') continue;
    if (event.Test && event.Action === 'run') run.tests.set(event.Test, { output: [], seconds: 0 });
    const subject = (event.Test && run.tests.get(event.Test)) || run;
    if (output && !FRAMING.test(output)) subject.output.push(output);
    if (isOutcome(event.Action)) Object.assign(subject, { action: event.Action, seconds: event.Elapsed ?? 0 });
  }
  return runs;
}

/** The text up to the dump of goroutines that follows a panic. */
function messageOf(output: string[]): string {
  return output
    .join('')
    .replace(/^goroutine \d+ [\s\S]*/m, '')
    .replace(/^ {4}/gm, '');
}

function failureLine(output: string[], file: string): number | undefined {
  const marker = `${posix.basename(file)}:`;
  const text = output.join('');
  return (text.includes(marker) && Number.parseInt(text.slice(text.indexOf(marker) + marker.length), 10)) || undefined;
}

function whyUnbuilt(run: PackageRun): string {
  return (run.buildError ?? messageOf(run.output)).replace(/^# .*\n/gm, '');
}

/** Whether a package compiled and passed `go vet`. Nothing if the run did not get that far. */
export function buildOf(run: PackageRun | undefined): Omit<FileResult, 'file'> | undefined {
  if (run?.buildError !== undefined) return { state: 'load-failed', message: whyUnbuilt(run) };
  return run?.action ? { state: 'ran' } : undefined;
}

/** The records of one package's `files`, whose `declared` tests were asked for. */
export function packageRecords(run: PackageRun, files: string[], declared: GoTest[]): ResultRecord[] {
  if (run.buildError !== undefined || (run.action === 'fail' && run.tests.size === 0)) {
    return files.map((file) => ({ type: 'file', file, state: 'load-failed', message: whyUnbuilt(run) }));
  }
  const byName = new Map(declared.map((test) => [test.name, test]));
  const records: ResultRecord[] = [];
  const unfinished = new Set<string>();
  const seconds = new Map<string, number>();
  for (const [name, { action, output }] of run.tests) {
    const path = name.split('/');
    const test = byName.get(path[0] as string);
    if (!test) continue;
    const { file } = test;
    // If the package ended and this test has no outcome, the test crashed the process.
    const outcome = isOutcome(action) ? action : run.action ? 'fail' : undefined;
    if (!outcome) {
      unfinished.add(file);
      continue;
    }
    const message =
      messageOf(output).replace(/^\S+\.go:\d+: ?/gm, '') ||
      (action ? 'The test failed without a message.' : 'The process exited during this test.');
    const line = (outcome === 'fail' && failureLine(output, file)) || test.line;
    records.push({ type: 'case', file, path, status: STATUSES[outcome], line, message });
  }
  // `TestMain` opts a package out by exiting with 0 before any test.
  const hasOptedOut = run.action === 'pass' && run.tests.size === 0;
  for (const { file, name, line } of declared) {
    seconds.set(file, (seconds.get(file) ?? 0) + (run.tests.get(name)?.seconds ?? 0));
    // An example without an output comment is compiled and never run.
    if (run.tests.has(name) || (name.startsWith('Example') && run.action)) continue;
    if (hasOptedOut) records.push({ type: 'case', file, path: [name], status: 'skipped', line });
    else unfinished.add(file);
  }
  for (const file of files) {
    if (!unfinished.has(file) && (run.action || seconds.has(file)))
      records.push({ type: 'file', file, state: 'ran', seconds: seconds.get(file) });
  }
  if (run.action === 'fail' && [...run.tests.values()].every(({ action }) => action === 'pass' || action === 'skip')) {
    records.push({
      type: 'error',
      message: `${posix.dirname(files[0] ?? '')} failed outside any test.\n${messageOf(run.output)}`,
    });
  }
  return records;
}
