import { describe, expect, test } from 'vitest';
import { inlineEntry, Tree } from '../../src/git/tree.ts';
import { StepFailed } from '../../src/sandbox/sandbox.ts';
import { IMAGES } from '../support/engine.ts';
import { treeOf } from '../support/repo.ts';
import { bench, ENGINES, start, texts } from './bench.ts';

const LONG = `${'folder-'.repeat(20)}/${'name-'.repeat(30)}`;
const JUNIT = '<testsuite><testcase name="a"/><testcase name="b"><failure/></testcase></testsuite>';

function oddTree() {
  const files = treeOf({ lock: '1', "it's $(a) \n b": 'odd', [LONG]: 'long', '-rf': 'dash' }).with([
    ['bin/tool', inlineEntry('#!/bin/sh\necho tool', 'executable')],
    ['link', inlineEntry(LONG, 'symlink')],
    ['caf\\xe9', { ...inlineEntry('latin'), rawPath: Buffer.from('caf\xe9', 'latin1') }],
  ]);
  const missingSubmodules = new Map([['vendor/lib', 'f'.repeat(40)]]);
  return new Tree(files.entries, { commit: 'c'.repeat(40), treeId: 'd'.repeat(40), missingSubmodules });
}

describe.each([...ENGINES, 'local'])('%s', (kind) => {
  test('lays the exact tree over one shared setup, clean for each sandbox, and leaves only warm state', async () => {
    const { pool: newPool, request, store, things, warnings } = bench(kind);
    const pool = await newPool();
    const wanted = request({
      spec: { image: IMAGES.nonRootBusybox, setup: 'install', seed: 'echo seeded >>order', env: { TZ: "U'TC" } },
      plan: {
        command: 'ls >"$ONUS_STATE/given"; mkdir deps; echo 1 >deps/a; echo junk >"$ONUS_SCRATCH/junk"',
        files: treeOf({ lock: '1', 'only-for-setup': '' }),
        activate: 'export ACTIVE=yes',
        build: 'echo built >>order',
      },
      tree: oddTree(),
      tools: { 'report.sh': 'echo from tools' },
    });
    const [one, two] = await Promise.all([pool.warm(wanted), pool.warm(wanted)]);
    expect(one).toMatchObject({ source: 'setup', key: await pool.warmKey(wanted), installId: two.installId });

    process.env.ONUS_TEST_CANARY = 'from the runner';
    const first = await start(pool, wanted);
    const { id, manifest, output } = await first.run(
      `cat "$ONUS_STATE/given" order deps/a; ls "$ONUS_SCRATCH" vendor/lib | tr -d '\\n' | sed 's,.*scratch:,,'; echo
      for file in it* link ./-rf "$(printf 'caf\\351')"; do cat "$file"; echo; done
      bin/tool; sh "$ONUS_TOOLS/report.sh"; [ -x lock ] || [ -e only-for-setup ] || echo exact
      echo "$CI $TZ $ACTIVE $EXTRA [$ONUS_TEST_CANARY]" >&2; touch "$HOME/writable" && rm lock && echo 2 >deps/a; exit 3`,
      { env: { EXTRA: 'extra' } },
    );
    expect(output.outputTail.trim().split('\n')).toEqual([
      ...['lock', 'only-for-setup', 'built', 'seeded', '1', 'vendor/lib:', 'odd', 'long', 'dash', 'latin'],
      ...['tool', 'from tools', 'exact', "true U'TC yes extra []"],
    ]);
    expect(manifest).toMatchObject({
      commit: 'c'.repeat(40),
      treeId: 'd'.repeat(40),
      exitCode: 3,
      environment: { isolated: kind !== 'local', warmImage: `onus-warm:${one.key}`, setup: 'install', hosts: [] },
    });
    expect((await store.readRun(id)).manifest).toEqual(manifest);
    expect((await store.readObject(manifest.artifacts[0].sha256)).toString()).toBe(output.outputTail);
    await first.sandbox.close();

    const second = await start(pool, wanted);
    expect(await second.say('cat lock deps/a; ls "$HOME"')).toBe('11');
    await pool.close();
    expect((await things()).filter((name) => !name.includes('onus-warm'))).toEqual([]);
    expect(warnings).toEqual([]);
  });

  test('keeps only files that the command wrote, and stops what it is told to', async () => {
    const { pool: newPool, request, things } = bench(kind);
    const tree = treeOf({ 'reports/carried.xml': JUNIT, 'reports/same.xml': JUNIT, 'sub/keep': '' });
    const spec = { evidence: ['reports/*.xml'], coverage: ['**/lcov.info'] };
    const { run, say } = await start(await newPool(), request({ spec, tree }));
    expect((await things()).filter((name) => /warm|upper/.test(name))).toEqual([]);

    const first = await run(
      `cat ../reports/carried.xml >../reports/same.xml; echo SF:a >lcov.info; echo '<coverage/>' >../reports/other.xml
      ln -s /etc/passwd ../reports/link.xml; mkfifo "$ONUS_OUT/pipe"; mkdir "$ONUS_OUT/deep"; printf out >"$ONUS_OUT/deep/a"
      printf json >r.json; printf no >../r.json; touch -t 203701010000 r.json`,
      { cwd: 'sub', resultGlobs: ['sub/*.{json,txt}'] },
    );
    expect(texts(first.output.files)).toEqual({ 'deep/a': 'out', 'sub/r.json': 'json' });
    expect(first.manifest.artifacts.map(({ kind, path }) => `${kind} ${path}`)).toEqual([
      'log -',
      'junit reports/other.xml',
      'junit reports/same.xml',
      'coverage sub/lcov.info',
    ]);
    expect(first.manifest.tests).toEqual({ tests: 2, failures: 1, errors: 0, skipped: 0 });

    const background = await run('sleep 600 & echo $! >daemon; echo left', { resultGlobs: ['sub/*.json'] });
    expect(background.output).toMatchObject({ exitCode: 0, outputTail: 'left\n', files: new Map() });
    expect(background.manifest.artifacts).toHaveLength(1);

    const stop = new AbortController();
    const stopped = await run(
      `printf partial >"$ONUS_OUT/so-far"; setsid sleep 600 & echo $! >pids; env -i sleep 600 & echo $! >>pids
      trap '' TERM; echo hanging; wait`,
      { signal: stop.signal, onOutput: () => stop.abort() },
    );
    expect(stopped.manifest).toMatchObject({ timedOut: true, exitCode: 137 });
    expect(stopped.output.outputTail).toContain('hanging');
    expect(texts(stopped.output.files)).toEqual({ 'so-far': 'partial' });
    const alive = (file) => `for pid in $(cat ${file}); do grep -s '^State:.[RS]' /proc/$pid/status; done | wc -l`;
    expect(await say(`${alive('pids')}; ${alive('daemon')}; : ${'x'.repeat(300_000)}`)).toBe('0\n1');
  });

  test('a step that fails or is stopped keeps its log, and is never taken for warm state', async () => {
    const { pool: newPool, request, store, things } = bench(kind);
    const pool = await newPool();
    const failed = await pool.warm(request({ plan: { command: 'echo no such package; exit 7' } })).catch((e) => e);
    expect(failed).toBeInstanceOf(StepFailed);
    expect(failed).toMatchObject({ step: 'setup', message: 'setup failed with exit code 7' });
    expect(failed.recorded.output.outputTail).toBe('no such package\n');
    await expect(start(pool, request({ spec: { seed: 'exit 2' } }))).rejects.toMatchObject({ step: 'seed' });
    await pool.close();
    expect(await things()).toEqual([]);
    expect((await store.listRuns()).map(({ manifest }) => manifest.exitCode).sort()).toEqual([2, 7]);
  });
});

describe.each(ENGINES)('%s', (kind) => {
  test('gives a sandbox only loopback, no capabilities, and limits', async () => {
    const { pool, request } = bench(kind);
    const { say } = await start(await pool(), request());
    const facts = await say(
      `ls /sys/class/net; grep -E '^(CapBnd|NoNewPrivs)' /proc/self/status; find /run /var/run -type s 2>/dev/null
      cd /sys/fs/cgroup; cat pids.max pids/pids.max memory.max memory/memory.limit_in_bytes 2>/dev/null`,
    );
    expect(facts).toMatch(/^lo\nCapBnd:\t0+\nNoNewPrivs:\t1\n8192\n\d{9,13}$/);
  });
});
