import { join } from 'node:path';
import { generateRepository } from '../generate.mjs';
import { growBundle } from '../grow-bundle.mjs';

/** Room for the bundle's own files, as the full size is the limit. */
const OWN_MEMBERS = 10;

function* smallLogs(count) {
  for (let index = 0; index < count; index++) {
    yield [`artifacts/${index.toString(16).padStart(64, '0')}/log/output.log`, `ok ${index}\n`];
  }
}

export async function benchMembers(onus, members) {
  const bundle = join(onus.dir, 'evidence.tar.zst');
  await generateRepository(onus.repo, { modules: 2, commits: 0 });
  await onus.cli(undefined, ['report', '--base', 'HEAD^', '--bundle', bundle]);
  await growBundle(bundle, smallLogs(members - OWN_MEMBERS));
  await onus.cli('`bundle verify`', ['bundle', 'verify', bundle]);
}
