import { execFileSync } from 'node:child_process';
import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { appendFileSync, copyFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openBundle, readMembers } from '../../src/bundle/open.ts';
import { sha256 } from '../../src/core/hash.ts';
import { onus } from '../support/cli.ts';
import { tempDir, treeOf } from '../support/repo.ts';
import { failuresOf, hasZstd, repack, rewrite, sh, unpack } from './archives.ts';
import { bundleOf, sampleOutcome } from './outcomes.ts';

const sample = async (options) => bundleOf(await sampleOutcome(), options);
const fileOf = (bytes) => {
  const file = join(tempDir(), 'other.tar.zst');
  writeFileSync(file, bytes);
  return file;
};
const zstd = (input, ...args) => execFileSync('zstd', ['-cq', ...args], { input, maxBuffer: 1 << 28 });

describe('packing', () => {
  test('gives the same bytes each time, and reads back across several frames', async () => {
    const log = randomBytes(5_000_000).toString('hex');
    const outcome = await sampleOutcome({ log });
    const [first, second] = [await bundleOf(outcome), await bundleOf(outcome)];
    expect(sha256(readFileSync(second.file))).toBe(sha256(readFileSync(first.file)));
    const bundle = await openBundle(first.file, { digest: first.digest });
    expect(bundle).toMatchObject({ report: outcome.report, events: outcome.events });
    expect(bundle.manifest.runId).toBe(sha256(outcome.events).slice(0, 12));
    expect(bundle.manifest.tools.images).toEqual([{ image: 'node:24', id: 'sha256:f6' }]);
    const hashes = [];
    for await (const { bytes } of readMembers(bundle, [`artifacts/${outcome.manifests[0]}/log/output.log`])) {
      hashes.push(sha256(bytes));
    }
    expect(hashes).toEqual([sha256(log)]);
  });

  test('lists what the run did not produce or the store has lost, and invents nothing', async () => {
    const outcome = await sampleOutcome();
    rmSync(join(outcome.store.dir, 'objects'), { recursive: true });
    outcome.coverage = {};
    outcome.report = { ...outcome.report, changes: [], coverage: { available: false, reason: 'None was given.' } };
    const { manifest } = await openBundle((await bundleOf(outcome)).file);
    const run = `artifacts/${outcome.manifests[0]}`;
    expect(Object.keys(manifest.files)).toEqual([
      'report.json',
      'verdicts.ndjson',
      'README.md',
      'sources/head/src/price.js',
      `${run}/manifest.json`,
    ]);
    expect(manifest.missing).toEqual([
      ...['before', 'after', 'delta'].map((name) => ({ path: `coverage/${name}.json`, reason: 'None was given.' })),
      { path: `${run}/log/output.log`, reason: 'It was no longer in the evidence store.' },
      { path: 'kept-tests/', reason: 'The change edits no test file, and none is behind a finding.' },
      { path: 'artifacts/*/trace/', reason: 'No run recorded a trace.' },
    ]);
  });

  test('keeps both sides of a changed source or neither, and says why', async () => {
    const outcome = await sampleOutcome();
    const [file] = outcome.report.files;
    outcome.report.files = [
      ...['grew.js', 'logo.png', 'gone.js'].map((path) => ({ ...file, path })),
      { ...file, path: 'notes.md', role: 'inert' },
    ];
    outcome.base = treeOf({ 'grew.js': 'small', 'gone.js': 'old', 'notes.md': 'old' });
    outcome.head = treeOf({ 'grew.js': 'x'.repeat(1024 * 1024 + 1), 'logo.png': 'a\0b', 'notes.md': 'new' });
    const { files, missing } = (await openBundle((await bundleOf(outcome)).file)).manifest;
    expect(Object.keys(files).filter((path) => path.startsWith('sources/'))).toEqual(['sources/base/gone.js']);
    expect(missing.filter(({ path }) => path.startsWith('sources/'))).toEqual([
      { path: 'sources/head/grew.js', reason: 'It is over 1 MB.' },
      { path: 'sources/head/logo.png', reason: 'It is not text.' },
    ]);
  });

  test('leaves the earlier file as it was when it fails', async () => {
    const outcome = await sampleOutcome();
    const { file, digest } = await bundleOf(outcome);
    outcome.head = { read: () => Promise.reject(new Error('git is gone')) };
    await expect(bundleOf(outcome, { file })).rejects.toThrow('git is gone');
    await expect(bundleOf(outcome, { file, signingKey: 'nonsense' })).rejects.toThrow('not an Ed25519 key');
    await expect(bundleOf(outcome, { file: dirname(file) })).rejects.toThrow('is not a file');
    expect(readdirSync(dirname(file))).toEqual(['evidence.tar.zst']);
    expect(await failuresOf(file, { digest })).toEqual([]);
  });
});

describe('damage', () => {
  test('refuses every truncation', async () => {
    const { file } = await sample();
    const bytes = readFileSync(file);
    const lengths = [0, 1, 4, 5, 8, 12, bytes.length >> 1, ...[4, 3, 2, 1].map((cut) => bytes.length - cut)];
    for (const length of lengths) {
      expect(await failuresOf(fileOf(bytes.subarray(0, length)))).toEqual([
        'archive truncated: the zstd stream ends early',
      ]);
    }
  });

  test('never accepts other contents, whatever byte of the file changes', async () => {
    const { file, digest } = await sample();
    const bytes = readFileSync(file);
    const original = (await openBundle(file)).report;
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), async (at, flip) => {
        const damaged = Buffer.from(bytes);
        damaged[at] ^= flip;
        writeFileSync(file, damaged);
        if ((await failuresOf(file, { digest })).length === 0)
          expect((await openBundle(file)).report).toEqual(original);
      }),
    );
  });

  test('says what to do about a zip, a folder or no file', async () => {
    expect(await failuresOf(fileOf('PK\x03\x04rest'))).toEqual([expect.stringContaining('unzip it')]);
    expect(await failuresOf(fileOf('plain text'))).toEqual(['archive damaged: it is not a zstd file']);
    await expect(failuresOf(tempDir())).rejects.toThrow('is a folder');
    await expect(failuresOf(join(tempDir(), 'none'))).rejects.toThrow('There is no bundle at');
  });
});

describe.skipIf(!hasZstd)('with tar and zstd', () => {
  test.each(['tar -cf - .', 'tar --format=pax -cf - *', 'find . -type f -print0 | sort -rz | tar --null -T - -cf -'])(
    'accepts a bundle repacked by %s',
    async (tar) => {
      const { file, digest } = await sample();
      expect(await failuresOf(repack(file, undefined, tar), { digest })).toEqual([]);
    },
  );

  test('refuses members that tar would not unpack, or would rename', async () => {
    const { file } = await sample();
    const pax = 'tar -b 1 --format=pax';
    const afterEndMark = `${pax} -cf - manifest.json; ${pax} --exclude=manifest.json -cf - *`;
    expect(await failuresOf(repack(file, undefined, afterEndMark))).toEqual(['archive damaged: data follows its end']);
    expect(await failuresOf(repack(file, undefined, `${pax} --pax-option=comment=x -cf - *`))).toEqual([
      'archive damaged: a tar header is not valid',
    ]);
  });

  test('refuses a cut checksum, cut tar padding and anything after the end', async () => {
    const { file } = await sample();
    const bytes = readFileSync(file);
    const tar = zstd(bytes, '-d');
    const trailing = ['archive damaged: data follows its end'];
    const cutTar = ['archive truncated: the tar stream ends early'];
    const skippableFrame = Buffer.from('502a4d180100000041', 'hex');
    const wrongChecksum = zstd(tar);
    wrongChecksum[wrongChecksum.length - 1] ^= 1;
    for (const [damaged, failures] of [
      [zstd(tar, '-19', '--long=24'), []],
      [zstd(tar).subarray(0, -1), ['archive truncated: the zstd stream ends early']],
      [wrongChecksum, ['archive damaged: zstd cannot decode it']],
      ...[1, 512, 1024, 1500].map((cut) => [zstd(tar.subarray(0, -cut)), cutTar]),
      ...['x', 'more bytes', skippableFrame, zstd('')].map((tail) => [
        Buffer.concat([bytes, Buffer.from(tail)]),
        trailing,
      ]),
      [Buffer.concat([bytes, bytes]), trailing],
      [Buffer.concat([bytes, zstd('x')]), cutTar],
      [zstd(Buffer.concat([tar, Buffer.alloc(512, 'x')])), ['archive damaged: a tar header is not valid']],
    ]) {
      expect(await failuresOf(fileOf(damaged))).toEqual(failures);
    }
  });

  test('lists every failure', async () => {
    const { file } = await sample();
    const { manifest } = await openBundle(file);
    const damaged = repack(
      file,
      (dir) => {
        writeFileSync(join(dir, 'verdicts.ndjson'), 'edited');
        rmSync(join(dir, 'coverage/after.json'));
        writeFileSync(join(dir, '__proto__'), 'added');
        writeFileSync(join(dir, '../outside'), 'escapes');
        symlinkSync('report.json', join(dir, 'link'));
        sh('ln README.md hard && mkfifo pipe', dir);
      },
      'tar --sort=name -cf ../t.tar . && tar -Prf ../t.tar report.json ../outside && cat ../t.tar',
    );
    const expected = manifest.files['verdicts.ndjson'];
    const failures = [
      'file is a link: hard',
      'file is a link: link',
      'file not regular: pipe',
      'file repeated: report.json',
      'path unsafe: ../outside',
      `file corrupt: verdicts.ndjson sha256 expected ${expected} got ${sha256('edited')}`,
      'file missing: coverage/after.json',
      'file unindexed: __proto__',
    ];
    const result = await onus(tempDir(), ['bundle', 'verify', damaged, '--json']);
    expect(result).toMatchObject({ exitCode: 1, json: { ok: false, failures } });
    expect(result.stderr.trim().split('\n').slice(1)).toEqual(failures);
  });

  test('refuses a member over the size limit from its header alone', async () => {
    const dir = tempDir();
    sh('truncate -s 5G huge && tar -cf - huge | head -c 1024 | zstd -q -o huge.tar.zst', dir);
    expect(await failuresOf(join(dir, 'huge.tar.zst'))).toEqual(['archive too large: over the limit of 4 GB unpacked']);
  });

  test('refuses a later format, and a report of the wrong shape or for other commits', async () => {
    const { file } = await sample();
    const later = repack(file, (dir) => writeFileSync(join(dir, 'manifest.json'), '{"formatVersion":2}'));
    expect(await failuresOf(later)).toEqual(['format unknown: version 2 needs a newer Onus']);
    for (const [change, failure] of [
      [(text) => text.slice(9), 'report.json is not JSON'],
      [(text) => text.replace('"passed": 12', '"passed": "<b>"'), 'report.json at behavior.runs.0.passed'],
      [(text) => text.replace('"head": "b2', '"head": "00'), 'report.json is about other commits'],
    ]) {
      const forged = repack(file, (dir) => rewrite(dir, 'report.json', change));
      await expect(openBundle(forged)).rejects.toThrow(`file invalid: ${failure}`);
    }
  });

  test('an edited and re-hashed bundle fails --digest and the signature, with PEM and hex keys', async () => {
    const { privateKey, publicKey } = generateKeyPairSync('ed25519');
    const { d, x } = privateKey.export({ format: 'jwk' });
    const hex = (part) => `${Buffer.from(part, 'base64url').toString('hex')}\n`;
    const pem = await sample({ signingKey: privateKey.export({ format: 'pem', type: 'pkcs8' }) });
    const { file, digest } = await sample({ signingKey: hex(d) });
    expect(readFileSync(`${file}.sig`)).toEqual(readFileSync(`${pem.file}.sig`));
    const publicPem = publicKey.export({ format: 'pem', type: 'spki' });
    for (const key of [hex(x), Buffer.from(`\ufeff${publicPem.replaceAll('\n', '\r\n')}`, 'utf16le')]) {
      const result = await onus(tempDir(), ['bundle', 'verify', file, '--key-public', fileOf(key)]);
      expect(result.stdout).toContain(`Digest ${digest} (signed by the given key)`);
    }

    const forged = repack(file, (dir) => rewrite(dir, 'report.json', (text) => text.replace('"fail"', '"pass"')));
    const { digest: other } = await openBundle(forged);
    expect(await failuresOf(forged, { publicKey: hex(x) })).toEqual([`signature missing: ${forged}.sig`]);
    copyFileSync(`${file}.sig`, `${forged}.sig`);
    expect(await failuresOf(forged, { digest, publicKey: hex(x) })).toEqual([
      `digest mismatch: expected ${digest} got ${other}`,
      `signature invalid: this key did not sign the digest ${other}`,
    ]);
    await expect(failuresOf(file, { digest: '' })).rejects.toThrow('is not a bundle digest');
  });

  test("the README's own commands check a bundle with nothing but tar, zstd and sha256sum", async () => {
    const { file, digest } = await sample();
    const readme = readFileSync(join(unpack(file), 'README.md'), 'utf8');
    const script = /```sh\n(\(\n.*?\n\))\n```/s.exec(readme)[1];
    const tools = tempDir();
    sh('for tool in sh tar zstd sha256sum; do ln -s "$(command -v $tool)" .; done', tools);
    const check = (bundle) => sh(script, tempDir(), { BUNDLE: bundle, PATH: tools });
    expect(check(file)).toBe(`${digest}  manifest.json\n`);
    expect(() => check(repack(file, (dir) => appendFileSync(join(dir, 'report.json'), ' ')))).toThrow('did NOT match');
    expect(() => check(repack(file, (dir) => rmSync(join(dir, 'report.json'))))).toThrow('could not be read');
    expect(() => check(repack(file, (dir) => writeFileSync(join(dir, 'extra'), '')))).toThrow('its index does not.\n');
    expect(() => check(fileOf(readFileSync(file).subarray(0, -1)))).toThrow('premature end');
  });
});
