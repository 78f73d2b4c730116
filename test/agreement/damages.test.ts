import { expect, test } from 'vitest';
import { disagrees } from '../../scripts/selection/agreement.mjs';
import { openCommit } from '../../scripts/selection/commits.mjs';
import { drawDamage, KINDS, seeded } from '../../scripts/selection/damages.mjs';
import { makeRepo } from '../support/repo.ts';

const path = 'src/a b.txt';
const files = { [path]: 'one + 1\ntwo == "é"\nthree(3)\n', 'other/b.txt': 'b\n' };

test.each(KINDS)('"%s" commits that one damage, and leaves the clone as it was', (kind) => {
  const repo = makeRepo(files);
  const tree = openCommit(repo.dir, 'main');
  const draw = (seed) => drawDamage({ kind, path, text: tree.read(path), paths: tree.paths }, seeded(seed));
  const seed = [1, 2, 3, 4, 5].find(draw);
  const damage = draw(seed);
  const head = tree.commit(damage);

  const change = damage.line ? ['M', path] : damage.to ? ['R100', path, damage.to] : ['D', path];
  expect(repo.git('diff', '--name-status', 'main', head)).toBe(change.join('\t'));
  expect(tree.commit(draw(seed))).toBe(head);
  expect([repo.git('status', '--porcelain'), repo.git('rev-parse', 'HEAD')]).toEqual(['', repo.base]);
});

test('an edit keeps the bytes of every other line', () => {
  const repo = makeRepo(files);
  const head = openCommit(repo.dir, 'main').commit({ path, line: 1, removed: ['one + 1'], added: ['one', '1'] });
  expect(repo.git('show', `${head}:${path}`)).toBe('one\n1\ntwo == "é"\nthree(3)');
});

test.each([
  ['fails', ['pass', 'error']],
  ['passes', ['fail', 'error']],
])('where the suite %s, the verdicts that disagree are %j', (outcome, wrong) => {
  const verdicts = ['fail', 'inconclusive', 'review', 'pass', 'error'];
  expect(verdicts.filter((verdict) => disagrees({ outcome }, verdict))).toEqual(wrong);
});
