import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../core/errors.ts';
import { unixSeconds } from '../core/time.ts';
import { createRepository } from '../git/remote.ts';
import { newSignalLines, readCalls, traceSignal } from '../jobs/signals.ts';
import type { WholeSuite } from '../jobs/steps/whole-suite.ts';
import { RecordsBranch } from '../records/branch.ts';
import { historyOf, newRunLines, type RunHistory } from '../records/runs.ts';
import { orWarn, within } from './github/waits.ts';
import type { Job } from './job.ts';

const SIGNALS = 'signals.jsonl';
const RUNS = 'runs.jsonl';

async function openBranch(job: Job, name: string): Promise<RecordsBranch> {
  return new RecordsBranch(await createRepository(join(job.dir, 'records')), job.remote, name);
}

/** Undefined when records are off. Records that cannot be read count as empty. */
export async function readRecords(job: Job): Promise<{ traces: string[]; history: RunHistory } | undefined> {
  const { recordsBranch, shard } = job.settings;
  if (!recordsBranch) return undefined;
  // Shards start at different moments, and divide the files alike only if they all read the same records.
  const eventTime = job.payload.pull_request?.updated_at ?? job.payload.merge_group?.head_commit?.timestamp;
  const asOf = shard && eventTime ? new Date(eventTime) : undefined;
  const reading = within('readRecords', async (signal) =>
    (await openBranch(job, recordsBranch)).read([SIGNALS, RUNS], signal, asOf),
  );
  const [signals = '', runs = ''] = (await orWarn('read the records', reading)) ?? [];
  const traces = signals.trim() === '' ? undefined : await orWarn('use the recorded traces', checkedFile(job, signals));
  return { traces: traces ? [traces] : [], history: historyOf(runs) };
}

/** Other tools write the signals file too, so it is checked first: their mistakes must not stop a report. */
async function checkedFile(job: Job, signals: string): Promise<string> {
  const bytes = Buffer.from(signals);
  await readCalls([{ name: SIGNALS, bytes }]);
  await writeFile(join(job.dir, SIGNALS), bytes);
  return join(job.dir, SIGNALS);
}

/** Only runs on the default branch write records. */
export async function writeRecords(
  job: Job,
  branchName: string,
  run: WholeSuite,
  bundleDigest: string | undefined,
): Promise<void> {
  if (job.ref === `refs/heads/${branchName}`)
    throw new UserError('`records-branch` names the branch that holds the code.');
  const { sha: commit } = job;
  const at = unixSeconds();
  const trace = await orWarn(
    "read the suite's traces",
    traceSignal([...run.traces, ...job.settings.traces], { source: 'onus', commit, at }),
  );
  const { report, secondsByFile: seconds } = run.outcome;
  const id = `${job.run.id}:${job.run.attempt}:${job.settings.checkName}`;
  const record = {
    schema: 1 as const,
    id,
    at,
    commit,
    verdict: report.verdict,
    bundleDigest,
    flaky: run.flaky,
    seconds,
  };
  const additions = {
    [SIGNALS]: (existing: string) => (trace ? newSignalLines(existing, JSON.stringify(trace)) : []),
    [RUNS]: (existing: string) => newRunLines(existing, record),
  };
  const branch = await openBranch(job, branchName);
  await within('writeRecords', (signal) => branch.append(additions, `Record ${commit}`, signal));
}
