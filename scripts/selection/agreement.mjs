import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { openCommit } from './commits.mjs';

const WRONG_VERDICT = { fails: 'pass', passes: 'fail' };

/** An Onus that gives no verdict at all disagrees too. */
export const disagrees = ({ outcome }, verdict) => verdict === WRONG_VERDICT[outcome] || verdict === 'error';

/** Onus's report on a stored damage. With `footprints`, those of its base are recorded first. */
export async function reportOn({ clone, image, base, damage }, cli, flags = [], { footprints = false } = {}) {
  const head = openCommit(clone, base).commit(damage);
  const args = [cli, 'report', '--behavior', '--json', '--base', base, '--head', head, '--sandbox-image', image];
  try {
    const recording = [cli, 'footprints', '--ref', base, '--sandbox-image', image, ...flags];
    if (footprints) await promisify(execFile)(process.execPath, recording, { cwd: clone, maxBuffer: 2 ** 30 });
    const { stdout } = await promisify(execFile)(process.execPath, [...args, ...flags], {
      cwd: clone,
      maxBuffer: 2 ** 30,
    });
    return JSON.parse(stdout);
  } catch (error) {
    return { verdict: 'error', message: error.message };
  }
}
