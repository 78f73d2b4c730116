import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { verifyBundle } from '../../src/bundle/verify.ts';
import { sha256 } from '../../src/core/hash.ts';
import { tempDir } from '../support/repo.ts';

export const hasZstd = spawnSync('zstd', ['--version']).status === 0;

export function sh(command, cwd, env = {}) {
  return execFileSync('sh', ['-c', command], { cwd, env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' });
}

export function unpack(bundle) {
  const dir = join(tempDir(), 'unpacked');
  mkdirSync(dir);
  sh('zstd -dc "$BUNDLE" | tar -xf -', dir, { BUNDLE: bundle });
  return dir;
}

/** Unpacks with the system's tools, lets `edit` work on the folder, and packs what `tar` prints. */
export function repack(bundle, edit = (_dir) => {}, tar = 'tar -cf - .') {
  const dir = unpack(bundle);
  edit(dir);
  sh(`(${tar}) | zstd -q -o ../repacked.tar.zst`, dir);
  return join(dir, '../repacked.tar.zst');
}

/** Rewrites a member and its hash in the index, as someone hiding an edit would. */
export function rewrite(dir, path, change) {
  const manifest = JSON.parse(readFileSync(join(dir, 'manifest.json'), 'utf8'));
  const text = change(readFileSync(join(dir, path), 'utf8'));
  writeFileSync(join(dir, path), text);
  manifest.files[path] = sha256(text);
  writeFileSync(join(dir, 'manifest.json'), JSON.stringify(manifest, null, 2));
}

export function failuresOf(bundle, options = {}) {
  return verifyBundle(bundle, options).then(
    () => [],
    (error) => error.failures ?? Promise.reject(error),
  );
}
