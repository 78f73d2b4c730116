import { remember } from '../../../core/collections.ts';
import { sha256 } from '../../../core/hash.ts';
import { groupBy, unique } from '../../../core/lists.ts';
import type {
  FileResult,
  RunnerCommand,
  RunnerOutput,
  RunRequest,
  RunResult,
  TestCase,
} from '../../../model/runner.ts';
import { casesByFile } from './case-filter.ts';
import { conciseMessage, whyNoResults, whyUnanswered, withoutRepoPath } from './message.ts';

/** One line of `results.ndjson`, which the runners' hooks append to as results arrive. */
export type ResultRecord =
  /** A file is listed once for each project or worker that runs it, and is finished after that many `file` records. */
  | { type: 'collected'; files: string[]; inSource?: string[]; adopted?: string[] }
  | ({ type: 'case'; path: string[] } & Omit<TestCase, 'name'>)
  | ({ type: 'file' } & FileResult)
  | { type: 'unseen'; file: string; path: string[]; line: number }
  | { type: 'left-behind'; names: string[] }
  | { type: 'error'; message: string };

/** A file for `$ONUS_TOOLS`, named by its content: requests can share a sandbox, and the command still tells them apart. */
export function requestFile(content: string, extension: string): { name: string; tools: Record<string, string> } {
  const name = `request-${sha256(content).slice(0, 16)}.${extension}`;
  return { name, tools: { [name]: content } };
}

/** Shared state is compared around the loading of each file, which would slow a larger run down. */
const MOST_FILES_WITH_STATE = 100;

type Tools = RunnerCommand['tools'];
type HookedCommand = (request: RunRequest, steps: string[], tools: Tools, extra?: object) => RunnerCommand;

/** Makes the commands of one language's runners. They start with `prelude`, and `extra` is for the runner's hook. */
export function hookedCommands(prelude: string, sharedTools: Tools): HookedCommand {
  return (request, steps, tools, extra) => {
    const { files, all = false, coverage = false, loadsAll = false, bail = false } = request;
    const watchesState = !all && !request.isForBreak && !request.cases && files.length <= MOST_FILES_WITH_STATE;
    const asked = {
      files: files.toSorted(),
      cases: [...casesByFile(request)],
      all,
      coverage,
      loadsAll,
      bail,
      watchesState,
    };
    // The request goes in a file, because a long list would not fit in an argument.
    const file = requestFile(JSON.stringify({ ...asked, ...extra }), 'json');
    const command = [`export ONUS_REQUEST=${file.name}`, prelude, ...steps].join('; ').trim();
    return { command, tools: { ...sharedTools, ...tools, ...file.tools } };
  };
}

export async function readHookResults(request: RunRequest, output: RunnerOutput): Promise<RunResult> {
  const lines = (output.files.get('results.ndjson')?.toString() ?? '').split('\n');
  // What follows the last newline is empty, or was cut off when the run was stopped.
  return resultOf(request, output, lines.slice(0, -1).map(recordOf));
}

export function recordOf(line: string): ResultRecord {
  try {
    const record = JSON.parse(line);
    if (isRecord(record)) return record;
  } catch {}
  return { type: 'error', message: `A line of the runner's results cannot be read: ${line.slice(0, 200)}` };
}

function isRecord(value: Record<string, unknown>): value is ResultRecord & Record<string, unknown> {
  const { type, file, files, inSource = [], adopted = [], path, status, state, message = '', project = '' } = value;
  if (typeof message !== 'string' || typeof project !== 'string') return false;
  if (type === 'collected') return isTexts(files) && isTexts(inSource) && isTexts(adopted);
  if (type === 'left-behind') return isTexts(value.names);
  if (type === 'error') return 'message' in value;
  if (typeof file !== 'string') return false;
  if (type === 'unseen') return isTexts(path) && Number.isInteger(value.line);
  if (type === 'case') return isTitles(path) && ['passed', 'failed', 'skipped'].includes(status as string);
  return type === 'file' && ['ran', 'load-failed', 'unanswered'].includes(state as string);
}

/** Some runners pass on a title that is a number or missing. */
function isTitles(value: unknown): boolean {
  return Array.isArray(value) && value.every((title) => title === null || typeof title !== 'object');
}

function isTexts(value: unknown): boolean {
  return Array.isArray(value) && value.every((one) => typeof one === 'string');
}

export function resultOf(request: RunRequest, output: RunnerOutput, records: readonly ResultRecord[]): RunResult {
  const cases: TestCase[] = [];
  const errors: string[] = [];
  const ends = new Map<string, FileResult[]>();
  const unseen: RunResult['unseen'] = [];
  for (const record of records) {
    if (record.type === 'case') cases.push(caseOf(record, output.repoPath));
    if (record.type === 'unseen') unseen.push({ file: record.file, name: record.path.join(' > '), line: record.line });
    if (record.type === 'error') errors.push(conciseMessage(record.message, output.repoPath));
    if (record.type === 'file') remember(ends, record.file, () => []).push(record);
  }
  const listing = records.findLast((record) => record.type === 'collected');
  const expected = listing && groupBy(listing.files, (file) => file);
  const collected = expected && [...expected.keys()].sort();
  const adopted = listing?.adopted?.filter((file) => request.adoptable?.includes(file)) ?? [];
  const asked = new Set(request.all ? [...(collected ?? []), ...ends.keys()] : [...request.files, ...adopted]);
  const unloaded = [...ends.values()].flat().filter(({ state }) => request.loadsAll && state === 'load-failed');
  const files = unique([...asked, ...unloaded.map(({ file }) => file)]).map((file) =>
    fileResult(file, ends.get(file) ?? [], expected, output),
  );
  const result = {
    cases: cases.filter(isAnswerTo(request, asked)),
    files,
    errors: unique(errors),
    collected,
    inSource: listing?.inSource,
  };
  if (unseen.length > 0) Object.assign(result, { unseen });
  const leftBehind = unique(records.flatMap((record) => (record.type === 'left-behind' ? record.names : [])));
  if (leftBehind.length > 0) Object.assign(result, { leftBehind });
  const hasFailure =
    result.cases.some(({ status }) => status === 'failed') || files.some(({ state }) => state === 'load-failed');
  if (request.bail && hasFailure) return stoppedAtFailure(result);
  if (!collected && ends.size === 0) result.errors.push(whyNoResults(output));
  else if (files.some(({ state }) => state === 'unanswered')) result.errors.push(whyUnanswered(output));
  return result;
}

/** Runners report the cases that a filter left out as skipped, which would read as the project's own doing. */
function isAnswerTo(request: RunRequest, asked: ReadonlySet<string>): (testCase: TestCase) => boolean {
  const names = new Map([...casesByFile(request)].map(([file, own]) => [file, new Set(own)]));
  return ({ file, name, status }) => asked.has(file) && (status !== 'skipped' || (names.get(file)?.has(name) ?? true));
}

/** A run that was told to stop has not crashed, and has not skipped the cases that it did not reach. */
function stoppedAtFailure(result: RunResult): RunResult {
  const failing = new Set(result.cases.filter(({ status }) => status === 'failed').map(({ file }) => file));
  const files = result.files.map((one): FileResult => {
    if (one.state !== 'unanswered') return one;
    return failing.has(one.file)
      ? { file: one.file, state: 'ran' }
      : { ...one, message: 'The run stopped at its first failure, before this file finished.' };
  });
  return { ...result, files, cases: result.cases.filter(({ status }) => status !== 'skipped') };
}

function caseOf(record: Extract<ResultRecord, { type: 'case' }>, repoPath: string): TestCase {
  const { file, path, project, status, line, message, flaky } = record;
  const result: TestCase = { file, name: withoutRepoPath(path.join(' > '), repoPath), status };
  if (project) result.project = project;
  if (Number.isInteger(line)) result.line = line;
  if (status === 'failed' && message) result.message = conciseMessage(message, repoPath);
  if (status === 'passed' && flaky) result.flaky = true;
  return result;
}

function fileResult(
  file: string,
  ends: readonly FileResult[],
  expected: ReadonlyMap<string, string[]> | undefined,
  output: RunnerOutput,
): FileResult {
  const broken = ends.find(({ state }) => state === 'load-failed') ?? ends.find(({ state }) => state === 'unanswered');
  if (broken) return { file, state: broken.state, message: conciseMessage(broken.message ?? '', output.repoPath) };
  if (expected && !expected.has(file)) return { file, state: 'not-collected' };
  if (ends.length < (expected?.get(file)?.length ?? 1))
    return { file, state: 'unanswered', message: whyUnanswered(output) };
  const seconds = ends.reduce((sum, end) => sum + (typeof end.seconds === 'number' ? end.seconds : 0), 0);
  return { file, state: 'ran', seconds };
}
