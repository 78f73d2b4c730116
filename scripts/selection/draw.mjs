import { appendFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { describeDamage } from './damages.mjs';
import { sampleDamages } from './sample.mjs';

const program = new Command('draw')
  .description("Damages a repository at random, and stores what the project's own test command says of each damage.")
  .argument('<clone>', 'a clone whose whole suite passes with no network')
  .argument('<file>', 'where the damages go, one line of JSON each')
  .requiredOption('--image <image>', 'a Docker image that runs as root, with git and the toolchain')
  .requiredOption('--test <command>', "the project's test command, without linters and type checkers")
  .option('--install <command>', "the project's install command")
  .option('--install-reads <globs...>', 'damage to these files needs a new install')
  .option('--reinstalls <count>', 'draw at most this many such damages', Number, 5)
  .option('--network <name>', "the install's Docker network")
  .option('--ref <ref>', 'the commit to damage', 'HEAD')
  .option('--failing <count>', 'keep this many damages that fail the suite', Number, 30)
  .option('--passing <count>', 'keep this many that do not', Number, 10)
  .option('--seed <text>', 'picks the damages', '1')
  .option('--timeout <seconds>', 'a longer test run counts as a failure', Number, 120)
  .parse();
const [clone, file] = program.args;
const options = program.opts();
if (options.install && !options.installReads) program.error('--install needs --install-reads.');

let stopped = false;
// With a handler, a signal waits until the containers can be removed.
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => {
    stopped = true;
  });

writeFileSync(file, '');
let missing = options.failing + options.passing;
for await (const sample of sampleDamages({ ...options, clone: resolve(clone) })) {
  appendFileSync(file, `${JSON.stringify(sample)}\n`);
  console.error(`${sample.outcome}: ${describeDamage(sample.damage)}`);
  missing--;
  if (stopped) break;
}
if (missing > 0) program.error(`${file} is ${missing} damages short.`);
