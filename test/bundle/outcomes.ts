import { join } from 'node:path';
import { createBundle } from '../../src/bundle/create.ts';
import { EvidenceStore } from '../../src/evidence/store.ts';
import { serializeEvents } from '../../src/model/events.ts';
import { BASE, HEAD, report, row, run } from '../report/reports.ts';
import { tempDir, treeOf } from '../support/repo.ts';

export const ODD_TEST = `test/${'deep/'.repeat(25)}名 "q" \\ 100%\n.test.js`;

const start = {
  type: 'start',
  schemaVersion: 1,
  baseTip: BASE,
  baseCommit: BASE,
  headCommit: HEAD,
  request: { behavior: true },
};

/** A finished run with one finding, a log, coverage and a test file with an awkward name. */
export async function sampleOutcome({ log = 'expected 3 to be 4\n', runs = [], attachments = {} } = {}) {
  const store = new EvidenceStore(join(tempDir(), 'store'));
  const bytes = Buffer.from(log);
  const kept = Object.entries<Buffer>(attachments).map(async ([path, content]) => ({
    kind: 'attachment' as const,
    path,
    sha256: await store.putObject(content),
    size: content.length,
  }));
  const manifest = await store.putRun({
    schema: 1,
    commit: HEAD,
    treeId: 'e5'.repeat(20),
    command: 'node --test',
    exitCode: 1,
    startedAt: 1_800_000_000,
    finishedAt: 1_800_000_002,
    environment: { name: 'root', image: 'node:24', imageId: 'sha256:f6', isolated: true, hosts: [], secrets: [] },
    artifacts: [
      { kind: 'log', path: '-', sha256: await store.putObject(bytes), size: bytes.length },
      ...(await Promise.all(kept)),
    ],
  });
  const finding = { file: ODD_TEST, name: 'adds tax', line: 1, message: 'expected 3 to be 4' };
  const files = [{ file: 'src/price.js', changedRan: [[1, 1]], changedNotRan: [[2, 2]], gained: [], lost: [] }];
  return {
    report: report({
      verdict: 'fail',
      changes: [row('behavior-newly-failing', [finding])],
      behavior: { runs: [run('head', { manifest, failed: 1 })] },
      coverage: { available: true, changed: { lines: 2, ran: 1 }, files },
    }),
    events: serializeEvents([start, ...runs]),
    store,
    manifests: [manifest],
    base: treeOf({ [ODD_TEST]: 'old test\n' }),
    head: treeOf({ [ODD_TEST]: 'new test\n', 'src/price.js': 'ran();\nskipped();\n' }),
    coverage: { after: { 'src/price.js': { covered: [1], uncovered: [2] } } },
  };
}

export function bundleOf(outcome, options = {}) {
  const file = join(tempDir(), 'evidence.tar.zst');
  return createBundle(outcome, { file, ...options });
}
