import assert from 'node:assert/strict';
import { createWriteStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { commitFiles, generateRepository, initRepository } from '../generate.mjs';

const CHANGE = { base: 'HEAD~2', head: 'HEAD' };
const MODULES = 100;
const SPANS_IN_A_TRACE = 20;

const hex = (number, digits) => (number + 1).toString(16).padStart(digits, '0');
const attribute = (key, stringValue) => ({ key, value: { stringValue } });
const endOf = (number) => ({ file: `src/m${number % MODULES}.ts`, function: `step${number % MODULES}` });

/** Each trace is a chain, in which every second span names code. */
function spanOf(index) {
  const [trace, depth] = [Math.floor(index / SPANS_IN_A_TRACE), index % SPANS_IN_A_TRACE];
  const { file, function: name } = endOf(trace + depth * (trace % 7));
  return {
    traceId: hex(trace, 32),
    spanId: hex(index, 16),
    parentSpanId: depth > 0 ? hex(index - 1, 16) : undefined,
    name: 'step',
    attributes: depth % 2 ? [attribute('code.file.path', file), attribute('code.function.name', name)] : undefined,
  };
}

function signalOf(index) {
  const calls = [1, 2, 3].map((step) => ({ from: endOf(index), to: endOf(index + step * (index % 7)), count: step }));
  return { id: `trace:${hex(index, 16)}`, kind: 'trace', at: index, source: 'bench', calls };
}

function* joined(count, itemAt, separator) {
  for (let start = 0; start < count; start += 100) {
    const texts = Array.from({ length: 100 }, (_, offset) => JSON.stringify(itemAt(start + offset)));
    yield (start > 0 ? separator : '') + texts.join(separator);
  }
}

/** One document, which costs more to read than the same spans in a line for each batch. */
function* exportOf(spans) {
  yield '{"resourceSpans":[{"scopeSpans":[{"spans":[';
  yield* joined(spans, spanOf, ',');
  yield ']}]}]}\n';
}

export async function benchSpans(onus, spans) {
  const file = join(onus.dir, 'traces.json');
  await generateRepository(onus.repo, { modules: MODULES, commits: 1 });
  await pipeline(exportOf(spans), createWriteStream(file));
  assert.equal(JSON.parse(await onus.cli('`inspect`', ['inspect', '--json', file])).spans, spans);
  await onus.cli('`signals traces`', ['signals', 'traces', file]);
  await onus.action('Action with `traces`', CHANGE, { behavior: 'false', traces: file });
}

export async function benchSignals(onus, signals) {
  const [file, records] = [join(onus.dir, 'new.jsonl'), join(onus.dir, 'records')];
  await generateRepository(onus.repo, { modules: MODULES, commits: 1 });
  await pipeline(joined(signals, signalOf, '\n'), createWriteStream(file));
  const { added } = JSON.parse(await onus.cli('`signals ingest`', ['signals', 'ingest', '--json', file]));
  assert.equal(added, signals);
  await onus.cli('`select --traces`', ['select', '--base', CHANGE.base, '--traces', 'signals.jsonl']);
  await initRepository(records);
  await commitFiles(records, { 'signals.jsonl': readFileSync(file) }, 'Record');
  (await onus.github()).repository.receive(records, 'main', 'refs/heads/onus/records');
  await onus.action('Action with `records`', CHANGE, { behavior: 'false', records: 'true' });
}
