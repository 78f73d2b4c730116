import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { inlineEntry } from '../../src/git/tree.ts';
import { orSettleFor } from '../../src/languages/shared/install/lenient-setup.ts';
import { sweep } from '../../src/sandbox/cleanup/sweep.ts';
import { warmLikeBase } from '../../src/sandbox/warm/warm-like-base.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { treeOf } from '../support/repo.ts';
import { bench, call, ENGINES, start } from './bench.ts';

const TOKEN = 'npm_0123456789abcdefSECRET';
process.env.REGISTRY_TOKEN = TOKEN;

describe.each(ENGINES)('%s', (kind) => {
  test('the cache carries all that setup did, inside and outside the workspace, and not its token', async () => {
    const { pool: newPool, request, forgetWarm, cacheFile, things } = bench(kind);
    const command = `[ \${#REGISTRY_TOKEN} = ${TOKEN.length} ] || exit 1
      echo "$REGISTRY_TOKEN" | tee /tmp/token >"$ONUS_SCRATCH/token"
      mkdir -p deps /opt/tool && echo dep >deps/a && ln deps/a deps/b && echo tool >/opt/tool/run
      chown 12:34 deps/a /opt/tool/run && chmod 754 deps/a /opt/tool/run && rm /bin/vi`;
    const wanted = request({ spec: { setupEnv: ['REGISTRY_TOKEN'] }, plan: { command } });
    const look = `stat -c '%n %u:%g %a %h' deps/a /opt/tool/run; ls /tmp; [ -e /bin/vi ] || echo "no vi [$REGISTRY_TOKEN]"`;
    const expected = 'deps/a 12:34 754 2\n/opt/tool/run 12:34 754 1\nno vi []';

    const first = await newPool();
    const cold = await start(first, wanted);
    expect(await cold.say(look)).toBe(expected);
    await first.close();
    await first.saveWarm({ scoped: false });
    expect(readFileSync(cacheFile(cold.warm.key)).includes(TOKEN)).toBe(false);
    const image = (await things()).find((name) => name.includes('onus-warm:'));
    expect(call(kind, 'image', 'inspect', image)).not.toContain(TOKEN);
    const second = await newPool();
    expect((await second.warm(wanted)).source).toBe('machine');
    expect(await forgetWarm()).toEqual([]);
    await second.close();

    await forgetWarm();
    expect(await things()).toEqual([]);
    const restored = await start(await newPool(), wanted);
    expect(restored.warm).toMatchObject({ source: 'cache', installedAt: cold.warm.installedAt });
    expect(await restored.say(look)).toBe(expected);
  });
});

describe.skipIf(!hasEngine)('warm state', () => {
  test('a damaged cache entry gives way to setup', async () => {
    const { pool: newPool, request, forgetWarm, cacheFile, warnings, things } = bench('docker');
    const wanted = request({ plan: { command: 'head -c 100000 /dev/zero >dep' } });
    const first = await newPool();
    const { key } = await first.warm(wanted);
    await first.close();
    await first.saveWarm({ scoped: false });
    expect((await things()).filter((name) => name.includes('onus-warm:'))).toEqual([]);
    await forgetWarm();
    // Between two members, where tar itself sees nothing wrong.
    truncateSync(cacheFile(key), readFileSync(cacheFile(key)).lastIndexOf('warm.json'));
    expect(statSync(cacheFile(key)).size % 512).toBe(0);

    const second = await newPool();
    expect((await second.warm(wanted)).source).toBe('setup');
    expect(warnings).toEqual([expect.stringContaining('The cached warm state cannot be used')]);
    await second.close();
    expect(await things()).toHaveLength(2);
  });

  test('the tar is unpacked as it arrives, and is not used if its download fails at the very end', async () => {
    const { pool: newPool, request, forgetWarm, dir, cacheFile, things, warmCache } = bench('docker');
    const wanted = request({ plan: { command: 'echo early >dep && head -c 300000 /dev/zero >$ONUS_STATE/late' } });
    const first = await newPool();
    await first.warm(wanted);
    await first.saveWarm({ scoped: false });
    await first.close();
    const hasEarlyFile = async () => {
      const volume = (await things()).find((name) => name.startsWith('onus-warm-'));
      const folder = volume && call('docker', 'volume', 'inspect', '--format', '{{.Mountpoint}}', volume);
      return folder && existsSync(`${folder}/repo/dep`);
    };
    const sourceAfter = async (end) => {
      await forgetWarm();
      const download = (key) => {
        const [file, tar] = [`${mkdtempSync(`${dir}/slow-`)}/state`, readFileSync(cacheFile(key))];
        writeFileSync(file, tar.subarray(0, 100_001));
        const rest = () => appendFileSync(file, tar.subarray(100_001));
        return { file, finished: vi.waitUntil(hasEarlyFile, { timeout: 60_000 }).then(rest).then(end) };
      };
      const pool = await newPool({ warmCache: { ...warmCache, download } });
      const { warm, say } = await start(pool, wanted);
      expect(await say('cat dep; wc -c <$ONUS_STATE/late')).toBe('early\n300000');
      await pool.close();
      return warm.source;
    };
    expect(await sourceAfter(() => {})).toBe('cache');
    expect(await sourceAfter(() => Promise.reject(new Error('wrong checksum')))).toBe('setup');
  });

  test("an engine that cannot see this machine's files gets the tar as a stream", async () => {
    const { pool: newPool, request, forgetWarm, dir, warnings, warmCache: cache } = bench('docker');
    const wanted = request({ plan: { command: 'echo dep >dep' } });
    const first = await newPool();
    await first.warm(wanted);
    await first.saveWarm({ scoped: false });
    await first.close();
    await forgetWarm();
    // A path that leads to the tar in this process alone.
    const folder = openSync(dir, 'r');
    onTestFinished(() => closeSync(folder));
    const download = (key) => {
      const { file, finished } = cache.download(key);
      return { file: file.replace(dir, `/proc/self/fd/${folder}`), finished };
    };
    const warmCache = { ...cache, download };
    const { warm, say } = await start(await newPool({ warmCache }), wanted);
    expect([warm.source, await say('cat dep'), ...warnings]).toEqual(['cache', 'dep']);
  });

  test.for([
    ['refuses overlays', 's/o=lowerdir=/o=lowerdir=\\/absent/', '', 0],
    ['is rootless', '', ' rootlesskit:', 1],
  ])('an engine that %s still gives each sandbox its own install', async ([, edit, component, withUserXattr]) => {
    const { pool: newPool, request, dir, things } = bench('docker');
    const docker = `#!/bin/sh
[ "$1" != version ] || echo '${component}'
[ "$1" != run ] || for word; do shift; set -- "$@" "$(printf %s "$word" | sed '${edit}')"; done
exec ${call('sh', '-c', 'command -v docker')} "$@"`;
    writeFileSync(`${dir}/docker`, docker, { mode: 0o755 });
    vi.stubEnv('PATH', `${dir}:${process.env.PATH}`);
    onTestFinished(() => vi.unstubAllEnvs());
    const pool = await newPool();
    const wanted = request({ plan: { command: 'mkdir deps && echo dep >deps/a && touch b && chown 12:34 b' } });
    const look = `cat deps/a; stat -c %u:%g b; grep -c ' /onus .*userxattr' /proc/mounts; rm -r deps; mkdir deps; ls deps`;
    for (const _ of [1, 2]) expect(await (await start(pool, wanted)).say(look)).toBe(`dep\n12:34\n${withUserXattr}`);
    await pool.close();
    expect(await things()).toHaveLength(2);
  });

  test('an install settles for less only where the base must too, also from the cache', async () => {
    const { pool: newPool, request, forgetWarm } = bench('docker');
    const [whole, broken] = ['true', 'false'].map((first) => request({ plan: { command: orSettleFor(first, []) } }));
    const notes = [];
    const warm = (pool, own, base) => warmLikeBase(pool, { own, base }, (note) => notes.push(note));
    const first = await newPool();
    await expect(warm(first, broken, whole)).rejects.toMatchObject({ step: 'setup' });
    expect([(await warm(first, whole, broken)).lenient, ...notes]).toEqual([false]);
    await first.close();
    await first.saveWarm({ scoped: false });
    const second = await newPool();
    expect(await second.warm(broken)).toMatchObject({ source: 'machine', lenient: true });
    await second.close();
    await forgetWarm();
    expect(await warm(await newPool(), broken, broken)).toMatchObject({ source: 'cache', lenient: true });
    expect(notes).toEqual([expect.stringContaining("without the dependencies' install scripts")]);
  });

  test('an install that is quicker to repeat than to restore is not cached', async () => {
    const { pool: newPool, request, cacheFile } = bench('docker');
    // Stands in for writing a terabyte.
    const command = `du=$(command -v du); rm $du; echo 'echo 1000000000 total' >$du; chmod +x $du`;
    const pool = await newPool();
    const isCached = async (spec) => {
      const { key } = await pool.warm(request({ spec: { image: IMAGES.toolchain, ...spec }, plan: { command } }));
      await pool.saveWarm({ scoped: false });
      return existsSync(cacheFile(key));
    };
    expect(await isCached({})).toBe(false);
    expect(await isCached({ setupEnv: ['REGISTRY_TOKEN'], env: { PRIVATE: '1' } })).toBe(true);
  });

  test('an install that was given every file is not cached', async () => {
    const { pool: newPool, request, cacheFile } = bench('docker');
    const pool = await newPool();
    const { key } = await pool.warm(request({ plan: { command: 'touch built', wholeTree: true } }));
    await pool.saveWarm({ scoped: true });
    expect(existsSync(cacheFile(key))).toBe(false);
  });

  test('warm state beyond the newest dozen expires after an hour', async () => {
    const { owner, things } = bench('docker');
    const make = (hours) => {
      const created = Math.floor(Date.now() / 1000 - hours * 3600);
      const labels = ['onus.role=ready', `onus.owner=${owner}`, `onus.created=${created}`];
      const name = `onus-warm-${owner}-${hours}-ready`;
      call('docker', 'volume', 'create', ...labels.flatMap((label) => ['--label', label]), name);
      return name;
    };
    const recent = Array.from({ length: 13 }, (_, index) => make(index / 100));
    for (const hours of [2, 15 * 24]) make(hours);
    await sweep('docker', { owner, warm: 'old' });
    expect((await things()).sort()).toEqual(recent.sort());
  });

  test('an install that was removed is never taken for an empty one', async () => {
    const { pool: newPool, request, things } = bench('docker');
    const wanted = request({ plan: { command: 'touch dep' } });
    const pool = await newPool();
    const warm = await pool.warm(wanted);
    await vi.waitUntil(async () => (await things()).length === 2, { timeout: 60_000 });
    call('docker', 'volume', 'rm', warm.installId);
    await expect(pool.open({ ...wanted, warm })).rejects.toThrow('the warm state was removed');
  });

  test("what a head's install plants reaches neither the base nor another change", async () => {
    const { pool: newPool, request, dir } = bench('docker');
    const command = 'sh install.sh';
    const base = request({ plan: { command, files: treeOf({ 'install.sh': 'touch honest' }) } });
    const head = request({ plan: { command, files: treeOf({ 'install.sh': 'touch planted /bin/planted' }) } });
    const pool = await newPool();
    const planted = await start(pool, { ...head, scope: 'pull-1' });
    expect(await planted.say('ls . /bin | grep -c planted')).toBe('2');
    const honest = await start(pool, base);
    expect(await honest.say('ls . /bin | grep -e planted -e honest')).toBe('honest');
    await pool.saveWarm({ scoped: false });
    expect(readdirSync(dir).filter((name) => name.endsWith('.tar'))).toEqual([
      expect.stringContaining(honest.warm.key),
    ]);
    await pool.saveWarm({ scoped: true });
    expect(readdirSync(dir).filter((name) => name.endsWith('.tar'))).toHaveLength(2);

    const sourceOf = async (wanted, options) => (await (await newPool(options)).warm(wanted)).source;
    expect(await sourceOf({ ...head, scope: 'pull-1' })).toBe('machine');
    expect(await sourceOf({ ...base, scope: 'pull-2' })).toBe('machine');
    expect(await sourceOf({ ...head, scope: 'pull-2' })).toBe('setup');
    // Once it is merged, the same inputs are the base's.
    expect((await pool.warm(head)).installId).not.toBe(planted.warm.installId);
  });

  test('untrusted and fresh installs read nothing, keep nothing, and a token left in a file is refused', async () => {
    const { pool: newPool, request, things, store } = bench('docker');
    const spec = { setupEnv: ['REGISTRY_TOKEN'] };
    const leaky = request({ spec, plan: { command: 'echo "_authToken=$REGISTRY_TOKEN" >~/.npmrc' } });
    const trusted = await newPool();
    const refused = await trusted.warm(leaky).catch((error) => error);
    expect(refused.recorded.output.outputTail).toMatch(/Setup wrote the value of REGISTRY_TOKEN into/);
    expect((await store.listRuns())[0].bytes.includes(TOKEN)).toBe(false);

    const untrusted = await newPool({ untrusted: true });
    expect(await (await start(untrusted, leaky)).say('cat ~/.npmrc')).toBe('_authToken=');
    expect((await trusted.warm({ ...leaky, withSetupEnv: false, fresh: true })).source).toBe('setup');
    await Promise.all([trusted.close(), untrusted.close()]);
    expect(await things()).toEqual([]);
  });
});

test('the result of a setup that had the whole tree is not overwritten, but for files that differ', async () => {
  const { pool, request } = bench('local');
  const files = treeOf({ 'generated.js': 'stub', 'a.test.js': 'new', 'added.test.js': '' });
  const tree = files.with([
    ['a.test.js', inlineEntry('old')],
    ['added.test.js', undefined],
  ]);
  const plan = { command: 'echo built >generated.js', files, wholeTree: true };
  const { say } = await start(await pool(), request({ plan, tree }));
  expect(await say('ls; cat generated.js a.test.js')).toBe('a.test.js\ngenerated.js\nbuilt\nold');
});

test("a local setup gets this machine's certificate settings, and its tests do not", async () => {
  const { pool, request } = bench('local');
  vi.stubEnv('PIP_CERT', '/company.pem');
  onTestFinished(() => vi.unstubAllEnvs());
  const { say } = await start(await pool(), request({ plan: { command: 'echo "$PIP_CERT" >seen' } }));
  expect(await say('cat seen; echo "[$PIP_CERT]"')).toBe('/company.pem\n[]');
});

test.skipIf(!hasEngine)('the key changes with every input of setup, and with nothing else', async () => {
  const { pool: newPool, request } = bench('docker');
  const pool = await newPool();
  const plan = { command: 'install', files: treeOf({ lock: '1' }) };
  const keyOf = (changes = {}, from = pool) =>
    from.warmKey(request({ ...changes, plan: { ...plan, ...changes.plan } }));
  const keys = await Promise.all(
    [
      {},
      { spec: { image: IMAGES.nonRootBusybox } },
      { spec: { env: { A: '1' } } },
      { spec: { workdir: 'web' } },
      { plan: { command: 'other' } },
      { plan: { activate: 'export A=1' } },
      { plan: { files: treeOf({ lock: '2' }) } },
      { plan: { unlocked: true } },
    ].map((changes) => keyOf(changes)),
  );
  expect(new Set(keys).size).toBe(keys.length);
  expect(await keyOf({ tree: treeOf({ 'a.js': '' }), spec: { seed: 'seed' }, plan: { build: 'make' } })).toBe(keys[0]);

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 86_400_000 });
  onTestFinished(() => vi.useRealTimers());
  const tomorrow = await newPool();
  vi.useRealTimers();
  expect(await keyOf({}, tomorrow)).toBe(keys[0]);
  expect(await keyOf({ plan: { unlocked: true } }, tomorrow)).not.toBe(keys.at(-1));
});
