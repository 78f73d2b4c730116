import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../support/cli.ts';

test('imports run in the order that the architecture page gives', () => {
  const [table] = /^\| `src\/` .*?\n\n/ms.exec(readFileSync(join(PROJECT_ROOT, 'docs/architecture.md'), 'utf8'));
  const order = [...table.matchAll(/^\|(.*?)\|/gm)].flatMap(([, cell]) => cell.match(/(?<=`)[a-z]+(?=`)/g) ?? []);
  const src = join(PROJECT_ROOT, 'src');
  const files = readdirSync(src, { recursive: true }).filter((path) => path.endsWith('.ts') && path.includes('/'));
  const rank = (path) => order.indexOf(path.split('/')[0]);
  const wrong = files.flatMap((file) => {
    const imports = readFileSync(join(src, file), 'utf8').matchAll(
      /(?:^import (?!type )[^;]*? from |import\()'([^']+)'/gm,
    );
    const forbidden = (name) =>
      name.startsWith('.')
        ? rank(join(dirname(file), name)) > rank(file)
        : /^@(actions|octokit)\//.test(name) && !file.startsWith('action/');
    return [...imports].filter(([, name]) => forbidden(name)).map(([, name]) => `${file} imports ${name}`);
  });
  expect(files.filter((file) => rank(file) < 0)).toEqual([]);
  expect(wrong).toEqual([]);
});
