import { diffLines } from 'diff';
import type { Tree } from './tree.ts';

export interface FileChange {
  path: string;
  /** A rename is a deletion and an addition. */
  kind: 'added' | 'modified' | 'deleted';
}

/** Lines `oldStart` to `oldStart + oldCount - 1` became lines `newStart` to `newStart + newCount - 1`. Counts may be 0. */
export interface Hunk {
  oldStart: number;
  oldCount: number;
  newStart: number;
  newCount: number;
}

const MAX_LINE_EDITS = 4000;

export function diffTrees(base: Tree, head: Tree): FileChange[] {
  const changes: FileChange[] = [];
  for (const [path, after] of head.entries) {
    const before = base.entries.get(path);
    if (!before) changes.push({ path, kind: 'added' });
    else if (before.oid !== after.oid || before.mode !== after.mode) changes.push({ path, kind: 'modified' });
  }
  for (const path of base.entries.keys()) if (!head.has(path)) changes.push({ path, kind: 'deleted' });
  const pinned = (tree: Tree): ReadonlyMap<string, string> => tree.origin?.missingSubmodules ?? new Map();
  for (const path of new Set([...pinned(base).keys(), ...pinned(head).keys()])) {
    if (pinned(base).get(path) !== pinned(head).get(path)) changes.push({ path, kind: 'modified' });
  }
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Changed line ranges, without context. Texts too unlike to align quickly count as changed throughout. */
export function diffText(before: string, after: string): Hunk[] {
  const parts = diffLines(before, after, { maxEditLength: MAX_LINE_EDITS, stripTrailingCr: true });
  if (!parts) return [{ oldStart: 1, oldCount: countLines(before), newStart: 1, newCount: countLines(after) }];
  const hunks: Hunk[] = [];
  let oldLine = 1;
  let newLine = 1;
  let open: Hunk | undefined;
  for (const { added, removed, count } of parts) {
    if (added || removed) {
      if (!open) {
        open = { oldStart: oldLine, oldCount: 0, newStart: newLine, newCount: 0 };
        hunks.push(open);
      }
      open[added ? 'newCount' : 'oldCount'] += count;
    } else {
      open = undefined;
    }
    if (!added) oldLine += count;
    if (!removed) newLine += count;
  }
  return hunks;
}

/** The number that an old line has after the hunks. A line that they replace goes to the start of its replacement. */
export function carryLine(hunks: readonly Hunk[], line: number): number {
  const last = hunks.findLast(({ oldStart }) => oldStart <= line);
  if (!last) return line;
  const past = line - last.oldStart - last.oldCount;
  if (past >= 0) return last.newStart + last.newCount + past;
  return last.newCount > 0 ? last.newStart : Math.max(1, last.newStart - 1);
}

export function countLines(text: string): number {
  return text.split('\n').length - (text === '' || text.endsWith('\n') ? 1 : 0);
}
