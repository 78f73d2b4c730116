// What the JavaScript runners' hooks share. Their syntax stays within Node 10, which old projects pin.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const fs = require('fs');
const os = require('os');
const path = require('path');

const repository = fs.realpathSync(process.env.ONUS_REPO);
const request = JSON.parse(fs.readFileSync(path.join(__dirname, process.env.ONUS_REQUEST), 'utf8'));
const asked = new Set(request.files);
const askedCases = new Map(request.cases.map(([file, names]) => [file, new Set(names)]));
// Bound now, because tests that share this process may replace them.
const { writeSync } = fs;
const { setTimeout: later } = global;
const exit = process.exit.bind(process);
const appendResult = appenderTo(path.join(process.env.ONUS_OUT, 'results.ndjson'));
let hasFailure = false;

/** Maps each compiled test file to its source, under which its results are reported. */
const sources = new Map();
for (const [source, outputs] of request.built || []) {
  const output = outputs.find((one) => !sources.has(one) && fs.existsSync(path.join(repository, one)));
  if (output) sources.set(output, source);
}

/** Writes at once, so that earlier results survive a hang or an exit. While a test has the file system mocked, text waits. */
function appenderTo(file) {
  const descriptor = fs.openSync(file, 'a');
  let unwritten = '';
  return (text) => {
    unwritten += text;
    try {
      writeSync(descriptor, unwritten);
      unwritten = '';
    } catch (_) {}
  };
}

function record(entry) {
  appendResult(`${JSON.stringify(entry)}\n`);
  if (entry.status === 'failed') hasFailure = true;
}

/** For the end of a run. A test that fails often skips closing its server, and the process would then never exit. */
function exitSoonAfterFailure() {
  if (hasFailure) later(() => exit(1), 2000).unref();
}

function repositoryPath(file) {
  const relative = path.relative(repository, path.resolve(file));
  return sources.get(relative) || relative;
}

function isAsked(file) {
  return request.all || asked.has(repositoryPath(file));
}

function isAskedCase(file, titles) {
  const names = askedCases.get(repositoryPath(file));
  return (
    !names || names.has(titles.join(' > ').split(`file://${repository}/`).join('').split(`${repository}/`).join(''))
  );
}

/** The line of the innermost frame of `stack` that is in `file`. */
function lineIn(stack, file) {
  const names = [file, encodeURI(file)].map((name) => `${name}:`);
  for (const frame of String(stack).split('\n')) {
    const name = names.find((candidate) => frame.includes(candidate));
    const line = name && parseInt(frame.slice(frame.indexOf(name) + name.length), 10);
    if (line) return line;
  }
  return undefined;
}

function describeError(error) {
  if (!error || typeof error.message !== 'string') return String(error);
  return !error.name || /^(Assertion)?Error$/.test(error.name) ? error.message : `${error.name}: ${error.message}`;
}

/** Runners keep one core for themselves, which on a machine with two leaves half of it idle. */
function defaultWorkers() {
  const cores = os.availableParallelism ? os.availableParallelism() : os.cpus().length;
  return cores <= 2 ? Math.max(1, cores) : cores - 1;
}

/** A test may parse the process's arguments, so Onus's are taken out once the runner has read them. A worker has none. */
function keepScriptArguments() {
  if (process.argv.slice(2).some((word) => word.includes(process.env.ONUS_TOOLS)))
    process.argv.splice(2, Infinity, ...request.scriptArguments);
}

module.exports = {
  appenderTo,
  defaultWorkers,
  describeError,
  exitSoonAfterFailure,
  isAsked,
  isAskedCase,
  keepScriptArguments,
  lineIn,
  record,
  repository,
  repositoryPath,
  request,
  sources,
};
