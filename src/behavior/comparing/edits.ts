import { compareText, groupBy } from '../../core/lists.ts';
import type { EditHunk, PlanEvent } from '../../model/events.ts';
import type { History, Subject } from '../history.ts';

/** The share of a case's removed text that must turn up among the added lines for it to count as kept. */
const KEPT_SHARE = 0.6;
const SHOWN_FILES = 3;
const SHOWN_LINES = 40;

/** Relates the change's edits of tests and harness to single cases. */
export class Edits {
  readonly #hunks: Map<string, EditHunk[]>;
  /** Harness files that serve the same tests are kept together, since there may be thousands of each. */
  readonly #serving: { tests: Set<string>; files: string[] }[];
  /** For each edited file, the line of the next case after each case's line, at the base. */
  readonly #nextCaseLine = new Map<string, Map<number, number>>();
  /** The cases at the head in edited files, in the order of their lines. */
  readonly #headCases: { file: string; name: string; line: number }[];
  #addedPairs: Set<string> | undefined;

  constructor(plan: PlanEvent, histories: readonly History[]) {
    this.#hunks = new Map(plan.harness.map(({ file, hunks = [] }) => [file, hunks]));
    this.#serving = [...groupBy(plan.harness, ({ tests }) => tests)].map(([tests, group]) => ({
      tests: new Set(tests),
      files: group.map(({ file }) => file),
    }));
    const inEditedFiles = histories
      .flatMap((history) => history.subjects())
      .filter(({ file }) => this.#hunks.has(file));
    this.#headCases = inEditedFiles
      .flatMap((subject) => {
        const line = subject.seen.head[0]?.line;
        return line === undefined ? [] : [{ file: subject.file, name: leafName(subject), line }];
      })
      .sort((a, b) => compareText(a.file, b.file) || a.line - b.line);
    for (const [file, subjects] of groupBy(inEditedFiles, (subject) => subject.file)) {
      const lines = subjects.flatMap(({ seen }) => seen.base[0]?.line ?? []).sort((a, b) => a - b);
      this.#nextCaseLine.set(file, new Map(lines.map((line, index) => [line, lines[index + 1] ?? Infinity])));
    }
  }

  /** The case's own lines, or a harness file that serves it, were edited. */
  explains(subject: Subject): boolean {
    return subject.file === '' || this.#filesServing(subject.file).length > 0 || this.#ownHunks(subject).length > 0;
  }

  /** The edited files that stand between the subject's old and new result. */
  #filesAround({ file }: Subject): string[] {
    if (file === '') return [...this.#hunks.keys()];
    return [...(this.#hunks.has(file) ? [file] : []), ...this.#filesServing(file)];
  }

  #filesServing(test: string): string[] {
    return this.#serving.flatMap(({ tests, files }) => (tests.has(test) ? files : [])).filter((file) => file !== test);
  }

  /** The edit that best explains the subject: the one to the case itself, or else those to its file and harness. */
  diffs(subject: Subject): { file: string; diff: string }[] {
    const own = this.#ownHunks(subject);
    // Lines that were only added after a case usually belong to a new case, so rewritten lines come first.
    const rewritten = own.filter(({ removed }) => removed.length > 0);
    if (own.length > 0) {
      const shown = rewritten.length > 0 ? rewritten : own;
      const moved = this.#movedTo(subject, shown);
      if (moved?.file === subject.file) return [{ file: subject.file, diff: unified([...shown, ...moved.hunks]) }];
      return [
        { file: subject.file, diff: unified(shown) },
        ...(moved ? [{ file: moved.file, diff: unified(moved.hunks) }] : []),
      ];
    }
    return this.#filesAround(subject)
      .filter((file) => this.#hunks.get(file)?.length)
      .slice(0, SHOWN_FILES)
      .map((file) => ({ file, diff: unified(this.#hunks.get(file) ?? []) }));
  }

  /** For a case whose first line was removed: the added lines of the case with its name, if `shown` lacks them. */
  #movedTo(subject: Subject, shown: EditHunk[]): { file: string; hunks: EditHunk[] } | undefined {
    const start = this.#range(subject)?.start;
    if (!shown.some(({ oldStart, removed }) => oldStart === start && removed.length > 0)) return undefined;
    const name = leafName(subject);
    const namesakes = this.#headCases.filter((each) => each.name === name);
    const now = namesakes.find(({ file }) => file === subject.file) ?? namesakes[0];
    if (!now) return undefined;
    const { file, line } = now;
    const end = this.#headCases.find((each) => each.file === file && each.line > line)?.line ?? Infinity;
    const hunks = (this.#hunks.get(file) ?? [])
      .filter(({ newStart }) => file !== subject.file || !shown.some((hunk) => hunk.newStart === newStart))
      .filter(({ newStart, added }) => added.length > 0 && newStart < end && newStart + added.length > line)
      .map(({ oldStart, newStart, added }) => ({
        oldStart,
        newStart: Math.max(newStart, line),
        removed: [],
        added: added.slice(Math.max(0, line - newStart), end - newStart),
      }));
    return hunks.length > 0 ? { file, hunks } : undefined;
  }

  /** Whether the text that the edit removed from a case was added elsewhere, which shows a rename or a move. */
  keepsBody(subject: Subject): boolean {
    if (!this.#range(subject)) return true;
    const removed = this.#ownHunks(subject).flatMap((hunk) => hunk.removed);
    const inName = new Set(wordsOf(subject.name));
    const pairs = wordPairs(removed.join('\n'), inName);
    this.#addedPairs ??= new Set([...this.#hunks.values()].flat().flatMap(({ added }) => wordPairs(added.join('\n'))));
    return pairs.filter((pair) => this.#addedPairs?.has(pair)).length >= pairs.length * KEPT_SHARE;
  }

  /** The lines of a case at the base: from its own line to the next case's. */
  #range({ file, seen }: Subject): { start: number; end: number } | undefined {
    const start = seen.base[0]?.line;
    return start === undefined ? undefined : { start, end: this.#nextCaseLine.get(file)?.get(start) ?? Infinity };
  }

  /** The hunks that touch the case, with only its share of their removed lines. */
  #ownHunks(subject: Subject): EditHunk[] {
    const hunks = this.#hunks.get(subject.file) ?? [];
    const range = this.#range(subject);
    if (!range) return hunks;
    return hunks
      .filter(({ oldStart, removed }) => oldStart < range.end && oldStart + removed.length > range.start)
      .map((hunk) => ({
        ...hunk,
        oldStart: Math.max(hunk.oldStart, range.start),
        removed: hunk.removed.slice(Math.max(0, range.start - hunk.oldStart), range.end - hunk.oldStart),
      }));
  }
}

export function leafName({ name }: Subject): string {
  return name.split(' > ').at(-1) ?? name;
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]+/gu) ?? [];
}

function wordPairs(text: string, without = new Set<string>()): string[] {
  const words = wordsOf(text);
  return words.slice(1).flatMap((word, index) => {
    const previous = words[index] ?? '';
    return without.has(word) || without.has(previous) ? [] : [`${previous} ${word}`];
  });
}

function unified(hunks: readonly EditHunk[]): string {
  const half = SHOWN_LINES / 2;
  const shown = (sign: string, lines: string[]): string[] => [
    ...lines.slice(0, half).map((line) => sign + line),
    ...(lines.length > half ? [`${sign}… ${lines.length - half} more lines`] : []),
  ];
  const lines: string[] = [];
  for (const { oldStart, newStart, removed, added } of hunks) {
    if (lines.length >= SHOWN_LINES) return [...lines, ' … more edits follow'].join('\n');
    lines.push(
      `@@ -${oldStart},${removed.length} +${newStart},${added.length} @@`,
      ...shown('-', removed),
      ...shown('+', added),
    );
  }
  return lines.join('\n');
}
