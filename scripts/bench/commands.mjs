import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { generateRepository } from './generate.mjs';
import { growBundle } from './grow-bundle.mjs';
import { run, timed } from './measure.mjs';
import { probeEnvironment, takePeakMegabytes } from './peak-memory.mjs';

const SAMPLES = 7;
const MB = 2 ** 20;

/** Start-up, selection in a large tree, and verifying a large bundle. Needs no engine. */
export async function benchCommands({ scratch, dist, node }, results) {
  const cli = join(dist, 'cli.js');
  const cwd = join(scratch, 'large');
  await generateRepository(cwd, { modules: 5000, commits: 1 });
  const onus = (...args) => run(node, [cli, ...args], { cwd });
  for (const [measure, bound, args] of [
    ['`onus --help`', 3, ['--help']],
    ['A docs-only change in 10,000 files', 10, ['report', '--behavior', '--base', 'HEAD^']],
    ['Warm selection in 10,000 files', 25, ['select', '--base', 'HEAD^^']],
  ]) {
    await onus(...args);
    for (let sample = 0; sample < SAMPLES; sample++) {
      results.add(
        measure,
        '`node -e ""`',
        1 / bound,
        await timed(() => onus(...args)),
        await timed(() => run(node, ['-e', ''])),
      );
    }
  }

  const bundle = join(scratch, 'large.tar.zst');
  await onus('report', '--base', 'HEAD^', '--bundle', bundle);
  await growBundle(bundle, gigabyteOfLogs());
  const peakFile = join(scratch, 'peak');
  const verify = () => run(node, [cli, 'bundle', 'verify', bundle], { env: probeEnvironment(peakFile) });
  for (let sample = 0; sample < 3; sample++) {
    results.add(
      '`bundle verify`, 1 GB',
      '`zstd -dc` into `sha256sum`',
      1 / 4,
      await timed(verify),
      await timed(() => run('sh', ['-c', 'zstd -dc "$0" | sha256sum', bundle])),
    );
  }
  console.log(`\`bundle verify\` peaked at ${takePeakMegabytes(peakFile)} MB.\n`);
}

/** They compress about as real ones do. */
function* gigabyteOfLogs() {
  for (let index = 0; index < 32; index++) {
    const lines = randomBytes(4 * MB)
      .toString('hex')
      .replace(/.{16}/g, (id) => `ok - handles a request with the id ${id} in time\n`.padStart(64));
    yield [`artifacts/${index}.log`, lines];
  }
}
