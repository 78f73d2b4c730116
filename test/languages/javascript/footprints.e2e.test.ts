import { describe, expect, test } from 'vitest';
import { javascript } from '../../../src/languages/javascript/index.ts';
import { invocationOf } from '../../runners/sandbox.ts';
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
};

test('a body shows outward what acts without its probe', async () => {
  const text = "const a = (x = 1) => ({ x });\nfunction b() { vi.mock('c'); return import('./d'); }";
  expect(await bodiesIn(javascript, 'a.js', text)).toEqual([
    ['({ x })', ''],
    ["{ vi.mock('c'); return import('./d'); }", "vi.mock('c')\nimport('./d')"],
  ]);
});

describe.skipIf(!hasEngine).each(Object.entries(DIALECTS))('%s', (runner, [head, args]) => {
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
    const [ride, shell] = await recordAll(javascript, invocationOf(runner, args), files, 'ride.js', tests);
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
