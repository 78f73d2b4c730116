import { createRequire } from 'node:module';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { DEFAULT_CLI, openCheckout } from './checkout.mjs';

const program = new Command('size')
  .description('Counts the runtime test files that Onus and `vitest related` select, commit by commit. Runs no tests.')
  .argument('<repository>', 'a clean checkout in which vitest is installed')
  .option('--root <folder>', "vitest's root", '.')
  .option('--commits <count>', 'how many commits that change sources', Number, 30)
  .option('--skip <count>', 'leave out this many of the newest', Number, 0)
  .option('--cli <file>', 'the Onus to measure', DEFAULT_CLI)
  .parse();
const options = program.opts();
const dir = resolve(program.args[0]);
const root = join(dir, options.root);
const { git, select } = openCheckout(dir, options.cli);
const { createVitest } = await import(
  pathToFileURL(createRequire(join(root, 'package.json')).resolve('vitest/node')).href
);

/** What `vitest related` would run for these changed files, and all that it could run. */
async function askVitest(changed) {
  const related = changed.map((file) => join(dir, file));
  const vitest = await createVitest('test', { root, related, watch: false, coverage: { enabled: false } });
  const paths = (specifications) =>
    new Set(specifications.filter(({ pool }) => pool !== 'typescript').map(({ moduleId }) => relative(dir, moduleId)));
  try {
    return {
      all: paths(await vitest.globTestSpecifications()),
      related: paths(await vitest.getRelevantTestSpecifications()),
    };
  } finally {
    await vitest.close();
  }
}

const sources = [join(options.root, 'src'), ':!*.test.*', ':!*.test-d.*', ':!*.spec.*', ':!*.md'];
const commits = git(
  'log',
  '--first-parent',
  '--format=%H',
  `-${options.commits}`,
  `--skip=${options.skip}`,
  '--',
  ...sources,
).split('\n');
const start = git('branch', '--show-current') || git('rev-parse', 'HEAD');
const rows = [];
try {
  for (const commit of commits) {
    git('checkout', '-q', '--detach', commit);
    const { selected, widened, changes } = select(`${commit}^`, commit);
    const { all, related } = await askVitest(changes.map(({ path }) => path));
    const runnable = selected.filter(({ file }) => all.has(file));
    const [onus, byWidening] = [runnable.length, runnable.filter(({ widenedBy }) => widenedBy).length];
    rows.push({ onus, widened: byWidening, vitest: related.size, total: all.size });
    console.error(
      `${commit.slice(0, 9)} onus ${onus} (${byWidening} by widening), vitest ${related.size}, of ${all.size}`,
      ...widened.slice(0, 3).map(({ path }) => `[${path}]`),
    );
  }
} finally {
  git('checkout', '-q', start);
}
const means = (some) => {
  const mean = (key) => Number((some.reduce((sum, row) => sum + row[key], 0) / some.length).toFixed(1));
  return { commits: some.length, onus: mean('onus'), vitest: mean('vitest') };
};
console.log(
  JSON.stringify({
    all: means(rows),
    // A changed package.json makes vitest run everything.
    whereVitestChooses: means(rows.filter(({ vitest, total }) => vitest < total)),
    larger: rows.filter(({ onus, vitest }) => onus > vitest).length,
    largerWithoutWidening: rows.filter(({ onus, widened, vitest }) => onus - widened > vitest).length,
  }),
);
