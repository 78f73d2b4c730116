import { createPrivateKey, createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { UserError } from '../core/errors.ts';
import { decodeText } from '../core/text.ts';

/** `onus token keygen` writes a key's bare 32 bytes as hex. In DER, a fixed prefix comes before them. */
const HEX_KEY = /^(?:ed25519(?:-private)?\/)?([0-9a-f]{64})$/i;
const PKCS8_PREFIX = '302e020100300506032b657004220420';
const SPKI_PREFIX = '302a300506032b6570032100';

export function privateKeyOf(text: string): KeyObject {
  return ed25519Key(text, 'signing', (hex) =>
    createPrivateKey(hex ? { key: Buffer.from(PKCS8_PREFIX + hex, 'hex'), format: 'der', type: 'pkcs8' } : text),
  );
}

export function publicKeyOf(text: string): KeyObject {
  return ed25519Key(text, 'public', (hex) =>
    createPublicKey(hex ? { key: Buffer.from(SPKI_PREFIX + hex, 'hex'), format: 'der', type: 'spki' } : text),
  );
}

export function signatureFile(bundle: string): string {
  return `${bundle}.sig`;
}

/** Base64 of the signature of the digest's 64 hex digits. */
export function signatureOf(digest: string, key: KeyObject): string {
  return `${sign(null, Buffer.from(digest), key).toString('base64')}\n`;
}

export async function signatureFailures(bundle: string, digest: string, key: KeyObject): Promise<string[]> {
  const file = signatureFile(bundle);
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!bytes) return [`signature missing: ${file}`];
  const valid = verify(null, Buffer.from(digest), key, Buffer.from(decodeText(bytes), 'base64'));
  return valid ? [] : [`signature invalid: this key did not sign the digest ${digest}`];
}

function ed25519Key(text: string, role: string, parse: (hex: string | undefined) => KeyObject): KeyObject {
  let cause: unknown;
  try {
    const key = parse(HEX_KEY.exec(text.trim())?.[1]);
    if (key.asymmetricKeyType === 'ed25519') return key;
  } catch (error) {
    cause = error;
  }
  throw new UserError(
    `The ${role} key is not an Ed25519 key. Give one in PEM with no passphrase, or in hex as \`onus token keygen\` writes it.`,
    { cause },
  );
}
