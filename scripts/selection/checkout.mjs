import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const DEFAULT_CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** The measurement rewrites the work tree and puts it back, so it must hold no work of its own. */
export function openCheckout(dir, cli) {
  const run = (program, args) => execFileSync(program, args, { cwd: dir, encoding: 'utf8', maxBuffer: 2 ** 30 }).trim();
  const git = (...args) => run('git', args);
  if (git('status', '--porcelain', '--untracked-files=no')) throw new Error(`${dir} has uncommitted changes.`);
  const select = (base, head) =>
    JSON.parse(run(process.execPath, [cli, 'select', '--json', '--base', base, '--head', head]));
  return { git, select };
}
