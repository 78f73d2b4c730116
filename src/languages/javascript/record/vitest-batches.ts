import { groupBy } from '../../../core/lists.ts';
import { jsonOrUndefined } from '../../../core/text.ts';
import type { RunnerOutput, RunRequest } from '../../../model/runner.ts';
import { filesOfPart } from '../../shared/record/parts.ts';
import { recordOf } from '../../shared/runners/results.ts';

/** What Vitest's own process looks for counts for a whole batch, so a larger one would blur the footprints. */
const MOST_FILES = 32;
const TOUCHES = /^(parts\/[^/]+\/)touches$/;

/** Vitest gives each file a new worker, so files need not each pay for its start and for compiling what they share. */
export function vitestBatches(files: readonly string[], sandboxes: number): string[][] {
  const count = Math.ceil(files.length / MOST_FILES / sandboxes) * sandboxes;
  return [...groupBy(files.entries(), ([at]) => Math.floor((at * count) / files.length)).values()].map((batch) =>
    batch.map(([, file]) => file),
  );
}

/** Each child of Vitest's process has recorded into a folder of its own. One that loaded a test file was its worker. */
export function vitestParts({ files }: RunRequest, output: RunnerOutput): (RunnerOutput | undefined)[] {
  const linesOf = (content: Buffer | undefined): string[] => content?.toString().match(/.+\n/g) ?? [];
  const loading = (path: string): string => `${JSON.stringify(['loaded', path])}\n`;
  const children = [...output.files].flatMap(([name, content]) => {
    const [folder, lines] = [TOUCHES.exec(name)?.[1], new Set(linesOf(content))];
    return folder ? { folder, lines, tests: files.filter((file) => lines.has(loading(file))) } : [];
  });
  const workers = children.filter(({ tests }) => tests.length > 0);
  const helpers = children.filter(({ tests }) => tests.length === 0).map(({ folder }) => folder);
  // Vitest's process reads every module for its workers, and each of those names the modules that it ran.
  const isOfWorkers = (line: string): boolean =>
    files.includes([jsonOrUndefined(line)].flat()[1] as string) ||
    (line.startsWith('["loaded"') && workers.some(({ lines }) => lines.has(line)));
  const touches = Buffer.from(
    linesOf(output.files.get('touches'))
      .filter((line) => !isOfWorkers(line))
      .join(''),
  );
  const records = linesOf(output.files.get('results.ndjson')).map((text) => ({ ...recordOf(text), text }));
  const failing = records.filter(
    (record) =>
      (record.type === 'case' && record.status === 'failed') || (record.type === 'file' && record.state !== 'ran'),
  );
  if (output.timedOut || (output.exitCode !== 0 && failing.length === 0)) return [];
  if (records.some(({ type }) => type === 'error')) return [];

  return files.map((file) => {
    const own = workers.filter(({ tests }) => tests.includes(file));
    const results = records.filter((record) => !('file' in record) || record.file === file);
    if (own.length === 0 || own.some(({ tests }) => tests.length > 1)) return undefined;
    if (results.some((record) => failing.includes(record))) return undefined;
    const shared = new Map(output.files).set('touches', touches);
    shared.set('results.ndjson', Buffer.from(results.map(({ text }) => text).join('')));
    return { ...output, exitCode: 0, files: filesOfPart(shared, [...helpers, ...own.map(({ folder }) => folder)]) };
  });
}
