import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as letSignalsIn } from 'node:timers/promises';
import { Command } from 'commander';
import picomatch from 'picomatch';
import { breaksOf } from './breaks.mjs';
import { DEFAULT_CLI, openCheckout } from './checkout.mjs';

const program = new Command('safety')
  .description('Breaks one line at a time, runs the whole suite, and checks that every failing test file was selected.')
  .argument('<repository>', 'a clean checkout with its dependencies installed')
  .argument('<command>', 'runs the tests in {files}, or in their {folders}, and exits 0 when they pass')
  .requiredOption('--tests <globs...>', 'the test files')
  .requiredOption('--sources <globs...>', 'the files to break')
  .option('--caught <count>', 'stop after this many breaks that a test catches', Number, 25)
  .option('--seed <text>', 'picks the breaks', '1')
  .option('--timeout <seconds>', 'a longer run counts as a failure', Number, 120)
  .option('--cli <file>', 'the Onus to check', DEFAULT_CLI)
  .parse();
const [dir, command] = program.args;
const options = program.opts();
const { git, select } = openCheckout(dir, options.cli);

const quote = (words) => [...new Set(words)].map((word) => `'./${word.replaceAll("'", `'\\''`)}'`).join(' ');

function passes(files) {
  if (files.length === 0) return true;
  const line = command.replace('{files}', () => quote(files)).replace('{folders}', () => quote(files.map(dirname)));
  const env = { ...process.env, PYTHONDONTWRITEBYTECODE: '1' };
  // `timeout` ends the whole process group, workers included.
  return (
    spawnSync('timeout', ['-k', '5', String(options.timeout), 'sh', '-c', line], { cwd: dir, env, stdio: 'ignore' })
      .status === 0
  );
}

/** Narrows a failing set of files by halves, as far as the failure can be pinned down. */
function failingIn(files) {
  const middle = Math.floor(files.length / 2);
  const half = middle > 0 ? [files.slice(0, middle), files.slice(middle)].find((part) => !passes(part)) : undefined;
  return half ? failingIn(half) : files;
}

/** The suite runs in two parts: the selected files, and the rest, in which any failure is a miss. */
function judge(tests) {
  const { selected, widened } = select('HEAD', git('stash', 'create'));
  // A break that does not parse selects everything, and so proves nothing.
  if (widened.some(({ reason }) => reason.startsWith('could not be parsed'))) return undefined;
  const chosen = new Set(selected.map(({ file }) => file));
  const [inside, outside] = [true, false].map((wanted) => tests.filter((file) => chosen.has(file) === wanted));
  const missed = passes(outside) ? [] : failingIn(outside);
  return { caught: missed.length > 0 || !passes(inside), selected: inside.length, missed };
}

const files = git('ls-files', '-z').split('\0').filter(Boolean);
const [isTest, isSource] = [options.tests, options.sources].map((globs) => {
  const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  return picomatch(
    globs.filter((glob) => !glob.startsWith('!')),
    { ignore },
  );
});
const tests = files.filter((file) => isTest(file));
if (tests.length === 0 || !passes(tests)) program.error('The suite must pass before anything is broken.');

const breaks = files
  .filter((file) => isSource(file) && !isTest(file))
  .flatMap((file) => breaksOf(file, readFileSync(join(dir, file), 'utf8')))
  .map((each) => ({
    ...each,
    order: createHash('sha256').update(`${options.seed} ${each.file} ${each.line} ${each.kind}`).digest('hex'),
  }))
  .sort((a, b) => (a.order < b.order ? -1 : 1));

let stopped = false;
// With a handler, a signal waits until the broken file has been put back.
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => {
    stopped = true;
  });

const totals = { tests: tests.length, tried: 0, caught: 0, missed: 0, selected: 0 };
for (const { file, line, kind, apply } of breaks) {
  const original = readFileSync(join(dir, file));
  const broken = apply();
  if (broken === original.toString()) continue;
  let result;
  try {
    writeFileSync(join(dir, file), broken);
    result = judge(tests);
  } finally {
    writeFileSync(join(dir, file), original);
  }
  await letSignalsIn();
  if (stopped) break;
  if (!result) continue;
  const outcome =
    result.missed.length > 0 ? `MISSED ${result.missed.join(' ')}` : result.caught ? 'caught' : 'not caught';
  console.error(`${file}:${line} ${kind}: ${result.selected} of ${tests.length} selected, ${outcome}`);
  totals.tried++;
  if (!result.caught) continue;
  totals.caught++;
  totals.selected += result.selected;
  if (result.missed.length > 0) totals.missed++;
  if (totals.caught >= options.caught) break;
}
const { selected, ...counts } = totals;
console.log(JSON.stringify({ ...counts, meanSelected: Number((selected / Math.max(1, totals.caught)).toFixed(1)) }));
process.exitCode = totals.missed > 0 || totals.caught === 0 ? 1 : 0;
