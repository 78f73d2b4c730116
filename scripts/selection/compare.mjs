import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Command } from 'commander';
import { disagrees, isNarrowed, recordFor, reportOn } from './agreement.mjs';
import { DEFAULT_CLI } from './checkout.mjs';
import { describeDamage } from './damages.mjs';

const program = new Command('compare')
  .description("Runs Onus on stored damages, and lists each verdict that contradicts the project's own test command.")
  .argument('<files...>', 'what draw.mjs wrote')
  .requiredOption('--results <folder>', 'keeps each report; a damage that has one there is not run again')
  .option('--cli <file>', 'the Onus to check', DEFAULT_CLI)
  .option('--jobs <count>', 'how many reports run at once', Number, 2)
  .option('--only <pattern>', 'take the damages whose id, sort or description matches', (text) => new RegExp(text))
  .option('--footprints', "record each base's footprints first; they stay in the clone's .git/onus/cache/footprints")
  .option('--age <commits>', 'with --footprints: record them this many commits before the base', Number, 0)
  .option('--narrowed', 'with --footprints: run no report where they leave out nothing that the map selects')
  .option('--again', 'run damages that already have a report')
  .parse();
const options = program.opts();
const [cli, results] = [resolve(options.cli), resolve(options.results)];

const labelOf = ({ id, outcome, sort, damage }) => `${id} ${outcome} (${sort}) ${describeDamage(damage)}`;
const samples = program.args
  .flatMap((file) =>
    readFileSync(file, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line, position) => ({ ...JSON.parse(line), file, position })),
  )
  .map((sample) => ({ ...sample, id: `${basename(sample.clone)}-${sample.head.slice(0, 8)}` }))
  .filter((sample) => options.only?.test(labelOf(sample)) ?? true);
const reportFile = ({ id }) => join(results, `${id}.json`);

// Repositories take turns, so that two jobs seldom wait for one install and a stopped run has seen them all.
const queue = samples
  .filter((sample) => options.again || !existsSync(reportFile(sample)))
  .sort((a, b) => a.position - b.position);
let stopped = false;
// A report that a signal cut short must not be kept as an answer.
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => {
    stopped = true;
  });

const recordings = new Map();

async function answerFor(sample) {
  const flags = ['--store', join(results, 'stores', basename(sample.clone))];
  if (options.footprints) {
    const key = `${sample.clone} ${sample.base}`;
    if (!recordings.has(key)) recordings.set(key, recordFor(sample, cli, flags, options.age));
    await recordings.get(key);
    if (options.narrowed && !(await isNarrowed(sample, cli))) return { verdict: 'not narrowed' };
  }
  return reportOn(sample, cli, flags);
}

async function work() {
  while (queue.length > 0) {
    const sample = queue.shift();
    const startedAt = Date.now();
    const report = await answerFor(sample).catch((error) => ({ verdict: 'error', message: error.message }));
    if (stopped) return;
    writeFileSync(reportFile(sample), JSON.stringify(report));
    const mark = disagrees(sample, report.verdict) ? ' DISAGREES' : '';
    console.error(`${report.verdict}${mark} in ${Math.round((Date.now() - startedAt) / 1000)} s: ${labelOf(sample)}`);
  }
}

mkdirSync(results, { recursive: true });
await Promise.all(Array.from({ length: options.jobs }, work));

const answered = samples
  .filter((sample) => existsSync(reportFile(sample)))
  .map((sample) => {
    const { verdict, behavior } = JSON.parse(readFileSync(reportFile(sample), 'utf8'));
    return { ...sample, verdict, selectedBy: behavior?.selectedBy };
  });
for (const [outcome, title] of [
  ['fails', 'Verdicts on damages that fail the suite'],
  ['passes', 'Verdicts on damages that do not'],
]) {
  const rows = {};
  for (const name of [...samples.map(({ clone }) => basename(clone)), 'all'])
    rows[name] = { damages: 0, fail: 0, inconclusive: 0, review: 0, pass: 0, error: 0 };
  for (const { clone, verdict, selectedBy } of answered.filter((each) => each.outcome === outcome))
    for (const row of [rows[basename(clone)], rows.all]) {
      row.damages++;
      row[verdict] = (row[verdict] ?? 0) + 1;
      if (selectedBy === 'footprints') row['by footprints'] = (row['by footprints'] ?? 0) + 1;
    }
  console.log(title);
  console.table(rows);
}

const wrong = answered.filter((sample) => disagrees(sample, sample.verdict));
for (const sample of wrong) {
  console.log(`${sample.verdict}: ${labelOf(sample)}\n  report: ${reportFile(sample)}`);
  const flags = `--cli ${cli} --results ${results} --again --only ${sample.id}${options.footprints ? ` --footprints --age ${options.age}` : ''}`;
  console.log(`  rerun: node ${process.argv[1]} ${sample.file} ${flags}`);
}
console.log(`${wrong.length} disagreements in ${answered.length} reports, of ${samples.length} damages.`);
process.exitCode = wrong.length > 0 || answered.length < samples.length || samples.length === 0 ? 1 : 0;
