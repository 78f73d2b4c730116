import { describe, expect, test } from 'vitest';
import { javascriptWatcher } from '../../../src/languages/javascript/watch/index.ts';
import { invocationOf, runAll } from '../../runners/sandbox.ts';
import { hasEngine } from '../../support/engine.ts';
import { callersIn, watchAll } from '../watching.ts';

const SOURCE = `const ticket = 'loaded'
exports.ride = function (zone) {
  switch (zone) {
    case 1: return 'first'
    case 2: return 'second'
    case 3: return 'child'
    case 4: return 'worker'
    case 5: return 'started'
    case 7: return 'context'
    case 6: return 'afterwards'
  }
  return ticket
}`;

const TESTS = `
const library = require.resolve('./ride.js');
const { ride } = require(library);
const call = (zone) => 'require(' + JSON.stringify(library) + ').ride(' + zone + ')';
const { execFileSync, spawn } = require('child_process');
describe('zones', () => {
  it('near', () => { for (let i = 0; i < 1e6; i++) ride(1); });
  it('far', async () => { await new Promise((done) => setTimeout(done, 5)); ride(1); ride(2); });
  it('apart', () => { require('vm').runInNewContext(require('fs').readFileSync(library) + ';exports.ride(7)', { exports: {} }); });
  after(() => { ride(6); });
});
it('elsewhere', async () => {
  execFileSync(process.execPath, ['-e', call(3)], { env: {} });
  await new Promise((done) => new (require('worker_threads').Worker)(call(4), { eval: true }).on('exit', done));
  await new Promise((done) => spawn(process.execPath, ['-e', call(5)], { env: {} }).on('exit', done));
});`;

const DIALECTS = {
  vitest: ["import { describe, it, afterAll as after } from 'vitest';", []],
  jest: ['const after = afterAll;', []],
  mocha: ['', ['ride.test.js']],
  'node:test': ["const { describe, it, after } = require('node:test');", []],
};

describe.skipIf(!hasEngine).each(Object.entries(DIALECTS))('%s', (runner, [head, args]) => {
  test('probes name the case that ran them, also from children and workers', async () => {
    const { sites, files } = await watchAll(javascriptWatcher, 'ride.js', SOURCE);
    const { run } = await runAll(
      { 'package.json': {}, ...files, 'ride.test.js': head + TESTS },
      { run: { invocation: invocationOf(runner, args), files: ['ride.test.js'], watched: true } },
    );
    expect(run.cases.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed', 'passed']);
    const callersOf = callersIn(run, sites, SOURCE);

    expect(callersOf("return 'first'")).toEqual(['ride.test.js: zones > near', 'ride.test.js: zones > far']);
    expect(callersOf("return 'second'")).toEqual(['ride.test.js: zones > far']);
    expect(callersOf("return 'child'")).toEqual(['ride.test.js: elsewhere']);
    for (const word of ['worker', 'started', 'afterwards'])
      expect(callersOf(`return '${word}'`)).toEqual(['ride.test.js: any case']);
    expect(callersOf("return 'context'")).toHaveLength(1);
    expect(callersOf('return ticket')).toEqual([]);
  });
});

test.skipIf(!hasEngine)('a step that Onus cannot look into is watched too', async () => {
  const { sites, files } = await watchAll(javascriptWatcher, 'ride.js', SOURCE);
  const step = { file: 'package.json', command: `node -e "require('./ride.js').ride(2)"` };
  const { run } = await runAll(files, {
    run: { invocation: invocationOf('script', [], { step }), all: true, watched: true },
  });
  expect(callersIn(run, sites, SOURCE)("return 'second'")).toEqual(['any file: any case']);
});
