// Run by workflows.e2e.test.ts in a network namespace that has only loopback. Prints what it saw of each workflow run.
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACT, NODE24 } from '../support/engine.ts';
import { runWorkflow } from '../support/github/act.mjs';
import { forgetWarmState } from '../support/github/runner.mjs';
import { startGitHub } from '../support/github/stand-in.mjs';
import { makeRepo } from '../support/repo.ts';
import { BREAK_DISCOUNT, coverageTarget, MIXED_CHANGE, REFACTOR_PRICE, shopFiles } from './shop.ts';

const example = (name) => readFileSync(new URL(`../../docs/examples/${name}.yml`, import.meta.url), 'utf8');
const github = await startGitHub();
const seen: Record<string, { exitCode?: number; [fact: string]: unknown }> = {};

async function step(name, run, workflow) {
  forgetWarmState(github);
  const earlier = github.checks.length;
  const result = await runWorkflow(github, run, workflow, { act: ACT, node: NODE24 });
  const artifacts = github.artifacts.filter(({ runId }) => runId === run.id).map((artifact) => artifact.name);
  seen[name] = { ...result, runId: run.id, checks: github.checks.slice(earlier), artifacts };
  return run;
}

try {
  const repo = makeRepo(shopFiles(), mkdtempSync(join(github.dir, 'work-')));
  await step('push', github.push(repo.dir, 'main', { permissions: { contents: 'write' } }), example('records'));
  const records = (file) => github.repository.git('show', `onus/records:${file}`);
  if (seen.push.exitCode === 0) seen.records = { signals: records('signals.jsonl'), runs: records('runs.jsonl') };

  repo.branch('discount', BREAK_DISCOUNT);
  const broken = await step('traced', github.pullRequest(repo.dir, 'discount'), example('records'));
  const dispatch = { permissions: { contents: 'read', actions: 'read' }, payload: { inputs: { run: `${broken.id}` } } };
  await step('replay', github.startRun('workflow_dispatch', dispatch), example('replay'));

  repo.branch('refactor', REFACTOR_PRICE);
  const fork = await step(
    'fork',
    github.pullRequest(repo.dir, 'refactor', { number: 2, fork: true }),
    example('check'),
  );
  await step('publisher', github.workflowRun(fork), example('fork-publisher'));

  repo.branch('mixed', MIXED_CHANGE);
  await step(
    'shards',
    github.pullRequest(repo.dir, 'mixed', { number: 3 }),
    `${example('shards')}      attest: true\n`,
  );

  repo.git('checkout', '-q', 'main');
  repo.commit(coverageTarget(90));
  github.push(repo.dir);
  repo.branch('looser', coverageTarget(50));
  const held = await step('held', github.pullRequest(repo.dir, 'looser', { number: 4 }), example('check'));
  const [line] = /\/onus accept .*/.exec(github.checks.at(-1).output.summary);
  await step('comment', github.comment('reviewer', line, { number: 4 }), example('shards'));
  if (held.attempt === 2) await step('accepted', held, example('check'));
  console.log(JSON.stringify({ ...seen, violations: github.violations }));
} finally {
  forgetWarmState(github);
  github.close();
}
