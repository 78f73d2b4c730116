import { isDeepStrictEqual } from 'node:util';
import { closureOf } from '../../../core/collections.ts';
import { nameOf } from '../../../core/paths.ts';
import { stringTable, table, withKeys } from '../../../formats/loose.ts';
import { readJson } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { BUILD_SCRIPT } from './test-script.ts';

const RUNNER_KEYS = ['jest', 'mocha', 'vitest', 'babel', 'nyc', 'c8', 'ava', 'tap'];
const TEST_SCRIPT = /^(pre|post)?(test|unit|spec)s?($|[:._-])/;

/** The test scripts and the scripts that they call. Builds are left out, because they belong to the code. */
function testScripts(scripts: Record<string, string>): Set<string> {
  const calledBy = (name: string): string[] =>
    (scripts[name] ?? '')
      .split(/[\s;&|'"]+/)
      .filter((word) => Object.hasOwn(scripts, word) && !BUILD_SCRIPT.test(word));
  const named = Object.keys(scripts).filter((name) => TEST_SCRIPT.test(name));
  return closureOf(named, calledBy);
}

export async function mergePackage(code: Tree, harness: Tree, path: string): Promise<string | undefined> {
  if (nameOf(path) !== 'package.json') return undefined;
  const [own, other] = await Promise.all([readJson(code, path), readJson(harness, path)]);
  if (!own || !other) return undefined;
  const forTests = testScripts({ ...stringTable(own.scripts), ...stringTable(other.scripts) });
  const scripts = withKeys(table(own.scripts), table(other.scripts), (name) => forTests.has(name));
  const merged = { ...withKeys(own, other, (key) => RUNNER_KEYS.includes(key)), scripts };
  const unchanged = isDeepStrictEqual(merged, { ...own, scripts: table(own.scripts) });
  return unchanged ? undefined : `${JSON.stringify(merged, null, 2)}\n`;
}
