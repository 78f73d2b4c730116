const { describeError, exitSoonAfterFailure, lineIn, record, repository, repositoryPath } = require('./results.cjs');

function testsOf(suite) {
  const tests = [];
  suite.eachTest((test) => tests.push(test));
  return tests;
}

function titlesOf(testOrSuite) {
  return testOrSuite.root ? [] : titlesOf(testOrSuite.parent).concat(testOrSuite.title);
}

/** Finds a stack's line in the source of `file`. Mocha shortens the paths of a stack to start at the working folder. */
function lineOf(error, file) {
  return lineIn(error.stack, `${repository}/${repositoryPath(file)}`.replace(`${process.cwd()}/`, ''));
}

/** A retry is a copy of the test, which before Mocha 7.1 does not point back to it. */
function declarationOf(test) {
  if (test.currentRetry() === 0) return test;
  if (test.retriedTest) return test.retriedTest() || test;
  return test.parent.tests.find(({ title, fn }) => title === test.title && fn === test.fn) || test;
}

/** Records the results of `files`, including the tests that Mocha passes over in silence. */
function reportTo(runner, files, lines) {
  const open = new Map(files.map((file) => [file, { tests: new Set(), hookFailures: [], suites: 0, milliseconds: 0 }]));
  const root = runner.suite;
  const rootFailures = [];
  const planned = new Set();
  const reported = new Set();

  const track = (test) => open.has(test.file) && open.get(test.file).tests.add(test);

  function recordCase(test, status, error) {
    const declared = declarationOf(test);
    reported.add(declared);
    if (open.has(test.file)) open.get(test.file).milliseconds += test.duration || 0;
    record({
      type: 'case',
      file: repositoryPath(test.file),
      path: titlesOf(test),
      status,
      message: error && describeError(error),
      line: (error && lineOf(error, test.file)) || lines.get(declared),
      flaky: test.currentRetry() > 0,
    });
  }

  function recordHookFailure({ hook, error }) {
    const message = describeError(error);
    if (!hook.file || hook.parent.root) return record({ type: 'error', message: `${hook.title}: ${message}` });
    const path = titlesOf(hook.parent).concat('(outside any test)');
    const line = lineOf(error, hook.file);
    return record({ type: 'case', file: repositoryPath(hook.file), path, status: 'failed', message, line });
  }

  function isWithin(test, suite) {
    return Boolean(test) && (test === suite || isWithin(test.parent, suite));
  }

  function finish(file) {
    const { tests, hookFailures, milliseconds } = open.get(file);
    open.delete(file);
    let state = 'ran';
    for (const test of Array.from(tests).filter((one) => !reported.has(one))) {
      const failure = hookFailures.concat(rootFailures).find(({ hook }) => isWithin(test, hook.parent));
      if (!planned.has(test) || test.isPending()) {
        recordCase(test, 'skipped');
      } else if (failure) {
        failure.isBlamed = true;
        recordCase(test, 'failed', failure.error);
      } else {
        state = 'unanswered';
      }
    }
    hookFailures.filter((failure) => !failure.isBlamed).forEach(recordHookFailure);
    record({ type: 'file', file: repositoryPath(file), state, seconds: milliseconds / 1000 });
  }

  // Mocha removes the siblings of an `.only` before the run starts.
  testsOf(root).forEach(track);
  runner.on('start', () => {
    for (const test of testsOf(root)) {
      track(test);
      if (runner.grepTotal({ eachTest: (visit) => visit(test) }) > 0) planned.add(test);
    }
    for (const suite of root.suites) if (open.has(suite.file)) open.get(suite.file).suites++;
  });
  runner.on('pass', (test) => recordCase(test, 'passed'));
  runner.on('pending', (test) => recordCase(test, 'skipped'));
  runner.on('fail', (runnable, error) => {
    // Mocha 3 gives a hook no file.
    if (runnable.type === 'hook' && !runnable.file) runnable.file = runnable.parent.file;
    const failure = { hook: runnable, error, isBlamed: false };
    if (runnable.type === 'test') recordCase(runnable, 'failed', error);
    else if (runnable.type === 'hook' && runnable.parent.root) rootFailures.push(failure);
    else if (open.has(runnable.file)) open.get(runnable.file).hookFailures.push(failure);
    else recordHookFailure(failure);
  });
  runner.on('suite end', ({ parent, file }) => {
    if (parent === root && open.has(file) && --open.get(file).suites === 0) finish(file);
  });
  runner.on('end', () => {
    Array.from(open.keys()).forEach(finish);
    rootFailures.filter((failure) => !failure.isBlamed).forEach(recordHookFailure);
    exitSoonAfterFailure();
  });
}

module.exports = { lineOf, reportTo, titlesOf };
