// Writes the inputs and outputs of action.yml into docs/action.md. With --check, only says whether it is current.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';

const page = new URL('../docs/action.md', import.meta.url);
const { inputs, outputs } = parse(readFileSync(new URL('../action.yml', import.meta.url), 'utf8'));

const table = (columns, rows) =>
  [columns, columns.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
const tables = {
  inputs: table(
    ['Input', 'Default', 'Meaning'],
    Object.entries(inputs).map(([name, input]) => [
      `\`${name}\``,
      input.default ? `\`${input.default}\`` : '',
      input.description,
    ]),
  ),
  outputs: table(
    ['Output', 'Meaning'],
    Object.entries(outputs).map(([name, { description }]) => [`\`${name}\``, description]),
  ),
};

const current = readFileSync(page, 'utf8');
const wanted = current.replace(
  /(<!-- (inputs|outputs): written by scripts\/action-docs\.mjs -->\n)[\s\S]*?(<!-- end -->)/g,
  (_, start, name, end) => `${start}${tables[name]}\n${end}`,
);
if (!process.argv.includes('--check')) {
  writeFileSync(page, wanted);
} else if (wanted !== current) {
  console.error('docs/action.md is behind action.yml. Run: node scripts/action-docs.mjs');
  process.exitCode = 1;
}
