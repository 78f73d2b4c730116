import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import pLimit from 'p-limit';
import * as z from 'zod';
import { writeAtomically } from '../core/files.ts';
import { storeOf } from '../evidence/default-store.ts';
import { type RunFile, runFileOf } from '../evidence/run-file.ts';
import { uncommittedFiles } from '../git/working-tree.ts';
import { createEnvironment, destroyEnvironment, runInEnvironment } from '../jobs/environments.ts';
import { makeSubmission } from '../jobs/submit.ts';
import { answer, cancellable, type ServerSettings } from './tools.ts';

interface RunArguments {
  command: string;
  suite?: string;
  timeoutSeconds: number;
}

const PARALLEL_RUNS = 2;

export function registerEvidenceTools(server: McpServer, settings: ServerSettings): void {
  const { context, base } = settings;
  const { repository } = context;
  const queue = pLimit(settings.environment ? 1 : PARALLEL_RUNS);

  server.registerTool(
    'onus_env_run',
    {
      description:
        'Runs a shell command in a sealed container that holds the committed HEAD, and records it as evidence. Commit first: uncommitted files are not there. Give the `manifest` of the result to onus_submit.',
      inputSchema: {
        command: z.string().min(1).describe('sh, such as: npm test'),
        suite: z.string().optional().describe('Needed only where the repository has several'),
        timeoutSeconds: z.number().positive().default(600),
      },
    },
    async (args, { signal }) => {
      const run = await queue(() => runCommand(settings, args, signal));
      const [head, uncommitted] = await Promise.all([repository.findCommit('HEAD'), uncommittedFiles(repository)]);
      const warnings = [
        ...(run.commit === head ? [] : [`This ran at ${run.commit}, which is not HEAD.`]),
        ...(uncommitted.length > 0 ? ['The uncommitted files were not in this run.'] : []),
      ];
      return answer({ ...run, warnings, uncommitted });
    },
  );

  server.registerTool(
    'onus_submit',
    {
      description:
        'Writes the submission of the committed HEAD for the judge, who repeats each run. `problems` are reasons for which it will be rejected.',
      inputSchema: {
        evidence: z.array(z.string()).describe('The `manifest` of each run that supports the change'),
        summary: z.string().optional().describe('What the change does'),
        model: z.string().optional(),
      },
    },
    async ({ evidence, summary, model }) => {
      const runs = await Promise.all(evidence.map((id) => storeOf(context).readRun(id)));
      const { submission, problems } = await makeSubmission(context, {
        base,
        head: 'HEAD',
        summary,
        agent: { tool: server.server.getClientVersion()?.name, model },
        evidence: runs.map(({ id, manifest }) => runFileOf(id, manifest)),
      });
      const file = join(repository.commonDir, 'onus/submissions', `${submission.head}.json`);
      await writeAtomically(file, `${JSON.stringify(submission, null, 2)}\n`);
      const { available, reason, changed, files: coverageByFile } = submission.coverage;
      const coverage = { available, reason, changed };
      const uncommitted = await uncommittedFiles(repository);
      return answer({ file, head: submission.head, problems, coverage, coverageByFile, uncommitted });
    },
  );
}

/** A fresh environment each time, as the judge will use, and declared by the base, which the agent does not edit. */
async function runCommand(settings: ServerSettings, args: RunArguments, cancelled: AbortSignal): Promise<RunFile> {
  const { base, token, environment } = settings;
  const { command, suite, timeoutSeconds } = args;
  const context = cancellable(settings.context, cancelled);
  if (environment) return runInEnvironment(context, environment, command, { timeoutSeconds });

  const { repository } = context;
  const declaration = await repository.tree(await repository.resolveCommit(base));
  const name = `mcp-${randomUUID().slice(0, 8)}`;
  await createEnvironment(context, { ref: 'HEAD', name, suite, token, declaration });
  try {
    return await runInEnvironment(context, name, command, { timeoutSeconds });
  } finally {
    await destroyEnvironment(context, name);
  }
}
