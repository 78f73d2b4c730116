import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadProject } from '../../src/config/load.ts';
import { UserError } from '../../src/core/errors.ts';
import { shellJoin } from '../../src/core/shell.ts';
import { readRunFile } from '../../src/evidence/run-file.ts';
import { readCoverage } from '../../src/formats/coverage/read.ts';
import { readDevcontainer } from '../../src/formats/devcontainer.ts';
import { parseSteps } from '../../src/formats/shell-steps.ts';
import { readCalls } from '../../src/jobs/signals.ts';
import { readClaims } from '../../src/judge/submission.ts';
import { packageRecords, packageRuns } from '../../src/languages/go/runners/go-events.ts';
import { readHookResults } from '../../src/languages/shared/runners/results.ts';
import { escapeRegExp } from '../../src/languages/shared/runners/user-patterns.ts';
import { layoutOf } from '../../src/map/selection/project-layout.ts';
import { historyOf } from '../../src/records/runs.ts';
import { treeOf } from '../support/repo.ts';

const ODD_VALUES = [
  undefined,
  null,
  true,
  -1,
  0.5,
  '',
  ' ',
  '../..',
  '(',
  '!',
  '__proto__',
  [],
  [null],
  [''],
  [[]],
  {},
  { toString: 0 },
];

/** Every copy of `value` that has one part replaced by an odd value. */
function* damaged(value) {
  yield* ODD_VALUES;
  if (typeof value !== 'object') return;
  for (const key of Object.keys(value))
    for (const part of damaged(value[key])) yield Object.assign(structuredClone(value), { [key]: part });
}

const lines = (values) =>
  Buffer.from(
    [values]
      .flat()
      .map((value) => `${JSON.stringify(value)}\n`)
      .join(''),
  );
const RUN = { commit: 'a', image: 'node', command: 'x', exitCode: 0, manifest: 'a'.repeat(64) };
const MANIFEST = {
  name: 'a',
  workspaces: ['p/*'],
  packageManager: 'npm@10.0.0',
  engines: { node: '20' },
  scripts: { test: 'jest', postinstall: 'x', build: 'tsc' },
  devDependencies: { jest: '29' },
  jest: { testMatch: ['**/*.js'], testRegex: 'a', rootDir: '.', setupFiles: ['./a.js'] },
};
const attributes = [
  { key: 'code.filepath', value: { stringValue: 'a.js' } },
  { key: 'code.lineno', value: { intValue: '1' } },
];

async function testsOf(files) {
  const tree = treeOf({ 'package.json': MANIFEST, 'p/b/package.json': {}, 'a.test.js': '', ...files });
  return tree.paths().filter((await layoutOf(await loadProject(tree), [tree])).isTest);
}

test.each([
  ['run.json', RUN, (bytes) => readRunFile(bytes, 'f')],
  [
    'submission.json',
    { schemaVersion: 1, base: 'a'.repeat(40), head: 'b'.repeat(40), evidence: [RUN] },
    (bytes) => readClaims(bytes, 'f'),
  ],
  [
    'devcontainer.json',
    { build: { dockerfile: 'D', args: { A: 'b' } }, postCreateCommand: { a: ['x'] }, features: {} },
    (bytes) => readDevcontainer(bytes, 'f'),
  ],
  [
    'runs.jsonl',
    { schema: 1, id: 'a', flaky: [{ file: 'a', name: 'b' }], seconds: { a: 1 } },
    (bytes) => historyOf(bytes.toString()),
  ],
  [
    'signals.jsonl',
    { id: 'a', kind: 'trace', at: 1, source: 's', calls: [{ from: { file: 'a' }, to: { line: 1 }, count: 1 }] },
    (bytes) => readCalls([{ name: 'f', bytes }]),
  ],
  [
    'OTLP',
    { resourceSpans: [{ scopeSpans: [{ spans: [{ traceId: 'a', spanId: 'b', parentSpanId: 'b', attributes }] }] }] },
    (bytes) => readCalls([{ name: 'f', bytes }]),
  ],
  [
    'Istanbul',
    { a: { statementMap: { 0: { start: { line: 1 } } }, s: { 0: 1 } } },
    (bytes) => readCoverage(bytes, 'f'),
  ],
  [
    "a hook's results",
    [
      { type: 'collected', files: ['a'] },
      { type: 'case', file: 'a', path: ['b'], status: 'failed', message: 'm', line: 1 },
      { type: 'file', file: 'a', state: 'ran', seconds: 1 },
    ],
    (bytes) =>
      readHookResults(
        { files: ['a'] },
        { files: new Map([['results.ndjson', bytes]]), repoPath: '/r', outputTail: '' },
      ),
  ],
  [
    "Go's events",
    [
      { Action: 'run', Package: 'p', Test: 'TestA' },
      { Action: 'fail', Package: 'p', Test: 'TestA', Output: 'no', Elapsed: 1 },
    ],
    (bytes) =>
      [...packageRuns(bytes.toString()).values()].map((run) =>
        packageRecords(run, ['a'], [{ file: 'a', name: 'TestA' }]),
      ),
  ],
  ['package.json', MANIFEST, (bytes) => testsOf({ 'package.json': bytes })],
  [
    'onus.yaml',
    {
      environment: { setup: 'npm ci', env: { A: 'b' }, lockfiles: ['a'], services: { db: { image: 'pg' } } },
      suites: [{ root: '.', behavior: { runner: 'jest', ignore: ['a'] } }],
      components: { a: { path: 'p' } },
      tests: { globs: ['*.js'] },
    },
    (bytes) => testsOf({ 'onus.yaml': bytes }),
  ],
])('%s with any value of the wrong kind is read or refused, and never crashes', async (_, sample, read) => {
  await read(lines(sample));
  const crashes = [];
  for (const value of damaged(sample)) {
    try {
      await read(lines(value));
    } catch (error) {
      if (!(error instanceof UserError)) crashes.push(`${JSON.stringify(value)}: ${error.stack.split('\n', 3)}`);
    }
  }
  expect(crashes).toEqual([]);
});

const oddText = fc.string({ unit: fc.constantFrom(...'a 1\n\t\x1b\'"\\$`(){}[]*?#&|;<>=-é') });

test('quoted words come back from a script as they were', () => {
  fc.assert(
    fc.property(fc.array(oddText), (words) => {
      expect(parseSteps(shellJoin(['run', ...words])).map((step) => step.words)).toEqual([['run', ...words]]);
    }),
  );
});

test('the pattern for a name matches it, and holds no control character', () => {
  fc.assert(
    fc.property(oddText, (name) => {
      expect(name).toMatch(new RegExp(`^${escapeRegExp(name)}$`));
      expect(escapeRegExp(name)).not.toMatch(/\p{Cc}/u);
    }),
  );
});
