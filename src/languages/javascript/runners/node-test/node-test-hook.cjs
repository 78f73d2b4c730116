// Preloaded into the process that runs a test file, and loaded again there as its reporter.
const fs = require('node:fs');
const path = require('node:path');
const { fileURLToPath } = require('node:url');
const { isMainThread } = require('node:worker_threads');

/** Longer than a file is likely to wait between two of its tests. */
const IDLE_MILLISECONDS = 10_000;

function watch() {
  const {
    describeError,
    isAsked,
    lineIn,
    record,
    repository,
    repositoryPath,
    request,
    sources,
  } = require('./results.cjs');
  const { file: firstFile, ownFlags, crashFile } = JSON.parse(process.env.ONUS_TEST);
  const source = fs.readFileSync(path.join(repository, firstFile), 'utf8');
  const testFiles = new Set([...request.collected, ...sources.values()]);
  let file = firstFile;
  let hasUnaskedFailure = false;
  // A process that the test forks must not report as this file.
  process.execArgv.splice(0, ownFlags);
  const statuses = new Set();
  const problems = [];
  const stack = [];
  let hasFinished = false;
  let hasLostCoverage = false;
  let crash;
  let idleTimer;
  let running = 0;
  const { setTimeout: later, clearTimeout: cancel } = globalThis;

  /** A test that fails often skips closing its server, and Node ends the run only when nothing is left open. */
  function exitWhenIdleAfterFailure({ type, data }) {
    if (data?.nesting === 0) running += { 'test:dequeue': 1, 'test:pass': -1, 'test:fail': -1 }[type] ?? 0;
    cancel(idleTimer);
    if (running === 0 && statuses.has('failed')) idleTimer = later(() => process.exit(1), IDLE_MILLISECONDS).unref();
  }

  function recordCase(entry) {
    if (!isAsked(path.join(repository, file))) {
      if (entry.status === 'failed') hasUnaskedFailure = true;
      return;
    }
    statuses.add(entry.status);
    record({ type: 'case', file, ...entry });
  }

  /** Records a case after the cases inside it. A suite is recorded only when no case inside it shows its outcome. */
  function casesOf(data, hasPassed, names, inner) {
    const { error, type } = data.details;
    const cause = error?.cause ?? error;
    const absolute = path.join(repository, file);
    const isSkipped = [data.skip, data.todo, data.expectFailure && hasPassed].some((mark) => mark || mark === '');
    const own = {
      path: names,
      status: isSkipped ? 'skipped' : hasPassed ? 'passed' : 'failed',
      message: error && describeError(cause),
      line: lineIn(cause?.stack, absolute) ?? (data.file?.endsWith(absolute) ? data.line : undefined),
      isCancelled: error?.failureType === 'cancelledByParent',
    };
    if (type !== 'suite') return [...inner, own];
    if (isSkipped) return inner.length > 0 ? inner.map((one) => ({ ...one, status: 'skipped' })) : [own];
    if (hasPassed || error.failureType === 'subtestsFailed') return inner;
    if (!inner.some((one) => one.isCancelled)) return [...inner, { ...own, path: [...names, '(outside any test)'] }];
    return inner.map((one) => (one.isCancelled ? { ...own, path: one.path } : one));
  }

  /** Without isolation, a test belongs to the file that declares it. A helper's test counts for the last such file. */
  function followFile(data) {
    const declaredIn =
      data.file && repositoryPath(data.file.startsWith('file:') ? fileURLToPath(data.file) : data.file);
    if (testFiles.has(declaredIn)) file = declaredIn;
  }

  /** Without isolation, Node reports a file that declared no test as a test of that name. */
  function recordFileAsTest({ details: { error } }) {
    if (!error) return;
    statuses.add('failed');
    record({ type: 'file', file, state: 'load-failed', message: describeError(error.cause ?? error) });
  }

  function finishSharedFiles(code, message) {
    if (!hasFinished) return;
    for (const one of testFiles) record({ type: 'file', file: one, state: 'ran' });
    if (code === 0 || statuses.has('failed')) return;
    if (problems.length === 0 && (hasUnaskedFailure || hasLostCoverage)) process.exitCode = 0;
    else record({ type: 'error', message });
  }

  function onEvent({ type, data }) {
    if (request.sharingFlag && type === 'test:start' && data.nesting === 0) followFile(data);
    if (type === 'test:start') stack[data.nesting] = { name: data.name, inner: [] };
    if (type === 'test:plan' && data.nesting === 0) hasFinished = true;
    if (type === 'test:diagnostic' && /^Warning: Could not .*coverage/.test(data.message)) hasLostCoverage = true;
    else if (type === 'test:diagnostic' && /^(Error|Warning): /.test(data.message)) problems.push(data.message);
    if (type !== 'test:pass' && type !== 'test:fail') return;
    // A hook of the file itself fails under the file's name, with no start.
    const { name, inner } = stack.splice(data.nesting)[0] ?? { name: '(outside any test)', inner: [] };
    if (request.sharingFlag && data.nesting === 0 && repositoryPath(name) === file) return recordFileAsTest(data);
    const cases = casesOf(data, type === 'test:pass', [...stack.map((outer) => outer.name), name], inner);
    for (const one of cases) (data.nesting === 0 ? recordCase : (nested) => stack.at(-1).inner.push(nested))(one);
    if (request.bail && statuses.has('failed')) process.exit(1);
  }

  function onExit(stated) {
    const code = process.exitCode ?? stated;
    if (crash) fs.rmSync(crashFile);
    const message = crash ?? (problems.join('\n') || `The process exited with code ${code}.`);
    if (request.sharingFlag) return finishSharedFiles(code, message);
    if (statuses.size === 0 && code !== 0 && (crash || hasFinished)) {
      return record({ type: 'file', file, state: 'load-failed', message });
    }
    if (!hasFinished) return record({ type: 'file', file, state: 'unanswered', message });
    if (hasLostCoverage && problems.length === 0 && !statuses.has('failed')) process.exitCode = 0;
    else if (code !== 0 && !statuses.has('failed'))
      recordCase({ path: ['(outside any test)'], status: 'failed', message });
    const isScriptOfAssertions = statuses.size === 0 && /\bassert\b/.test(source) && !source.includes('node:test');
    if (isScriptOfAssertions) recordCase({ path: ['(whole file)'], status: 'passed' });
    return record({ type: 'file', file, state: 'ran', seconds: process.uptime() });
  }

  process.on('uncaughtExceptionMonitor', (error) => {
    crash = describeError(error);
    fs.writeFileSync(crashFile, crash);
  });
  // These functions are bound now, because a test may mock them and never restore them.
  const [on, off] = [process.on.bind(process), process.off.bind(process)];
  on('beforeExit', () => {
    hasFinished = true;
    // This listener runs last, to see the exit code that Node's own listener sets for an `await` that never settled.
    off('exit', onExit);
    on('exit', onExit);
  });
  on('exit', onExit);
  // biome-ignore lint/correctness/useYield: a reporter is a generator, and this one prints nothing
  return async function* (events) {
    for await (const event of events) {
      onEvent(event);
      exitWhenIdleAfterFailure(event);
    }
  };
}

if (isMainThread) module.exports = watch();
