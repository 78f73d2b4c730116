import { remember } from '../../core/collections.ts';
import { UserError } from '../../core/errors.ts';
import { CoverageReport, type MeasuredFile } from './model.ts';

/** Go's ranges are expanded line by line. Real ones span far fewer lines than the profile has characters, plus this. */
const SPARE_BLOCK_LINES = 1_000_000;

function* linesOf(text: string): Generator<[line: string, number: number]> {
  const breaks = /\r\n|\r|\n|$/g;
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = breaks.exec(text) as RegExpExecArray;
    const line = text.slice(start, found.index).trim();
    start = found.index + Math.max(1, found[0].length);
    if (line !== '' && !line.startsWith('#')) yield [line, number];
  }
}

function faultAt(name: string, line: number, fault: string): UserError {
  return new UserError(`${name}, line ${line}: ${fault}.`);
}

export function readLcov(text: string, name: string): CoverageReport {
  const report = new CoverageReport('lcov');
  let test = '';
  let file: MeasuredFile | undefined;
  for (const [line, number] of linesOf(text)) {
    if (line.startsWith('DA:')) {
      const [, at, count] = /^DA:\s*(\d+)\s*,\s*(-?\d[\d.eE+]*)\s*(,.*)?$/.exec(line) ?? [];
      if (!file) throw faultAt(name, number, 'a DA record outside any SF record');
      if (!count) throw faultAt(name, number, 'expected DA:<line>,<count>');
      const hit = Number(count) > 0;
      file.record(Number(at), hit);
      if (!hit || !test) continue;
      file.byTest ??= new Map();
      remember(file.byTest, test, () => []).push(Number(at));
    } else if (line.startsWith('SF:')) {
      if (file) throw faultAt(name, number, 'the record before it has no end_of_record, so it may have been cut short');
      file = report.file(line.slice(3).trim());
    } else if (line.startsWith('TN:')) {
      test = line.slice(3).trim();
    } else if (line === 'end_of_record') {
      file = undefined;
    }
  }
  if (file)
    throw new UserError(`${name} is lcov whose last record has no end_of_record, so it may have been cut short.`);
  return report;
}

export function readGoProfile(text: string, name: string): CoverageReport {
  const report = new CoverageReport('go');
  let linesLeft = text.length + SPARE_BLOCK_LINES;
  for (const [line, number] of linesOf(text)) {
    // Profiles are often joined by concatenation, headers and all.
    if (/^mode: ?(set|count|atomic)$/.test(line)) continue;
    const [, path, range = '', first, last, statements, count] =
      /^(.+):((\d{1,9})\.\d+,(\d{1,9})\.\d+)\s+(\d+)\s+(\d+)$/.exec(line) ?? [];
    if (!path) throw faultAt(name, number, 'not a block of a Go coverage profile. The file may have been cut short');
    const file = report.file(path);
    file.blocks ??= new Map();
    const known = file.blocks.get(range);
    const hit = Number(count) > 0;
    if (known && (known.hit || !hit)) continue;
    linesLeft -= Math.max(0, Number(last) - Number(first));
    if (linesLeft < 0)
      throw faultAt(name, number, 'its blocks span more lines than a profile of this size can measure');
    file.blocks.set(range, { statements: Number(statements), hit });
    if (Number(statements) > 0) for (let at = Number(first); at <= Number(last); at++) file.record(at, hit);
  }
  return report;
}
