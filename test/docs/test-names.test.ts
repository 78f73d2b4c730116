import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../support/cli.ts';

const NEEDS_BUILD_OR_ENGINE =
  /^import \{[^}]*\b(hasEngine|hasPodman|ENGINES|onus|CLI|BUILT|reportOn|runAll|runAction)\b/m;

// Under another name, such a file would skip its container tests or run a stale build.
test('a test file that needs the built command or an engine is named *.e2e.test.ts', () => {
  const root = join(PROJECT_ROOT, 'test');
  const misnamed = readdirSync(root, { recursive: true })
    .filter((path) => /(?<!\.e2e)\.test\.ts$/.test(path))
    .filter((path) => NEEDS_BUILD_OR_ENGINE.test(readFileSync(join(root, path), 'utf8')));
  expect(misnamed).toEqual([]);
});
