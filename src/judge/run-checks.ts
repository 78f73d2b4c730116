import type { Run } from '../model/events.ts';
import type { Manifest } from '../model/manifest.ts';
import type { Report, Verdict } from '../model/report.ts';
import { ROW_KINDS } from '../model/row-kinds.ts';
import type { Check, Decision } from './check.ts';
import { failureOf } from './evidence-checks.ts';

const DECISIONS: Record<Verdict, Decision> = {
  pass: 'approve',
  review: 'escalate',
  inconclusive: 'escalate',
  fail: 'reject',
};
const MAX_CASES = 10;

export function checkRerun(submitted: Manifest, manifest: Manifest, { manifest: id, outputTail = '' }: Run): Check {
  const check = (decision: Decision, detail: string): Check => ({ name: 're-run', decision, detail, run: id });
  const failure = failureOf(manifest);
  if (!failure) return check('approve', `${manifest.command}: passes again in a fresh environment.`);
  const tail = outputTail.trimEnd().split('\n').slice(-MAX_CASES).join('\n');
  const { hosts, secrets } = submitted.environment;
  const grants = [...hosts, ...secrets];
  const detail = `${manifest.command}: ${failure} in a fresh environment from the base's declaration.`;
  if (grants.length > 0) return check('escalate', `${detail} It did not have ${grants.join(', ')} there.\n${tail}`);
  return check(manifest.timedOut ? 'escalate' : 'reject', `${detail}\n${tail}`.trimEnd());
}

export function checkReport(report: Report, headline: string): Check {
  const findings = report.changes
    .filter(({ subkind }) => ROW_KINDS[subkind].verdict !== 'pass')
    .flatMap(({ subkind, cases }) =>
      cases.map(({ file, name }) => `${subkind}: ${[file, name].filter(Boolean).join(' > ')}`),
    );
  const detail = [headline, ...findings.slice(0, MAX_CASES)].join('\n');
  return { name: 'behavior', decision: DECISIONS[report.verdict], detail };
}
