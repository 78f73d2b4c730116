import * as z from 'zod';
import { messageOf } from '../../../../core/errors.ts';
import { joinPath } from '../../../../core/paths.ts';
import { jsonOrUndefined } from '../../../../core/text.ts';
import type { Tree } from '../../../../git/tree.ts';
import type { FileResult, RunnerOutput, RunRequest, RunResult } from '../../../../model/runner.ts';
import { filterByText } from '../../../shared/runners/file-texts.ts';
import { whyNoResults } from '../../../shared/runners/message.ts';
import { type ResultRecord, resultOf } from '../../../shared/runners/results.ts';
import type { BuiltFiles } from '../built-tests.ts';
import { declaredTests } from './declared-tests.ts';
import type { BatchReport, RunnerEntry } from './entry.ts';

/** What the driver notes of one start of the runner. There is no exit code while the runner is still running. */
const batchNote = z.object({
  files: z.tuple([z.string()], z.string()),
  exitCode: z.number().optional(),
  finished: z.boolean().default(false),
  isEmpty: z.boolean().default(false),
  tail: z.string().default(''),
  seconds: z.number().default(0),
});

type Batch = z.infer<typeof batchNote> & { text: string };

function batchesIn({ files }: RunnerOutput): Batch[] {
  const batches: Batch[] = [];
  for (let nth = 1; files.has(`batch-${nth}.json`); nth++) {
    const { data } = batchNote.safeParse(jsonOrUndefined(String(files.get(`batch-${nth}.json`))));
    if (data) batches.push({ ...data, text: files.get(`batch-${nth}.report`)?.toString() ?? '' });
  }
  return batches;
}

export async function readBatches(
  entry: RunnerEntry,
  request: RunRequest,
  output: RunnerOutput,
  { collected, built }: { collected: string[]; built: BuiltFiles },
): Promise<RunResult> {
  const sources = new Map([...built].flatMap(([source, outputs]) => outputs.map((path) => [path, source] as const)));
  const fileAt = (path: string): string => {
    const root = `${output.repoPath}/`;
    const file = path.startsWith(root) ? path.slice(root.length) : joinPath(request.invocation.cwd, path);
    return sources.get(file) ?? file;
  };
  const why = ({ exitCode = 0, tail }: Batch): string =>
    whyNoResults({ ...output, exitCode, timedOut: false, outputTail: tail });
  const batches = batchesIn(output);
  const split = batches.find(
    ({ files, finished, exitCode }) => files.length > 1 && !finished && exitCode !== undefined,
  );
  const records: ResultRecord[] = [];
  for (const batch of batches.filter((one) => one !== split)) {
    const own = await recordsOf(entry, batch, fileAt, why(batch));
    records.push(...(batch.finished ? await withHiddenTests(entry, request.tree, batch.files, own) : own));
  }
  if (records.some((record) => record.type === 'case' && record.file === ''))
    records.push({ type: 'error', message: `Some of the cases that ${entry.name} ran belong to no test file.` });
  if (split && !output.timedOut && !records.some(isFailure))
    records.push({ type: 'error', message: `The test files pass one by one, but not together. ${why(split)}` });
  if (batches.length === 0 && output.exitCode !== 0) return resultOf(request, output, []);
  const leftOut = new Set(
    records.flatMap((one) => (one.type === 'file' && one.state === 'not-collected' ? one.file : [])),
  );
  return resultOf(request, output, [
    ...records.filter((one) => one.type !== 'file' || one.state !== 'not-collected'),
    { type: 'collected', files: collected.filter((file) => !leftOut.has(file)) },
  ]);
}

function isFailure(record: ResultRecord): boolean {
  if (record.type === 'file') return record.state === 'load-failed' || record.state === 'unanswered';
  return record.type === 'error' || (record.type === 'case' && record.status === 'failed');
}

async function recordsOf(
  entry: RunnerEntry,
  { files, text, exitCode, finished, isEmpty, seconds }: Batch,
  fileAt: BatchReport['fileAt'],
  message: string,
): Promise<ResultRecord[]> {
  let records: ResultRecord[];
  try {
    records = text === '' || isEmpty ? [] : await entry.parse({ text, files, fileAt });
  } catch (error) {
    return [{ type: 'error', message: `The report of ${entry.name} cannot be read: ${messageOf(error)}` }];
  }
  if (exitCode === undefined) return records;
  const unfinished = records.length === 0 && exitCode !== 0 ? 'load-failed' : 'unanswered';
  const end: Omit<FileResult, 'file'> = finished
    ? { state: 'ran', seconds: seconds / files.length }
    : { state: unfinished, message };
  const ended = new Set(records.flatMap((record) => (record.type === 'file' ? record.file : [])));
  return [
    ...records.map((record) => (record.type === 'file' ? { ...end, message, ...record } : record)),
    ...files.filter((file) => !ended.has(file)).map((file) => ({ type: 'file' as const, file, ...end })),
    ...(finished && exitCode !== 0 && !records.some(isFailure) ? [{ type: 'error' as const, message }] : []),
  ];
}

/** These reports leave out the tests that an `.only` silences, and show an expected failure as a pass. Both count as skipped. */
async function withHiddenTests(
  { onlyHides }: RunnerEntry,
  tree: Tree,
  files: string[],
  records: ResultRecord[],
): Promise<ResultRecord[]> {
  if (!onlyHides) return records;
  const marked = await filterByText(tree, files, (text) => /\.\s*(?:only|failing)\b/.test(text));
  const focused = await filterByText(tree, marked, (text) =>
    /^(?!\s*\/\/).*\b(?:test|it|tape|describe)[.\w]*\.only\b/m.test(text),
  );
  const silenced = onlyHides === 'run' && focused.length > 0 ? files : focused;
  const projects = new Set(records.flatMap((record) => (record.type === 'case' ? [record.project] : [])));
  // The marker of a file is silenced too, so what ran can only be told from where the `.only` is.
  let known = records.map((one) => (one.type === 'case' && one.file === '' ? { ...one, file: focused[0] ?? '' } : one));
  for (const file of new Set([...marked, ...silenced])) {
    for (const { path, words, line } of await declaredTests(tree, file)) {
      const isIt = (record: ResultRecord): boolean =>
        record.type === 'case' && record.file === file && record.path.join(' > ') === path.join(' > ');
      if (words.includes('failing'))
        known = known.map((one) =>
          one.type === 'case' && isIt(one) && !isFailure(one) ? { ...one, status: 'skipped' } : one,
        );
      if (!silenced.includes(file) || known.some(isIt)) continue;
      for (const project of projects) known.push({ type: 'case', file, path, project, line, status: 'skipped' });
    }
  }
  const answered = new Set(known.flatMap((record) => (record.type === 'case' ? record.file : [])));
  return known.map((one) =>
    one.type === 'file' && one.state === 'not-collected' && answered.has(one.file) ? { ...one, state: 'ran' } : one,
  );
}
