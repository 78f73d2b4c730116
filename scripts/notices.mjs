import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './bundle.mjs';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|notice|copying)/i;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

const read = (...path) => readFileSync(join(root, ...path), 'utf8').replaceAll('\r\n', '\n');

/** The notices of the packages that hold `files`, which are paths from the project's root. */
export function noticesOf(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = new Set([...folders].map(noticeOf));
  return `${[
    'The files in this folder include the following software.',
    ...[...notices].sort(),
    // Texts that the packages do not carry.
    ...readdirSync(join(root, 'scripts/licenses'))
      .sort()
      .map((file) => read('scripts/licenses', file).trim()),
  ].join(RULE)}\n`;
}

function noticeOf(folder) {
  const { name, version, license = 'no licence stated', author } = JSON.parse(read(folder, 'package.json'));
  const texts = readdirSync(join(root, folder))
    .filter((file) => NOTICE_FILE.test(file))
    .sort()
    .map((file) => read(folder, file).trim());
  if (texts.length === 0) {
    const terms = license.startsWith('MIT') ? ' The text of the MIT licence follows the packages.' : '';
    texts.push(`Copyright ${author?.name ?? author}. The package has no licence file.${terms}`);
  }
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
