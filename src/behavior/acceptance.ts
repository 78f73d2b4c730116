import { type Acceptance, acceptancesIn, wholeRowId } from '../model/acceptance.ts';
import { failsOn } from '../model/fail-on.ts';
import type { Report, Verdict } from '../model/report.ts';

export function verdictOf(findings: Pick<Report, 'changes' | 'behavior' | 'sandbox'>): Verdict {
  if (failsOn(findings, ['behavior', 'sandbox'])) return 'fail';
  if (failsOn(findings, ['partial'])) return 'inconclusive';
  const suspect = findings.sandbox?.findings.some(({ severity, acceptedBy }) => severity !== 'info' && !acceptedBy);
  return suspect || failsOn(findings, ['review']) ? 'review' : 'pass';
}

/**
 * The report with these acceptances in place of those that it had. Only a finding that asks for a review has an id,
 * so no other can be accepted. The first person to accept a finding is named.
 */
export function withAcceptances(report: Report, acceptances: readonly Acceptance[]): Report {
  if (acceptances.length === 0 && acceptancesIn(report).length === 0) return report;
  const people = new Map(acceptances.toReversed().map(({ id, by }) => [id, by]));
  const marked = <Found extends { id?: string }>(found: Found, byRow?: string): Found =>
    found.id === undefined ? found : { ...found, acceptedBy: people.get(found.id) ?? byRow };
  const changes = report.changes.map((row) => {
    const byRow = people.get(wholeRowId(row));
    return { ...row, cases: row.cases.map((found) => marked(found, byRow)) };
  });
  const sandbox = report.sandbox && { findings: report.sandbox.findings.map((found) => marked(found)) };
  return { ...report, changes, sandbox, verdict: verdictOf({ ...report, changes, sandbox }) };
}
