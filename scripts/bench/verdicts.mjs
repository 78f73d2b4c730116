import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { forgetWarmState } from '../../test/support/github/runner.mjs';
import { startGitHub } from '../../test/support/github/stand-in.mjs';
import { printPhases, timeAction } from './action.mjs';
import { median, run, timed } from './measure.mjs';
import { PlainJob } from './plain-ci.mjs';

const NOT_SOURCE = [':!*.test.*', ':!*.test-d.*', ':!*.spec.*', ':!*_test.go', ':!*test_*.py', ':!*.md', ':!*.mdx'];
const SOURCE = ['ts', 'tsx', 'js', 'mjs', 'py', 'go'];

/** Replays a repository's last source commits as pull requests, through the action and through plain CI in turn. */
export async function benchVerdicts(
  { dir, folder, commits: count, compare, repeat, image, dist, source, node },
  results,
) {
  const git = async (...args) => (await run('git', ['-C', dir, ...args])).trim();
  const paths = [...SOURCE.map((ending) => join(folder, `*.${ending}`)), ...NOT_SOURCE];
  const commits = (
    await git('log', '--first-parent', '--min-parents=1', '--format=%H', `-${count}`, '--', ...paths)
  ).split('\n');
  const repository = await source.Repository.open(dir);
  const github = await startGitHub();
  const jobs = [new PlainJob(source, image), new PlainJob(source, image)];
  const [atHead, atBase] = jobs;

  const onFreshRunner = (workflowRun, inputs) => timeAction(github, workflowRun, { node, dist, image, inputs });

  try {
    await Promise.all(jobs.map((job) => job.start()));
    const fixed = { install: [], bothInstalls: [], suite: [] };
    const warmVerdicts = [];
    const compared = spread(commits, compare);
    const sampled = spread(compared, repeat);
    for (const [index, commit] of commits.entries()) {
      console.error(`${index + 1}/${commits.length} ${await git('log', '-1', '--format=%h %s', commit)}`);
      await onFreshRunner(github.push(dir, `${commit}^`));
      const pull = () => github.pullRequest(dir, commit, { number: index + 1 });
      const first = await onFreshRunner(pull());
      const { verdict, behavior, files } = first.report;
      const selected = behavior.selected.map(({ file }) => file);
      console.error(`  ${verdict} in ${first.seconds} s: ${selected.length} test files, ${behavior.runs.length} runs`);
      warmVerdicts.push(first);
      if (!compared.includes(commit)) continue;

      const later = await onFreshRunner(pull());
      const [head, base] = await Promise.all(
        [commit, `${commit}^`].map(async (ref) => repository.tree(await git('rev-parse', ref))),
      );
      const { suites } = await source.loadProject(base);
      const suite = suites.find(({ root }) => root !== '' && join(folder, '/').startsWith(`${root}/`)) ?? suites[0];
      await Promise.all([atHead.checkOut(head, suite), atBase.checkOut(base, suite)]);
      // The first installs fill the package caches.
      await Promise.all(jobs.map((job) => job.needsInstall && job.install()));
      if (sampled.includes(commit)) {
        fixed.install.push(await atHead.install());
        fixed.suite.push(await atHead.test());
        fixed.bothInstalls.push(Math.max(...(await Promise.all(jobs.map((job) => job.install())))));
      }
      const [install, bothInstalls] = Object.values(fixed).map(median);
      await Promise.all(jobs.map((job) => job.build()));

      const changed = files.map(({ path }) => path);
      const both = await timed(() => Promise.all(jobs.map((job) => job.test(selected))));
      results.add(
        'Warm verdict',
        'setup on each side, then the same files on each',
        2,
        first.seconds,
        bothInstalls + both,
      );
      if (suite.invocations.every(({ runner }) => runner === 'vitest')) {
        const related = install + (await atHead.related(changed));
        results.add('Warm verdict, later push', 'install, then `vitest related`', 2, later.seconds, related);
        await benchSelection({ dir, commit, dist, node, baseline: await atHead.chooseRelated(changed) }, results);
      }
      if (!sampled.includes(commit)) continue;

      const restore = later.phases.restore;
      if (restore > 0) {
        results.add('Restoring warm state', 'the install', 4, restore, install);
        results.add('Restoring warm state', 'zstd into tar', 1 / 1.5, restore, await unpackByHand(github));
      }
      const cold = await onFreshRunner(pull(), { cache: 'false' });
      const edited = behavior.selected.filter((test) => test.changed).map(({ file }) => file);
      const mixedRuns = behavior.runs.filter(({ side }) => side === 'cross' || side === 'reverse').length;
      const mixed = await timed(() => Promise.all(jobs.slice(0, mixedRuns).map((job) => job.test(edited))));
      const byHand = (await atHead.install({ cold: true })) + both + mixed;
      results.add('Cold verdict', 'install, then the same runs by hand', 1 / 1.15, cold.seconds, byHand);
    }
    const plainCi = median(fixed.install) + median(fixed.suite);
    for (const { seconds } of warmVerdicts)
      results.add('Warm verdict', 'install, then the whole suite', 5, seconds, plainCi);
    printPhases(warmVerdicts);
  } finally {
    await Promise.allSettled(jobs.map((job) => job.stop()));
    forgetWarmState(github);
    github.close();
  }
}

/** Up to `size` of the items, evenly spaced, starting with the first. */
function spread(items, size) {
  const step = Math.max(1, items.length / size);
  return Array.from({ length: Math.min(size, items.length) }, (_, index) => items[Math.floor(index * step)]);
}

async function benchSelection({ dir, commit, dist, node, baseline }, results) {
  const cache = join(
    (await run('git', ['-C', dir, 'rev-parse', '--path-format=absolute', '--git-common-dir'])).trim(),
    'onus/cache',
  );
  rmSync(cache, { recursive: true, force: true });
  const select = () =>
    timed(() => run(node, [join(dist, 'cli.js'), 'select', '--base', `${commit}^`, '--head', commit], { cwd: dir }));
  results.add('Selection, cold', '`vitest related` choosing files', 2, await select(), baseline);
  results.add('Selection, cached map', '`vitest related` choosing files', 5, await select(), baseline);
}

/** The cache's archive holds the warm state's own tar. */
async function unpackByHand(github) {
  const { blob } = github.caches.findLast(({ key }) => key.includes('warm'));
  const dir = mkdtempSync(join(github.dir, 'unpack-'));
  await run('sh', ['-c', 'zstd -dc "$0" | tar -xO | zstd -q -o state.tar.zst && mkdir out && sync', blob.file], {
    cwd: dir,
  });
  const seconds = await timed(() => run('sh', ['-c', 'zstd -dc state.tar.zst | tar -x -C out'], { cwd: dir }));
  rmSync(dir, { recursive: true, force: true });
  return seconds;
}
