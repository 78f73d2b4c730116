import { writeFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import type { Context } from '../../jobs/request.ts';
import { baseOrDefault } from '../../jobs/steps/default-base.ts';
import type { SubmitRequest } from '../../jobs/submit.ts';
import type { Decision } from '../../judge/check.ts';
import {
  type ContextOptions,
  collect,
  contextOf,
  type FormatOptions,
  printResult,
  withConfig,
  withFormat,
  withSandbox,
  withStore,
} from '../options.ts';
import { printJson } from '../terminal.ts';
import { type TokenOptions, tokenOf, withToken } from '../token-options.ts';

interface SubmissionOptions extends ContextOptions {
  evidence?: string[];
  agentTool?: string;
  agentModel?: string;
  out?: string;
}

const BASE = 'the branch that the change goes into (default: the default branch)';
const EXIT_CODES: Record<Decision, number> = { approve: 0, reject: 2, escalate: 3 };

export function registerAgents(program: Command): void {
  withSubmission(program.command('submit').description('put a change and its recorded runs together for the judge'))
    .option('--base <ref>', BASE)
    .option('--head <ref>', 'the change', 'HEAD')
    .option('--summary <text>', 'what the change does')
    .action(async (options: SubmissionOptions & { base?: string; head: string; summary?: string }) => {
      const context = await contextOf(options);
      const base = await baseOrDefault(context, options.base);
      await submit(context, { base, head: options.head, summary: options.summary }, options);
    });

  const ci = program.command('ci').description('for continuous integration');
  withSubmission(ci.command('pr').description("make the submission from a pull request's event"))
    .addOption(new Option('--event <file>', "GitHub's event payload").env('GITHUB_EVENT_PATH').makeOptionMandatory())
    .action(async (options: SubmissionOptions & { event: string }) => {
      const { readPullRequest } = await import('../../judge/pull-request.ts');
      await submit(await contextOf(options), await readWith(readPullRequest, options.event), options);
    });

  withFormat(withSandbox(program.command('judge <submission>')), ['text', 'json'])
    .description('check a submission and repeat its runs; exits 0 to approve, 2 to reject, 3 to escalate')
    .option('--base <ref>', `${BASE}; never taken from the submission`)
    .option('--head <ref>', 'reject a submission of any other commit')
    .action(judge);

  withToken(
    withSandbox(program.command('mcp').description('serve runs, submissions and the map to an agent, over stdio')),
  )
    .option('--base <ref>', BASE)
    .option('--env <name>', 'run commands in this existing environment, not in a fresh one each time')
    .action(async (options: ContextOptions & TokenOptions & { base?: string; env?: string }) => {
      const [context, { serve }] = await Promise.all([contextOf(options), import('../../mcp/server.ts')]);
      const base = await baseOrDefault(context, options.base);
      await serve({ context, base, token: await tokenOf(options), environment: options.env });
    });
}

function withSubmission(command: Command): Command {
  return withFormat(withStore(withConfig(command)), ['json'])
    .option('--evidence <run.json>', 'what `onus env run` printed (repeats)', collect)
    .option('--agent-tool <name>', 'the tool that made the change')
    .option('--agent-model <name>', 'its model')
    .option('--out <file>', 'write the submission here, not to stdout');
}

async function submit(
  context: Context,
  change: Omit<SubmitRequest, 'evidence'>,
  { evidence: files = [], agentTool: tool, agentModel: model, out }: SubmissionOptions,
): Promise<void> {
  const { makeSubmission } = await import('../../jobs/submit.ts');
  const { readRunFile } = await import('../../evidence/run-file.ts');
  const evidence = await Promise.all(files.map((file) => readWith(readRunFile, file)));
  const agent = tool || model ? { tool, model } : undefined;
  const { submission, problems } = await makeSubmission(context, { ...change, agent, evidence });
  for (const problem of problems) context.log.warn(`The judge will reject this. ${problem}`);
  if (out === undefined) printJson(submission);
  else await writeFile(out, `${JSON.stringify(submission, null, 2)}\n`);
}

async function judge(
  file: string,
  options: ContextOptions & FormatOptions & { base?: string; head?: string },
): Promise<void> {
  const context = await contextOf(options);
  const { judgeSubmission } = await import('../../jobs/judge.ts');
  const { readClaims } = await import('../../judge/submission.ts');
  const { renderJudgement } = await import('../../judge/text.ts');
  const claims = await readWith(readClaims, file);
  const base = await baseOrDefault(context, options.base);
  const judgement = await judgeSubmission(context, claims, { base, head: options.head });
  printResult(options, judgement, renderJudgement(judgement));
  process.exitCode = EXIT_CODES[judgement.decision];
}

async function readWith<T>(read: (bytes: Uint8Array, name: string) => T, file: string): Promise<T> {
  const { readReportFile } = await import('../../formats/report-file.ts');
  return read(await readReportFile(file), file);
}
