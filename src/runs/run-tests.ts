import { inFolder } from '../core/paths.ts';
import { countJunit, type JunitReport, writeJunit } from '../formats/junit.ts';
import { recorderFor } from '../languages/recorders.ts';
import { runnerFor, wrappedCommand } from '../languages/runners.ts';
import type { ArtifactKind } from '../model/manifest.ts';
import type { RunnerCommand, RunnerOutput, RunRequest, RunResult } from '../model/runner.ts';
import { isBroken } from '../model/runner.ts';
import type { RecordedCommand, Sandbox } from '../sandbox/sandbox.ts';

/** The files that a sandbox must be opened with to run these requests. */
export async function toolsFor(requests: readonly RunRequest[]): Promise<Record<string, string>> {
  const commands = await Promise.all(requests.map(commandOf));
  return Object.assign({}, ...commands.map(({ tools }) => tools));
}

async function commandOf(request: RunRequest): Promise<RunnerCommand> {
  const { runner } = request.invocation;
  const plain = await runnerFor(runner).command(request);
  const recorder = request.recording ? await recorderFor(runner) : undefined;
  return recorder ? recorder.command(request, plain) : plain;
}

export async function runTests(
  sandbox: Sandbox,
  request: RunRequest,
  signal: AbortSignal,
): Promise<{ recorded: RecordedCommand; result: RunResult }> {
  const { runner: name, cwd, env } = request.invocation;
  const runner = runnerFor(name);
  const { command, resultGlobs = [] } = await commandOf(request);
  let result: RunResult | undefined;
  const recorded = await sandbox.run({
    command: await wrappedCommand(request, command),
    cwd,
    env,
    resultGlobs,
    signal,
    async describe(output) {
      result = await runner.read(request, output);
      // A step that runs whole reports no cases. Its counts come from any JUnit files that the environment names.
      if (request.invocation.step) return { artifacts: [] };
      const report = asJunit(result);
      const lcov = request.coverage ? await runner.lcovOf?.(request, output) : undefined;
      const files = lcov ? new Map(output.files).set('coverage/lcov.info', Buffer.from(lcov)) : output.files;
      return { artifacts: artifactsOf(request, { ...output, files }, report), tests: countJunit(report) };
    },
  });
  return { recorded, result: result ?? (await runner.read(request, recorded.output)) };
}

function asJunit({ cases, files, errors }: RunResult): JunitReport {
  return {
    cases: cases.map(({ project, ...rest }) => ({ ...rest, classname: project ?? '', suites: [rest.file] })),
    suiteErrors: [
      ...files.filter(isBroken).map(({ file, state, message }) => ({ suites: [file], message: message || state })),
      ...errors.map((message) => ({ suites: [], message })),
    ],
  };
}

function artifactsOf(
  { invocation, coverage }: RunRequest,
  output: RunnerOutput,
  report: JunitReport,
): { kind: ArtifactKind; path: string; content: Buffer }[] {
  const junit = runnerFor(invocation.runner).junitFiles?.(invocation, output) ?? [
    ['junit.xml', Buffer.from(writeJunit(report))] as const,
  ];
  const attachments = runnerFor(invocation.runner).attachments?.(output) ?? [];
  const profiles = [...output.files].filter(
    ([path, content]) => coverage && /^coverage\/\w+\.(info|xml|out)$/.test(path) && content.length > 0,
  );
  return [
    ...junit.map(([path, content]) => ({ kind: 'junit' as const, path, content })),
    ...attachments.map(([path, content]) => ({ kind: 'attachment' as const, path, content })),
    // Paths in a coverage file are resolved from its place, so it is named as if the runner had left it in its own folder.
    ...profiles.map(([path, content]) => ({
      kind: 'coverage' as const,
      path: inFolder(invocation.cwd, path),
      content,
    })),
  ];
}
