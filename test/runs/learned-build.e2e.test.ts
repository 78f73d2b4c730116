import { expect, test } from 'vitest';
import { onus } from '../support/cli.ts';
import { makeRepo } from '../support/repo.ts';

const PROJECT = {
  'package.json': { scripts: { test: 'node --test', build: 'node bundle.js' } },
  '.github/workflows/ci.yml':
    'on: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps: [{ run: npm run build }, { run: npm test }]\n',
  'onus.yaml': 'environment: { behavior: { breaks: 0, retries: 0 } }',
  'rate.js': 'exports.rate = 2;\n',
  'rate.test.js': "require('node:test')('has a rate', () => require('node:assert').ok(require('./rate.js').rate));\n",
};

test.each([
  ['only at the head is a new failure', "if (require('./rate.js').rate > 2) process.exit(1);", 'fail'],
  ['at the base too leaves the verdict to the tests', 'process.exit(1);', 'pass'],
])("a workflow's build that fails %s", async (_, bundle, verdict) => {
  const repo = makeRepo({ ...PROJECT, 'bundle.js': bundle });
  repo.commit({ 'rate.js': 'exports.rate = 3;\n' });
  const args = ['report', '--base', 'HEAD^', '--head', 'HEAD', '--behavior', '--sandbox', 'local', '--json'];
  expect(JSON.parse((await onus(repo.dir, args)).stdout).verdict).toBe(verdict);
});
