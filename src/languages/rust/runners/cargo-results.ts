import { stripVTControlCharacters } from 'node:util';
import { groupBy, unique } from '../../../core/lists.ts';
import { joinPath } from '../../../core/paths.ts';
import { table, text } from '../../../formats/loose.ts';
import type { FileResult, RunnerOutput, RunRequest, RunResult } from '../../../model/runner.ts';
import { whyNoResults, whyUnanswered } from '../../shared/runners/message.ts';
import { type ResultRecord, resultOf } from '../../shared/runners/results.ts';
import type { Crate, CrateFile } from '../source/crates.ts';
import { type LibtestCase, readLibtest, readRustdoc } from './libtest.ts';
import { cratesTested, DOC_TEST, runsFor, testFilesOf } from './suite.ts';

/** One call of cargo-hook.sh that left results: a compilation that failed, or a run of tests. */
interface HookStep {
  mode: string;
  root: string;
  errors?: string;
  stdout?: string;
  stderr: string;
  /** Absent for a program that was still running at the end. */
  exitCode?: number;
}

type CrateOutcome = Pick<FileResult, 'state' | 'message'>;

const DOC_NAME = /^(.*?) - (.*?) ?\(line (\d+)\)/;
/** The compiler says this of a crate whose dependency did not compile. */
const FOLLOWS_FROM_ANOTHER = /extern location for \S+ does not exist/;

export async function readCargoResults(request: RunRequest, output: RunnerOutput): Promise<RunResult> {
  const all = stepsIn(output);
  const steps = all.filter(({ mode }) => mode !== 'lint');
  const byRoot = groupBy(steps, ({ root }) => root);
  const runs = await runsFor(request);
  const records = all
    .filter(({ mode }) => mode === 'lint')
    .map(({ errors }): ResultRecord => ({ type: 'error', message: `The project denies these warnings.\n${errors}` }));
  const leftOut = new Set<Crate>();
  for (const { crate } of runs) {
    const own = byRoot.get(crate.root) ?? [];
    const answers = own.filter(({ stdout }) => stdout !== undefined).map((step) => answerOf(crate, step, output));
    const outcome =
      compileFailure(own, steps) ??
      answers.find((answer) => answer.outcome.state !== 'ran')?.outcome ??
      outcomeOfRun(crate, answers.length, request, output);
    records.push(...answers.flatMap((answer) => answer.records));
    if (outcome.state === 'not-collected') leftOut.add(crate);
    else records.push(...pathsOf(crate).map((file) => ({ type: 'file' as const, file, ...outcome })));
  }
  if (runs.length === 0 && stoppedBeforeTests(output)) records.push({ type: 'error', message: cargoError(output) });
  const strays = steps.filter(({ root }) => !runs.some(({ crate }) => crate.root === root));
  records.push(...strayFailures(strays, records));
  const crates = (await cratesTested(request.invocation, request.tree)).filter((crate) => !leftOut.has(crate));
  // A file of several crates is finished when those of them that were asked for are.
  const asked = runs
    .map(({ crate }) => crate)
    .filter((crate) => !leftOut.has(crate))
    .flatMap(pathsOf);
  const others = unique(crates.flatMap(pathsOf)).filter((path) => !asked.includes(path));
  return resultOf(request, output, [{ type: 'collected', files: [...asked, ...others] }, ...records]);
}

function pathsOf(crate: Crate): string[] {
  return unique(testFilesOf(crate).map(({ path }) => path));
}

function stepsIn({ files }: RunnerOutput): HookStep[] {
  const textOf = (name: string): string | undefined => files.get(name)?.toString();
  return [...files.keys()]
    .filter((name) => /^result-\w+$/.test(name))
    .map((name): HookStep => {
      const [mode = '', root = ''] = textOf(name)?.split('\t') ?? [];
      const [errors, stdout, stderr = '', exit] = ['errors', 'out', 'err', 'exit'].map((end) =>
        textOf(`${name}.${end}`),
      );
      const read = { errors: errors === undefined ? undefined : errorsIn(errors), stdout, stderr };
      return { mode, root, ...read, exitCode: exit ? Number(exit) : undefined };
    })
    .sort((a, b) => `${a.mode}${a.root}`.localeCompare(`${b.mode}${b.root}`, 'en'));
}

/** The compiler writes a line of JSON for each message, and plain text if it crashes. */
function errorsIn(log: string): string {
  const messages = log.split('\n').map((line) => {
    try {
      const { level, rendered } = table(JSON.parse(line));
      return text(level)?.startsWith('error') ? (text(rendered) ?? '') : '';
    } catch {
      return `${line}\n`;
    }
  });
  return stripVTControlCharacters(messages.join('')).trim() || 'The compiler failed without a message.';
}

function compileFailure(own: HookStep[], all: HookStep[]): CrateOutcome | undefined {
  const failures = (steps: HookStep[]): string[] => steps.flatMap(({ errors }) => errors ?? []);
  if (failures(own).length === 0) return undefined;
  const cause = failures([...own, ...all]).find((errors) => !FOLLOWS_FROM_ANOTHER.test(errors));
  return { state: 'load-failed', message: cause ?? failures(own)[0] };
}

/** The outcome for a crate of which nothing failed. */
function outcomeOfRun(crate: Crate, programs: number, { bail }: RunRequest, output: RunnerOutput): CrateOutcome {
  const exit = output.files.get('cargo.exit')?.toString().trim();
  if (stoppedBeforeTests(output)) return { state: 'load-failed', message: cargoError(output) };
  // A library's doc tests run after all other tests, so it is not finished until they or Cargo are.
  if (exit === undefined || (bail && exit !== '0'))
    return programs > (crate.kind === 'lib' ? 1 : 0)
      ? { state: 'ran' }
      : { state: 'unanswered', message: whyUnanswered(output) };
  // Cargo passes over a test whose required features are off.
  return { state: programs === 0 && crate.kind === 'test' ? 'not-collected' : 'ran' };
}

function stoppedBeforeTests({ files }: RunnerOutput): boolean {
  return Number(files.get('cargo.exit')?.toString()) > 0 && !files.has('compiled');
}

/** Why Cargo stopped before any test: a manifest, a dependency or a build script. */
function cargoError(output: RunnerOutput): string {
  return /^error\b[\s\S]*/m.exec(output.outputTail)?.[0] ?? whyNoResults(output);
}

/** Failures of crates that nobody asked for, such as a dependency or a target that Onus did not find. */
function strayFailures(strays: HookStep[], records: ResultRecord[]): ResultRecord[] {
  if (records.some((record) => record.type === 'file' && record.state === 'load-failed')) return [];
  return strays
    .filter(({ errors, exitCode }) => errors !== undefined || exitCode !== 0)
    .map(({ root, errors, stdout = '' }) => ({ type: 'error', message: `${root}: ${errors ?? stdout.slice(-1500)}` }));
}

function answerOf(
  crate: Crate,
  step: HookStep,
  output: RunnerOutput,
): { records: ResultRecord[]; outcome: CrateOutcome } {
  const { mode, stdout = '', stderr, exitCode } = step;
  const { cases, complete } = mode === 'doc' ? readRustdoc(stdout) : readLibtest(stdout);
  const tail = `${stdout.slice(-500)}\n${stderr.slice(-1200)}`.trim();
  if (!crate.harness && mode !== 'doc' && !complete && exitCode !== undefined) {
    const status = exitCode === 0 ? 'passed' : 'failed';
    const whole: ResultRecord = { type: 'case', file: crate.root, path: [crate.name], status, message: tail };
    return { records: [whole], outcome: { state: 'ran' } };
  }
  const files = testFilesOf(crate).toSorted((a, b) => b.module.length - a.module.length);
  const records = cases.map((one) => (mode === 'doc' ? docCase(crate, files, one) : testCase(crate, files, one)));
  if (exitCode === undefined) return { records, outcome: { state: 'unanswered', message: whyUnanswered(output) } };
  if (complete && (exitCode === 0 || cases.some(({ status }) => status === 'failed')))
    return { records, outcome: { state: 'ran' } };
  const message = `The tests of ${crate.root} exited with code ${exitCode} ${complete ? 'after they passed' : 'before all had answered'}.\n${tail}`;
  if (mode === 'doc' && cases.length === 0 && exitCode !== 0)
    return { records, outcome: { state: 'load-failed', message: stderr } };
  return { records: [...records, { type: 'error', message }], outcome: { state: 'unanswered', message } };
}

/** `files` are in the order of their modules' depth, deepest first. */
function testCase(crate: Crate, files: CrateFile[], { name, status, output = '' }: LibtestCase): ResultRecord {
  const path = name.split('::');
  const holders = files.filter(({ module }) => module.every((part, index) => part === path[index]?.replace(/^r#/, '')));
  const lineIn = ({ module, scan }: CrateFile): number | undefined =>
    scan.lines.get(path.slice(module.length).join('::'));
  const holder = holders.find(lineIn) ?? holders[0];
  const file = holder?.path ?? crate.root;
  const [, where = '', line] = /panicked at (?:'.*', )?(.+?):(\d+):\d+/.exec(output) ?? [];
  const failedAt = joinPath(crate.package.workspace, where) === file ? Number(line) : undefined;
  return {
    type: 'case',
    file,
    path: [name],
    status,
    line: failedAt ?? (holder && lineIn(holder)),
    message: messageIn(output),
  };
}

/** Rustdoc names an example by its line, which Onus leaves out so that the name survives edits above it. */
function docCase(crate: Crate, files: CrateFile[], { name, status, output = '' }: LibtestCase): ResultRecord {
  const [, where = '', item = name, line] = DOC_NAME.exec(name) ?? [];
  const { workspace, folder } = crate.package;
  const holder = files.find(({ path }) => [workspace, folder].some((start) => joinPath(start, where) === path));
  const path = [`${item} ${DOC_TEST}`.trim()];
  const place = holder ? { file: holder.path, line: Number(line) } : { file: crate.root };
  return { type: 'case', ...place, path, status, message: messageIn(output) };
}

/** Without the thread's name and id, which differ from run to run, and without backtraces. */
function messageIn(output: string): string {
  return output
    .replace(/^thread '.*' (?:\(\d+\) )?panicked at .*:\d+:\d+:\n/gm, '')
    .replace(/^stack backtrace:\n(?: .*\n)*|^note: (?:run with `RUST_BACKTRACE|Some details are omitted).*/gm, '')
    .replace(/^Test executable failed \(exit status: 101\)\.\s+stderr:/, '');
}
