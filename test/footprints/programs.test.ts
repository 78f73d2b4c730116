import { expect, test } from 'vitest';
import { blindnessFrom } from '../../src/languages/shared/record/programs.ts';

test.each([
  '/usr/bin/uname -p',
  'git describe --dirty --always --abbrev=40',
  'git rev-parse --abbrev-ref HEAD',
  'git config --local remote.origin.url',
  'git show -s --pretty=format:"%cI"',
  'git log -1 --format=%H',
])('a test that runs `%s` keeps its footprint', (command) => {
  expect(blindnessFrom(command.split(' '))).toBeUndefined();
});

test.each([
  'git ls-files',
  'git rev-parse HEAD:data.txt',
  'git config --file .gitmodules submodule.url',
  'git log -1 -p',
  'git show -s --stat',
  'git show HEAD',
  'git -c core.pager=./pager log',
])('a test that runs `%s` may see files, and so has none', (command) => {
  expect(blindnessFrom(command.split(' '))).toBe('it started git, which cannot be watched');
});

test.each([
  ['cat /proc/cpuinfo | grep "physical id" | sort |uniq | wc -l', true],
  ['cat /proc/cpuinfo | grep "id" data.txt', false],
  ['cat /proc/self/cwd/data.txt | wc -l', false],
])('a shell that only counts cores reads no file of the tree: %s', (script, isHarmless) => {
  expect(blindnessFrom(['/bin/sh', '-c', script]) === undefined).toBe(isHarmless);
});
