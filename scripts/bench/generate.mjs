import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { run } from './measure.mjs';

const moduleText = (index, addend) => {
  const parent = Math.floor((index - 1) / 4);
  const [imports, start] =
    index === 0 ? ['', 'n'] : [`import { step${parent} } from './m${parent}.ts';\n\n`, `step${parent}(n)`];
  return `${imports}export function step${index}(n: number): number {\n  return ${start} + ${addend};\n}\n`;
};

const testText = (index) => `import { expect, test } from 'vitest';
import { step${index} } from './m${index}.ts';

test('step ${index} counts up', () => expect(step${index}(0)).toBeGreaterThan(0));
`;

export function git(dir, ...args) {
  // Packing in the background would run beside what is timed.
  const settings = ['user.name=Onus', 'user.email=onus@onus.invalid', 'gc.autoDetach=false'];
  return run('git', ['-C', dir, ...settings.flatMap((setting) => ['-c', setting]), ...args]);
}

export async function initRepository(dir) {
  mkdirSync(dir, { recursive: true });
  await git(dir, 'init', '--quiet', '--initial-branch=main');
}

export async function commitFiles(dir, files, message) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  // With a threshold of one byte, git writes one pack rather than a file for each blob.
  await git(dir, '-c', 'core.bigFileThreshold=1', 'add', '--all');
  await git(dir, 'commit', '--quiet', '--message', message);
}

/** A tree of modules with a test each, then `commits` edits of modules spread through it, then an edit of the README. */
export async function generateRepository(dir, { modules, commits, install }) {
  const commit = (files, message) => commitFiles(dir, files, message);
  await initRepository(dir);
  const devDependencies = { vitest: '4', vite: '7', typescript: '5', eslint: '9', jsdom: '26' };
  const files = {
    'package.json': JSON.stringify({ type: 'module', scripts: { test: 'vitest run' }, devDependencies }),
    'README.md': 'Steps\n',
  };
  for (let index = 0; index < modules; index++) {
    Object.assign(files, { [`src/m${index}.ts`]: moduleText(index, '1'), [`src/m${index}.test.ts`]: testText(index) });
  }
  if (install) {
    writeFileSync(join(dir, 'package.json'), files['package.json']);
    await run('npm', ['install', '--package-lock-only', '--ignore-scripts'], { cwd: dir });
  }
  await commit(files, 'Start');
  for (let edit = 1; edit <= commits; edit++) {
    const index = Math.floor((modules * edit) / (commits + 1) / 3) + 1;
    await commit({ [`src/m${index}.ts`]: moduleText(index, `${edit + 1} - ${edit}`) }, `Edit module ${index}`);
  }
  await commit({ 'README.md': 'Steps, one by one\n' }, 'Edit the README');
}
