import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Command, Option } from 'commander';
import { IMAGES } from '../test/support/engine/images.mjs';
import { findNode24 } from '../test/support/engine/machine.mjs';
import { startEngine } from '../test/support/engine/start.mjs';
import { benchCommands } from './bench/commands.mjs';
import { generateRepository } from './bench/generate.mjs';
import { Results } from './bench/measure.mjs';
import { benchScale } from './bench/scale.mjs';
import { benchVerdicts } from './bench/verdicts.mjs';
import { bundle } from './bundle.mjs';

const program = new Command('npm run bench --')
  .description('Times Onus and each baseline in turn, and prints medians and ratios. Run it on an idle machine.')
  .argument('[repository]', 'a clone to take commits from (default: a generated one)')
  .option('--folder <path>', 'take the commits that change sources below this folder', 'src')
  .option('--commits <count>', 'how many such commits', Number, 30)
  .option(
    '--compare <count>',
    'on how many of them, evenly spaced, to run the baselines that depend on the commit',
    Number,
    30,
  )
  .option(
    '--repeat <count>',
    'on how many of those to time the install, the whole suite, a restore and a cold run',
    Number,
    3,
  )
  .option('--image <image>', "the image for Onus and the baselines (default: the tests' toolchain)", IMAGES.toolchain)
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
    stopEngine = await startEngine();
    if (!stopEngine) throw new Error('This part needs Docker. Start it, or pass --only commands.');
  }
  if (wants('scale')) await benchScale(settings);
  if (wants('verdicts')) {
    const [given] = program.args;
    const dir = given ? resolve(given) : join(scratch, 'generated');
    if (!given) await generateRepository(dir, { modules: 120, commits: options.commits, install: true });
    await bundle({ source: 'scripts/bench/source.ts' }, join(scratch, 'source'), { outExtension: { '.js': '.mjs' } });
    const source = await import(pathToFileURL(join(scratch, 'source/source.mjs')).href);
    await benchVerdicts({ ...settings, dir, source }, results);
  }
} finally {
  console.log(`${cpus().length} cores of ${cpus()[0].model}\n`);
  if (options.only !== 'scale') results.print();
  await stopEngine?.();
  rmSync(scratch, { recursive: true, force: true });
}
