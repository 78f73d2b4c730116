import { expect, test } from 'vitest';
import { SharedBuilds } from '../../src/sandbox/shared-builds.ts';
import { treeOf } from '../support/repo.ts';

function builder(seconds, { keeps = true, failures = 0 } = {}) {
  const builds = new SharedBuilds();
  const count = { builds: 0 };
  const obtain = (changes = {}) =>
    builds.obtain(
      {
        ...{ spec: { services: {} }, plan: { build: 'make' }, warm: { key: 'key', installId: 'install' } },
        ...{ tree: treeOf({ a: '1' }), signal: new AbortController().signal, ...changes },
      } as never,
      async () => {
        const id = `build ${++count.builds}`;
        if (count.builds <= failures) throw new Error('failed');
        await new Promise(setImmediate);
        return { seconds, keep: async () => (keeps ? id : undefined) };
      },
    );
  return { obtain, count };
}

test('a slow build serves every later sandbox of its tree, install and command, and no other', async () => {
  const { obtain } = builder(60);
  expect([await obtain(), await obtain()]).toEqual(['build 1', 'build 1']);
  const others = [
    { tree: treeOf({ a: '2' }) },
    { plan: { build: 'make all' } },
    { warm: { key: 'key', installId: 'fresh' } },
    { spec: { services: { db: {} } } },
    { grants: { hosts: [], secrets: {} } },
  ];
  const ids = [];
  for (const other of others) ids.push(await obtain(other));
  expect(ids).toEqual(['build 2', 'build 3', 'build 4', undefined, undefined]);
});

test('a short build is kept only once a second sandbox wants it', async () => {
  const inTurn = builder(2);
  expect([await inTurn.obtain(), await inTurn.obtain(), await inTurn.obtain()]).toEqual([
    undefined,
    'build 2',
    'build 2',
  ]);
  const atOnce = builder(2);
  expect(await Promise.all([atOnce.obtain(), atOnce.obtain()])).toEqual(['build 1', 'build 1']);
});

test('a build that failed or cannot be kept is repeated', async () => {
  const flaky = builder(60, { failures: 1 });
  const [first, second] = await Promise.allSettled([flaky.obtain(), flaky.obtain()]);
  expect([first.status, second]).toEqual(['rejected', { status: 'fulfilled', value: 'build 2' }]);
  const { obtain, count } = builder(60, { keeps: false });
  expect(await Promise.all([obtain(), obtain(), obtain()])).toEqual([undefined, undefined, undefined]);
  expect(count.builds).toBe(3);
});
