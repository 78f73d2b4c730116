// Starts a runner on each batch of test files, and keeps its report. The syntax stays within Node 10.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const { spawn } = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');
const { repository, request, sources } = require('./results.cjs');

const [program, ...flags] = process.argv.slice(2);
const outputs = new Map([...sources].map(([output, source]) => [source, output]));
const TAIL_LENGTH = 20000;
/** A server that a test leaves running keeps the pipes open after the runner has exited. */
const DRAIN_MILLISECONDS = 1000;
const SPELLINGS = {
  path: (file) => `./${path.relative('.', file)}`,
  glob: (file) => path.relative('.', file).replace(/^-|[*?[()]/g, '[$&]'),
  pattern: (file) => `${file.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`,
};
let count = 0;

function wordsFor(file) {
  const word = SPELLINGS[request.namesFilesBy](path.join(repository, outputs.get(file) || file));
  if (!request.marker) return [word];
  const marker = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'onus-')), 'marker.cjs');
  fs.writeFileSync(marker, `const file = ${JSON.stringify(file)};\n${request.marker}\n`);
  return [marker, word];
}

function run(files) {
  const stem = path.join(process.env.ONUS_OUT, `batch-${++count}`);
  const report = `${stem}.report`;
  const note = (batch) => fs.writeFileSync(`${stem}.json`, JSON.stringify(batch));
  const env = Object.assign({}, process.env, request.reportVariable && { [request.reportVariable]: report });
  // tap reads a space at the end as one more option, which makes Node ignore the loaders that follow.
  if (env.NODE_OPTIONS) env.NODE_OPTIONS = env.NODE_OPTIONS.trim();
  // Probes can name the test file only when the process runs no other.
  if (files.length === 1) env.ONUS_CALLER = JSON.stringify({ file: files[0] });
  const words = flags.map((flag) => flag.replace('{batch}', () => stem));
  const started = Date.now();
  note({ files });
  const child = spawn(program, words.concat(...files.map(wordsFor)), { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const tails = { stdout: '', stderr: '' };
  const show = (stream, chunk) => {
    process.stdout.write(chunk);
    tails[stream] = (tails[stream] + chunk).slice(-TAIL_LENGTH);
  };
  for (const stream of Object.keys(tails)) child[stream].on('data', (chunk) => show(stream, chunk));
  if (request.printsReport) child.stdout.on('data', (chunk) => fs.appendFileSync(report, chunk));
  return new Promise((resolve) => {
    child.on('close', resolve);
    child.on('exit', (code) => setTimeout(resolve, DRAIN_MILLISECONDS, code));
    child.on('error', (error) => {
      show('stderr', `${error.message}\n`);
      resolve(127);
    });
  }).then((code) => {
    // Messages quote the end of the output, so the errors come last.
    const tail = `${tails.stdout}\n${tails.stderr}`;
    const isEmpty = Boolean(request.matchesNothing) && new RegExp(request.matchesNothing, 'm').test(tail);
    const text = fs.existsSync(report) ? fs.readFileSync(report, 'utf8') : '';
    const finished = isEmpty || new RegExp(request.finished, 'm').test(text);
    const exitCode = isEmpty ? 0 : code === null ? 1 : code;
    const batch = { files, exitCode, finished, isEmpty, tail, seconds: (Date.now() - started) / 1000 };
    note(batch);
    return batch;
  });
}

async function main() {
  const waiting = request.batches.slice();
  const asked = new Set(request.files);
  let status = 0;
  while (waiting.length > 0 && !(request.bail && status !== 0)) {
    const { files, exitCode, finished } = await run(waiting.shift());
    // One file that does not load, or that ends the process, must not cost the others their results.
    if (!finished && files.length > 1) waiting.unshift(...files.map((file) => [file]));
    else if (request.all || files.every((file) => asked.has(file))) status = status || exitCode;
  }
  process.stdout.write('', () => process.exit(status));
}

main();
