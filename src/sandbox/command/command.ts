import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { constants } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { shellQuote } from '../../core/shell.ts';
import { ResultCollector, type ResultFiles } from './result-files.ts';
import { runScript, type SandboxWorkspace } from './workspace.ts';

const KILLED = 128 + constants.signals.SIGKILL;
/** For the last output of a command whose background process keeps the pipe open. */
const DRAIN_MS = 250;
const STOP_MS = 15_000;

export interface ShellCommand {
  command: string;
  cwd: string;
  env: Record<string, string>;
  activate?: string;
  /** Set after `activate`. */
  overrides: Record<string, string>;
  globs: string[];
  /** Also ends what the command left running. */
  endLeftovers?: boolean;
  signal: AbortSignal;
  onOutput(chunk: Buffer): void;
}

export interface FinishedCommand {
  exitCode: number;
  stopped: boolean;
  files: ResultFiles;
}

/**
 * One call does it all: the script goes in on stdin, where no process list or engine record shows its variables; the
 * command's output comes back on stderr, and its result files on stdout.
 */
export async function runCommand(workspace: SandboxWorkspace, command: ShellCommand): Promise<FinishedCommand> {
  const out = `run/${randomBytes(8).toString('hex')}`;
  const collector = new ResultCollector(out, command.globs);
  const { signal } = command;
  if (signal.aborted) {
    return {
      exitCode: KILLED,
      stopped: true,
      files: { out: new Map(), repo: new Map(), refusals: [], complete: true },
    };
  }

  const child = start(workspace, commandScript(workspace.root, out, command, collector));
  child.stderr.on('data', command.onOutput);
  let stopping: Promise<void> | undefined;
  const onAbort = (): void => {
    if (child.exitCode === null && child.signalCode === null) stopping = stop(workspace, out, child);
  };
  signal.addEventListener('abort', onAbort);
  const [exitCode, files] = await Promise.all([
    exitOf(child).finally(() => signal.removeEventListener('abort', onAbort)),
    collector.read(child.stdout),
  ]);
  await stopping;
  const stopped = stopping !== undefined;
  return {
    exitCode: stopped ? KILLED : exitCode,
    stopped,
    files: files.complete ? files : await collectAgain(workspace, collector),
  };
}

/** Kills the processes that have a variable starting as given (`ONUS_NAME=value`), also those that left their group. */
export function killByVariableScript(variable: string): string {
  return `for round in 1 2 3 4 5; do
  found=$(head -c 1000000 /proc/[0-9]*/environ 2>/dev/null | tr '\\0' '\\n' | grep -a -e '^==> /proc/' -e '^ONUS_' |
    while read -r line; do
      case $line in
        ('==> /proc/'*) pid=\${line#*/proc/}; pid=\${pid%%/*} ;;
        (${shellQuote(variable)}*) echo "$pid" ;;
      esac
    done)
  [ -n "$found" ] || break
  kill -9 $found 2>/dev/null
done`;
}

function commandScript(root: string, out: string, command: ShellCommand, collector: ResultCollector): string {
  const folders = {
    ONUS_REPO: `${root}/repo`,
    ONUS_STATE: `${root}/state`,
    ONUS_SCRATCH: `${root}/run/scratch`,
    ONUS_TOOLS: `${root}/run/tools`,
    ONUS_OUT: `${root}/${out}`,
  };
  // The braces make sh read all of it before it runs any.
  return `{
cd ${shellQuote(root)} && echo $$ >${out}.pid && [ ! -e ${out}.stop ] || exit ${KILLED}
${collector.prepareScript()}
(
${exports({ CI: 'true', ...command.env, ...folders })}
[ "$HOME" != / ] && [ -w "$HOME" ] || export HOME="$ONUS_STATE/home"
cd ${shellQuote(`${root}/repo/${command.cwd}`)} || exit
eval ${shellQuote(command.activate ?? ':')}
${exports(command.overrides)}
eval ${shellQuote(command.command)}
) </dev/null >&2
code=$?
${command.endLeftovers ? killByVariableScript(`ONUS_OUT=${folders.ONUS_OUT}`) : ''}
${collector.collectScript()}
exit $code
}
`;
}

function exports(variables: Record<string, string>): string {
  return Object.entries(variables)
    .map(([name, value]) => `export ${shellQuote(`${name}=${value}`)}`)
    .join('\n');
}

function start(workspace: SandboxWorkspace, script: string): ChildProcessWithoutNullStreams {
  const { program, args, options } = workspace.shell(['-s']);
  const child = spawn(program, args, options);
  if (child.pid !== undefined) workspace.adopt?.(child.pid);
  // A shell that never reads its script says why on stderr.
  child.stdin.on('error', () => {}).end(script);
  return child;
}

async function exitOf(child: ChildProcessWithoutNullStreams): Promise<number> {
  const closed = new Promise((resolve) => child.once('close', resolve));
  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  await Promise.race([closed, delay(DRAIN_MS, undefined, { ref: false })]);
  // Timers run before pending reads: after a stall, what is in the pipe still has to be read.
  await new Promise(setImmediate);
  child.stderr.destroy();
  return code ?? 128 + constants.signals[signal];
}

/** Ending an engine's client would leave the command running, so it is killed where it runs. */
async function stop(workspace: SandboxWorkspace, out: string, child: ChildProcessWithoutNullStreams): Promise<void> {
  const script = `cd ${shellQuote(workspace.root)} || exit
true >${out}.stop
read pid <${out}.pid && kill -9 "-$pid" "$pid"
${killByVariableScript(`ONUS_OUT=${workspace.root}/${out}`)}
true`;
  const signal = AbortSignal.timeout(STOP_MS);
  try {
    await Promise.all([once(child, 'exit', { signal }), runScript(workspace, 'stop the command', script, { signal })]);
  } catch {
    await workspace.remove();
    child.kill('SIGKILL');
  }
}

/** Fetches the result files with a new shell, when the command's own shell was killed before it sent them. */
async function collectAgain(workspace: SandboxWorkspace, collector: ResultCollector): Promise<ResultFiles> {
  const child = start(workspace, `cd ${shellQuote(workspace.root)} || exit\n${collector.collectScript()}\n`);
  child.stderr.resume();
  const deadline = setTimeout(() => child.kill('SIGKILL'), STOP_MS);
  const [files] = await Promise.all([collector.read(child.stdout), exitOf(child)]).finally(() =>
    clearTimeout(deadline),
  );
  if (!files.complete) files.refusals.push("the run's files could not be read back");
  return files;
}
