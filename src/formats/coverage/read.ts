import { UserError } from '../../core/errors.ts';
import { jsonDocuments } from '../json-documents.ts';
import { reportText } from '../report-file.ts';
import { istanbulOf } from './istanbul.ts';
import type { CoverageReport } from './model.ts';
import { readGoProfile, readLcov } from './text.ts';

/** The family of a report's format, by its first line that is not blank or a comment. */
export function syntaxOf(text: string): 'empty' | 'xml' | 'json' | 'lcov' | 'go' | undefined {
  const first = /^[ \t]*(?!#|\/\/)(\S.{0,20})/m.exec(text)?.[1];
  if (first === undefined) return 'empty';
  if (first.startsWith('<')) return 'xml';
  if (first.startsWith('{')) return 'json';
  if (first.startsWith('mode:')) return 'go';
  return /^(TN|SF):/.test(first) ? 'lcov' : undefined;
}

/** Reads all of a report, whatever its name, or throws a `UserError` with the cause. */
export async function readCoverage(bytes: Uint8Array, name: string): Promise<CoverageReport> {
  return coverageOfText(reportText(bytes, name), name);
}

export async function coverageOfText(text: string, name: string): Promise<CoverageReport> {
  switch (syntaxOf(text)) {
    case 'lcov':
      return readLcov(text, name);
    case 'go':
      return readGoProfile(text, name);
    case 'json':
      return istanbulOf(jsonDocuments(text, name), name);
    case 'xml':
      if (/^\s*<(!doctype html|html)/i.test(text)) throw new UserError(`${name} is an HTML page, not a coverage file.`);
      return (await import('./xml.ts')).coverageOfXml(text, name);
    case 'empty':
      throw new UserError(`${name} is an empty file. Check that the tool that writes it ran to its end.`);
    default:
      throw new UserError(`${name} is not lcov, Cobertura, Istanbul, JaCoCo or a Go coverage profile.`);
  }
}

/** Go counts statements; the other formats count lines. */
export function countCoverage({ format, files }: CoverageReport): Record<string, string | number> {
  const measured = [...files.values()];
  if (format === 'go') {
    const blocks = measured.flatMap((file) => [...(file.blocks?.values() ?? [])]);
    const sum = (some: typeof blocks): number => some.reduce((total, { statements }) => total + statements, 0);
    return { format, files: files.size, statements: sum(blocks), statementsHit: sum(blocks.filter(({ hit }) => hit)) };
  }
  const lines = measured.flatMap((file) => [...file.lines.values()]);
  return { format, files: files.size, linesFound: lines.length, linesHit: lines.filter(Boolean).length };
}
