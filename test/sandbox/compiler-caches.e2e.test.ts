import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { Environments } from '../../src/runs/environments.ts';
import { runTests, toolsFor } from '../../src/runs/run-tests.ts';
import { rustImage } from '../languages/rust/image.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { treeOf } from '../support/repo.ts';
import { bench, signal } from './bench.ts';

const shop = (price) =>
  treeOf({
    'go.mod': 'module shop\n\ngo 1.18\n',
    ...Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`stock/s${n}.go`, `package stock\nconst S${n} = 1\n`])),
    'till/till.go': `package till\nimport "shop/stock"\nfunc Price() int { return ${price} * stock.S0 }\n`,
    'till/till_test.go': 'package till\nimport "testing"\nfunc TestPrice(t *testing.T) { t.Log("price", Price()) }\n',
  });

test.skipIf(!hasEngine)("Go compiles only what differs from the base, and no sandbox gets another's work", async () => {
  const { pool, request, dir } = bench('docker');
  const [base, head] = [shop(10), shop(11)];
  const environment = request({ spec: { image: IMAGES.toolchain, setup: 'go mod download' } }).spec;
  const invocations = [{ runner: 'go', variant: '', cwd: '', args: ['test', './...'], env: {} }];
  const suite = { name: 'go', root: '', environment, invocations, stepsNotRun: [] };
  const job = { sandboxes: await pool(), base, changeName: 'x', signal, budgetSeconds: 600, cacheDir: dir, note() {} };
  await new Environments(job).prepareBase(suite, { isNeeded: true });

  const later = new Environments(job);
  const say = async (tree, command) => {
    const sandbox = await later.open(suite, tree, { name: 'test' });
    return (await sandbox.run({ command, signal })).output.outputTail;
  };
  const testTill = 'go test -v ./till | grep -o "price.*"';
  expect(await say(head, `go build -v ./... && ${testTill}`)).toBe('shop/till\nprice 11\n');
  const afterwards = await Promise.all([say(head, 'go build -v ./...'), say(base, testTill)]);
  expect(afterwards).toEqual(['shop/till\n', 'price 10\n']);
  expect(readdirSync(`${dir}/compiled`, { recursive: true })).toHaveLength(2);
});

const till = (price) =>
  treeOf({
    ...Object.fromEntries(Array.from({ length: 8 }, (_, n) => [`stock${n}.py`, ''])),
    'till.py': `PRICE = ${price}\n`,
    'test_till.py': 'import stock0, till\n\ndef test_price():\n    assert till.PRICE == 10\n',
    'test_warns.py': 'def test_pattern():\n    assert "\\d"\n',
    // Python announces each source that it compiles.
    'conftest.py': `import os, sys
log = open(os.environ["ONUS_OUT"] + "/compiled", "w", 1)
sys.addaudithook(lambda event, given: event == "compile" and print(given[1], file=log))
`,
  });

test.skipIf(!hasEngine)('pytest compiles only what differs from the base, or makes the compiler warn', async () => {
  const { pool, request, dir } = bench('docker');
  const [base, head] = [till(10), till(11)];
  const invocation = { runner: 'pytest', variant: '', cwd: '', args: [], env: {} };
  const environment = request({ spec: { image: IMAGES.toolchain } }).spec;
  const suite = { name: 'python', root: '', environment, invocations: [invocation], stepsNotRun: [] };
  const job = { sandboxes: await pool(), base, changeName: 'x', signal, budgetSeconds: 600, cacheDir: dir, note() {} };
  const runHead = async () => {
    const asked = { invocation, tree: head, files: ['test_till.py', 'test_warns.py'] };
    const sandbox = await new Environments(job).open(suite, head, { name: 'test', tools: await toolsFor([asked]) });
    const { recorded, result } = await runTests(sandbox, asked, signal);
    expect(result.cases.map(({ message }) => message?.split('\n')[0])).toEqual(['assert 11 == 10', undefined]);
    return [...new Set(String(recorded.output.files.get('compiled')).match(/(?<=\/repo\/)\w+/g))].sort();
  };

  expect(await runHead()).toEqual(['stock0', 'test_till', 'test_warns', 'till']);
  await new Environments(job).prepareBase(suite, { isNeeded: true });
  expect(await runHead()).toEqual(['test_warns', 'till']);

  const asked = { invocation, tree: till('('), files: ['test_till.py'] };
  const sandbox = await new Environments(job).open(suite, asked.tree, { name: 'test', tools: await toolsFor([asked]) });
  const [{ message }] = (await runTests(sandbox, asked, signal)).result.files;
  expect(message).toContain('SyntaxError');
  expect(message).not.toContain('bytecode');
});

/** The plugin puts a file's text in the place of `RATE`, and announces each source that it is given. */
const INLINING = `module.exports = { plugins: [() => ({ visitor: {
  Program(_, { filename }) { console.error('transformed', require('path').basename(filename)); },
  Identifier(at) { if (at.node.name === 'RATE') at.replaceWithSourceString(require('fs').readFileSync('rate.txt', 'utf8') + SIGN); },
} })] };`;
const cab = (edits = {}) =>
  treeOf({
    ...Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`unused/s${n}.js`, ''])),
    'package.json': { name: 'cab', scripts: { test: 'jest --maxWorkers=2' } },
    'babel.config.js': `const SIGN = require('./sign.js');\n${INLINING}`,
    'sign.js': "module.exports = '';",
    'rate.txt': '2',
    'rate.js': 'module.exports = RATE;',
    'fare.js': "module.exports = 5 * require('./rate.js');",
    'fare.test.js': "test('fare', () => { throw new Error(`fare ${require('./fare.js')}`); });",
    'loads.test.js': "require('./fare.js');\ntest('runs', () => require('fs').writeFileSync('rate.txt', '9'));",
    ...edits,
  });

test.skipIf(!hasEngine)('Jest transforms only what differs from the base, unless a transform read it', async () => {
  const { pool, request, dir } = bench('docker');
  const [invocation] = (await loadProject(cab())).suites[0].invocations;
  const environment = request({ spec: { image: IMAGES.toolchain } }).spec;
  const suite = { name: 'node', root: '', environment, invocations: [invocation], stepsNotRun: [] };
  const job = {
    sandboxes: await pool(),
    base: cab(),
    changeName: 'x',
    signal,
    budgetSeconds: 600,
    cacheDir: dir,
    note() {},
  };
  await new Environments(job).prepareBase(suite, { isNeeded: true });
  const runWith = async (edits) => {
    const asked = { invocation, tree: cab(edits), files: ['fare.test.js'] };
    const sandbox = await new Environments(job).open(suite, asked.tree, {
      name: 'test',
      tools: await toolsFor([asked]),
    });
    const { recorded, result } = await runTests(sandbox, asked, signal);
    await sandbox.close();
    const transformed = recorded.output.outputTail.match(/(?<=^transformed ).*/gm) ?? [];
    return [result.cases[0].message.split('\n')[0], ...transformed.sort()];
  };

  const all = ['fare.js', 'fare.test.js', 'rate.js'];
  expect(await runWith({ 'fare.js': "module.exports = 6 * require('./rate.js');" })).toEqual(['fare 12', 'fare.js']);
  expect(await runWith({ 'rate.txt': '3' })).toEqual(['fare 15', ...all]);
  expect(await runWith({ 'sign.js': "module.exports = ' * -1';" })).toEqual(['fare -10', ...all]);
});

const crate = (price) =>
  treeOf({
    'Cargo.toml': '[package]\nname = "till"\nversion = "0.1.0"\nedition = "2021"\n',
    ...Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`unused/s${n}.rs`, ''])),
    'price.txt': price,
    'src/lib.rs': '#[test]\nfn price() {\n    assert_eq!(include_str!("../price.txt"), "10");\n}\n',
  });

test.skipIf(!hasEngine)("Rust's cache reaches another machine, is filled once, and hides no edit", async () => {
  const { pool, request, dir, warmCache } = bench('docker');
  const [base, head] = [crate('10'), crate('11')];
  const invocation = { runner: 'cargo', variant: '', cwd: '', args: ['test', '--lib'], env: {} };
  const environment = request({ spec: { image: rustImage(), setup: 'cargo fetch' } }).spec;
  const suite = { name: 'rust', root: '', environment, invocations: [invocation], stepsNotRun: [] };
  const job = { sandboxes: await pool(), base, changeName: 'x', signal, budgetSeconds: 600, warmCache, note() {} };
  const onMachine = (name) => new Environments({ ...job, cacheDir: `${dir}/${name}` });
  await onMachine('first').prepareBase(suite, { isNeeded: true });
  await onMachine('second').prepareBase(suite, { isNeeded: true });
  expect(existsSync(`${dir}/second`)).toBe(false);

  const asked = { invocation, tree: head, files: ['src/lib.rs'] };
  const sandbox = await onMachine('third').open(suite, head, { name: 'test', tools: await toolsFor([asked]) });
  const sessions = async () =>
    (await sandbox.run({ command: 'ls -d "$ONUS_STATE"/cargo/incremental/*/*/s-*/', signal })).output.outputTail;
  const restored = await sessions();
  const { result } = await runTests(sandbox, asked, signal);
  expect(result.cases).toMatchObject([{ name: 'price', status: 'failed' }]);
  expect(restored).toMatch(/\/till-\w+\/s-/);
  expect(await sessions()).not.toBe(restored);
});
