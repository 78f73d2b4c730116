import { generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CappedLog } from '../../src/evidence/capped-log.ts';
import { Redactor } from '../../src/evidence/redaction.ts';

const XML = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
const asciiOnly = (json) =>
  json.replace(/[^ -~]|[<>&]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
const ESCAPINGS = {
  plain: (text) => text,
  url: encodeURIComponent,
  form: (text) => new URLSearchParams({ '': text }).toString().slice(1),
  json: (text) => JSON.stringify(text).slice(1, -1),
  asciiJson: (text) => asciiOnly(JSON.stringify(text).slice(1, -1)).replaceAll('/', '\\/'),
  xml: (text) => text.replace(/[&<>"']/g, (char) => XML[char]),
  hex: (text) => Buffer.from(text).toString('hex'),
};

const secrets = fc
  .string({ unit: fc.constantFrom(...'abcXYZ019+/=&<>"\'\\%? \n\té😀'), minLength: 4, maxLength: 40 })
  .map((middle) => `k${middle}z`);
const sizes = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1 });

function* chunksOf(bytes, lengths) {
  for (let start = 0, index = 0; start < bytes.length; index++) {
    const end = start + lengths[index % lengths.length];
    yield bytes.subarray(start, end);
    start = end;
  }
}

function streamed(secret, text, lengths) {
  const redactor = new Redactor({ KEY: secret });
  const parts = [...chunksOf(Buffer.from(text), lengths)].map((chunk) => redactor.push(chunk));
  return Buffer.concat([...parts, redactor.flush()]).toString();
}

test.each(Object.keys(ESCAPINGS))('a secret is replaced wherever chunks cut it: %s', (name) => {
  const padding = 'ü.'.repeat(400);
  fc.assert(
    fc.property(secrets, sizes, (secret, lengths) => {
      const shown = ESCAPINGS[name](secret);
      expect(streamed(secret, `${shown}${padding}${shown}`, lengths)).toBe(`[secret KEY]${padding}[secret KEY]`);
    }),
  );
});

test('a secret is replaced inside base64 at any offset, in either alphabet, with wrapped lines', () => {
  fc.assert(
    fc.property(
      secrets,
      fc.nat(70),
      fc.constantFrom('base64', 'base64url'),
      sizes,
      (secret, offset, alphabet, lengths) => {
        const encoded = Buffer.from(`${'-'.repeat(offset)}${secret}\n`).toString(alphabet);
        const [before, after] = streamed(secret, encoded.replace(/.{76}/g, '$&\n'), lengths).split('[secret KEY]');
        expect(before.replaceAll('\n', '').length).toBeLessThanOrEqual(Math.ceil((offset * 4) / 3));
        expect(after.trim().length).toBeLessThanOrEqual(6);
      },
    ),
  );
});

test('handles a private key, a secret that starts with another, and bytes that are not text', () => {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const key = privateKey.export({ type: 'pkcs8', format: 'pem' }).trim();
  const redactor = new Redactor({ SHORT: 'token', LONG: 'token-two', KEY: key, EMPTY: '' });
  expect(redactor.text('token-two token')).toBe('[secret LONG] [secret SHORT]');
  expect(redactor.text(JSON.stringify(key))).toMatch(/^"(\[secret KEY\])+"$/);
  const binary = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  expect(redactor.bytes(binary)).toEqual(binary);
});

test('a log is whole up to its limit, and past it keeps its start and end and counts the cut', () => {
  fc.assert(
    fc.property(fc.nat(3000), sizes, (length, lengths) => {
      const text = Array.from({ length }, (_, index) => String.fromCharCode(97 + (index % 23))).join('');
      const log = new CappedLog(400);
      for (const chunk of chunksOf(Buffer.from(text), lengths)) log.write(chunk);
      const kept = log.bytes().toString();
      if (length <= 400) return kept === text;
      const [start, cut, end] = kept.split(/\n\[onus: (\d+) bytes cut\]\n/);
      expect(kept.length).toBeLessThanOrEqual(400);
      expect([start, end]).toEqual([text.slice(0, 200), text.slice(200 + Number(cut))]);
      expect(end.length).toBeGreaterThan(100);
    }),
  );
});
