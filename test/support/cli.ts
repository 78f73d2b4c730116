import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { exec } from '../../src/core/process.ts';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Built from the source before the tests start. `.ci/run` checks that `dist` is the same. */
export const BUILT = join(PROJECT_ROOT, '.tmp/dist');
export const CLI = join(BUILT, 'cli.js');
export const CORPUS = join(PROJECT_ROOT, '../shared/corpus');

export async function onus(cwd, args, { env = {}, input = '' } = {}) {
  const result = await exec(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, ...env }, input });
  const stdout = result.stdout.toString();
  return {
    exitCode: result.exitCode,
    stdout,
    stderr: result.stderr,
    get json() {
      if (stdout === '') throw new Error(`onus printed nothing:\n${result.stderr}`);
      return JSON.parse(stdout);
    },
  };
}
