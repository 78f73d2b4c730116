import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { EvidenceStore } from '../../src/evidence/store.ts';
import { DIALECTS } from '../changes/dialects.ts';
import { pullRequest, reportOn, rowsOf } from '../changes/pull-request.ts';
import { onus } from '../support/cli.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';

const code = (body) => ({ 'src/price.js': `exports.price = (n) => {\n  return ${body};\n};\n` });
const tests = (...checks) => ({
  'src/price.test.js': `const test = require('node:test');\nconst assert = require('assert');\nconst { price } = require('./price.js');\n${checks
    .map((check, nth) => `test('case ${nth}', () => {\n  assert.ok(${check});\n});\n`)
    .join('')}`,
});
const BASE = {
  'package.json': { scripts: { test: 'node --test', build: 'sleep 1.1 && mkdir built && cp src/price.js built' } },
  '.github/workflows/ci.yml': {
    on: ['pull_request'],
    jobs: { test: { 'runs-on': 'ubuntu-latest', steps: [{ run: 'npm run build' }, { run: 'npm test' }] } },
  },
  ...code('n * 2'),
  ...tests('price(2) === 4'),
};

async function reportWithFootprints(head) {
  const repo = pullRequest(BASE, head, { environment: { behavior: { breaks: 3 } } });
  await onus(repo.dir, ['footprints', '--ref', 'main', '--sandbox-image', IMAGES.toolchain]);
  const report = await reportOn(repo);
  return { ...report, builds: report.stderr.match(/build \(\w+\)$/gm) };
}

test.skipIf(!hasEngine)("only the head's run loads the unselected files of a runner that has one process", async () => {
  const { root, code, tests } = DIALECTS.unittest;
  const cases = ['price() > 9', 'price() > 10'].map((check, nth) => ({ name: `case${nth}`, check }));
  const idle = tests('idle', [{ name: 'idles', check: 'True' }], { top: "print('idle was loaded')" });
  const base = { ...root(), ...code('shop', 10), ...tests('shop', cases.slice(0, 1)), ...code('idle', 1), ...idle };
  const repo = pullRequest(base, { ...code('shop', 11), ...tests('shop', cases) });
  await onus(repo.dir, ['footprints', '--ref', 'main', '--sandbox-image', IMAGES.toolchain]);
  const { verdict, behavior } = await reportOn(repo);
  expect([verdict, behavior.newTests[0].atBase]).toEqual(['pass', 'failed']);
  const store = new EvidenceStore(join(repo.dir, '.git/onus/evidence'));
  const loaded = {};
  for (const { side, manifest: id } of behavior.runs) {
    const [log] = (await store.readRun(id)).manifest.artifacts;
    loaded[side] = String(await store.readObject(log.sha256)).includes('idle was loaded');
  }
  expect(loaded).toEqual({ base: false, head: true, cross: false, reverse: false });
});

describe.skipIf(!hasEngine)('a build that is learned from a workflow', () => {
  const undoIn = ({ strength }) => strength.breaks.find(({ after }) => after.includes('n * 2'));

  test('is made once when no test uses it', async () => {
    const report = await reportWithFootprints({ ...code('n + 2'), ...tests('price(2) === 4', 'price(3) === 5') });
    expect(report.builds).toHaveLength(1);
    expect(report.behavior.runs.map(({ side }) => side).sort()).toEqual(['base', 'cross', 'head', 'reverse']);
    expect(report.behavior.newTests).toMatchObject([{ name: 'case 1', atBase: 'failed' }]);
    expect(undoIn(report)).toMatchObject({ noticedBy: { name: 'case 1' } });
  });

  test('is made for each run whose new test turns out to use it', async () => {
    const ofBuilt = "require('../built/price.js').price(3) === 5";
    const report = await reportWithFootprints({ ...code('n + 2'), ...tests('price(2) === 4', ofBuilt) });
    expect(report.behavior.newTests).toMatchObject([{ name: 'case 1', atBase: 'failed' }]);
    expect(undoIn(report)).toMatchObject({ noticedBy: { name: 'case 1' } });
    expect(report.verdict).toBe('pass');
  });

  test("does not keep the cross run from the base's tests", async () => {
    const report = await reportWithFootprints({ ...code('n * 3'), ...tests('price(2) === 6') });
    expect(rowsOf(report)).toEqual({ src: ['changed'] });
  });
});
