import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { pack } from 'tar-stream';
import { run } from './measure.mjs';

/** Packs a bundle again with more members, given as `[path, text]`, and with an index that covers them. */
export async function growBundle(bundle, more) {
  const read = (path) => execFileSync('tar', ['--zstd', '-xOf', bundle, path]);
  const manifest = JSON.parse(read('manifest.json'));
  const own = Object.keys(manifest.files).map((path) => [path, read(path)]);
  const archive = pack();
  const add = (name, content) => new Promise((resolve) => archive.entry({ name }, content, resolve));
  const feed = async () => {
    for (const members of [own, more]) {
      for (const [path, content] of members) {
        manifest.files[path] = createHash('sha256').update(content).digest('hex');
        await add(path, content);
      }
    }
    await add('manifest.json', JSON.stringify(manifest, null, 2));
    archive.finalize();
  };
  await Promise.all([feed(), run('zstd', ['--quiet', '--force', '-o', bundle], { input: archive })]);
}
