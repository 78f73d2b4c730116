import { UserError } from '../core/errors.ts';
import { CoverageReport } from './coverage-model.ts';
import { isObject, type JsonDocument, type JsonObject } from './report-file.ts';

export function istanbulOf(documents: Iterable<JsonDocument>, name: string): CoverageReport {
  const report = new CoverageReport('istanbul');
  for (const { value } of documents) {
    const document = value as JsonObject;
    // Jest's --json output carries the same map.
    for (const [key, entry] of Object.entries(isObject(document.coverageMap) ? document.coverageMap : document)) {
      // Some versions serialize the class that wraps the data.
      const data = isObject(entry) && isObject(entry.data) ? entry.data : entry;
      if (!isObject(data) || !isObject(data.statementMap) || !isObject(data.s)) throw notIstanbul(document, name);
      const file = report.file(typeof data.path === 'string' ? data.path : key);
      for (const [id, statement] of Object.entries(data.statementMap)) {
        const line = isObject(statement) && isObject(statement.start) ? statement.start.line : undefined;
        if (!Number.isInteger(line)) throw new UserError(`${name}: statement ${id} of ${key} has no start line.`);
        file.record(line as number, Number(data.s[id]) > 0);
      }
    }
  }
  return report;
}

function notIstanbul(document: JsonObject, name: string): UserError {
  if (isObject(document.total))
    return new UserError(`${name} is a coverage summary, which has no lines. Use coverage-final.json or lcov.`);
  if (isObject(document.meta) && isObject(document.files)) {
    return new UserError(
      `${name} is coverage.py's JSON, which Onus does not read. Use \`coverage xml\` or \`coverage lcov\`.`,
    );
  }
  return new UserError(`${name} is JSON, but not Istanbul's coverage-final.json: an entry has no statementMap.`);
}
