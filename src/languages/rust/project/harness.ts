import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'smol-toml';
import { nameOf } from '../../../core/paths.ts';
import { type Table, table, withKeys } from '../../../formats/loose.ts';
import { readToml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { MANIFEST } from './packages.ts';

/** A manifest's targets for tests go with the files that they name, and its switches for tests go with them. */
export async function mergeHarness(code: Tree, harness: Tree, path: string): Promise<string | undefined> {
  if (!MANIFEST.test(nameOf(path))) return undefined;
  const [own, other] = await Promise.all([readToml(code, path), readToml(harness, path)]);
  if (!own || !other || 'package' in own !== 'package' in other) return undefined;
  const section = (name: string, keys: RegExp): Table => {
    const merged = withKeys(table(own[name]), table(other[name]), (key) => keys.test(key));
    return name in own || Object.keys(merged).length > 0 ? { [name]: merged } : {};
  };
  const merged = {
    ...withKeys(own, other, (key) => /^(test|example)$/.test(key)),
    ...section('package', /^auto(tests|examples)$/),
    ...section('profile', /^test$/),
    ...section('lib', /^(test|doctest|harness)$/),
  };
  return isDeepStrictEqual(structuredClone(merged), structuredClone(own)) ? undefined : stringify(merged);
}
