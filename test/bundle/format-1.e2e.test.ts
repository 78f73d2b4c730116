// The fixtures are a real run of the demo, as format 1 wrote it. Never make them again: if this fails, mend the reader.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { reportOf } from '../../src/behavior/report.ts';
import { openBundle } from '../../src/bundle/open.ts';
import { viewBundle } from '../../src/bundle/view.ts';
import { EvidenceStore } from '../../src/evidence/store.ts';
import { mergeBundles } from '../../src/jobs/merge.ts';
import { readSavedReport } from '../../src/jobs/steps/saved-reports.ts';
import { parseEvents } from '../../src/model/events.ts';
import { onus, PROJECT_ROOT } from '../support/cli.ts';
import { tempDir } from '../support/repo.ts';

const FIXTURES = join(PROJECT_ROOT, 'fixtures/bundle/format-1');
const BUNDLE = join(FIXTURES, 'demo.tar.zst');

const DEMO_REPORT = {
  verdict: 'review',
  changes: [{ subkind: 'behavior-changed', cases: [{ name: 'ten items get the bulk discount' }] }],
  behavior: { status: 'complete', newTests: [{ atBase: 'failed' }] },
};

test('a bundle of format 1 verifies with its signature, and can be viewed and merged', async () => {
  const verified = await onus(FIXTURES, ['bundle', 'verify', BUNDLE, '--key-public', 'signer.pub', '--json']);
  expect(verified.json).toMatchObject({ ok: true, signed: true, formatVersion: 1 });
  expect((await openBundle(BUNDLE)).report).toMatchObject(DEMO_REPORT);

  const page = await viewBundle(BUNDLE);
  for (const shown of ['total(200, 10), 1800', 'a few items cost full price']) expect(page).toContain(shown);
  expect(page).not.toContain('not in the bundle');
  expect((await mergeBundles([BUNDLE], { file: join(tempDir(), 'merged.tar.zst') })).report).toMatchObject(DEMO_REPORT);
});

test('a store of format 1 gives back its report, runs and artifacts', async () => {
  const store = new EvidenceStore(join(FIXTURES, 'store'));
  const events = await readSavedReport(store.dir);
  expect(events).toBe((await openBundle(BUNDLE)).events);
  const report = reportOf(parseEvents(events));
  expect(report).toMatchObject(DEMO_REPORT);

  const runs = await store.listRuns();
  expect(runs.map(({ id }) => id).sort()).toEqual(report.behavior.runs.map(({ manifest }) => manifest).sort());
  for (const { sha256, size } of runs.flatMap(({ manifest }) => manifest.artifacts)) {
    expect(await store.readObject(sha256)).toHaveLength(size);
  }
});
