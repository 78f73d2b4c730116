import { diffText } from '../../git/diff.ts';
import { type Content, html } from '../../report/markup.ts';
import { type ListedLine, linesOf } from './listing.ts';

export interface FileSides {
  file: string;
  /** Empty where the side has no such file, and absent where it cannot be shown. */
  base?: string;
  head?: string;
}

const LONG_START = 400;

/** Every line of both sides, as one unified diff. */
export function diffLinesOf(base: string, head: string): ListedLine[] {
  const [before, after] = [linesOf(base), linesOf(head)];
  const lines: ListedLine[] = [];
  let [old, next] = [1, 1];
  const commonUpTo = (end: number): void => {
    for (; next < end; old++, next++) lines.push({ numbers: [old, next], text: after[next - 1] ?? '', notable: false });
  };
  for (const { oldCount, newStart, newCount } of diffText(base, head)) {
    commonUpTo(newStart);
    const removed = before.slice(old - 1, old - 1 + oldCount);
    const added = after.slice(next - 1, next - 1 + newCount);
    removed.forEach((text, index) => {
      const counterpart = oldCount === newCount ? added[index] : withSameStart(text, added);
      lines.push({ numbers: [old++, ''], text, change: 'removed', counterpart, notable: true });
    });
    added.forEach((text, index) => {
      const counterpart = oldCount === newCount ? removed[index] : withSameStart(text, removed);
      lines.push({ numbers: ['', next++], text, change: 'added', counterpart, notable: true });
    });
  }
  commonUpTo(after.length + 1);
  return lines;
}

/** Where lines do not pair up by their place, a long one is paired by its start, so that a late edit is still shown. */
function withSameStart(text: string, others: string[]): string | undefined {
  if (text.length < LONG_START) return undefined;
  const start = text.slice(0, LONG_START);
  return others.find((other) => other.startsWith(start));
}

export function sizesHtml(lines: ListedLine[]): Content {
  const [added, removed] = ['added', 'removed'].map((kind) => lines.filter(({ change }) => change === kind).length);
  return Boolean(added || removed) && html` <ins>+${added}</ins> <del>−${removed}</del>`;
}
