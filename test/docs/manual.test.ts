import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import { SUBKINDS } from '../../src/model/row-kinds.ts';
import { RULE_TITLES } from '../../src/model/rule-titles.ts';
import { PROJECT_ROOT } from '../support/cli.ts';

const PAGES = [
  'README.md',
  ...readdirSync(join(PROJECT_ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(PROJECT_ROOT, page), 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, text]) => text);
const leaves = (command, name) =>
  command.commands.length === 0
    ? [{ command, name }]
    : command.commands.flatMap((each) => leaves(each, `${name} ${each.name()}`));
const COMMANDS = leaves(createProgram(), 'onus');

test('the page of commands is what their definitions say', async () => {
  const help = createProgram().createHelp();
  const cell = (text) => text.replaceAll('|', '\\|');
  const sections = COMMANDS.map(({ command, name }) => {
    const rows = [
      ...help.visibleArguments(command).map((each) => [each.name(), help.argumentDescription(each)]),
      ...command.options.map((each) => [
        each.flags,
        `${help.optionDescription(each)}${each.mandatory ? ' (required)' : ''}`,
      ]),
    ];
    const table = ['| | |', '|---|---|', ...rows.map(([term, meaning]) => `| \`${cell(term)}\` | ${cell(meaning)} |`)];
    const sentence = command.description().replace(/^./, (letter) => letter.toUpperCase());
    return [
      `## ${name}`,
      `\`${name} ${command.usage()}\``,
      `${sentence}.`,
      ...(rows.length > 0 ? [table.join('\n')] : []),
    ].join('\n\n');
  });
  const intro = `# Commands

Results go to stdout and progress to stderr. Exit code 0 means that the command ran; 1 an error, a failed \`env run\` command or a
refused bundle; 2 a [\`--fail-on\` condition](verdicts.md#exit-codes). The [judge](agents.md#the-judge) has codes of its own.
This page is generated from the commands' definitions.`;
  await expect(`${[intro, ...sections].join('\n\n')}\n`).toMatchFileSnapshot('../../docs/commands.md');
});

test.each(PAGES)('%s links only to what exists', (page) => {
  const anchorsOf = (target) =>
    [...read(target).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(PROJECT_ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the examples use commands and flags that exist', () => {
  const lines = PAGES.flatMap((page) => blocks(page, 'sh')).flatMap(
    (text) => text.replaceAll('\\\n', ' ').match(/\bonus [a-z].*/g) ?? [],
  );
  expect(lines.length).toBeGreaterThan(20);
  const wrong = lines.filter((line) => {
    const known = COMMANDS.find(({ name }) => `${line} `.startsWith(`${name} `));
    const flags = line.split(/ (?:--|#|\|) /)[0].match(/(?<= )--[\w-]+/g) ?? [];
    return !known || flags.some((flag) => !known.command.options.some(({ long }) => long === flag));
  });
  expect(wrong).toEqual([]);
});

test('the page of findings has every kind of row and every clean-room rule', () => {
  const names = [...SUBKINDS, ...Object.keys(RULE_TITLES)];
  expect(names.filter((name) => !read('docs/findings.md').includes(name))).toEqual([]);
});

test('the README lists every page, and its workflow is the tested example', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
  expect(blocks('README.md', 'yaml')).toEqual([read('docs/examples/check.yml')]);
});
