import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitFiles, git, initRepository } from '../generate.mjs';
import { run } from '../measure.mjs';

const CHANGE = { base: 'HEAD^', head: 'HEAD' };
const BASE = ['--base', CHANGE.base];
const COMMAND = 'node sum.test.js';

/** Stands in for a test runner, so that nearly all of the time is Onus's. */
const testText = (cases) => `const { sum } = require('./sum.js');

const lines = Array.from({ length: ${cases} }, (_, n) => {
  const got = sum(n, 1);
  const failure = got === n + 1 ? '' : \`<failure message="expected \${n + 1}, got \${got}">at sum.test.js:4:15</failure>\`;
  return \`  <testcase file="sum.test.js" classname="sum" name="adds one to \${n}" time="0.001">\${failure}</testcase>\`;
});
require('node:fs').writeFileSync('junit.xml', \`<testsuite name="sum">\\n\${lines.join('\\n')}\\n</testsuite>\\n\`);
process.exitCode = Number(sum(1, 1) !== 2);
`;

/** A suite of `cases` cases, with one change that keeps them passing and then one that breaks them all. */
export async function benchCases(onus, cases) {
  const { repo, dir, image } = onus;
  const behavior = { command: 'node {files}', junit: ['junit.xml'], retries: 0 };
  await initRepository(repo);
  const declaration = JSON.stringify({ environment: { image, evidence: ['junit.xml'], behavior } });
  const sumOf = (body) => ({ 'sum.js': `exports.sum = (a, b) => ${body};\n` });
  await commitFiles(repo, { 'onus.yaml': declaration, 'sum.test.js': testText(cases), ...sumOf('a + b') }, 'Start');
  await commitFiles(repo, sumOf('b + a'), 'Swap the terms');

  await onus.cli('`verify`', ['verify', ...BASE, '--fail-on', 'sandbox,partial']);
  await benchAgent(onus);
  await commitFiles(repo, sumOf('a - b'), 'Subtract');
  const bundle = join(dir, 'evidence.tar.zst');
  await onus.cli('`report --behavior`, all failing', ['report', '--behavior', ...BASE, '--fail-on', 'behavior'], {
    allowed: [2],
  });
  await onus.cli('`bundle create`', ['bundle', 'create', '--out', bundle]);
  await onus.cli('`bundle verify`', ['bundle', 'verify', bundle]);
  await onus.cli('`bundle view`', ['bundle', 'view', bundle]);
  await onus.cli('`bundle merge`', ['bundle', 'merge', bundle, '--out', join(dir, 'merged.tar.zst')]);
  await onus.cli('`bundle replay`', ['bundle', 'replay', bundle, ...BASE, '--fail-on', 'diverged']);
  const report = await onus.action('Action, all failing', CHANGE);
  assert.equal(report.changes[0].cases.length, cases);
  await run(process.execPath, ['sum.test.js'], { cwd: repo, allowed: [1] });
  assert.equal(JSON.parse(await onus.cli('`inspect`', ['inspect', '--json', 'junit.xml'])).failed, cases);
}

/** What a coding agent does with a passing change, from its token to the judge. */
async function benchAgent(onus) {
  const [key, publicKey, runFile, event, submission] = ['root.key', 'root.pub', 'run', 'event', 'submission'].map(
    (name) => join(onus.dir, name),
  );
  await onus.cli('`token keygen`', ['token', 'keygen', '--out', onus.dir]);
  const token = (await onus.cli('`token mint`', ['token', 'mint', '--key', key, '--task', 'bench'])).trim();
  await onus.cli('`token attenuate`', [
    'token',
    'attenuate',
    '--token',
    token,
    '--key-public',
    publicKey,
    '--ttl',
    '1h',
  ]);

  await onus.cli('`env create`', ['env', 'create', '--name', 'bench']);
  try {
    writeFileSync(runFile, await onus.cli('`env run`', ['env', 'run', 'bench', '--', ...COMMAND.split(' ')]));
    await onus.cli('`env list`', ['env', 'list']);
  } finally {
    await onus.cli('`env destroy`', ['env', 'destroy', 'bench']);
  }
  const { manifest } = JSON.parse(readFileSync(runFile));
  await onus.cli('`evidence list`', ['evidence', 'list']);
  await onus.cli('`evidence show`, its JUnit', ['evidence', 'show', manifest, '--artifact', 'junit.xml']);

  const [base, head] = (await git(onus.repo, 'rev-parse', CHANGE.base, CHANGE.head)).split('\n');
  const pull = { number: 1, title: 'Swap the terms', base: { sha: base, ref: 'main' }, head: { sha: head } };
  writeFileSync(event, JSON.stringify({ pull_request: pull }));
  await onus.cli('`ci pr`', ['ci', 'pr', '--event', event, '--evidence', runFile]);
  await onus.cli('`submit`', ['submit', ...BASE, '--evidence', runFile, '--out', submission]);
  await onus.cli('`judge`', ['judge', submission, ...BASE]);
  await onus.mcp('MCP: run and submit', BASE, async (call) => {
    const run = await call('onus_env_run', { command: COMMAND });
    assert.deepEqual((await call('onus_submit', { evidence: [run.manifest] })).problems, []);
  });
}
