import { LIMITS } from '../core/limits.ts';
import { decodeText } from '../core/text.ts';
import { diffText, diffTrees } from '../git/diff.ts';
import type { Tree } from '../git/tree.ts';
import { languageOf } from '../languages/sources.ts';
import type { SkipKind, TestConventions } from '../model/runner.ts';

export interface SkipMarker {
  file: string;
  line: number;
  text: string;
  kind: SkipKind;
}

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

function patternsFor(path: string): TestConventions['skipPatterns'] {
  const conventions = languageOf(path)?.runners[0]?.conventions;
  // A build constraint hides tests only when it is in a file that can hold them.
  return conventions?.skipPatterns.filter(([kind]) => kind !== 'constraint' || conventions.files.test(path)) ?? [];
}

function markersIn(file: string, lines: string[]): SkipMarker[] {
  const patterns = patternsFor(file);
  return lines.flatMap((text, index) => {
    const kind = patterns.find(([, pattern]) => pattern.test(text))?.[0];
    const isComment = kind !== 'constraint' && /^(?:\/\/|\/?\*|#(?!!?\[))/.test(text);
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
