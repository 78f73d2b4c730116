import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { openCommit } from './commits.mjs';

const WRONG_VERDICT = { fails: 'pass', passes: 'fail' };

/** An Onus that gives no verdict at all disagrees too. */
export const disagrees = ({ outcome }, verdict) => verdict === WRONG_VERDICT[outcome] || verdict === 'error';

async function onus(cli, clone, args) {
  const { stdout } = await promisify(execFile)(process.execPath, [cli, ...args, '--json'], {
    cwd: clone,
    maxBuffer: 2 ** 30,
  });
  return JSON.parse(stdout);
}

const sidesOf = ({ clone, base, damage }) => ['--base', base, '--head', openCommit(clone, base).commit(damage)];

/** Records the footprints of the commit that lies `age` commits before a stored damage's base. */
export function recordFor({ clone, image, base }, cli, flags, age) {
  return onus(cli, clone, ['footprints', '--ref', `${base}~${age}`, '--sandbox-image', image, ...flags]);
}

/** Whether footprints leave out any test file that the map selects for a stored damage. */
export async function isNarrowed(sample, cli) {
  return (await onus(cli, sample.clone, ['select', ...sidesOf(sample)])).footprints?.dropped > 0;
}

/** Onus's report on a stored damage. */
export function reportOn(sample, cli, flags = []) {
  const args = ['report', '--behavior', ...sidesOf(sample), '--sandbox-image', sample.image, ...flags];
  return onus(cli, sample.clone, args).catch((error) => ({ verdict: 'error', message: error.message }));
}
