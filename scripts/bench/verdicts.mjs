import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { forgetWarmState } from '../../test/support/github/runner.mjs';
import { startGitHub } from '../../test/support/github/stand-in.mjs';
import { secondsInTests, timeAction } from './action.mjs';
import { median, run } from './measure.mjs';
import { PlainJob } from './plain-ci.mjs';
import { serveImage } from './registry.mjs';

/** From this many seconds of plain CI, the goals are ratios. Below it, they are seconds that Onus may add. */
const LONG_CI_SECONDS = 20;
const MEASURES = {
  verdict: { title: 'Verdict with `breaks: 0`', faster: 5, extraSeconds: 0 },
  testing: { title: 'The same, of commits that ran tests', faster: 5, extraSeconds: 0 },
  job: { title: 'The default job', faster: 3, extraSeconds: 5 },
  pulling: { title: 'The default job, with its pull', faster: 2, extraSeconds: 12 },
};

/** Replays a repository's last commits in order: a push of each one's parent, then the commit as a pull request. */
export async function benchVerdicts(settings, results) {
  const { dir, commits: count, repeat, jobs, pulls, scratch, node, dist, test, peer } = settings;
  const git = async (...args) => (await run('git', ['-C', dir, ...args])).trim();
  const commits = (
    await git('log', '--first-parent', '--min-parents=1', '--reverse', '--format=%H', `-${count}`)
  ).split('\n');
  const noBreaks = join(scratch, 'onus.yaml');
  writeFileSync(noBreaks, 'environment: { behavior: { breaks: 0 } }\n');
  const github = await startGitHub();
  const [plainJob, peerJob] = [true, peer].map((wanted) => wanted && new PlainJob({ ...settings, github }));
  const times = { verdict: [], job: [], pulling: [], testing: [], push: [], plain: [] };
  let served;
  let pullNumber = 0;

  try {
    served =
      pulls > 0 ? await serveImage({ ...settings, size: settings.imageSize, rate: settings.pullRate }) : undefined;
    if (served) console.log(`The image is ${served.compressedMb} MB compressed, served at ${settings.pullRate} MB/s.`);
    if (served?.slimMb) console.log(`Its slim variant is ${served.slimMb} MB.`);
    const image = served?.name ?? settings.image;
    const action = (workflowRun, inputs) => timeAction(github, workflowRun, { node, dist, image, inputs });
    await Promise.all([plainJob.start(), peerJob?.start()]);
    if (peerJob) await timePeer(peerJob, peer, `${commits[0]}^`, []);

    for (const [index, commit] of commits.entries()) {
      console.error(`${index + 1}/${commits.length} ${await git('log', '-1', '--format=%h %s', commit)}`);
      // Each measure has a pull request of its own, so that none finds what another one cached.
      const pullRequest = (inputs) => action(github.pullRequest(dir, commit, { number: ++pullNumber }), inputs);
      const push = await action(github.push(dir, `${commit}^`));
      const quick = await pullRequest({ config: noBreaks });
      const full = spread(commits, jobs).includes(commit) ? await pullRequest() : undefined;
      times.push.push(push.job);
      times.verdict.push(quick.verdict);
      if (full) times.job.push(full.job);
      const { verdict, behavior } = (full ?? quick).report;
      if (behavior.runs.length > 0) times.testing.push(quick.verdict);
      const seconds = [push.job, quick.verdict, full?.job].map((each) => each?.toFixed(1) ?? '-');
      const ran = `${behavior.selected.length} test files by ${behavior.selectedBy}, ${behavior.runs.filter(({ reused }) => !reused).length} runs`;
      console.error(`  ${verdict}, ${ran}; push, verdict and job: ${seconds.join(', ')} s. ${behavior.reason ?? ''}`);
      if (spread(commits, pulls).includes(commit)) {
        forgetWarmState(github);
        await served.forget();
        const pulling = await pullRequest();
        await run('docker', ['pull', '--quiet', image]);
        times.pulling.push(pulling.job);
      }
      if (spread(commits, repeat).includes(commit)) times.plain.push(await plainJob.time(commit, test));
      if (!peerJob) continue;
      const changed = (await git('diff', '--name-only', '--diff-filter=d', `${commit}^`, commit)).split('\n');
      const peerSeconds = await timePeer(peerJob, peer, commit, changed);
      results.add('Time in tests', `\`${peer}\``, settings.peerGoal, secondsInTests(quick.report), peerSeconds);
    }
    addResults(times, results);
  } finally {
    await Promise.allSettled([plainJob.stop(), peerJob?.stop()]);
    forgetWarmState(github);
    await served?.stop();
    github.close();
  }
}

/** The peer keeps its checkout from commit to commit, and with it whatever it recorded. */
async function timePeer(job, command, commit, changed) {
  await job.checkOut(commit);
  await job.install();
  return job.test(command.replace('{changed}', changed.map((path) => `'/job/repo/${path}'`).join(' ')));
}

function addResults({ plain, push: [firstPush, ...laterPushes], ...measured }, results) {
  const [whole, suite] = ['whole', 'suite'].map((part) => median(plain.map((times) => times[part])));
  for (const [name, { title, faster, extraSeconds }] of Object.entries(MEASURES)) {
    const goal = whole >= LONG_CI_SECONDS ? faster : whole / (whole + extraSeconds);
    for (const seconds of measured[name]) results.add(title, 'plain CI', goal, seconds, whole);
  }
  results.add('The first default-branch job, with its install', 'plain CI', 1 / 2, firstPush, whole);
  for (const seconds of laterPushes) results.add('A later default-branch job', 'the suite', 1, seconds, suite);
}

/** Up to `size` of the items, evenly spaced, starting with the first. */
function spread(items, size) {
  const step = Math.max(1, items.length / size);
  return Array.from({ length: Math.min(size, items.length) }, (_, index) => items[Math.floor(index * step)]);
}
