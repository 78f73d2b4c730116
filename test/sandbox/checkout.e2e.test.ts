import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sha256 } from '../../src/core/hash.ts';
import { gapsOfTree } from '../../src/git/gaps.ts';
import { Repository } from '../../src/git/repository.ts';
import { inlineEntry } from '../../src/git/tree.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { makeRepo, tempDir, treeOf, writeFiles } from '../support/repo.ts';
import { bench, start } from './bench.ts';

const CLEAN = 'git diff-index --quiet HEAD && git status --porcelain && git fsck --no-progress && echo clean';
const open = async (repo, commit) => (await Repository.open(repo.dir)).tree(commit);

test.each(['local', ...(hasEngine ? ['docker'] : [])])(
  'in %s, tests see their one commit and nothing else of the clone',
  async (choice) => {
    const repo = makeRepo({ 'old.txt': 'history', 'kept.txt': 'kept' });
    repo.git('remote', 'add', 'origin', 'https://user:hunter2@example.test/shop.git');
    repo.git('config', 'core.splitIndex', 'true');
    symlinkSync('kept.txt', join(repo.dir, 'link'));
    const head = repo.commit({ 'old.txt': null, 'src/new é.txt': 'new' }, 'Replace the old file');
    const { pool, request, things } = bench(choice);
    const plan = { command: 'ls -A >"$ONUS_STATE/seen"', files: treeOf({ lock: '' }) };
    const sandboxes = await pool();
    const { say } = await start(
      sandboxes,
      request({ tree: await open(repo, head), spec: { image: IMAGES.nonRoot }, plan }),
    );
    const old = repo.git('rev-parse', `${repo.base}:old.txt`);
    const said = await say(`${CLEAN}; git log --format='%H %s'; git -c core.quotePath=off ls-files
      git show HEAD:kept.txt; echo; git cat-file -e ${old} || echo no history; grep -r hunter2 .git; cat "$ONUS_STATE/seen"`);
    expect(said.split('\n')).toEqual([
      ...['clean', `${head} Replace the old file`, 'kept.txt', 'link', 'src/new é.txt'],
      ...['kept', 'no history', 'lock'],
    ]);
    await sandboxes.close();
    if (choice === 'local') expect(await things()).toEqual([]);
  },
);

test('a tree mixed from two commits is a clean commit of its own, and the clone gains no object', async () => {
  const library = makeRepo({ 'lib.js': '' });
  const dir = join(tempDir(), 'a:b');
  mkdirSync(dir);
  const repo = makeRepo({ 'a.test.js': 'old', 'a.js': 'old' }, dir);
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.dir, 'vendor');
  const head = await open(repo, repo.commit({ 'a.test.js': 'new', 'a.js': 'new', 'b.test.js': '' }));
  const tree = head.with([
    ['a.test.js', (await open(repo, repo.base)).entries.get('a.test.js')],
    ['b.test.js', undefined],
    ['package.json', inlineEntry('{}')],
    ['vendor/lib.js', inlineEntry('edited')],
  ]);
  const objects = repo.git('count-objects');
  const { pool, request } = bench('local');
  const { say } = await start(await pool(), request({ tree }));
  expect(
    (await say(`${CLEAN}; git ls-files; git show HEAD:a.test.js HEAD:a.js HEAD:package.json`)).split('\n'),
  ).toEqual(['clean', '.gitmodules', 'a.js', 'a.test.js', 'package.json', 'vendor', 'oldnew{}']);
  expect(repo.git('count-objects')).toBe(objects);
});

test('Git LFS files have their contents where the clone has them, and the others are named', async () => {
  const pointer = (text) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${sha256(text)}\nsize ${text.length}\n`;
  const stored = sha256('stored').replace(/^(..)(..)/, '.git/lfs/objects/$1/$2/$&');
  const repo = makeRepo({
    'data/.gitattributes': '*.bin filter=lfs -text\n',
    'data/here.bin': pointer('stored'),
    'data/lost.bin': pointer('lost'),
    'data/plain.bin': 'never a pointer',
    'example.bin': pointer('stored'),
  });
  const before = await open(repo, repo.base);
  writeFiles(repo.dir, { [stored]: 'stored' });
  rmSync(join(repo.dir, 'data'), { recursive: true });
  const tree = await open(repo, repo.base);
  expect(tree.digest()).not.toBe(before.digest());
  expect(await gapsOfTree(tree)).toEqual([
    expect.stringMatching(/Git LFS files.*: data\/lost.bin\. Run `git lfs fetch`/),
  ]);
  expect(await tree.readText('example.bin')).toBe(pointer('stored'));

  const { pool, request } = bench('local');
  const { say } = await start(await pool(), request({ tree }));
  expect(await say('cat data/here.bin; GIT_CONFIG_NOSYSTEM=1 git status --porcelain data/here.bin')).toBe('stored');

  const borrower = tempDir();
  repo.git('clone', '-q', '--shared', '--no-checkout', repo.dir, borrower);
  expect(await (await open({ dir: borrower }, repo.base)).readText('data/here.bin')).toBe('stored');
  writeFiles(repo.dir, { [stored]: 'rotten' });
  await expect(tree.read('data/here.bin')).rejects.toThrow('The Git LFS object of data/here.bin is damaged');
});
