import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { DEFAULT_CLI } from '../selection/checkout.mjs';
import { openYardstick } from '../selection/yardstick.mjs';
import { bringsTests, sourceCommits } from './history.mjs';
import { reportOn } from './report.mjs';
import { checkReport } from './truth.mjs';
import { withEmptyAssertions, withoutNewTests } from './weaken.mjs';

const program = new Command('measure')
  .description(
    "Sets what Onus says of a repository's commits against its own tools, and against weakened copies of them.",
  )
  .argument('<clone>', 'a clone whose whole suite passes with no network')
  .requiredOption('--image <image>', 'a Docker image that runs as root, with git and the toolchain')
  .requiredOption('--test <command>', "the project's test command, without linters and type checkers")
  .requiredOption('--coverage <command>', 'runs the suite, and prints lcov or a Go profile')
  .requiredOption('--results <folder>', 'keeps each bundle; a change that has one there is not run again')
  .option('--install <command>', 'installs what those two commands need, for the newest commit')
  .option('--network <name>', "the install's Docker network")
  .option('--ref <ref>', 'the newest commit', 'HEAD')
  .option('--commits <count>', 'how many source commits to report on', Number, 15)
  .option('--weakened <count>', 'how many fixes and features to weaken', Number, 5)
  .option('--timeout <seconds>', 'a longer test run counts as a failure', Number, 120)
  .option('--cli <file>', 'the Onus to check', DEFAULT_CLI)
  .parse();
const options = program.opts();
const project = {
  ...options,
  clone: resolve(program.args[0]),
  cli: resolve(options.cli),
  results: resolve(options.results),
};
const history = sourceCommits(project.clone, options.ref);
const counts = {};

function count(measure, holds) {
  counts[measure] ??= { of: 0, count: 0 };
  counts[measure].of++;
  counts[measure].count += Number(holds);
}

function show(label, { verdict, findings }) {
  console.log([`${label}: ${verdict}`, ...findings].join('\n    '));
}

async function measureTruth(yardstick) {
  await yardstick.start();
  for (const { id, title } of history.slice(0, options.commits)) {
    const report = await reportOn(project, `${id}^`, id);
    show(`${id} ${title}`, report);
    count('commits with a row', report.findings.length > 0);
    const checks = await checkReport(report, project, yardstick);
    if (!checks) console.log("    The project's own command fails here.");
    for (const [measure, pairs] of Object.entries(checks ?? {}))
      for (const [what, holds] of pairs) {
        count(`${measure} that agree`, holds);
        if (!holds) console.log(`    DISAGREES (${measure}): ${what}`);
      }
  }
}

async function measureWeakened() {
  let wanted = options.weakened;
  for (const commit of history.filter(bringsTests)) {
    const emptied = withEmptyAssertions(project.clone, commit);
    if (!emptied) continue;
    if (wanted-- === 0) return;
    const heads = { 'tests removed': withoutNewTests(project.clone, commit), 'assertions emptied': emptied };
    for (const [how, head] of Object.entries(heads)) {
      const report = await reportOn(project, `${commit.id}^`, head);
      show(`${commit.id} ${commit.title}, with ${how} (${head.slice(0, 8)})`, report);
      count(`rows with ${how}`, report.findings.length > 0);
    }
  }
}

mkdirSync(project.results, { recursive: true });
if (options.commits > 0) {
  const yardstick = openYardstick({ ...project, base: history[0].id });
  await measureTruth(yardstick).finally(() => yardstick.close());
}
await measureWeakened();
console.table(counts);
