import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { groupBy } from '../../src/core/lists.ts';
import { LANGUAGES } from '../../src/languages/index.ts';
import { PROJECT_ROOT } from '../support/cli.ts';

const SRC = join(PROJECT_ROOT, 'src');
const sources = readdirSync(SRC, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.ts') && path.includes('/'))
  .map((file) => ({ file, text: readFileSync(join(SRC, file), 'utf8') }));
const imports = sources.flatMap(({ file, text }) =>
  [...text.matchAll(/(?:^(?:import|export) [^;]*? from |import\()'([^']+)'/gm)].map(([, name]) => ({
    file,
    target: name.startsWith('.') ? join(dirname(file), name) : undefined,
    name,
  })),
);
const listed = (found) => found.map(({ file, name }) => `${file} imports ${name}`);
const languageOf = (path) => LANGUAGES.find(({ name }) => path?.startsWith(`languages/${name}/`));

test('imports, those of types too, run in the order that the architecture page gives', () => {
  const [table] = /^\| `src\/` .*?\n\n/ms.exec(readFileSync(join(PROJECT_ROOT, 'docs/architecture.md'), 'utf8'));
  const order = [...table.matchAll(/^\|(.*?)\|/gm)].flatMap(([, cell]) => cell.match(/(?<=`)[a-z]+(?=`)/g) ?? []);
  const rank = (path) => order.indexOf(path.split('/')[0]);
  const wrong = imports.filter(({ file, target, name }) =>
    target ? rank(target) > rank(file) : /^@(actions|octokit)\//.test(name) && !file.startsWith('action/'),
  );
  expect(sources.filter(({ file }) => rank(file) < 0).map(({ file }) => file)).toEqual([]);
  expect(listed(wrong)).toEqual([]);
});

test('each language is a folder and a line of the list, and nothing else imports it', () => {
  const folders = readdirSync(join(SRC, 'languages'), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual([...LANGUAGES.map(({ name }) => name), 'shared'].sort());
  const intruding = imports.filter(
    ({ file, target }) =>
      languageOf(target) && languageOf(target) !== languageOf(file) && file !== 'languages/index.ts',
  );
  expect(listed(intruding)).toEqual([]);
});

test("no code outside a language's folder spells its name or a runner's", () => {
  const names = LANGUAGES.flatMap(({ name, runners }) => [name, ...runners.map((runner) => runner.name)]);
  const spelled = sources
    // A file format may be named after a language, as Go's coverage profile is.
    .filter(({ file }) => !languageOf(file) && !file.startsWith('formats/'))
    .flatMap(({ file, text }) => names.filter((name) => text.includes(`'${name}'`)).map((name) => `${file}: ${name}`));
  expect(spelled).toEqual([]);
});

test('no two types share a name', () => {
  const declared = sources.flatMap(({ file, text }) =>
    [...text.matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm)].map(([, name]) => ({ file, name })),
  );
  const repeated = [...groupBy(declared, ({ name }) => name)].filter(([, places]) => places.length > 1);
  expect(repeated.map(([name, places]) => `${name}: ${places.map(({ file }) => file).join(', ')}`)).toEqual([]);
});
