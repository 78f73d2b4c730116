import { expect, test } from 'vitest';
import { SpareWorkspaces } from '../../src/sandbox/spare-workspaces.ts';

const FOLLOWED = { isFollowed: true };
const requestOf = (rest = {}) => ({
  image: { id: 'image' },
  installId: 'install',
  spec: { services: {} },
  hosts: [],
  signal: new AbortController().signal,
  ...rest,
});

/** Workspaces are numbered in the order of their starts. */
function counting({ capacity = 2, failing = 0 } = {}) {
  let started = 0;
  const start = async () => (++started === failing ? Promise.reject(new Error('no room')) : started);
  return { spares: new SpareWorkspaces({ capacity, start }), started: () => started };
}

test('the next workspace starts early, and is handed out once', async () => {
  const { spares, started } = counting();
  expect([await spares.start(requestOf(), FOLLOWED), started()]).toEqual([1, 2]);
  expect(await Promise.all([1, 2].map(() => spares.start(requestOf(), {})))).toEqual([2, 3]);
  expect(started()).toBe(3);
});

test.each([
  { installId: 'other' },
  { buildId: 'built' },
  { hosts: ['example.test'] },
  { spec: { services: { db: {} } } },
])('a spare does not serve %j', async (other) => {
  const { spares } = counting();
  await spares.start(requestOf(), FOLLOWED);
  expect(await spares.start(requestOf(other), {})).toBe(3);
});

test('a spare that did not start is replaced, and sandboxes that take turns get none', async () => {
  const { spares } = counting({ failing: 2 });
  await spares.start(requestOf(), FOLLOWED);
  expect(await spares.start(requestOf(), {})).toBe(3);
  const local = counting({ capacity: 1 });
  await local.spares.start(requestOf(), FOLLOWED);
  expect(local.started()).toBe(1);
});
