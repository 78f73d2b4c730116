import { execFileSync } from 'node:child_process';
import { chmodSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffText, diffTrees } from '../../src/git/diff.ts';
import { treeOfFolder } from '../../src/git/folder.ts';
import { Repository } from '../../src/git/repository.ts';
import { makeRepo, tempDir } from '../support/repo.ts';

test('a tree has the exact names, modes and bytes of its commit', async () => {
  const large = Buffer.alloc(3_000_000, 'ab\n\0');
  const files = {
    '.gitattributes': 'hidden export-ignore\n',
    hidden: 'kept',
    empty: '',
    'a "b"\n\té': 'odd',
    'run.sh': 'true',
    large,
  };
  const repo = makeRepo(files);
  chmodSync(join(repo.dir, 'run.sh'), 0o755);
  symlinkSync('/etc/passwd', join(repo.dir, 'link'));
  for (const byte of [0xfe, 0xff])
    writeFileSync(Buffer.concat([Buffer.from(`${repo.dir}/n`), Buffer.of(byte)]), String(byte));
  const tree = await (await Repository.open(repo.dir)).tree(repo.commit({}));

  const read = await Promise.all(Object.keys(files).map((path) => tree.read(path)));
  expect(Object.values(files).map((content, index) => Buffer.from(content).equals(read[index]))).not.toContain(false);
  expect(['run.sh', 'link', 'hidden'].map((path) => tree.entries.get(path).mode)).toEqual([
    'executable',
    'symlink',
    'file',
  ]);
  expect(await tree.readText('link')).toBe('/etc/passwd');
  expect([await tree.readText('n\\xfe'), tree.entries.get('n\\xff').rawPath]).toEqual(['254', Buffer.of(0x6e, 0xff)]);
});

test('a replace ref does not stand in for the commit', async () => {
  const repo = makeRepo({ a: 'real' });
  repo.git('replace', repo.base, repo.branch('other', { a: 'stand-in' }));
  expect(await (await (await Repository.open(repo.dir)).tree(repo.base)).readText('a')).toBe('real');
});

test('a submodule’s files are part of the tree, and one that is absent still shows as changed', async () => {
  const inner = makeRepo({ 'lib.js': 'one' });
  const repo = makeRepo({ a: '' });
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', inner.dir, 'vendor');
  const present = repo.commit({});
  repo.git('update-index', '--cacheinfo', `160000,${'1'.repeat(40)},vendor`);
  repo.git('commit', '-qm', 'Pin a commit that is not here');
  const repository = await Repository.open(repo.dir);
  const [before, after] = await Promise.all([repository.tree(present), repository.tree(repo.git('rev-parse', 'HEAD'))]);
  expect(await before.readText('vendor/lib.js')).toBe('one');
  expect(diffTrees(before, after).map(({ path }) => path)).toEqual(['vendor', 'vendor/lib.js']);
});

test('a folder reads like its commit, without what git ignores', async () => {
  const repo = makeRepo({ '.gitignore': 'built\n', 'src/a.js': 'a' });
  writeFileSync(join(repo.dir, 'built'), '');
  const committed = await (await Repository.open(repo.dir)).tree(repo.base);
  expect((await treeOfFolder(repo.dir)).digest()).toBe(committed.digest());
});

test('a tree that names a billion files is refused without being read', async () => {
  const repo = makeRepo({ a: '' });
  let tree = repo.git('rev-parse', 'HEAD^{tree}');
  for (let level = 0; level < 9; level++) {
    const input = Array.from({ length: 10 }, (_, index) => `040000 tree ${tree}\t${String(index).repeat(200)}\n`).join(
      '',
    );
    tree = execFileSync('git', ['-C', repo.dir, 'mktree'], { input, encoding: 'utf8' }).trim();
  }
  const repository = await Repository.open(repo.dir);
  await expect(repository.tree(repo.git('commit-tree', '-m', 'Huge', tree))).rejects.toThrow('limit of 500,000 files');
});

test('mistakes name their remedy', async () => {
  await expect(Repository.open(tempDir())).rejects.toThrow(/inside a git repository/);
  const repo = makeRepo({ a: '' });
  repo.git('checkout', '-q', '--orphan', 'unrelated');
  const repository = await Repository.open(repo.dir);
  await expect(repository.mergeBase(repo.base, repo.commit({ b: '' }))).rejects.toThrow(/--unshallow/);
});

test('hunks turn the old lines into the new', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c', ''), { maxLength: 30 });
  const text = (each) => each.map((line) => `${line}\n`).join('');
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const patched = [...before];
      for (const { oldStart, oldCount, newStart, newCount } of diffText(text(before), text(after)).reverse()) {
        patched.splice(oldStart - 1, oldCount, ...after.slice(newStart - 1, newStart - 1 + newCount));
      }
      expect(patched).toEqual(after);
    }),
  );
});
