import { UserError } from '../../core/errors.ts';
import { type ExecOptions, exec } from '../../core/process.ts';

/** A program to start. It gets a separate process group, so that Ctrl-C reaches only Onus, which then stops it. */
export interface Launch {
  program: string;
  args: string[];
  options: { detached: true; env?: NodeJS.ProcessEnv };
}

/** Somewhere to run `sh`: a container, or a folder of this machine. */
export interface SandboxWorkspace {
  /** Holds `repo`, `state`, and `run` for what no warm state keeps. */
  readonly root: string;
  shell(args: string[]): Launch;
  /** Receives each command's process group, so that `remove` can end it. */
  adopt?(pid: number): void;
  /** Ends every process and removes everything. May be called again. */
  remove(): Promise<void>;
}

/** Runs one of Onus's own short scripts, and resolves to what it printed. */
export async function runScript(
  workspace: Pick<SandboxWorkspace, 'shell'>,
  purpose: string,
  script: string,
  io: Pick<ExecOptions, 'input' | 'files' | 'signal'> = {},
): Promise<string> {
  const { program, args, options } = workspace.shell(['-c', script]);
  const { exitCode, stdout, stderr } = await exec(program, args, { ...options, ...io });
  if (exitCode === 0) return stdout.toString();
  const remedy = exitCode === 126 || exitCode === 127 ? ' The image needs sh, tar, find, grep and xargs.' : '';
  throw new UserError(`Could not ${purpose}: ${(stderr || stdout.toString()).trim().slice(-2000)}${remedy}`);
}
