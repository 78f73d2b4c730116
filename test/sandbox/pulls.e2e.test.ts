import { expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { startRegistry } from '../support/registry.ts';
import { bench, start } from './bench.ts';

test.skipIf(!hasEngine)(
  'an install downloads during the pull, and outlasts only a rebuild that changes no tool',
  async () => {
    const registry = await startRegistry('tool');
    const { pool: newPool, request, forgetWarm, warmCache: cache } = bench('docker');
    const [plain, system] = ['echo dep >dep', 'touch /bin/tool'].map((command) =>
      request({ spec: { image: registry.nameOf('1') }, plan: { command } }),
    );
    await registry.rebuild('1', { version: 1, release: 'first' });
    const first = await newPool();
    const [{ key }] = await Promise.all([first.warm(plain), first.warm(system)]);
    await first.close();
    await first.saveWarm({ scoped: false });

    const after = async (build, look) => {
      await forgetWarm();
      await registry.rebuild('1', build);
      let release: (value?: unknown) => void;
      // The registry answers nothing until the download has begun.
      registry.held = new Promise((resolve) => {
        release = resolve;
      });
      const download = (name) => {
        release();
        return cache.download(name);
      };
      const pool = await newPool({ warmCache: { ...cache, download } });
      return look(pool).finally(() => pool.close());
    };
    await after({ version: 1, release: 'first' }, async (pool) => {
      const [{ warm, say }, { source }] = await Promise.all([start(pool, plain), pool.warm(system)]);
      expect([warm.source, await say('cat dep'), warm.key === key, source]).toEqual(['cache', 'dep', false, 'setup']);
    });
    const sourceOf = async (pool) => (await pool.warm(plain)).source;
    expect(await after({ version: 2, release: 'first' }, sourceOf)).toBe('setup');
    expect(await after({ version: 1, release: 'second' }, sourceOf)).toBe('setup');
  },
);
