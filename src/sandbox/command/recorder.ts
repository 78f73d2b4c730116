import { unique } from '../../core/lists.ts';
import { unixSeconds } from '../../core/time.ts';
import { CappedLog } from '../../evidence/capped-log.ts';
import { Redactor, type Secrets } from '../../evidence/redaction.ts';
import type { EvidenceStore } from '../../evidence/store.ts';
import { countTests } from '../../evidence/test-counts.ts';
import type { Artifact, ArtifactKind, Manifest } from '../../model/manifest.ts';
import type { EnvironmentSpec } from '../../model/project.ts';
import type { RunnerOutput } from '../../model/runner.ts';
import { type CommandRequest, type KeptFile, type RecordedCommand, StepFailed } from '../sandbox.ts';
import { runCommand } from './command.ts';
import { matcherOf } from './result-files.ts';
import type { SandboxWorkspace } from './workspace.ts';

const LOG_PATH = '-';
const TAIL_BYTES = 8000;

/** What all of one workspace's commands share. Plain data: a named environment keeps it on disk. */
export interface Setting extends Pick<EnvironmentSpec, 'workdir' | 'env' | 'evidence' | 'traces' | 'coverage'> {
  activate?: string;
  subject: Pick<Manifest, 'commit' | 'treeId' | 'environment' | 'overlay'>;
}

interface ExecutedCommand {
  command: string;
  startedAt: number;
  log: Buffer;
  output: RunnerOutput;
}

/** Runs commands in a workspace and turns them into evidence, with no secret in it. */
export class CommandRecorder {
  readonly setting: Setting;
  readonly #workspace: SandboxWorkspace;
  readonly #store: EvidenceStore;
  readonly #secrets: Secrets;
  readonly #redactor: Redactor;

  constructor(workspace: SandboxWorkspace, store: EvidenceStore, setting: Setting, secrets: Secrets) {
    this.setting = setting;
    this.#workspace = workspace;
    this.#store = store;
    this.#secrets = secrets;
    this.#redactor = new Redactor(secrets);
  }

  async run(request: CommandRequest): Promise<RecordedCommand> {
    const { evidence, traces, coverage } = this.setting;
    const { written, ...run } = await this.#execute(request, [...evidence, ...traces, ...coverage]);
    const matching = (kind: ArtifactKind, globs: string[]): KeptFile[] => {
      const matches = matcherOf(globs);
      return written.filter(([path]) => matches(path)).map(([path, content]) => ({ kind, path, content }));
    };
    const reports = matching('junit', evidence);
    const described = await request.describe?.(run.output);
    const files = [...reports, ...matching('trace', traces), ...matching('coverage', coverage)];
    for (const { kind, path, content } of described?.artifacts ?? []) {
      if (files.some((file) => file.kind === kind && file.path === path)) continue;
      files.push({ kind, path, content: this.#redactor.bytes(content) });
    }
    return this.#record(run, files, described?.tests ?? (await countTests(reports)));
  }

  /** Only a step that fails leaves a manifest. */
  async step(
    step: StepFailed['step'],
    command: string,
    signal: AbortSignal,
    env?: Record<string, string>,
  ): Promise<void> {
    const run = await this.#execute({ command, cwd: this.setting.workdir, env, signal }, [], step === 'setup');
    if (run.output.exitCode !== 0) throw new StepFailed(step, await this.#record(run, []));
  }

  /** For a command whose outcome does not matter. It leaves no manifest. */
  async attempt(request: CommandRequest): Promise<void> {
    await this.#execute(request, [], true);
  }

  /** For a step that did not fail as a command of this workspace. */
  async failure(
    step: StepFailed['step'],
    failed: { command: string; log: string; startedAt: number; timedOut: boolean },
  ): Promise<StepFailed> {
    const { command, startedAt, timedOut } = failed;
    const log = this.#redactor.bytes(Buffer.from(failed.log));
    const output = this.#output(log, new Map(), 1, timedOut);
    return new StepFailed(step, await this.#record({ command, startedAt, log, output }, []));
  }

  async #execute(
    request: CommandRequest,
    ownGlobs: string[],
    endLeftovers = false,
  ): Promise<ExecutedCommand & { written: [string, Buffer][] }> {
    const { command, cwd = '', resultGlobs = [], signal } = request;
    const startedAt = unixSeconds();
    const capped = new CappedLog();
    const stream = new Redactor(this.#secrets);
    const keep = (chunk: Buffer): void => {
      capped.write(chunk);
      if (chunk.length > 0) request.onOutput?.(chunk);
    };
    const { exitCode, stopped, files } = await runCommand(this.#workspace, {
      command,
      cwd,
      env: this.setting.env,
      activate: this.setting.activate,
      overrides: { ...request.env, ...this.#secrets },
      globs: unique([...resultGlobs, ...ownGlobs]),
      endLeftovers,
      signal,
      onOutput: (chunk) => keep(stream.push(chunk)),
    });
    for (const refusal of files.refusals) keep(stream.push(Buffer.from(`\n[onus: ${refusal}]\n`)));
    keep(stream.flush());

    const written = this.#redacted(files.repo);
    const isResult = matcherOf(resultGlobs);
    const results = new Map([...this.#redacted(files.out), ...written.filter(([path]) => isResult(path))]);
    const log = capped.bytes();
    return { command, startedAt, log, written, output: this.#output(log, results, exitCode, stopped) };
  }

  #redacted(files: Map<string, Buffer>): [string, Buffer][] {
    return [...files]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([path, content]) => [this.#redactor.text(path), this.#redactor.bytes(content)]);
  }

  #output(log: Buffer, files: RunnerOutput['files'], exitCode: number, timedOut: boolean): RunnerOutput {
    const outputTail = log
      .subarray(-TAIL_BYTES)
      .toString()
      .replace(/^\ufffd+/, '');
    return { files, repoPath: `${this.#workspace.root}/repo`, exitCode, timedOut, outputTail };
  }

  async #record(run: ExecutedCommand, files: KeptFile[], tests?: Manifest['tests']): Promise<RecordedCommand> {
    const { commit, treeId, environment, overlay } = this.setting.subject;
    const finishedAt = unixSeconds();
    const artifacts: Artifact[] = [];
    for (const { kind, path, content } of [{ kind: 'log', path: LOG_PATH, content: run.log } as const, ...files]) {
      artifacts.push({ kind, path, sha256: await this.#store.putObject(content), size: content.length });
    }
    const manifest: Manifest = {
      schema: 1,
      commit,
      treeId,
      command: this.#redactor.text(run.command),
      exitCode: run.output.exitCode,
      ...(run.output.timedOut && { timedOut: true }),
      startedAt: run.startedAt,
      finishedAt,
      environment,
      artifacts,
      ...(tests && { tests }),
      ...(overlay && { overlay }),
    };
    return { id: await this.#store.putRun(manifest), manifest, output: run.output };
  }
}
