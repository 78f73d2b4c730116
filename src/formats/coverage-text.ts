import { UserError } from '../core/errors.ts';
import { CoverageReport, type MeasuredFile } from './coverage-model.ts';

/** No source file that Onus would match is longer, and a range is expanded line by line. */
const MAX_BLOCK_LINES = 100_000;

function* linesOf(text: string): Generator<[line: string, number: number]> {
  const breaks = /\r\n|\r|\n|$/g;
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = breaks.exec(text) as RegExpExecArray;
    const line = text.slice(start, found.index).trim();
    start = found.index + Math.max(1, found[0].length);
    if (line !== '' && !line.startsWith('#')) yield [line, number];
  }
}

export function readLcov(text: string, name: string): CoverageReport {
  const report = new CoverageReport('lcov');
  let test = '';
  let file: MeasuredFile | undefined;
  let unclosed = false;
  for (const [line, number] of linesOf(text)) {
    if (line.startsWith('DA:')) {
      const [, at, count] = /^DA:\s*(\d+)\s*,\s*(-?\d[\d.eE+]*)\s*(,.*)?$/.exec(line) ?? [];
      if (!file || !count) {
        throw new UserError(
          `${name}, line ${number}: ${file ? 'expected DA:<line>,<count>' : 'a DA record outside any SF record'}.`,
        );
      }
      const hit = Number(count) > 0;
      file.record(Number(at), hit);
      if (!hit || !test) continue;
      file.byTest ??= new Map();
      if (!file.byTest.has(test)) file.byTest.set(test, []);
      file.byTest.get(test)?.push(Number(at));
    } else if (line.startsWith('SF:')) {
      file = report.file(line.slice(3).trim());
      unclosed = true;
    } else if (line.startsWith('TN:')) {
      test = line.slice(3).trim();
    } else if (line === 'end_of_record') {
      file = undefined;
      unclosed = false;
    }
  }
  if (unclosed)
    throw new UserError(`${name} is lcov whose last record has no end_of_record, so it may have been cut short.`);
  return report;
}

export function readGoProfile(text: string, name: string): CoverageReport {
  const report = new CoverageReport('go');
  for (const [line, number] of linesOf(text)) {
    // Profiles are often joined by concatenation, headers and all.
    if (/^mode: ?(set|count|atomic)$/.test(line)) continue;
    const [, path, range = '', first, last, statements, count] =
      /^(.+):((\d+)\.\d+,(\d+)\.\d+)\s+(\d+)\s+(\d+)$/.exec(line) ?? [];
    if (path === undefined || Number(last) - Number(first) > MAX_BLOCK_LINES) {
      throw new UserError(
        `${name}, line ${number}: not a block of a Go coverage profile. The file may have been cut short.`,
      );
    }
    const file = report.file(path);
    file.blocks ??= new Map();
    const known = file.blocks.get(range);
    const hit = Number(count) > 0;
    if (known && (known.hit || !hit)) continue;
    file.blocks.set(range, { statements: Number(statements), hit });
    if (Number(statements) > 0) for (let at = Number(first); at <= Number(last); at++) file.record(at, hit);
  }
  return report;
}
