import { existsSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { REFACTORED, shop } from '../judge/shop.ts';
import { CLI, onus } from '../support/cli.ts';
import { hasEngine, NODE24 } from '../support/engine.ts';
import { makeRepo, tempDir, writeFiles } from '../support/repo.ts';

async function connect(repo, { args = [], env = {}, node = process.execPath } = {}) {
  const client = new Client({ name: 'test-agent', version: '1' });
  const errors = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(
    new StdioClientTransport({
      command: node,
      args: [CLI, 'mcp', ...args],
      cwd: repo.dir,
      env: { ...process.env, ...env },
      stderr: 'ignore',
    }),
  );
  onTestFinished(async () => {
    await client.close();
    // Anything on stdout that is not the protocol ends up here.
    expect(errors).toEqual([]);
  });
  const call = async (name, input = {}) => {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(content[0].text);
    return structuredContent;
  };
  return { client, call };
}

it('answers from a map that follows the working tree', async () => {
  const repo = makeRepo({ ...shop('tests:\n  coverage: [lcov.info]\n'), '.gitignore': 'lcov.info\n' });
  const head = repo.branch('task', { 'price.js': REFACTORED });
  const { client, call } = await connect(repo);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(
    ['report', 'env_run', 'submit', 'status', 'tests_for', 'find', 'edges', 'select'].map((name) => `onus_${name}`),
  );
  expect(await call('onus_status')).toMatchObject({
    base: 'refs/heads/main',
    head,
    uncommitted: [],
    map: { tests: 1 },
  });
  expect((await call('onus_tests_for', { symbol: 'double' })).tests).toMatchObject([{ file: 'price.test.js' }]);
  expect((await call('onus_select')).selected).toMatchObject([{ file: 'price.test.js', via: 'price.js' }]);
  expect((await call('onus_edges', { id: 'price.js' })).usedBy).toMatchObject([{ from: 'price.test.js' }]);
  await expect(call('onus_edges', { id: 'nothing' })).rejects.toThrow(/onus_find/);
  await expect(call('onus_tests_for', { symbol: 'tax1' })).rejects.toThrow(/no symbol/);
  await expect(call('onus_tests_for', {})).rejects.toThrow(/symbol/);

  writeFiles(repo.dir, {
    'new/tax.js': Array.from({ length: 230 }, (_, n) => `export const tax${n} = ${n};\n`).join(''),
  });
  const found = await call('onus_find', { text: '#TAX' });
  expect([found.symbols.length, found.omitted]).toEqual([200, { symbols: 30 }]);

  writeFiles(repo.dir, { 'lcov.info': 'SF:price.js\nDA:1,1\nend_of_record\n' });
  expect(await call('onus_status')).toMatchObject({ uncommitted: ['new/tax.js'], map: { coverage: { ran: 1 } } });
  writeFiles(repo.dir, { 'price.js': `\n${REFACTORED}` });
  utimesSync(join(repo.dir, 'price.js'), new Date(), new Date(Date.now() + 5000));
  expect((await call('onus_status')).notes.join()).toMatch(/price\.js/);
});

it('reports on the working tree, with progress, until the agent has mended it', async () => {
  const repo = makeRepo(shop('  behavior: { breaks: 0, retries: 0 }\n'));
  const { client, call } = await connect(repo, { args: ['--sandbox', 'local'] });
  writeFiles(repo.dir, { 'price.js': 'exports.double = () => { throw new Error("\\x1b[31mnot yet\\x1b[0m"); };\n' });
  const progress = [];
  const { structuredContent: broken } = await client.callTool({ name: 'onus_report', arguments: {} }, undefined, {
    onprogress: ({ message }) => progress.push(message),
  });
  expect(broken.verdict).toBe('fail');
  expect(broken.report).toMatch(/price\.test\.js:1.*doubles.* not yet\n.*onus reproduce/s);
  expect(broken.report).not.toMatch(/\[31m|<details>/);
  expect(progress).toContain('head: 1 test file');

  writeFiles(repo.dir, { 'price.js': REFACTORED });
  expect((await call('onus_report')).verdict).toBe('pass');
  await expect(call('onus_report', { budgetSeconds: 0 })).rejects.toThrow(/budgetSeconds/);
});

describe.skipIf(!hasEngine)('with an engine', () => {
  const environmentsOf = (repo) => {
    const folder = join(repo.dir, '.git/onus/environments');
    return existsSync(folder) ? readdirSync(folder) : [];
  };

  it("takes an agent from a run to an approved submission, on the base's declaration and its token", async () => {
    const repo = makeRepo(shop());
    const head = repo.branch('task', { 'price.js': REFACTORED });
    writeFiles(repo.dir, { 'onus.yaml': shop()['onus.yaml'].replace('echo base', 'echo edited') });
    const keys = tempDir();
    await onus(keys, ['token', 'keygen', '--out', '.']);
    const token = await onus(keys, ['token', 'mint', '--key', 'root.key', '--task', 't', '--right', 'secret:API_KEY']);
    const { call } = await connect(repo, {
      node: NODE24,
      args: ['--key-public', join(keys, 'root.pub')],
      env: { ONUS_TOKEN: token.stdout, ONUS_SECRET_API_KEY: 'value-of-the-key' },
    });

    const run = await call('onus_env_run', { command: 'node --test && cat seeded && echo "$API_KEY"' });
    expect(run).toMatchObject({ commit: head, exitCode: 0, uncommitted: ['onus.yaml'] });
    expect(run.outputTail).toMatch(/base\n\[secret API_KEY]\n$/);
    expect(environmentsOf(repo)).toEqual([]);

    await expect(call('onus_submit', { evidence: ['f'.repeat(64)] })).rejects.toThrow(/not in the evidence store/);
    const submitted = await call('onus_submit', { evidence: [run.manifest.slice(0, 12)], summary: 'Add' });
    expect(submitted).toMatchObject({ head, problems: [] });
    expect((await onus(repo.dir, ['judge', submitted.file, '--json'])).json.decision).toBe('approve');
  });

  it('removes the environment of a run whose client went away', async () => {
    const repo = makeRepo(shop());
    const { client, call } = await connect(repo);
    const running = call('onus_env_run', { command: 'sleep 600' }).catch((error) => error);
    await vi.waitFor(() => expect(environmentsOf(repo)).toHaveLength(1), { timeout: 60_000 });
    await client.close();
    expect((await running).message).toMatch(/closed/);
    await vi.waitFor(() => expect(environmentsOf(repo)).toEqual([]), { timeout: 30_000 });
  });

  it('runs in the environment that it was given, and says when that is behind HEAD', async () => {
    const repo = makeRepo(shop());
    await onus(repo.dir, ['env', 'create', '--name', 'given']);
    onTestFinished(() => onus(repo.dir, ['env', 'destroy', 'given']));
    repo.branch('task', { 'price.js': REFACTORED });
    const { call } = await connect(repo, { args: ['--env', 'given'] });
    const run = await call('onus_env_run', { command: 'true' });
    expect(run).toMatchObject({ commit: repo.base, warnings: [expect.stringContaining('not HEAD')] });
    expect((await call('onus_submit', { evidence: [run.manifest] })).problems).toEqual([
      expect.stringContaining('another commit'),
    ]);
  });
});
