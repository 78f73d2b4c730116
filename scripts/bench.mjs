import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { IMAGES } from '../test/support/engine/images.mjs';
import { findNode24 } from '../test/support/engine/machine.mjs';
import { startEngine } from '../test/support/engine/start.mjs';
import { benchCommands } from './bench/commands.mjs';
import { generateRepository } from './bench/generate.mjs';
import { Results } from './bench/measure.mjs';
import { benchScale } from './bench/scale.mjs';
import { benchVerdicts } from './bench/verdicts.mjs';

const program = new Command('npm run bench --')
  .description('Times Onus and each baseline in turn, and prints medians and ratios. Run it on an idle machine.')
  .argument('[repository]', 'a clone to take commits from (default: a generated one)')
  .option('--commits <count>', 'how many of its last commits to replay', Number, 15)
  .option('--repeat <count>', 'on how many of them, evenly spaced, to time plain CI', Number, 15)
  .option('--jobs <count>', 'on how many of them, evenly spaced, to time the default job', Number, 15)
  .option('--pulls <count>', 'on how many of them, evenly spaced, the action also pulls its image', Number, 15)
  .option('--prepare <command>', "adds to plain CI's toolchain, untimed")
  .option('--install <command>', "plain CI's install", 'npm ci')
  .option('--test <command>', "plain CI's whole suite", 'npm test')
  .option('--peer <command>', 'another way to run only some tests; {changed} stands for the changed files')
  .option('--peer-goal <ratio>', 'how many times less time than the peer Onus should spend in tests', Number, 1)
  .option(
    '--image-size <MB>',
    'what the pulled image is padded to, unpacked; node:24 has about this much',
    Number,
    1100,
  )
  .option('--pull-rate <MB>', 'what the registry serves in a second', Number, 100)
  .option('--image <image>', "the image for Onus and the baselines (default: the tests' toolchain)", IMAGES.toolchain)
  .option('--slim-image <image>', 'a smaller image of the same toolchain, served as the slim variant of --image')
  .option('--dist <folder>', 'the build to time', fileURLToPath(new URL('../dist', import.meta.url)))
  .addOption(new Option('--only <part>', 'time only this').choices(['verdicts', 'commands', 'scale']))
  .parse();
const options = program.opts();
const scratch = mkdtempSync(join(tmpdir(), 'bench-onus-'));
const settings = { ...options, dist: resolve(options.dist), scratch, node: findNode24() ?? process.execPath };
const results = new Results();
const wants = (part) => (options.only ?? part) === part;

let stopEngine;
try {
  if (wants('commands')) await benchCommands(settings, results);
  if (wants('scale') || wants('verdicts')) {
    stopEngine = await startEngine({ withImages: wants('scale') || options.image === IMAGES.toolchain });
    if (!stopEngine) throw new Error('This part needs Docker. Start it, or pass --only commands.');
  }
  if (wants('scale')) await benchScale(settings);
  if (wants('verdicts')) {
    const [given] = program.args;
    const dir = given ? resolve(given) : join(scratch, 'generated');
    if (!given) await generateRepository(dir, { modules: 120, commits: options.commits, install: true });
    await benchVerdicts({ ...settings, dir }, results);
  }
} finally {
  console.log(`${cpus().length} cores of ${cpus()[0].model}\n`);
  if (options.only !== 'scale') results.print();
  await stopEngine?.();
  rmSync(scratch, { recursive: true, force: true });
}
