import { describe, expect, test } from 'vitest';
import { javascript } from '../../../src/languages/javascript/index.ts';
import { invocationOf, OTHER_RUNNERS } from '../../runners/sandbox.ts';
import { hasEngine } from '../../support/engine.ts';
import { bodiesIn, recordAll } from '../recording.ts';

const SOURCE = `let known;
function memoised() { return 1; }
function inChild() { return require('fs').readFileSync('data/child.txt'); }
function inWorker() { return require('fs').readFileSync('data/worker.txt'); }
function unused() { return 4; }
module.exports = { fare: () => (known ??= memoised()), inChild, inWorker, unused };
`;

const RIDE = `
const fs = require('fs');
it('rides', async () => {
  require('./ride.js').fare();
  await fs.promises.readFile('data/fares.txt');
  await new Promise((done) => fs.createReadStream('quoted.js').on('close', done).resume());
  fs.existsSync('data/missing.txt');
  fs.readdirSync('zones');
  const usual = Error.prepareStackTrace;
  Error.prepareStackTrace = () => fs.existsSync('ride.js.map');
  new Error().stack;
  Error.prepareStackTrace = usual;
  require('child_process').execFileSync(process.execPath, ['-e', 'require("./ride.js").inChild()']);
  require('child_process').execSync('uname -s');
  const { Worker } = require('worker_threads');
  await new Promise((done) => new Worker('require("./ride.js").inWorker()', { eval: true }).on('exit', done));
});`;
const SHELL = "it('cats', () => { require('child_process').execSync('cat data/fares.txt'); });";

const DIALECTS = {
  vitest: ["import { it } from 'vitest'; import './ride.js';", []],
  jest: ['', []],
  mocha: ['', ['*.test.js']],
  'node:test': ["const { it } = require('node:test');", []],
  ava: ["const it = (name, run) => require('ava')(name, async (t) => t.pass(await run()));", [], OTHER_RUNNERS],
  tap: ["const it = (name, run) => require('tap').test(name, async (t) => t.ok([await run()]));", [], OTHER_RUNNERS],
};

test('a body shows outward what acts without its probe', async () => {
  const text = "const a = (x = 1) => ({ x });\nfunction b() { vi.mock('c'); return import('./d'); }";
  expect(await bodiesIn(javascript, 'a.js', text)).toEqual([
    ['({ x })', ''],
    ["{ vi.mock('c'); return import('./d'); }", "vi.mock('c')\nimport('./d')"],
  ]);
});

describe.skipIf(!hasEngine).each(Object.entries(DIALECTS))('%s', (runner, [head, args, setup]) => {
  test('a footprint has the functions and paths of its file, and is blind after a shell tool', async () => {
    const data = ['data/fares.txt', 'data/child.txt', 'data/worker.txt', 'quoted.js'];
    const files = {
      ...Object.fromEntries([...data, 'zones/a.txt'].map((path) => [path, '1'])),
      'package.json': {},
      'ride.js': SOURCE,
      'ride.test.js': head + RIDE,
      'shell.test.js': head + SHELL,
    };
    const tests = ['ride.test.js', 'shell.test.js'];
    const [ride, shell] = await recordAll(javascript, invocationOf(runner, args), files, 'ride.js', tests, { setup });
    expect(ride.blind).toBeUndefined();
    expect(ride).toMatchObject({ statuses: ['passed'], listed: ['zones'] });
    expect(ride.functions).toEqual(['inChild', 'inWorker', 'memoised', 'module.exports.fare']);
    expect(ride.read).toEqual(expect.arrayContaining(data));
    expect(ride.read).not.toContain('ride.js');
    expect(ride.loaded).toEqual(expect.arrayContaining(['ride.js', 'ride.test.js']));
    expect(ride.sought).toContain('data/missing.txt');
    expect(JSON.stringify(ride)).not.toContain('shell.test');
    expect(shell).toMatchObject({ statuses: ['passed'], blind: 'it started cat, which cannot be watched' });
  });
});

test.skipIf(!hasEngine).each([
  ['vitest', "import { it } from 'vitest';", "import './package.json';"],
  ['jest', '', "require('./package.json');"],
  ['mocha', '', "require('./package.json');"],
])("a manifest counts for a test that loads it, and not for %s's own use of it", async (runner, head, loads) => {
  const files = {
    'package.json': {},
    'ride.js': SOURCE,
    'idle.test.js': `${head} it('idles', () => {});`,
    'version.test.js': `${head} ${loads} it('loads', () => {});`,
  };
  const tests = ['idle.test.js', 'version.test.js'];
  const footprints = await recordAll(javascript, invocationOf(runner, DIALECTS[runner][1]), files, 'ride.js', tests);
  expect(footprints.map(({ loaded, read }) => [...loaded, ...read].includes('package.json'))).toEqual([false, true]);
});

describe.skipIf(!hasEngine).each(['forks', 'threads'])("Vitest's %s", (pool) => {
  test('files that are recorded together get the footprints that they get alone', async () => {
    const [head] = DIALECTS.vitest;
    const check = (imports, body) => `import { it } from 'vitest'; ${imports}\nit('works', () => { ${body} });`;
    const files = {
      ...Object.fromEntries(['fares', 'child', 'worker'].map((name) => [`data/${name}.txt`, '1'])),
      'quoted.js': '1',
      'zones/a.txt': '1',
      'zones.json': '[1]',
      'package.json': {},
      'vitest.config.mjs': `export default { test: { pool: '${pool}', isolate: false } };`,
      'ride.js': SOURCE,
      'ride.test.js': head + RIDE,
      'again.test.js': check("import ride from './ride.js'; import './zones.json';", 'ride.fare();'),
      'idle.test.js': check('', ''),
      'failing.test.js': check('', 'throw new Error();'),
    };
    const tests = ['ride.test.js', 'again.test.js', 'idle.test.js'];
    const asked = [...tests, [...tests, 'failing.test.js']];
    const all = await recordAll(javascript, invocationOf('vitest'), files, 'ride.js', asked);
    const exact = ({ statuses, functions, loaded, read, listed }) =>
      [statuses, functions, loaded, read, listed].map((list) =>
        [...new Set(list)].filter((each) => !/timestamp/.test(each)).sort(),
      );
    const [alone, together] = [all.slice(0, 3), all.slice(3, 6)];
    expect(together.map(exact)).toEqual(alone.map(exact));
    expect(together[1].functions).toEqual(['memoised', 'module.exports.fare']);
    expect(together[1].loaded).toEqual(expect.arrayContaining(['ride.js', 'zones.json']));
    expect(all.slice(6)).toEqual([undefined]);
  });
});
