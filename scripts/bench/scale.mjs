import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { benchCases } from './scale/cases.mjs';
import { EntryPoints } from './scale/entry-points.mjs';
import { benchMembers } from './scale/members.mjs';
import { benchSignals, benchSpans } from './scale/traces.mjs';
import { benchTree } from './scale/tree.mjs';

const JOBS = [
  { unit: 'files', full: 30_000, bench: benchTree },
  { unit: 'cases', full: 300_000, bench: benchCases },
  { unit: 'spans', full: 1_000_000, bench: benchSpans },
  { unit: 'signals', full: 100_000, bench: benchSignals },
  { unit: 'members', full: 200_000, bench: benchMembers },
];
const SHARES = { 'A thousandth': 1000, 'A tenth': 10, 'Full size': 1 };

/** Runs each command once at three sizes of its input, and prints its seconds and the peak memory of Onus's own process. */
export async function benchScale({ scratch, dist, node, image }) {
  const columns = ['Input at full size', 'Command', ...Object.keys(SHARES)];
  const lines = [columns, columns.map(() => '---')];
  for (const { unit, full, bench } of JOBS) {
    const rows = new Map();
    for (const share of Object.values(SHARES)) {
      const size = full / share;
      const dir = mkdtempSync(join(scratch, `${unit}-`));
      const onus = new EntryPoints({ dir, dist, node, image }, (command, seconds, megabytes) => {
        const cell = `${seconds.toFixed(1)} s, ${megabytes} MB`;
        rows.set(command, [...(rows.get(command) ?? []), cell]);
        console.error(`  ${size} ${unit}, ${command}: ${cell}`);
      });
      try {
        await bench(onus, size);
      } finally {
        onus.close();
        rmSync(dir, { recursive: true, force: true });
      }
    }
    const input = `${full.toLocaleString('en-US')} ${unit}`;
    lines.push(...[...rows].map(([command, cells], index) => [index === 0 ? input : '', command, ...cells]));
  }
  console.log(`${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}
