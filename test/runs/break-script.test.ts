import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { INTACT, withFilesWritten } from '../../src/runs/breaks/break-script.ts';
import { tempDir, writeFiles } from '../support/repo.ts';

const NAME = "src/it's $a.js";

function workspace() {
  const [ONUS_REPO, ONUS_SCRATCH] = [tempDir(), tempDir()];
  writeFiles(ONUS_REPO, { [NAME]: 'sound', 'data.txt': 'data' });
  let serial = 0;
  const run = (command, files = {}) => {
    const ONUS_OUT = mkdtempSync(join(ONUS_SCRATCH, 'out'));
    const input = withFilesWritten(command, { files: new Map(Object.entries(files)), tools: [], serial: serial++ });
    const env = { PATH: process.env.PATH, ONUS_REPO, ONUS_SCRATCH, ONUS_OUT };
    const { stdout, status } = spawnSync('sh', ['-s'], { input, env, cwd: ONUS_REPO, encoding: 'utf8' });
    return { stdout, status, intact: existsSync(join(ONUS_OUT, INTACT)) };
  };
  return { run, read: (path) => readFileSync(join(ONUS_REPO, path), 'utf8') };
}

test('a run sees the written files, and the next finds no trace of it', () => {
  const { run, read } = workspace();
  const text = "broken '$(echo)' %s \\n";
  const first = run('cat src/*; mkdir left; touch left/over; exit 3', { [NAME]: text, 'new/probe.js': '' });
  expect(first).toEqual({ stdout: text, status: 3, intact: true });
  expect(read(NAME)).toBe('sound');
  expect(run('ls')).toEqual({ stdout: 'data.txt\nsrc\n', status: 0, intact: true });
});

test.each(['rm data.txt', 'sleep 0.05; echo other >data.txt'])('`%s` counts as damage', (command) => {
  expect(workspace().run(command).intact).toBe(false);
});
