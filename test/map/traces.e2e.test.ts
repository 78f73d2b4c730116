import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sha256 } from '../../src/core/hash.ts';
import { makeTraceSignal } from '../../src/formats/signals.ts';
import { newSignalLines, readCalls } from '../../src/jobs/signals.ts';
import { onus } from '../support/cli.ts';
import { makeRepo, tempDir, writeFiles } from '../support/repo.ts';
import { select, selected, using } from './change.ts';
import { at, chainOf } from './spans.ts';

const files = {
  'package.json': { scripts: { test: 'vitest' } },
  'src/order.js':
    "import { total } from './total.js';\nexport function place(bus, store) {\n  bus.emit(total());\n  store.keep();\n}\nexport const cancel = () => 0;",
  'src/total.js': 'export const total = () => 1;',
  'src/store.js': 'export class Store {\n  keep() {}\n}',
  'src/mail.js':
    'const subject = () => 1;\nexport function onPlaced() { return subject(); }\nexport function onPaid() { return 3; }',
  'billing/package.json': { name: 'billing' },
  'billing/charge.py': 'def charge():\n    return 1\n',
  'place.test.js': using('place', './src/order.js'),
  'cancel.test.js': using('cancel', './src/order.js'),
};
const place = at('/app/src/order.js', 'place');

function traceFile(text) {
  const dir = tempDir();
  writeFiles(dir, { 'trace.json': text });
  return join(dir, 'trace.json');
}

describe('selection', () => {
  const breakMail = { 'src/mail.js': ['1', '2'] };

  it.each([
    ['old attributes', [place, at('/app/src/mail.js', 'onPlaced')]],
    [
      'new attributes, past a span without code',
      [place, {}, { 'code.file.path': 'C:\\app\\src\\mail.js', 'code.function.name': 'mail.onPlaced' }],
    ],
    ['a line and no name', [place, { 'code.file.path': 'file:///app/src/mail.js', 'code.line.number': 2 }]],
  ])('follows a traced call that imports miss: %s', async (_, spans) => {
    const traces = [traceFile(chainOf(...spans))];
    expect(await selected(files, breakMail)).toEqual([]);
    expect(await selected(files, breakMail, { traces })).toEqual(['place.test.js']);
    expect((await select(files, { 'src/mail.js': ['3', '4'] }, { traces })).changes[0].tests).toEqual([]);
  });

  it('says so when no traced call is in the repository', async () => {
    const traces = [traceFile(chainOf(at('/srv/other/x.js', 'f'), at('/srv/other/y.js', 'g')))];
    expect((await select(files, breakMail, { traces })).notes).toEqual([expect.stringContaining('No traced call')]);
  });

  it('ties a caller to the component that a service is named like', async () => {
    const traces = [traceFile(chainOf(place, {}, { service: 'billing' }))];
    expect(await selected(files, { 'billing/charge.py': ['1', '2'] }, { traces })).toEqual(['place.test.js']);
    expect(await selected(files, { 'billing/rates.csv': '1' }, { traces })).toContain('place.test.js');
    expect(await selected(files, { 'billing/rates.csv': '1' })).toEqual([]);
  });
});

it('adds, confirms and upgrades edges, and carries them through signals.jsonl into `onus select`', async () => {
  const repo = makeRepo(files);
  const callees = [at('src/mail.js', 'onPlaced'), at('src/total.js', 'total'), at('src/store.js', 'Store.keep')];
  const traces = callees.map((callee, index) => chainOf(place, callee).replaceAll('"ab"', `"a${index}"`));
  const trace = traceFile(traces.join(''));
  const [summary, map, signal] = await Promise.all([
    onus(repo.dir, ['map', '.', '--traces', trace]),
    onus(repo.dir, ['map', '.', '--traces', trace, '--json']),
    onus(repo.dir, ['signals', 'traces', trace, '--source', 'staging', '--at', '2026-01-01T00:00:00Z']),
  ]);
  expect(summary.stdout).toContain('traces: 3 recorded calls, 1 traced call added, 2 confirmed, 1 upgraded');
  const calls = map.json.edges.filter(({ from, kind }) => from === 'src/order.js#place' && kind === 'calls');
  expect(calls.map(({ to, confidence }) => `${to} ${confidence}`)).toEqual([
    'src/mail.js#onPlaced traced',
    'src/store.js#Store traced',
    'src/total.js#total static',
  ]);
  expect(signal.json).toEqual({
    id: `trace:${sha256(JSON.stringify(signal.json.calls)).slice(0, 16)}`,
    kind: 'trace',
    at: 1767225600,
    source: 'staging',
    calls: callees
      .map((callee) => ({
        from: { service: 'shop', file: '/app/src/order.js', function: 'place' },
        to: { service: 'shop', file: callee['code.filepath'], function: callee['code.function'] },
        count: 1,
      }))
      .sort((a, b) => a.to.file.localeCompare(b.to.file)),
  });

  const deploy = '{"id":"d1","kind":"deploy","version":7}';
  const into = traceFile(deploy);
  const ingest = (input) => onus(repo.dir, ['signals', 'ingest', '--into', into, '--json'], { input });
  expect((await ingest(`${signal.stdout}{"id":"x","kind":"guess"}`)).stderr).toContain(
    'line 2: not a signal: kind must be',
  );
  expect((await ingest(signal.stdout + signal.stdout + deploy)).json).toEqual({ added: 1, known: 2 });
  expect(readFileSync(into, 'utf8')).toBe(`${deploy}\n${signal.stdout}`);

  repo.branch('change', { 'src/mail.js': files['src/mail.js'].replace('1', '2') });
  const { stdout } = await onus(repo.dir, ['select', '--traces', into]);
  expect(stdout).toBe('1 test file selected by the map\n  place.test.js  src/mail.js (subject), 1 hop away\n');
});

describe('signals', () => {
  const call = (name, count) => ({ from: { function: 'main' }, to: { function: name }, count });
  const origin = { at: 1, source: 'test' };

  it('keep the 5,000 busiest calls, under an id that ignores their order', () => {
    const calls = Array.from({ length: 5010 }, (_, index) => call(`f${index}`, index + 1));
    const signal = makeTraceSignal(calls, origin);
    expect([signal.calls.length, Math.min(...signal.calls.map(({ count }) => count))]).toEqual([5000, 11]);
    expect(makeTraceSignal(calls.toReversed(), { ...origin, at: 2 }).id).toBe(signal.id);
  });

  it('let the first line with an id win', async () => {
    const lines = ['first', 'second'].map((name) =>
      JSON.stringify({ id: 'trace:1', kind: 'trace', ...origin, calls: [call(name, 1)] }),
    );
    expect(await readCalls([traceFile(lines.join('\n'))])).toEqual([call('first', 1)]);
    expect(newSignalLines('not json\n', lines.join('\n'))).toEqual([lines[0]]);
  });

  it.each([
    [{ extra: 1 }, 'extra is not a known field'],
    [{ source: undefined }, 'source must be a string'],
    [{ calls: [{ ...call('f', 1), to: { line: '2' } }] }, 'calls[0].to.line must be a whole number'],
  ])('refuse a trace with %j', (fields, cause) => {
    const line = JSON.stringify({ ...makeTraceSignal([call('f', 1)], origin), ...fields });
    expect(() => newSignalLines('', line)).toThrow(cause);
  });
});
