import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { inlineEntry, Tree } from '../../src/git/tree.ts';

/** Removed when the test ends. Pass a concurrent test's own `onTestFinished`. */
export function tempDir(onFinished = onTestFinished) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'test-onus-')));
  onFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

const asContent = (value) =>
  typeof value === 'string' || Buffer.isBuffer(value) ? value : `${JSON.stringify(value, null, 2)}\n`;

/** Objects are written as JSON; `null` deletes. */
export function writeFiles(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(dir, path);
    if (content === null) {
      rmSync(file, { recursive: true });
    } else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, asContent(content));
    }
  }
}

/** A real repository with `files` committed on `main`. */
export function makeRepo(files, dir = tempDir()) {
  const git = (...args) =>
    execFileSync(
      'git',
      [
        '-C',
        dir,
        '-c',
        'user.name=Onus tests',
        '-c',
        'user.email=tests@onus.invalid',
        '-c',
        'commit.gpgsign=false',
        ...args,
      ],
      { encoding: 'utf8', stdio: 'pipe' },
    ).trim();
  const commit = (changes, message = 'Change') => {
    writeFiles(dir, changes);
    git('add', '--all', '--force');
    git('commit', '-q', '--allow-empty', '-m', message);
    return git('rev-parse', 'HEAD');
  };
  /** Commits `changes` on a new branch off `main`. */
  const branch = (name, changes) => {
    git('checkout', '-q', '-B', name, 'main');
    return commit(changes);
  };
  git('init', '-q', '-b', 'main');
  return { dir, git, commit, branch, base: commit(files, 'Start') };
}

export function treeOf(files) {
  return new Tree(new Map(Object.entries(files).map(([path, content]) => [path, inlineEntry(asContent(content))])));
}
