import { posix } from 'node:path';
import { LIMITS } from '../core/limits.ts';
import { decodeText } from '../core/text.ts';
import { diffText, diffTrees } from '../git/diff.ts';
import type { Tree } from '../git/tree.ts';

export interface SkipMarker {
  file: string;
  line: number;
  text: string;
  /** `only` skips the other cases; `constraint` keeps a whole Go file out of the build. */
  kind: 'skip' | 'only' | 'constraint';
}

type Patterns = [kind: SkipMarker['kind'], pattern: RegExp][];

const JAVASCRIPT: Patterns = [
  [
    'only',
    /\b(?:it|test|describe|suite|context|specify)(?:\.\w+){0,3}\.only\b|^f(?:it|describe)[(.]|[{,]\s*only: ?true/,
  ],
  ['skip', /\b(?:it|test|describe|suite|context|specify)(?:\.\w+){0,3}\.(?:skip|skipIf|runIf|todo)\b/],
  ['skip', /^x(?:it|test|describe|context|specify)[(.]|\b(?:this|t|ctx|task)\.(?:skip|todo)\(|^skip\(/],
  ['skip', /(?:^|[{,]\s*)(?:skip|todo): ?(?!false|\d)\S/],
];
const PYTHON: Patterns = [
  ['skip', /\bmark\.(?:skip|skipif|xfail)\b|\bpytest\.(?:skip|xfail|importorskip)\(/],
  ['skip', /^@(?:unittest\.)?skip(?:If|Unless)?\b|\.skipTest\(|\braise (?:unittest\.)?SkipTest\b/],
];
const GO: Patterns = [
  ['skip', /\.Skip(?:f|Now)?\(/],
  ['constraint', /^\/\/(?:go:build| ?\+build) /],
];

/** Skip markers on lines that the change added to `isTestCode` files. Re-indenting or moving a file adds none. */
export async function addedSkipMarkers(
  base: Tree,
  head: Tree,
  isTestCode: (path: string) => boolean,
): Promise<SkipMarker[]> {
  const changes = diffTrees(base, head).filter(({ path }) => patternsFor(path).length > 0 && isTestCode(path));
  const removed = new Map<string, number>();
  const added: SkipMarker[] = [];
  for (const { path } of changes.filter((change) => change.kind === 'deleted')) {
    for (const { text } of markersIn(path, await trimmedLines(base, path)))
      removed.set(text, (removed.get(text) ?? 0) + 1);
  }
  for (const { path, kind } of changes) {
    const after = await trimmedLines(head, path);
    const markers = markersIn(path, after);
    if (markers.length === 0) continue;
    const hunks = diffText(`${(await trimmedLines(base, path)).join('\n')}\n`, `${after.join('\n')}\n`);
    const newLines = new Set(
      hunks.flatMap(({ newStart, newCount }) => Array.from({ length: newCount }, (_, offset) => newStart + offset)),
    );
    for (const marker of markers.filter(({ line }) => newLines.has(line))) {
      const moved = kind === 'added' ? (removed.get(marker.text) ?? 0) : 0;
      if (moved > 0) removed.set(marker.text, moved - 1);
      else added.push(marker);
    }
  }
  return added;
}

function patternsFor(path: string): Patterns {
  const extension = posix.extname(path);
  if (/^\.[cm]?[jt]sx?$/.test(extension)) return JAVASCRIPT;
  if (extension === '.py') return PYTHON;
  return extension === '.go' ? GO : [];
}

function markersIn(file: string, lines: string[]): SkipMarker[] {
  const patterns = patternsFor(file);
  return lines.flatMap((text, index) => {
    const kind = patterns.find(([, pattern]) => pattern.test(text))?.[0];
    const isComment = kind !== 'constraint' && /^(?:\/\/|\/?\*|#)/.test(text);
    return kind && !isComment ? [{ file, line: index + 1, text, kind }] : [];
  });
}

async function trimmedLines(tree: Tree, path: string): Promise<string[]> {
  const bytes = await tree.read(path);
  if (!bytes || bytes.length > LIMITS.parsedSourceBytes) return [];
  return decodeText(bytes)
    .split('\n')
    .map((line) => line.trim());
}
