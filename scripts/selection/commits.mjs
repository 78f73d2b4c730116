import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { damagedText } from './damages.mjs';

// With a fixed author and date, the same damage is always the same commit.
const IDENTITY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Onus'],
    [`GIT_${role}_EMAIL`, 'onus@onus.invalid'],
    [`GIT_${role}_DATE`, '2020-01-01T00:00:00Z'],
  ]),
);

/** Reads a commit and writes damaged children of it. The clone's files, index and branches stay as they are. */
export function openCommit(clone, ref) {
  const git = (args, { input, env } = {}) =>
    execFileSync('git', args, { cwd: clone, input, env: { ...process.env, ...IDENTITY, ...env }, maxBuffer: 2 ** 30 });
  const gitLine = (args, options) => git(args, options).toString().trim();
  const base = gitLine(['rev-parse', `${ref}^{commit}`]);
  const listing = git(['ls-tree', '-rz', base]).toString();
  const blobs = new Map(
    [...listing.matchAll(/(\d+) blob (\w+)\t([^\0]+)\0/g)].map(([, mode, id, path]) => [path, { mode, id }]),
  );
  const read = (path) => git(['cat-file', 'blob', blobs.get(path).id]).toString('latin1');

  function entryOf(path, text) {
    const id = gitLine(['hash-object', '-w', '--stdin'], { input: Buffer.from(text, 'latin1') });
    return `${blobs.get(path)?.mode ?? '100644'} ${id}\t${path}`;
  }

  function indexEntries(damage) {
    const { mode, id } = blobs.get(damage.path);
    if (!damage.line) return [`0 ${id}\t${damage.path}`, ...(damage.to ? [`${mode} ${id}\t${damage.to}`] : [])];
    return [entryOf(damage.path, damagedText(read(damage.path), damage))];
  }

  function commitEntries(entries) {
    const folder = mkdtempSync(join(tmpdir(), 'onus-damage-'));
    const env = { GIT_INDEX_FILE: join(folder, 'index') };
    try {
      git(['read-tree', base], { env });
      git(['update-index', '-z', '--index-info'], { env, input: entries.map((entry) => `${entry}\0`).join('') });
      return gitLine(['commit-tree', '--no-gpg-sign', '-p', base, '-m', 'Change', gitLine(['write-tree'], { env })]);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  return {
    base,
    paths: [...blobs.keys()],
    read,
    commit: (damage) => commitEntries(indexEntries(damage)),
    /** A path with no text is deleted. */
    commitTexts: (texts) =>
      commitEntries(texts.map(([path, text]) => (text === undefined ? `0 ${base}\t${path}` : entryOf(path, text)))),
  };
}
