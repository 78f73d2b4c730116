import { unique } from '../core/lists.ts';
import { decodeText } from '../core/text.ts';
import { isUncommittedWork } from '../git/working-tree.ts';
import { languageOf } from '../languages/sources.ts';
import { isForeignSource } from '../map/graph/file-kinds.ts';
import type { Report } from '../model/report.ts';
import type { ArchiveMember } from './archive.ts';
import { CHANGED_SOURCES, changedSourcePath } from './layout.ts';
import type { Absence } from './manifest.ts';
import type { Outcome } from './outcome.ts';

const MB = 1024 * 1024;
const LIMIT = { oneSide: MB, allBytes: 32 * MB, files: 5000 };

/** The changed files that are not tests and can change a result, code first. */
export function changedSourceFiles({ files }: Report): string[] {
  return ['code', 'other'].flatMap((wanted) => files.filter(({ role }) => role === wanted).map(({ path }) => path));
}

/** Files that are not among those, but that a break was tried in: unchanged code, or code with tests inside. */
export function otherBrokenFiles(report: Report): string[] {
  const changed = new Set(changedSourceFiles(report));
  return unique(report.strength?.breaks.map(({ file }) => file) ?? []).filter((file) => !changed.has(file));
}

/** Both sides of each changed source, or neither. Every shard of a run keeps the same changed files. */
export async function* changedSources({ report, base, head }: Outcome): AsyncGenerator<ArchiveMember | Absence> {
  const repository = head.origin?.repository;
  const isUncommitted = repository !== undefined && (await isUncommittedWork(repository, report.head));
  let room = LIMIT.allBytes;
  for (const [index, file] of [...changedSourceFiles(report), ...otherBrokenFiles(report)].entries()) {
    if (room <= 0 || index === LIMIT.files) {
      yield { path: CHANGED_SOURCES, reason: 'The change is too large to keep all of its sources.' };
      return;
    }
    const members: ArchiveMember[] = [];
    // A working tree can hold a secret that nobody meant to commit, such as an untracked `.env`.
    const mayBeSecret = isUncommitted && !languageOf(file) && !isForeignSource(file);
    let reason = mayBeSecret ? 'Of uncommitted work, only source code is kept.' : undefined;
    for (const [side, tree] of [
      ['base', base],
      ['head', head],
    ] as const) {
      const entry = tree.entries.get(file);
      if (!entry) continue;
      const bytes = (entry.size ?? 0) > LIMIT.oneSide ? undefined : await entry.read();
      if (!bytes || bytes.length > LIMIT.oneSide) reason = 'It is over 1 MB.';
      else if (decodeText(bytes).includes('\0')) reason = 'It is not text.';
      else members.push({ path: changedSourcePath(side, file), bytes });
    }
    if (reason) {
      yield { path: changedSourcePath(head.has(file) ? 'head' : 'base', file), reason };
      continue;
    }
    room -= members.reduce((total, { bytes }) => total + bytes.length, 0);
    yield* members;
  }
}
