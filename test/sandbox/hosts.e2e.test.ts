import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Environments } from '../../src/runs/environments.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { bench, call, signal, start } from './bench.ts';

/** The real engine, behind a `docker` that reports `info` and first runs the shell lines of `trait`. */
function hostWith(info: object, trait = '') {
  const kit = bench('docker');
  const script = `#!/bin/sh
real=${call('sh', '-c', 'command -v docker')} dir=${kit.dir}
[ "$1" != info ] || exec echo '${JSON.stringify(info)}'
${trait}
exec $real "$@"`;
  writeFileSync(`${kit.dir}/docker`, script, { mode: 0o755 });
  vi.stubEnv('PATH', `${kit.dir}:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  return kit;
}

const APPARMOR = { SecurityOptions: ['name=apparmor'] };

describe.skipIf(!hasEngine)('a host', () => {
  test('sets the limits by its own size, and passes the check of a sound AppArmor', async () => {
    const { pool: newPool, request } = hostWith({ ...APPARMOR, NCPU: 10, MemTotal: 2 ** 30 });
    const pool = await newPool();
    const { say } = await start(pool, request());
    const limit = await say('cd /sys/fs/cgroup; cat memory.max memory/memory.limit_in_bytes 2>/dev/null');
    expect([pool.capacity, Number(limit)]).toEqual([5, 0.75 * 2 ** 30]);
  });

  test('that denies signals is blamed, with the remedy', async () => {
    const profile = {
      defaultAction: 'SCMP_ACT_ALLOW',
      syscalls: [{ names: ['kill'], action: 'SCMP_ACT_ERRNO' }],
    };
    const trait = '[ "$1" != run ] || { shift; set -- run --security-opt seccomp=$dir/profile.json "$@"; }';
    const { pool: newPool, request, dir, things } = hostWith(APPARMOR, trait);
    writeFileSync(`${dir}/profile.json`, JSON.stringify(profile));
    const pool = await newPool();
    await expect(start(pool, request())).rejects.toThrow(/AppArmor rules stop .*`sudo sysctl/);
    await pool.close();
    expect(await things()).toEqual([]);
  });

  test("with Snap's Docker, whose sandboxes die at once, is told what to install", async () => {
    const trait = `case "$*" in run*no-new-privileges*) exec $real kill "$($real "$@")" ;; esac`;
    const info = { ...APPARMOR, DockerRootDir: '/var/snap/docker/common/var-lib-docker' };
    const { pool, request } = hostWith(info, trait);
    await expect(start(await pool(), request())).rejects.toThrow(/Snap package of Docker .* Install Docker from/);
  });

  test("that is slow to pull a devcontainer's image leaves time for the detected one", async () => {
    const { pool, request } = hostWith({}, '[ "$1" != pull ] || exec sleep 600');
    const { spec: fallback, tree: base } = request();
    const notes: string[] = [];
    const options = { base, changeName: 'change', signal, budgetSeconds: 2, note: (text: string) => notes.push(text) };
    const environments = new Environments({ ...options, sandboxes: await pool() });
    const { spec } = await environments.warmRequest({ environment: { ...fallback, image: 'huge:1' }, fallback }, base);
    expect([spec.image, ...notes]).toEqual([IMAGES.busybox, expect.stringContaining('half of the time budget')]);
  });

  test('repeats a pull that may pass, and no other', async () => {
    const trait = `if [ "$1" = pull ]; then
  echo "$3" >>$dir/pulls
  case "$3 $(wc -l <$dir/pulls)" in
    huge*) echo 'failed to register layer: no space left on device' ;;
    *' 2') echo 'received unexpected HTTP status: 503 Service Unavailable' ;;
    *) exit 0 ;;
  esac >&2
  exit 1
fi
[ "$4" != flaky:1 ] || [ "$(wc -l <$dir/pulls)" != 3 ] || set -- image inspect ${IMAGES.busybox}`;
    const { pool: newPool, request, dir } = hostWith({}, trait);
    const pool = await newPool();
    const warm = (image: string) => pool.warm(request({ spec: { image } }));
    await expect(warm('huge:1')).rejects.toThrow(/no space left on device.* name a smaller image/);
    expect((await warm('flaky:1')).imageId).toMatch(/^sha256:/);
    expect(readFileSync(`${dir}/pulls`, 'utf8')).toBe('huge:1\nflaky:1\nflaky:1\n');
  });
});
