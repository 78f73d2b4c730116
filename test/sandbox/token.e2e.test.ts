import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadBiscuit } from '../../src/tokens/loader.ts';
import { parseRight } from '../../src/tokens/rights.ts';
import { attenuateToken, grantsOf, mintToken } from '../../src/tokens/token.ts';
import { onus } from '../support/cli.ts';
import { tempDir } from '../support/repo.ts';

const { Biscuit, BlockBuilder, KeyPair } = await loadBiscuit();
const pair = new KeyPair();
const publicKey = pair.getPublicKey().toString();
const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000);
const RIGHTS = ['net:host:api.example.com', 'net:host:*.cdn.example', 'secret:API_KEY', 'secret:OTHER'];

const mint = (rights = RIGHTS, expiresAt = inSeconds(600)) =>
  mintToken(pair.getPrivateKey().toString(), { task: 'sms', rights: rights.map(parseRight), expiresAt });
const narrow = (token, rights, expiresAt) =>
  attenuateToken(token, publicKey, { rights: rights.map(parseRight), expiresAt });

/** As any other Biscuit tool would attenuate. */
function append(token, code) {
  const block = new BlockBuilder();
  block.addCode(code);
  return Biscuit.fromBase64(token, pair.getPublicKey()).appendBlock(block).toBase64();
}

describe('grantsOf', () => {
  it('gives the task, hosts and secrets of the first block', async () => {
    const token = await mint();
    expect(await grantsOf(token, `${publicKey}\r\n`)).toEqual({
      task: 'sms',
      hosts: ['*.cdn.example', 'api.example.com'],
      secrets: ['API_KEY', 'OTHER'],
      withheld: [],
      expiresAt: expect.closeTo(Date.now() + 600_000, -5),
    });
    expect(Biscuit.fromBase64(token, pair.getPublicKey()).getBlockSource(0)).toContain(
      'right("net", "api.example.com", ',
    );
    expect(await grantsOf(await mint([]), publicKey)).toMatchObject({ hosts: [], secrets: [] });
  });

  it('cuts a wildcard down to what attenuation keeps, and names the rest', async () => {
    const token = await narrow(
      await mint(),
      ['net:host:a.cdn.example', 'net:host:*.eu.cdn.example', 'secret:OTHER'],
      inSeconds(100),
    );
    expect(await grantsOf(token, publicKey)).toEqual({
      task: 'sms',
      hosts: ['*.eu.cdn.example', 'a.cdn.example'],
      secrets: ['OTHER'],
      withheld: ['net:host:api.example.com', 'net:host:*.cdn.example', 'secret:API_KEY'],
      expiresAt: expect.closeTo(Date.now() + 100_000, -5),
    });
  });

  it.each(['net:host:cdn.example', 'net:host:xcdn.example', 'net:host:apixexample.com', 'secret:API_KEY2'])(
    'does not widen to %s',
    async (right) => {
      await expect(narrow(await mint(), [right])).rejects.toThrow(`does not grant ${right}`);
    },
  );

  it('takes no right from a later block, nor gives a dropped one back', async () => {
    const token = append(
      await narrow(await mint(), ['secret:OTHER']),
      'right("net", "x.example", ".*"); keep("secret", "API_KEY", ".*"); keep("net", "api.example.com", ".*"); task("x");',
    );
    expect(await grantsOf(token, publicKey)).toMatchObject({ task: 'sms', hosts: [], secrets: ['OTHER'] });
  });

  it("obeys other tools' checks", async () => {
    const hostsAfter = async (code) => (await grantsOf(append(await mint(), code), publicKey)).hosts;
    expect(await hostsAfter('check if operation("net", $host);')).toEqual(['*.cdn.example', 'api.example.com']);
    expect(await hostsAfter('check if operation("net", "a.cdn.example");')).toEqual(['a.cdn.example']);
    expect(await hostsAfter('check if operation($kind, $v), $v != "admin.cdn.example";')).toEqual(['api.example.com']);
  });

  it('keeps exactly what every attenuation kept', async () => {
    const token = await mint();
    const chains = fc
      .subarray(RIGHTS, { minLength: 1 })
      .chain((first) => fc.tuple(fc.constant(first), fc.subarray(first, { minLength: 1 })));
    await fc.assert(
      fc.asyncProperty(chains, async ([first, second]) => {
        const { hosts, secrets } = await grantsOf(await narrow(await narrow(token, first), second), publicKey);
        const granted = [...hosts.map((host) => `net:host:${host}`), ...secrets.map((name) => `secret:${name}`)];
        expect(granted.sort()).toEqual(second.toSorted());
      }),
      { numRuns: 15 },
    );
  });

  it('refuses expired, narrowed and forged tokens by name', async () => {
    const token = await mint();
    const refusal = (text, key = publicKey) => expect(grantsOf(text, key)).rejects;
    await refusal(await mint(RIGHTS, inSeconds(-5))).toThrow(/expired at 2\d{3}-/);
    await refusal(await mint([], inSeconds(-5))).toThrow(/expired/);
    await refusal(await narrow(token, [], inSeconds(-5))).toThrow(/expired/);
    await refusal(append(token, 'check if operation("read", $path);')).toThrow(/narrowed.*secret:API_KEY/);
    await refusal(token, new KeyPair().getPublicKey().toString()).toThrow(/forged.*signature/);
    const edited = Buffer.from(token, 'base64url').toString('latin1').replaceAll('API_KEY', 'AWS_KEY');
    await refusal(Buffer.from(edited, 'latin1').toString('base64url')).toThrow(/forged.*signature/);
    await refusal(token.slice(0, 80)).toThrow(/forged or damaged/);
    await refusal('').toThrow(/forged or damaged/);
    await refusal(token, 'abc').toThrow(/root\.pub/);
  });
});

it.each(['net:api.example.com', 'net:host:*', 'net:host:a.example:443', 'net:host:a b', 'secret:', 'secret:A-B', 'x'])(
  'refuses the right %s',
  (text) => expect(() => parseRight(text)).toThrow(/is not a right/),
);

describe('onus token', () => {
  it('makes keys, mints and attenuates, with only the token on stdout', async () => {
    const dir = tempDir();
    expect(await onus(dir, ['token', 'keygen', '--out', 'keys'])).toMatchObject({ exitCode: 0, stdout: '' });
    expect(statSync(join(dir, 'keys/root.key')).mode & 0o777).toBe(0o600);
    const key = readFileSync(join(dir, 'keys/root.pub'), 'utf8');
    expect(key).toMatch(/^[\da-f]{64}\n$/);
    writeFileSync(join(dir, 'utf16.pub'), `\ufeff${key.trim()}\r\n`, 'utf16le');

    const rights = ['--right', 'net:host:API.example.com', '--right', 'secret:A', 'secret:B'];
    const minted = await onus(dir, ['token', 'mint', '--key', 'keys/root.key', '--task', 't-1', ...rights]);
    expect(minted.stdout).toMatch(/^[\w=-]+\n$/);
    expect(await grantsOf(minted.stdout, key)).toMatchObject({ hosts: ['api.example.com'], secrets: ['A', 'B'] });

    const withPublic = await onus(dir, ['token', 'mint', '--key', 'keys/root.pub', '--task', 't-1']);
    expect(withPublic).toMatchObject({ exitCode: 1, stdout: '', stderr: expect.stringContaining('is a public key') });

    const args = ['token', 'attenuate', '--key-public', 'utf16.pub', '--right', 'secret:B', '--ttl', '1h30m'];
    const narrowed = await onus(dir, args, { env: { ONUS_TOKEN: minted.stdout } });
    expect(await grantsOf(narrowed.stdout, key)).toMatchObject({ task: 't-1', hosts: [], secrets: ['B'] });
  });

  it('never overwrites a key, nor leaves half a pair', async () => {
    const dir = tempDir();
    await onus(dir, ['token', 'keygen', '--out', '.']);
    const before = readFileSync(join(dir, 'root.key'), 'utf8');
    const again = await onus(dir, ['token', 'keygen', '--out', '.']);
    expect(again).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('root.key exists') });
    expect(readFileSync(join(dir, 'root.key'), 'utf8')).toBe(before);

    rmSync(join(dir, 'root.key'));
    expect((await onus(dir, ['token', 'keygen', '--out', '.'])).stderr).toContain('root.pub exists');
    expect(existsSync(join(dir, 'root.key'))).toBe(false);
  });
});
