import { lstatSync, mkdtempSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exec } from '../../src/core/process.ts';
import { inlineEntry, Tree } from '../../src/git/tree.ts';
import { tarOf } from '../../src/sandbox/command/tree-tar.ts';
import { systemChangesOf } from '../../src/sandbox/warm/system-changes.ts';
import { tempDir } from '../support/repo.ts';
import { bench, start, texts } from './bench.ts';

const name = fc
  .uint8Array({ min: 1, minLength: 1, maxLength: 200, size: 'max' })
  .map((bytes) => Buffer.from([0x5f, ...bytes.filter((byte) => byte !== 0x2f)]));
const file = fc.record({ folder: name, name, content: name, mode: fc.constantFrom('file', 'executable', 'symlink') });

test.skipIf(process.platform !== 'linux')('tar unpacks any names, links and modes exactly', async () => {
  const dir = tempDir();
  const property = fc.asyncProperty(fc.array(file, { minLength: 1 }), async (files) => {
    const root = mkdtempSync(join(dir, 'run-'));
    const entries = files.map(({ folder, name, content, mode }, index) => {
      const rawPath = Buffer.concat([folder, Buffer.from(`/${index}`), name]);
      return [String(index), { ...inlineEntry(content, mode), rawPath }];
    });
    const unpacked = await exec('tar', ['-xf', '-', '-C', root], {
      input: tarOf({ repo: new Tree(new Map(entries)) }),
    });
    expect(unpacked).toMatchObject({ exitCode: 0, stderr: '' });
    for (const [, entry] of entries) {
      const path = Buffer.concat([Buffer.from(`${root}/repo/`), entry.rawPath]);
      const isLink = entry.mode === 'symlink';
      expect(isLink ? readlinkSync(path, 'buffer') : readFileSync(path)).toEqual(await entry.read());
      expect(Boolean(lstatSync(path).mode & 0o100)).toBe(entry.mode !== 'file');
    }
  });
  await fc.assert(property, { numRuns: 25 });
});

test('an oversized result is named and left out, and an oversized log keeps its ends', async () => {
  const { pool, request, store } = bench('local');
  const { run } = await start(await pool(), request());
  const { output, manifest } = await run(
    `dd if=/dev/null of="$ONUS_OUT/huge.xml" bs=1048576 seek=257 2>/dev/null; printf small >"$ONUS_OUT/small"
    echo first; head -c 70000000 /dev/zero | tr '\\0' .; echo last`,
  );
  expect(texts(output.files)).toEqual({ small: 'small' });
  expect(output.outputTail).toMatch(/last\n\n\[onus: huge.xml is over the limit of 256 MB for one file\]\n$/);
  const log = await store.readObject(manifest.artifacts[0].sha256);
  expect(log.length).toBeLessThanOrEqual(64 * 2 ** 20);
  expect([log.indexOf('first'), log.indexOf('\n[onus: ')]).toEqual([0, 32 * 2 ** 20]);
});

test('only real changes outside the workspace are kept', () => {
  const noise =
    'C /tmp\nA /tmp/x\nA /onus\nC /etc\nC /root\nA /root/.npm\nA /root/.npm/_logs\nA /root/.npm/_logs/1.log';
  expect(systemChangesOf(noise)).toEqual({ written: [], removed: [] });
  expect(systemChangesOf(`${noise}\nC /usr\nC /usr/bin\nD /usr/bin/vi\nA /root/.cache\nA /root/.cache/a b`)).toEqual({
    written: ['root', 'root/.cache', 'root/.cache/a b', 'usr', 'usr/bin'],
    removed: ['usr/bin/vi'],
  });
});

test('bytecode is kept only along with other changes to the image', () => {
  const bytecode = 'C /usr\nA /usr/__pycache__\nA /usr/__pycache__/os.cpython-313.pyc';
  expect(systemChangesOf(bytecode).written).toEqual([]);
  expect(systemChangesOf(`${bytecode}\nA /usr/tool.py`).written).toContain('usr/__pycache__/os.cpython-313.pyc');
});
