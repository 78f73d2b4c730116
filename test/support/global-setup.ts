import { execFileSync } from 'node:child_process';
import { BUILT, PROJECT_ROOT } from './cli.ts';

export default async function setup() {
  execFileSync(process.execPath, ['scripts/build.mjs', BUILT], { cwd: PROJECT_ROOT, stdio: 'inherit' });
}
