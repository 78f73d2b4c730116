import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { reportOn } from '../changes/pull-request.ts';
import { onus } from '../support/cli.ts';
import { hasEngine } from '../support/engine.ts';
import { makeRepo, tempDir, writeFiles } from '../support/repo.ts';
import { hasZstd, sh } from './archives.ts';
import { NEW_RATE, SHOP } from './shop.ts';

/** Only a setup that fails leaves its log, so this one fails at the head. */
const SETUP = [
  'echo "plain $TOKEN"',
  'printf "split %s" "${TOKEN%-*}"; sleep 0.2; echo "-${TOKEN#*-}"',
  'printf "encoded "; printf "user:%s" "$TOKEN" | base64',
  'test ! -e broken',
].join('\n');

test.skipIf(!hasEngine || !hasZstd)('a secret that setup prints is nowhere in the bundle or the report', async () => {
  const halves = [randomBytes(12).toString('hex'), randomBytes(12).toString('hex')];
  const TOKEN = halves.join('-');
  const repo = makeRepo({ ...SHOP, 'onus.yaml': { environment: { setup: SETUP, setupEnv: ['TOKEN'] } } });
  repo.branch('change', { ...NEW_RATE, broken: '' });
  const dir = tempDir();
  const report = await reportOn(repo, ['--bundle', join(dir, 'evidence.tar.zst')], { TOKEN });
  const bundle = sh('zstd -dc evidence.tar.zst', dir);

  expect(bundle).toMatch(/plain \[secret TOKEN\]\nsplit \[secret TOKEN\]\nencoded \w+\[secret TOKEN\]/);
  for (const form of [...halves, btoa(`user:${TOKEN}`).slice(8, 40)]) {
    expect(bundle + JSON.stringify(report)).not.toContain(form);
  }
});

test.skipIf(!hasZstd)(
  "a bundle of the working tree keeps its source code and not an untracked file's secret",
  async () => {
    const [repo, dir, secret] = [makeRepo(SHOP), tempDir(), randomBytes(12).toString('hex')];
    writeFiles(repo.dir, { '.env': `KEY=${secret}\n`, 'draft.js': 'export const draft = () => 4711;\n' });
    await onus(repo.dir, ['report', '--base', 'main', '--bundle', join(dir, 'evidence.tar.zst')]);
    const bundle = sh('zstd -dc evidence.tar.zst', dir);
    expect(bundle).toContain('() => 4711');
    expect(bundle).toContain('only source code is kept');
    expect(bundle).not.toContain(secret);
  },
);
