import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { run } from '../bench/measure.mjs';

const STRENGTH_ROWS = ['behavior-untested', 'behavior-unchecked', 'behavior-test-weakened'];

/** Onus's report and events for a change. A bundle that is already in `results` is read again. */
export async function reportOn({ clone, image, cli, results }, base, head) {
  const bundle = join(results, `${basename(clone)}-${head.slice(0, 8)}.tar.zst`);
  const flags = ['--base', base, '--head', head, '--sandbox-image', image, '--bundle', bundle];
  if (!existsSync(bundle)) await run(process.execPath, [cli, 'report', '--behavior', ...flags], { cwd: clone });
  const member = (name) => run('tar', ['-xOf', bundle, name]);
  const report = JSON.parse(await member('report.json'));
  const events = (await member('verdicts.ndjson')).trim().split('\n').map(JSON.parse);
  const findings = report.changes
    .filter(({ subkind }) => STRENGTH_ROWS.includes(subkind))
    .flatMap(({ cases }) => cases.map(({ file, line, message = '' }) => `${file}:${line} ${message.slice(0, 130)}`));
  return { ...report, events, findings };
}
