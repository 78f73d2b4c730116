import { spawn } from 'node:child_process';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

export interface ExecOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string | Uint8Array | AsyncIterable<Uint8Array>;
  /** Open files that the program reads and writes directly, so that their bytes never pass through this process. */
  files?: { stdin?: number; stdout?: number };
  /** Ends the program, and rejects with the signal's reason. */
  signal?: AbortSignal;
  killSignal?: NodeJS.Signals;
  /** Starts the program in a separate process group, which the terminal's signals do not reach. */
  detached?: boolean;
  /** Past this much output the program is killed, and the call rejects with the error. */
  outputLimit?: { bytes: number; error(): Error };
}

export interface ExecResult {
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}

/** Runs a program without a shell. Rejects when it cannot start, is aborted, or its input fails; not for its exit code. */
export function exec(program: string, args: readonly string[], options: ExecOptions = {}): Promise<ExecResult> {
  const { input = '', outputLimit, files, ...spawnOptions } = options;
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { ...spawnOptions, stdio: [files?.stdin, files?.stdout] });
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    let printed = 0;
    child.stdout?.on('data', (chunk: Buffer) => {
      printed += chunk.length;
      if (!outputLimit || printed <= outputLimit.bytes) return void stdout.push(chunk);
      child.kill();
      reject(outputLimit.error());
    });
    child.stderr?.on('data', (chunk: Buffer) => stderr.push(chunk));
    child.on('error', (error) => reject(options.signal?.aborted ? options.signal.reason : error));
    child.on('close', (code) =>
      resolve({ exitCode: code ?? 1, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() }),
    );
    if (!child.stdin) return;
    const source = Readable.from(typeof input === 'string' || input instanceof Uint8Array ? [input] : input);
    pipeline(source, child.stdin).catch((error: NodeJS.ErrnoException) => {
      // A program that stops reading explains itself through its exit code.
      if (!['EPIPE', 'ERR_STREAM_PREMATURE_CLOSE', 'ERR_STREAM_DESTROYED'].includes(error.code ?? '')) reject(error);
    });
  });
}
