import { expect, test } from 'vitest';
import { createRepository, remoteOf } from '../../src/git/remote.ts';
import { RecordsBranch } from '../../src/records/branch.ts';
import { githubForTest } from '../support/github/with-github.ts';
import { makeRepo, tempDir } from '../support/repo.ts';

const BRANCH = 'onus/records';
const signal = () => AbortSignal.timeout(200_000);
const adding = (line) => ({ 'runs.jsonl': (existing) => (existing.split('\n').includes(line) ? [] : [line]) });

async function setUp() {
  const github = await githubForTest();
  const repo = makeRepo({ 'a.js': '' });
  github.push(repo.dir);
  github.repository.git('config', 'receive.denyNonFastForwards', 'true');
  const open = async (contents = 'write') => {
    const { token } = github.startRun('push', { permissions: { contents } });
    const remote = remoteOf(`${github.serverUrl}/${github.fullName}`, { serverUrl: github.serverUrl, token });
    return new RecordsBranch(await createRepository(tempDir()), remote, BRANCH);
  };
  return { github, open, show: (path) => github.repository.git('show', `${BRANCH}:${path}`) };
}

test('twenty writers at once, on a branch that does not exist yet, lose no line', async () => {
  const { github, open, show } = await setUp();
  const lines = Array.from({ length: 20 }, (_, writer) => `{"writer":${writer}}`);
  const writers = await Promise.all(lines.map(() => open()));
  await Promise.all(writers.map((writer, index) => writer.append(adding(lines[index]), 'Record', signal())));

  expect(show('runs.jsonl').split('\n').sort()).toEqual(lines.toSorted());
  expect(github.repository.git('rev-list', '--count', BRANCH)).toBe('20');
  expect(github.repository.mergeBase('main', BRANCH)).toBe('');
});

test('other files survive, and a file that a person saved is continued on a line of its own', async () => {
  const { github, open, show } = await setUp();
  const saved = Buffer.from('\ufeff{"by":"händ"}', 'utf16le');
  const theirs = makeRepo({ 'runs.jsonl': saved, 'notes/ünï code.md': 'kept', 'tab\tname': 'kept' });
  github.repository.receive(theirs.dir, 'main', `refs/heads/${BRANCH}`);
  await (await open()).append(adding('{"new":1}'), 'Record', signal());

  expect(show('runs.jsonl')).toBe('{"by":"händ"}\n{"new":1}');
  expect([show('notes/ünï code.md'), show('tab\tname')]).toEqual(['kept', 'kept']);
});

test('a push whose answer is lost is not repeated, and nothing new makes no commit', async () => {
  const { github, open, show } = await setUp();
  github.fail('records', 502, { operation: 'git-receive-pack', times: 1, afterEffect: true });
  const branch = await open();
  await branch.append(adding('once'), 'Record', signal());
  await branch.append(adding('once'), 'Record', signal());

  expect(show('runs.jsonl')).toBe('once');
  expect(github.repository.git('rev-list', '--count', BRANCH)).toBe('1');
});

test('reads nothing before the first write, and the past when asked', async () => {
  const { open } = await setUp();
  const reader = await open('read');
  expect(await reader.read(['runs.jsonl'], signal())).toEqual(['']);
  await (await open()).append(adding('one'), 'Record', signal());

  expect(await reader.read(['runs.jsonl', 'signals.jsonl'], signal())).toEqual(['one\n', '']);
  expect(await reader.read(['runs.jsonl'], signal(), new Date(Date.now() + 60_000))).toEqual(['one\n']);
  expect(await reader.read(['runs.jsonl'], signal(), new Date(Date.now() - 60_000))).toEqual(['']);
});

test('a token that may not write is given up on', async () => {
  const { open } = await setUp();
  await expect((await open('read')).append(adding('x'), 'Record', signal())).rejects.toThrow(/git push failed.*403/s);
});
