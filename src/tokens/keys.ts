import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../core/errors.ts';
import { loadBiscuit } from './loader.ts';

/** Writes `root.key` and `root.pub`, both in hex, and never over an existing key. */
export async function writeKeyPair(folder: string): Promise<{ privateKey: string; publicKey: string }> {
  const pair = new (await loadBiscuit()).KeyPair();
  const files = { privateKey: join(folder, 'root.key'), publicKey: join(folder, 'root.pub') };
  await mkdir(folder, { recursive: true });
  await writeNew(files.privateKey, pair.getPrivateKey().toString(), 0o600);
  try {
    await writeNew(files.publicKey, pair.getPublicKey().toString(), 0o644);
  } catch (error) {
    await rm(files.privateKey);
    throw error;
  }
  return files;
}

async function writeNew(file: string, key: string, mode: number): Promise<void> {
  await writeFile(file, `${key}\n`, { flag: 'wx', mode }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
    throw new UserError(`${file} exists, and tokens may depend on it. Choose another --out, or remove it first.`);
  });
}

export function parseKey<Key>(type: { fromString(hex: string): Key }, hex: string, file: 'root.key' | 'root.pub'): Key {
  try {
    return type.fromString(hex.trim());
  } catch (cause) {
    throw new UserError(`The key is not an Ed25519 key in hex. Give the ${file} that \`onus token keygen\` wrote.`, {
      cause,
    });
  }
}
