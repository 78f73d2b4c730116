import { existsSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Environments } from '../../src/runs/environments.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { treeOf } from '../support/repo.ts';
import { bench, signal, start } from './bench.ts';

describe.skipIf(!hasEngine).concurrent('paying once', () => {
  test.for([
    ['over an install', IMAGES.nonRootBusybox, 'mkdir deps && touch deps/old'],
    ['with no install', IMAGES.busybox, undefined],
  ])("a tree's sandboxes share its build %s, and none of each other's writes", async ([, image, command], context) => {
    const { pool: newPool, request, things } = bench('docker', context);
    const pool = await newPool();
    const build = 'sleep 1; rm -rf deps gone; mkdir deps; cat /proc/sys/kernel/random/uuid | tee deps/id >/tmp/id';
    const wanted = request({
      spec: { image, seed: 'echo seed >>log' },
      plan: { command, build },
      tree: treeOf({ gone: '' }),
    });
    const [one, two] = await Promise.all([start(pool, wanted), start(pool, { ...wanted, tools: { tool: 'mine' } })]);
    const look = 'ls . deps | xargs; cat log deps/id /tmp/id';
    const first = await one.say(`${look}; echo soiled | tee deps/id /tmp/id >log`);
    expect(first).toMatch(/^\.: deps log deps: id\nseed\n(\S+)\n\1$/);
    expect(await two.say(`${look} $ONUS_TOOLS/tool`)).toBe(`${first}\nmine`);
    await pool.close();
    expect((await things()).filter((name) => !name.startsWith('onus-warm-'))).toEqual([]);
  });

  test('a build that leaves a process running is run in each sandbox', async (context) => {
    const { pool: newPool, request } = bench('docker', context);
    const pool = await newPool();
    const wanted = request({ plan: { build: 'sleep 1; sleep 777 >/dev/null 2>&1 &' } });
    for (const { say } of await Promise.all([start(pool, wanted), start(pool, wanted)]))
      expect(await say("ps | grep -c 'sleep 77[7]'")).toBe('1');
  });

  test("a compiler's cache holds what its commands added, and a damaged one is dropped whole", async (context) => {
    const { pool: newPool, request, dir, warnings } = bench('docker', context);
    const pool = await newPool();
    const wanted = request({ plan: { command: 'mkdir $ONUS_STATE/cc && touch $ONUS_STATE/cc/installed' } });
    const command = 'cd $ONUS_STATE; head -c 9000 /dev/zero >cc/compiled; touch other; false';
    const file = `${dir}/cc/cache.tar`;
    await pool.fillCache(
      { ...wanted, warm: await pool.warm(wanted) },
      { commands: [{ command }], folders: ['cc'], file },
    );
    const files = async () =>
      (await start(pool, { ...wanted, compilerCache: Promise.resolve(file) })).say(
        'cd $ONUS_STATE; find . -type f | sort',
      );
    expect(await files()).toBe('./cc/compiled\n./cc/installed');
    truncateSync(file, 2000);
    expect([await files(), existsSync(file), warnings.length]).toEqual(['./cc/installed', false, 1]);
  });

  test('an environment that failed at the base is not tried again until its inputs change', async (context) => {
    const { pool: newPool, request, dir, store } = bench('docker', context);
    const fallback = request().spec;
    const attemptsAfter = async (setup) => {
      const notes = [];
      const [sandboxes, base] = [await newPool(), treeOf({})];
      const job = { sandboxes, base, changeName: 'x', signal, budgetSeconds: 600, cacheDir: dir };
      const environments = new Environments({ ...job, note: (note) => notes.push(note) });
      const suite = {
        name: 'a',
        root: '',
        environment: { ...fallback, setup },
        fallback,
        invocations: [],
        stepsNotRun: [],
      };
      expect((await environments.warmRequest(suite, base)).spec).toBe(fallback);
      expect(notes).toEqual([expect.stringContaining('setup failed with exit code')]);
      return (await store.listRuns()).length;
    };
    expect([await attemptsAfter('exit 3'), await attemptsAfter('exit 3'), await attemptsAfter('exit 4')]).toEqual([
      1, 1, 2,
    ]);
  });
});
