import { openCommit } from '../selection/commits.mjs';
import { readCoverage } from './coverage.mjs';

/** Sets a report against the project's own tools. Each check is a pair of what was checked and whether it held. */
export async function checkReport(report, { clone, coverage }, yardstick) {
  const head = openCommit(clone, report.head);
  const measured = await yardstick.run(head.base, { command: coverage });
  if (!measured.passed) return undefined;
  const breaks = [];
  for (const shown of report.strength?.breaks.filter(({ noticedBy }) => !noticedBy) ?? []) {
    const { passed } = await yardstick.run(head.commitTexts([[shown.file, withBreak(head.read(shown.file), shown)]]));
    breaks.push([`${shown.file}:${shown.line}`, passed]);
  }
  const isDisturbed = ['fail', 'inconclusive'].includes(report.verdict) || report.behavior.flaky.length > 0;
  return {
    statements: statementsOf(report, readCoverage(measured.output)),
    breaks,
    verdicts: [[report.verdict, !isDisturbed]],
  };
}

function statementsOf({ events }, hasRun) {
  const ran = new Set(events.flatMap((event) => (event.type === 'watched' ? event.ran : [])));
  const files = events.findLast(({ type }) => type === 'changed-code')?.files ?? [];
  return files.flatMap(({ path, sites }) =>
    sites
      .filter((site) => site.kind === 'statement' && sites.find(({ line }) => line === site.line) === site)
      .filter(({ line }) => hasRun(path, line) !== undefined)
      .map(({ line, probe }) => [`${path}:${line}`, ran.has(probe) === hasRun(path, line)]),
  );
}

function withBreak(text, { line, before, after }) {
  const lines = text.split('\n');
  const replacement = Buffer.from(after).toString('latin1');
  lines.splice(line - 1, before === '' ? 0 : before.split('\n').length, replacement);
  return lines.join('\n');
}
