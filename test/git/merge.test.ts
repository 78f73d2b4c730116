import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carryLine, diffText } from '../../src/git/diff.ts';
import { mergeCommits } from '../../src/git/merge.ts';
import { Repository } from '../../src/git/repository.ts';
import { commitWorkingTree } from '../../src/git/working-tree.ts';
import { makeRepo, tempDir, writeFiles } from '../support/repo.ts';

const POEM = 'one\ntwo\nthree\nfour\nfive\nsix\n';

test('a merge has the tree that git gives, and one id in a full clone and a shallow one', async () => {
  const repo = makeRepo({ 'poem.txt': POEM });
  repo.branch('change', { 'new.txt': '' });
  const head = repo.commit({ 'poem.txt': POEM.replace('six', '6') });
  repo.git('checkout', '-q', 'main');
  repo.commit({ 'poem.txt': null, 'verse.txt': POEM });
  const tip = repo.commit({ 'verse.txt': POEM.replace('one', '1') });
  const commits = { tip, head, mergeBase: repo.base };
  const shallow = tempDir();
  repo.git('init', '-q', shallow);
  repo.git('-C', shallow, 'fetch', '-q', '--depth=1', `file://${repo.dir}`, ...Object.values(commits));
  repo.git('-C', shallow, 'config', 'merge.renames', 'false');

  const merge = await mergeCommits(await Repository.open(repo.dir), commits);
  expect(await mergeCommits(await Repository.open(shallow), commits)).toEqual(merge);
  expect(repo.git('status', '--porcelain')).toBe('');
  repo.git('merge', '-q', '--no-edit', head);
  const shape = (commit) => repo.git('log', '-1', '--format=%T %P', commit);
  expect(shape(merge.commit)).toBe(shape('HEAD'));
});

test('a conflict is named, whatever merge driver is checked out', async () => {
  const repo = makeRepo({ 'poem.txt': POEM });
  const tip = repo.branch('tip', { 'poem.txt': POEM.replace('two', 'deux') });
  const head = repo.branch('change', { 'poem.txt': POEM.replace('two', '2'), '.gitattributes': '* merge=union\n' });
  const merge = await mergeCommits(await Repository.open(repo.dir), { tip, head, mergeBase: repo.base });
  expect(merge).toEqual({ conflicts: ['poem.txt'] });
});

test('a line that an edit keeps is carried to its new place, and any other to a line of the file', () => {
  const lines = fc.subarray([...'abcdefghijkl'], { minLength: 1 });
  const property = fc.property(lines, lines, (before, after) => {
    const hunks = diffText(`${before.join('\n')}\n`, `${after.join('\n')}\n`);
    for (const [index, line] of before.entries()) {
      const carried = after[carryLine(hunks, index + 1) - 1];
      expect(after.includes(line) ? [line] : after).toContain(carried);
    }
  });
  fc.assert(property);
});

test('the working tree becomes a commit, and the files, index and refs stay as they were', async () => {
  const library = makeRepo({ 'lib.txt': 'old' });
  const repo = makeRepo({ '.gitignore': '*.log\n', 'edited.txt': 'old', 'gone.txt': '', 'staged.txt': 'old' });
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.dir, 'vendor');
  const head = repo.commit({});
  const repository = await Repository.open(repo.dir);
  const snapshot = () => commitWorkingTree(repository, (file) => file === join(repo.dir, 'out.json'));
  writeFiles(repo.dir, { 'debug.log': '', 'out.json': '', 'node_modules/a/index.js': '' });
  repo.git('init', '-q', 'nested');
  expect(await snapshot()).toBe(head);

  writeFiles(repo.dir, { 'staged.txt': 'staged' });
  repo.git('add', 'staged.txt');
  const edits = { 'edited.txt': 'new', 'staged.txt': 'later', 'new é/*.txt': 'untracked', 'vendor/lib.txt': 'new' };
  writeFiles(repo.dir, { ...edits, 'gone.txt': null });
  writeFileSync(join(repo.dir, '.git/index.lock'), '');
  const state = () => [readFileSync(join(repo.dir, '.git/index')), repo.git('for-each-ref'), repo.git('reflog')];
  const before = state();
  const commit = await snapshot();
  expect([state(), await snapshot(), repo.git('rev-parse', `${commit}^`)]).toEqual([before, commit, head]);
  const tree = await repository.tree(commit);
  expect(tree.paths().sort()).toEqual(['.gitignore', '.gitmodules', ...Object.keys(edits)].sort());
  for (const [path, text] of Object.entries(edits)) expect(await tree.readText(path)).toBe(text);
});
