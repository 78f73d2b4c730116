import { execFileSync } from 'node:child_process';
import { BUILT, PROJECT_ROOT } from './cli.ts';
import { startEngine } from './engine/start.mjs';

export default async function setup() {
  execFileSync(process.execPath, ['scripts/build.mjs', BUILT], { cwd: PROJECT_ROOT, stdio: 'inherit' });
  const stopEngine = await startEngine();
  if (stopEngine) process.env.ONUS_TEST_ENGINE = 'docker';
  else if (process.env.CI === 'true')
    throw new Error('CI=true, but no Docker engine runs here and none can be installed.');
  return stopEngine;
}
