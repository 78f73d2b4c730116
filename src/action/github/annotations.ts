import * as core from '@actions/core';
import { rowsWhere } from '../../model/acceptance.ts';
import type { Report } from '../../model/report.ts';
import { ROW_KINDS } from '../../model/row-kinds.ts';
import { breakDiff, listedBreaks } from '../../report/strength-section.ts';
import { inert } from '../log.ts';

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: 'failure' | 'warning' | 'notice';
  title: string;
  message: string;
}

/** Every 50 annotations cost a request and a second. The summary counts the rest, and the bundle has them all. */
const MOST_ANNOTATIONS = 200;
const TITLE_BYTES = 255;
const MESSAGE_BYTES = 4000;
/** The runner shows at most this many annotations of each level from one step. */
const MOST_COMMANDS = 10;

/** Failures first. */
export function annotationsOf(report: Report): Annotation[] {
  const at = (level: Annotation['annotation_level']) =>
    rowsWhere('open', report.changes)
      .filter((row) => ROW_KINDS[row.subkind].annotation === level)
      .flatMap((row) => row.cases.filter(({ file }) => file !== '').map((found) => ({ level, row, found })));
  const unnoticed = listedBreaks(report).map((each) => ({
    level: 'notice' as const,
    row: { title: 'The tests still pass with this wrong edit:' },
    found: {
      file: each.file,
      line: each.line,
      name: 'No test notices a break here',
      message: breakDiff(each),
      reproduce: undefined,
    },
  }));
  return [...at('failure'), ...at('warning'), ...unnoticed].slice(0, MOST_ANNOTATIONS).map(({ level, row, found }) => {
    const line = Math.max(1, found.line ?? 1);
    const reproduce = found.reproduce && `Reproduce: ${found.reproduce}`;
    return {
      path: found.file,
      start_line: line,
      end_line: line,
      annotation_level: level,
      title: cutToBytes(inert(found.name || row.title), TITLE_BYTES),
      message: [row.title, found.message, reproduce]
        .flatMap((part) => (part ? [cutToBytes(inert(part), MESSAGE_BYTES)] : []))
        .join('\n\n'),
    };
  });
}

/** Annotates through the job's log, which needs no permission. */
export function annotateJob(annotations: readonly Annotation[]): void {
  for (const [level, annotate] of [
    ['failure', core.error],
    ['warning', core.warning],
    ['notice', core.notice],
  ] as const) {
    const shown = annotations.filter((each) => each.annotation_level === level).slice(0, MOST_COMMANDS);
    for (const { message, title, path, start_line } of shown) {
      annotate(message, { title, file: inert(path), startLine: start_line });
    }
  }
}

/** Never splits a character. */
export function cutToBytes(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes - Buffer.byteLength('…')));
  return `${text.slice(0, read)}…`;
}
