import { UserError } from '../../core/errors.ts';
import type { JsonDocument } from '../json-documents.ts';
import { isTable, numberOf, type Table } from '../loose.ts';
import { CoverageReport } from './model.ts';

export function istanbulOf(documents: Iterable<JsonDocument>, name: string): CoverageReport {
  const report = new CoverageReport('istanbul');
  for (const { value } of documents) {
    const document = value as Table;
    // Jest's --json output carries the same map.
    for (const [key, entry] of Object.entries(isTable(document.coverageMap) ? document.coverageMap : document)) {
      // Some versions serialize the class that wraps the data.
      const data = isTable(entry) && isTable(entry.data) ? entry.data : entry;
      if (!isTable(data) || !isTable(data.statementMap) || !isTable(data.s)) throw notIstanbul(document, name);
      const file = report.file(typeof data.path === 'string' ? data.path : key);
      for (const [id, statement] of Object.entries(data.statementMap)) {
        const line = isTable(statement) && isTable(statement.start) ? statement.start.line : undefined;
        if (!Number.isInteger(line)) throw new UserError(`${name}: statement ${id} of ${key} has no start line.`);
        file.record(line as number, numberOf(data.s[id]) > 0);
      }
    }
  }
  return report;
}

function notIstanbul(document: Table, name: string): UserError {
  if (isTable(document.total))
    return new UserError(`${name} is a coverage summary, which has no lines. Use coverage-final.json or lcov.`);
  if (isTable(document.meta) && isTable(document.files)) {
    return new UserError(
      `${name} is coverage.py's JSON, which Onus does not read. Use \`coverage xml\` or \`coverage lcov\`.`,
    );
  }
  return new UserError(`${name} is JSON, but not Istanbul's coverage-final.json: an entry has no statementMap.`);
}
