import { readFileSync, rmSync } from 'node:fs';

/** `getrusage` would count the memory of the process that started this one. */
const PROBE = `import { appendFileSync, readFileSync } from 'node:fs';
process.on('exit', () => appendFileSync(process.env.PEAK_FILE, readFileSync('/proc/self/status')));`;

/** Variables under which each Node process notes its peak memory in `file`. */
export function probeEnvironment(file) {
  return { NODE_OPTIONS: `--import data:text/javascript;base64,${btoa(PROBE)}`, PEAK_FILE: file };
}

/** The highest peak noted since the last call. */
export function takePeakMegabytes(file) {
  const peaks = [...readFileSync(file, 'utf8').matchAll(/^VmHWM:\s*(\d+) kB/gm)].map(
    ([, kilobytes]) => kilobytes / 1024,
  );
  rmSync(file);
  return Math.round(Math.max(...peaks));
}
